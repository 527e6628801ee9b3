/* A child plays three games while it is killed or its disk fails. What it was told is saved must be there. */
#define _POSIX_C_SOURCE 200809L

#include "store/history.h"
#include "store/journal.h"
#include "store/scores.h"
#include "support/autoplay.h"
#include "support/faults.h"
#include "support/scratch.h"

#ifdef _WIN32
int main(void) {
    return TEST_SKIPPED;
}
#else
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { GAMES = 3, STEPS_A_GAME = 4, STEPS = GAMES * STEPS_A_GAME, KILLS = 200, NO_FAULT = -1, STRUCK = 10 };

/* The first is played to its end, the second is left for the third, and the third is under way. */
static const Mode modes[GAMES] = {MODE_MARATHON, MODE_ZEN, MODE_DIG};

static void playStep(Timeline **timeline, int step) {
    const int game = step / STEPS_A_GAME, part = step % STEPS_A_GAME;
    if (part == 0) {
        timelineFree(*timeline);
        *timeline = autoplayStart("guideline", modes[game], (uint64_t)game);
    }
    if (part == 2 && timelineUndo(*timeline)) return;
    autoplayPieces(*timeline, 7, HANDS_HUMAN, &(Random){(uint64_t)step});
    if (step == STEPS_A_GAME - 1) timelineAdvanceTo(*timeline, MAX_GAME_MS, NULL);
}

/* Sends the number of each step that is known to be saved. */
static void playSession(const char *folder, int report) {
    Journal *journal = journalOpen(folder, NULL, NULL);
    Timeline *timeline = NULL;
    char name[REPLAY_NAME_SIZE];
    for (int step = 0; step < STEPS; step++) {
        playStep(&timeline, step);
        if (step % STEPS_A_GAME == 0) journalBegin(journal, timeline);
        journalUpdate(journal, timeline);
        if (timelineMatch(timeline)->over) journalEnd(journal, timeline, name);
        bool saved = journalWait(journal);
        if (!saved) saved = journalWait(journal);
        if (saved && write(report, &(uint8_t){(uint8_t)step}, 1) != 1) break;
    }
    journalClose(journal);
}

typedef struct Run {
    int saved; /* the last step; -1 for none */
    bool struck;
} Run;

static Run runChild(const char *folder, int fault, int faultStep, long killAfterNs) {
    int ends[2];
    scratchClear(folder);
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        if (fault != NO_FAULT) faultsArm((Fault)fault, faultStep);
        playSession(folder, ends[1]);
        _exit(fault != NO_FAULT && faultsDisarm() ? STRUCK : 0);
    }
    close(ends[1]);
    if (killAfterNs > 0) {
        nanosleep(&(struct timespec){killAfterNs / 1000000000, killAfterNs % 1000000000}, NULL);
        kill(child, SIGKILL);
    }
    Run run = {.saved = -1};
    for (uint8_t step; read(ends[0], &step, 1) == 1;) run.saved = step;
    close(ends[0]);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    run.struck = WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == STRUCK;
    assert_true(run.struck || status == 0);
    return run;
}

typedef struct Expected {
    uint64_t hashes[STEPS];
} Expected;

static Expected rehearse(void) {
    Expected expected;
    Timeline *timeline = NULL;
    for (int step = 0; step < STEPS; step++) {
        playStep(&timeline, step);
        expected.hashes[step] = timelineOutcome(timeline).hash;
    }
    timelineFree(timeline);
    return expected;
}

/* Notes which step of its game the outcome is. No game may be found twice. */
static void noteFound(const Expected *expected, uint64_t hash, int found[GAMES]) {
    int step = 0;
    while (step < STEPS - 1 && expected->hashes[step] != hash) step++;
    assert_int_equal(expected->hashes[step], hash);
    assert_int_equal(found[step / STEPS_A_GAME], -1);
    found[step / STEPS_A_GAME] = step;
}

static void expectNothingLost(const char *folder, const Expected *expected, int saved) {
    int found[GAMES] = {-1, -1, -1};
    Journal *journal = journalOpen(folder, NULL, NULL);
    Summary offer;
    if (journalOffer(journal, true, &offer)) noteFound(expected, offer.outcome.hash, found);
    assert_true(journalWait(journal));
    assert_false(journalTakeProblem(journal, &(Problem){0}));
    journalClose(journal);

    History history;
    assert_true(historyLoad(&history, folder, NULL));
    assert_int_equal(history.unreadable, 0);
    for (int i = 0; i < history.count; i++) {
        Timeline *timeline = replaysLoad(folder, history.rows[i].replay, NULL);
        assert_non_null(timeline);
        noteFound(expected, timelineOutcome(timeline).hash, found);
        timelineFree(timeline);
    }
    historyFree(&history);
    for (int game = 0; game * STEPS_A_GAME <= saved; game++)
        assert_true(found[game] >= minInt(saved, (game + 1) * STEPS_A_GAME - 1));

    Scores *scores = scoresOpen(folder);
    int count;
    assert_true(scoresPeek(scores, NULL));
    scoresAll(scores, &count);
    assert_int_equal(count, found[0] == STEPS_A_GAME - 1);
    scoresClose(scores);
}

TEST(killsAtRandomMomentsLoseNothing) {
    const Expected expected = rehearse();
    Random random = {200};
    /* The window of time follows the machine: it narrows when a child finishes, and widens after a kill. */
    long window = 20000000;
    for (int kills = 0; kills < KILLS;) {
        const Run run = runChild(*state, NO_FAULT, 0, 1 + window / 1000 * randomBelow(&random, 1000));
        expectNothingLost(*state, &expected, run.saved);
        kills += run.struck;
        window += run.struck ? window / 50 : -window / 5;
    }
}

static void failEachStep(const char *folder, Fault fault) {
    const Expected expected = rehearse();
    int step = 0;
    for (Run run; (run = runChild(folder, fault, step, 0)).struck; step++) {
        if (fault == FAULT_ONCE) assert_int_equal(run.saved, STEPS - 1);
        expectNothingLost(folder, &expected, run.saved);
    }
    assert_true(step > 2 * STEPS);
}

TEST(oneFailureAtAnyStepIsMadeGood) {
    failEachStep(*state, FAULT_ONCE);
}

TEST(aDiskThatFillsAtAnyStepLosesNothingSaved) {
    failEachStep(*state, FAULT_LASTING);
}

TEST(aKillInsideAnyStepLosesNothingSaved) {
    failEachStep(*state, FAULT_KILL);
}

int main(void) {
    /* A killed process loses the same on any file system, and this one flushes in no time. */
    if (access("/dev/shm", W_OK) == 0) setenv("TMPDIR", "/dev/shm", 1);
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(killsAtRandomMomentsLoseNothing),
        SCRATCH_TEST(oneFailureAtAnyStepIsMadeGood),
        SCRATCH_TEST(aDiskThatFillsAtAnyStepLosesNothingSaved),
        SCRATCH_TEST(aKillInsideAnyStepLosesNothingSaved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
#endif
