/* What the journal does with the games that dead copies left. */
#include "os/folder.h"
#include "store/journal_state.h"

typedef struct Recovery {
    Journal *journal;
    Job *jobs;
    Job *offer;
    Timeline *offerTimeline;
    int64_t offerModified;
    Problem problem;
} Recovery;

static bool canGoOn(const Draft *draft) {
    const Setup *setup = &draft->recording.setup;
    if (draft->hasEnd || setup->players != 1) return false;
    const Over over = draft->standing.outcome.over;
    return over == OVER_NOT || (overIsTopOut(over) && modeAllowsUndo(setup->mode));
}

static void retire(Job *job, Timeline *timeline) {
    if (job)
        jobEnd(job, timelineRecording(timeline),
               job->news.standing.outcome.finished || timelinePieceCount(timeline) > 0);
    timelineFree(timeline);
}

static void sortOut(Recovery *recovery, Job *job, Timeline *timeline) {
    OsFileInfo info = {0};
    osFileInfo(job->draft->path, &info);
    if (!canGoOn(job->draft) || (recovery->offer && info.modified < recovery->offerModified)) {
        retire(job, timeline);
        return;
    }
    retire(recovery->offer, recovery->offerTimeline);
    recovery->offer = job;
    recovery->offerTimeline = timeline;
    recovery->offerModified = info.modified;
}

static bool visitFile(void *context, const char *name) {
    Recovery *recovery = context;
    Job *job = draftIsFileName(name) ? jobCreate(true) : NULL;
    if (!job) return true;
    Timeline *timeline = draftAdopt(job->draft, recovery->journal->folder, name);
    if (job->draft->notice.cause[0]) recovery->problem = job->draft->notice;
    job->draft->notice = (Problem){0};
    if (!timeline) {
        jobFree(job);
        return true;
    }
    const Recording *recording = &job->draft->recording;
    job->news = (News){
        .firstInput = recording->inputs.count, .meta = recording->meta, .standing = job->draft->standing};
    job->next = recovery->jobs;
    recovery->jobs = job;
    sortOut(recovery, job, timeline);
    return true;
}

void journalRecover(Journal *journal) {
    Recovery recovery = {.journal = journal};
    osListFolder(journal->folder, visitFile, &recovery, NULL);
    const Draft *offered = recovery.offer ? recovery.offer->draft : NULL;
    const Summary summary =
        offered ? summaryOf(&offered->recording, &offered->standing.outcome) : (Summary){0};

    osMutexLock(journal->mutex);
    /* They go first, so that a new game finds the usual file name free. */
    Job **last = &recovery.jobs;
    while (*last) last = &(*last)->next;
    *last = journal->jobs;
    journal->jobs = recovery.jobs;
    journal->offer = recovery.offer;
    journal->offerSummary = summary;
    journal->offerTimeline = recovery.offerTimeline;
    if (journal->offerDeclined) journalDeclineOffer(journal);
    if (recovery.problem.cause[0]) journalReport(journal, &recovery.problem);
    journal->recovered = true;
    osConditionWakeAll(journal->changed);
    osMutexUnlock(journal->mutex);
}
