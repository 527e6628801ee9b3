/* What the caller's side of the journal (journal.c) and its worker (journal_worker.c) share. */
#pragma once

#include "os/thread.h"
#include "store/draft.h"
#include "store/journal.h"

/* What has happened in a game since the worker last looked. */
typedef struct News {
    bool any;
    int firstInput; /* where `inputs` go in the recording */
    InputList inputs;
    Meta meta;
    Standing standing;
    bool ended;
    char replayName[REPLAY_NAME_SIZE]; /* once ended; empty if the game is not kept */
} News;

/* A game to save, or a player to rename in the replay `news.replayName`. */
typedef struct Job {
    struct Job *next;
    News news;
    Draft *draft; /* the worker's own; NULL for a renaming */
    int failures;
} Job;

/* The mutex guards the list of jobs, their news, and all below it. It is never held during disk work. */
struct Journal {
    char folder[OS_PATH_SIZE];
    void (*wake)(void *context);
    void *context;
    OsThread *worker;
    Job *playing; /* this and the next are the caller's own */
    int sentInputs;

    OsMutex *mutex;
    OsCondition *changed;
    Job *jobs; /* oldest first */

    bool recovered;
    bool offerDeclined;
    Job *offer;
    Timeline *offerTimeline;
    Summary offerSummary;

    bool hasNews;
    unsigned asked, answered; /* requests to work at once, and the last that was met */
    bool closing;
    bool failing;
    bool hasProblem;
    Problem problem;
};

/* NULL when memory runs out. */
Job *jobCreate(bool withDraft);
void jobFree(Job *job);
/* Marks the job's game as ended where it stands. `recording` gives its date and set-up. */
void jobEnd(Job *job, const Recording *recording, bool keep);

void journalWork(void *context);
/* Looks for the files of dead copies, and makes a job of each. The worker calls it without the mutex. */
void journalRecover(Journal *journal);
/* These two need the mutex. */
void journalDeclineOffer(Journal *journal);
void journalReport(Journal *journal, const Problem *problem);
