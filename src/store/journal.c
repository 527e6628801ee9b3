/* The caller's side of the journal: it only hands work over. */
#include "store/journal_state.h"

#include <stdlib.h>

enum { FEW_PIECES = 5, FEW_SECONDS_MS = 10000, PIECES_IN_FEW_SECONDS = 25 };

Job *jobCreate(bool withDraft) {
    Job *job = calloc(1, sizeof *job);
    if (!job || !withDraft) return job;
    job->draft = calloc(1, sizeof *job->draft);
    if (job->draft) return job;
    free(job);
    return NULL;
}

void jobFree(Job *job) {
    if (job->draft) draftClose(job->draft);
    inputListFree(&job->news.inputs);
    free(job->draft);
    free(job);
}

void jobEnd(Job *job, const Recording *recording, bool keep) {
    job->news.ended = true;
    if (keep) replaysNameOf(recording, &job->news.standing.outcome, job->news.replayName);
}

static void freeJournal(Journal *journal) {
    while (journal->jobs) {
        Job *job = journal->jobs;
        journal->jobs = job->next;
        jobFree(job);
    }
    timelineFree(journal->offerTimeline);
    osConditionDestroy(journal->changed);
    osMutexDestroy(journal->mutex);
    free(journal);
}

Journal *journalOpen(const char *folder, void (*wake)(void *context), void *context) {
    Journal *journal = calloc(1, sizeof *journal);
    if (!journal) return NULL;
    osSuffixPath(journal->folder, folder, "");
    journal->wake = wake;
    journal->context = context;
    journal->mutex = osMutexCreate();
    journal->changed = osConditionCreate();
    if (journal->mutex && journal->changed) journal->worker = osThreadStart(journalWork, journal);
    if (journal->worker) return journal;
    freeJournal(journal);
    return NULL;
}

static void askWorker(Journal *journal) {
    journal->asked++;
    osConditionWakeAll(journal->changed);
}

void journalClose(Journal *journal) {
    if (!journal) return;
    osMutexLock(journal->mutex);
    journal->closing = true;
    askWorker(journal);
    osMutexUnlock(journal->mutex);
    osThreadJoin(journal->worker);
    freeJournal(journal);
}

void journalReport(Journal *journal, const Problem *problem) {
    journal->problem = *problem;
    journal->hasProblem = true;
}

static void reportNoMemory(Journal *journal) {
    Problem problem;
    problemSet(&problem, NULL, 0, "there is not enough memory to save the game");
    journalReport(journal, &problem);
}

static void enqueue(Journal *journal, Job *job) {
    Job **last = &journal->jobs;
    while (*last) last = &(*last)->next;
    *last = job;
    if (!job) reportNoMemory(journal);
    askWorker(journal);
}

static void awaitRecovery(Journal *journal) {
    while (!journal->recovered) osConditionWait(journal->changed, journal->mutex);
}

bool journalOffer(Journal *journal, bool wait, Summary *summary) {
    osMutexLock(journal->mutex);
    if (wait) awaitRecovery(journal);
    const bool offered = journal->offer != NULL;
    if (offered && summary) *summary = journal->offerSummary;
    osMutexUnlock(journal->mutex);
    return offered;
}

Timeline *journalResume(Journal *journal) {
    osMutexLock(journal->mutex);
    awaitRecovery(journal);
    Timeline *timeline = journal->offerTimeline;
    if (timeline) journal->playing = journal->offer;
    journal->offer = NULL;
    journal->offerTimeline = NULL;
    osMutexUnlock(journal->mutex);
    if (!timeline) return NULL;

    journal->sentInputs = timelineEnd(timeline).inputs;
    timelineTakeIntactInputs(timeline);
    timelineReleaseKeys(timeline);
    return timeline;
}

/* The player chose to stop there, so even a short game is worth its replay. */
void journalDeclineOffer(Journal *journal) {
    journal->offerDeclined = true;
    if (!journal->offer) return;
    jobEnd(journal->offer, timelineRecording(journal->offerTimeline),
           timelinePieceCount(journal->offerTimeline) > 0);
    timelineFree(journal->offerTimeline);
    journal->offerTimeline = NULL;
    journal->offer = NULL;
}

static bool isWorthKeeping(const Outcome *outcome) {
    if (outcome->finished && outcome->over != OVER_FORFEIT) return true;
    if (outcome->wins[0] + outcome->wins[1] > outcome->finished) return true; /* a round was played out */
    return outcome->pieces >= (outcome->time < FEW_SECONDS_MS ? PIECES_IN_FEW_SECONDS : FEW_PIECES);
}

/* The worker never changes a draft's date or set-up, so reading them here is safe. */
static void endPlaying(Journal *journal) {
    Job *job = journal->playing;
    if (job) jobEnd(job, &job->draft->recording, isWorthKeeping(&job->news.standing.outcome));
    journal->playing = NULL;
}

/* Needs the mutex. */
static void sendNews(Journal *journal, Timeline *timeline) {
    const Recording *recording = timelineRecording(timeline);
    News *news = &journal->playing->news;
    const int kept = minInt(timelineTakeIntactInputs(timeline), journal->sentInputs);
    const int fresh = recording->inputs.count - kept;
    if (kept == journal->sentInputs && fresh == 0 && recording->endTime == news->standing.outcome.time &&
        recording->meta.assisted == news->meta.assisted)
        return;

    news->firstInput = minInt(news->firstInput, kept);
    inputListCut(&news->inputs, kept - news->firstInput);
    journal->sentInputs = kept;
    news->any = inputListAppendPart(&news->inputs, &recording->inputs, kept, recording->inputs.count);
    if (!news->any) {
        reportNoMemory(journal);
        return;
    }
    journal->sentInputs += fresh;
    news->meta = recording->meta;
    standingOf(timeline, &news->standing);
    if (!journal->hasNews) osConditionWakeAll(journal->changed);
    journal->hasNews = true;
}

void journalBegin(Journal *journal, Timeline *timeline) {
    Job *job = jobCreate(true);
    if (job) {
        job->draft->recording = *timelineRecording(timeline);
        job->draft->recording.inputs = (InputList){0};
        job->news = (News){.any = true, .meta = *timelineMeta(timeline)};
        standingOf(timeline, &job->news.standing);
    }
    osMutexLock(journal->mutex);
    journalDeclineOffer(journal);
    endPlaying(journal);
    journal->playing = job;
    journal->sentInputs = 0;
    if (job) sendNews(journal, timeline);
    enqueue(journal, job);
    osMutexUnlock(journal->mutex);
}

void journalUpdate(Journal *journal, Timeline *timeline) {
    if (!journal->playing) return;
    osMutexLock(journal->mutex);
    sendNews(journal, timeline);
    osMutexUnlock(journal->mutex);
}

bool journalEnd(Journal *journal, Timeline *timeline, char name[REPLAY_NAME_SIZE]) {
    name[0] = '\0';
    if (!journal->playing) return false;
    News *news = &journal->playing->news;
    osMutexLock(journal->mutex);
    sendNews(journal, timeline);
    news->meta = *timelineMeta(timeline);
    endPlaying(journal);
    utf8Copy(name, REPLAY_NAME_SIZE, news->replayName);
    askWorker(journal);
    osMutexUnlock(journal->mutex);
    return name[0] != '\0';
}

void journalRenamePlayer(Journal *journal, const char *name, const char *player) {
    Job *job = jobCreate(false);
    if (job) {
        utf8Copy(job->news.replayName, REPLAY_NAME_SIZE, name);
        utf8Copy(job->news.meta.names[0], META_NAME_SIZE, player);
    }
    osMutexLock(journal->mutex);
    enqueue(journal, job);
    osMutexUnlock(journal->mutex);
}

bool journalWait(Journal *journal) {
    osMutexLock(journal->mutex);
    askWorker(journal);
    while (journal->answered != journal->asked) osConditionWait(journal->changed, journal->mutex);
    const bool saved = !journal->failing;
    osMutexUnlock(journal->mutex);
    return saved;
}

bool journalTakeProblem(Journal *journal, Problem *problem) {
    osMutexLock(journal->mutex);
    const bool taken = journal->hasProblem;
    if (taken) *problem = journal->problem;
    journal->hasProblem = false;
    osMutexUnlock(journal->mutex);
    return taken;
}
