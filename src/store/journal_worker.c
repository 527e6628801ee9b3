/* The journal's thread: it goes through the jobs when there is news, and sleeps when there is none. */
#include "os/system.h"
#include "store/journal_state.h"

#include <string.h>

enum { SAVE_INTERVAL_MS = 400, RETRY_INTERVAL_MS = 1000, MAX_RENAME_FAILURES = 5 };

typedef enum Step { STEP_DONE, STEP_WAITING, STEP_FAILED } Step;

/* What one walk through the jobs came to. */
typedef struct Round {
    bool failed, stored;
    Problem problem; /* the first */
} Round;

static bool takeNews(Job *job) {
    News *news = &job->news;
    Draft *draft = job->draft;
    Recording *recording = &draft->recording;
    memcpy(recording->meta.names, news->meta.names, sizeof news->meta.names);
    if (!news->any) return true;
    draft->intactInputs = minInt(draft->intactInputs, news->firstInput);
    inputListCut(&recording->inputs, news->firstInput);
    if (!inputListAppendPart(&recording->inputs, &news->inputs, 0, news->inputs.count)) return false;
    recording->meta.assisted = news->meta.assisted;
    recording->endTime = news->standing.outcome.time;
    draft->standing = news->standing;
    news->firstInput = recording->inputs.count;
    inputListCut(&news->inputs, 0);
    news->any = false;
    return true;
}

/* Each of the two steps is entered and left with the mutex, and lets go of it for the disk. */

static Step saveGame(Journal *journal, Job *job, Problem *problem) {
    if (job == journal->offer) return STEP_WAITING;
    if (!takeNews(job)) {
        problemSet(problem, NULL, 0, "there is not enough memory to save the game");
        return STEP_FAILED;
    }
    const bool ended = job->news.ended;
    osMutexUnlock(journal->mutex);
    const bool saved = ended ? draftFinish(job->draft, journal->folder, job->news.replayName, problem)
                             : draftSave(job->draft, journal->folder, problem);
    osMutexLock(journal->mutex);
    if (job->draft->notice.cause[0]) journalReport(journal, &job->draft->notice);
    job->draft->notice.cause[0] = '\0';
    return !saved ? STEP_FAILED : ended ? STEP_DONE : STEP_WAITING;
}

static Step renamePlayer(Journal *journal, Job *job, Problem *problem) {
    const News *news = &job->news;
    for (const Job *earlier = journal->jobs; earlier != job; earlier = earlier->next)
        if (strcmp(earlier->news.replayName, news->replayName) == 0) return STEP_WAITING;
    osMutexUnlock(journal->mutex);
    const bool renamed = replaysRenamePlayer(journal->folder, news->replayName, news->meta.names[0], problem);
    osMutexLock(journal->mutex);
    return renamed ? STEP_DONE : STEP_FAILED;
}

static void walkJobs(Journal *journal, Round *round) {
    for (Job **link = &journal->jobs; *link;) {
        Job *job = *link;
        Problem *problem = round->failed ? NULL : &round->problem;
        const Step step = job->draft ? saveGame(journal, job, problem) : renamePlayer(journal, job, problem);
        round->failed |= step == STEP_FAILED;
        round->stored |= step == STEP_DONE;
        /* A game is never given up; the replay of a renaming may be gone for good. */
        if (step == STEP_DONE ||
            (step == STEP_FAILED && !job->draft && ++job->failures == MAX_RENAME_FAILURES)) {
            *link = job->next;
            jobFree(job);
        } else {
            link = &job->next;
        }
    }
}

static void wakeCaller(Journal *journal) {
    if (!journal->wake || journal->closing) return;
    osMutexUnlock(journal->mutex);
    journal->wake(journal->context);
    osMutexLock(journal->mutex);
}

static void awaitWork(Journal *journal, uint64_t lastRound) {
    while (journal->asked == journal->answered) {
        if (!journal->hasNews && !journal->failing) {
            osConditionWait(journal->changed, journal->mutex);
            continue;
        }
        const uint64_t due = lastRound + (journal->failing ? RETRY_INTERVAL_MS : SAVE_INTERVAL_MS);
        const uint64_t now = osMilliseconds();
        if (now >= due) return;
        osConditionWaitFor(journal->changed, journal->mutex, (int)(due - now));
    }
}

void journalWork(void *context) {
    Journal *journal = context;
    journalRecover(journal);
    osMutexLock(journal->mutex);
    if (journal->offer || journal->hasProblem) wakeCaller(journal);
    for (;;) {
        const uint64_t start = osMilliseconds();
        const unsigned asked = journal->asked;
        const bool last = journal->closing;
        journal->hasNews = false;
        Round round = {0};
        walkJobs(journal, &round);

        const bool newFailure =
            round.failed && (!journal->failing || strcmp(round.problem.cause, journal->problem.cause) != 0);
        if (newFailure) journalReport(journal, &round.problem);
        journal->failing = round.failed;
        journal->answered = asked;
        osConditionWakeAll(journal->changed);
        if (last) break;
        if (newFailure || round.stored) wakeCaller(journal);
        awaitWork(journal, start);
    }
    osMutexUnlock(journal->mutex);
}
