/* The real window at its first size, 960 by 720. */
#define _POSIX_C_SOURCE 200809L
#include "window/desktop.h"

#include "os/system.h"
#include "store/scores.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#define PLAY "exec \"$GAME\" --data-dir \"$DATA\" --seed 1"

enum { ACCENT = 0x4FD6BE, PANEL = 0x161C26, CELL = 29, HIGH_SCORES_ROW = 4 };

static const Area logo = {200, 56, 250, 112};
static const Area fieldTop = {340, 20, 280, 200};
static const Area fieldBottom = {340, 640, 280, 20};
static const Area nextPanel = {660, 80, 8, 100};
static const Area fieldMiddle = {380, 300, 200, 80}; /* a countdown or a dialog covers it */
static const Area resultScore = {72, 140, 200, 70};
static const Area firstScoreRow = {100, 192, 600, 12};

static void awaitPlay(Desktop *desktop) {
    desktopAwait(desktop, nextPanel, PANEL, true);
    desktopAwait(desktop, fieldMiddle, ACCENT, false);
    desktopAwait(desktop, fieldMiddle, PANEL, false);
}

static void awaitPause(Desktop *desktop) {
    desktopAwait(desktop, fieldMiddle, PANEL, true);
}

static int pieceLeft(Desktop *desktop) {
    osSleep(400);
    return desktopFind(desktop, fieldTop, ANY_BLOCK).left;
}

static void expectScore(const Desktop *desktop, const char *name) {
    int count = 0;
    Scores *scores = scoresOpen(desktop->folder);
    assert_true(scoresPeek(scores, NULL));
    const Score *all = scoresAll(scores, &count);
    assert_int_equal(count, 1);
    assert_string_equal(all[0].name, name);
    assert_true(all[0].score > 0);
    scoresClose(scores);
}

TEST(aGameFromTheTitleToItsScore) {
    Desktop *desktop = *state;
    desktopLaunch(desktop, PLAY);
    desktopAwait(desktop, logo, ANY_BLOCK, true);
    desktopTap(desktop, "Return");
    awaitPlay(desktop);

    const int spawned = pieceLeft(desktop);
    desktopTap(desktop, "Right");
    assert_int_equal(pieceLeft(desktop), spawned + CELL);
    assert_int_equal(desktopFind(desktop, fieldBottom, ANY_BLOCK).count, 0);
    desktopTap(desktop, "space");
    desktopAwait(desktop, fieldBottom, ANY_BLOCK, true);

    /* Mashing goes on into the result screen, and must neither leave it nor type. */
    for (int drop = 0; drop < 1000 && desktopFind(desktop, resultScore, ACCENT).count == 0; drop++)
        desktopTap(desktop, "space");
    desktopTap(desktop, "space");
    osSleep(1000);
    expectScore(desktop, "");
    desktopTap(desktop, "a");
    desktopTap(desktop, "l");
    desktopTap(desktop, "Return");
    osSleep(200);
    assert_int_equal(desktopStop(desktop, SIGTERM), 0);

    desktopLaunch(desktop, PLAY);
    desktopAwait(desktop, logo, ANY_BLOCK, true);
    for (int row = 0; row < HIGH_SCORES_ROW; row++) desktopTap(desktop, "Down");
    desktopTap(desktop, "Return");
    desktopAwait(desktop, logo, ANY_BLOCK, false);
    desktopAwait(desktop, firstScoreRow, ACCENT, true);
    expectScore(desktop, "al");
}

TEST(aStallDoesNotStretchATap) {
    Desktop *desktop = *state;
    desktopLaunch(desktop, PLAY " --mode zen");
    awaitPlay(desktop);
    const int spawned = pieceLeft(desktop);
    desktopKey(desktop, "Left", true);
    osSleep(10);
    kill(desktop->game, SIGSTOP);
    desktopKey(desktop, "Left", false);
    osSleep(300);
    kill(desktop->game, SIGCONT);
    assert_int_equal(pieceLeft(desktop), spawned - CELL);
}

TEST(aStoppedProcessComesBackPaused) {
    Desktop *desktop = *state;
    desktopLaunch(desktop, PLAY " --mode marathon");
    awaitPlay(desktop);
    kill(desktop->game, SIGSTOP);
    osSleep(2000);
    kill(desktop->game, SIGCONT);
    awaitPause(desktop);
}

TEST(losingTheFocusPauses) {
    Desktop *desktop = *state;
    desktopLaunch(desktop, PLAY " --mode zen");
    awaitPlay(desktop);
    desktopKey(desktop, "Down", true);
    desktopFocus(desktop, false);
    awaitPause(desktop);
    desktopKey(desktop, "Down", false);
}

TEST(aKilledGameGoesOn) {
    Desktop *desktop = *state;
    desktopLaunch(desktop, PLAY " --mode marathon");
    awaitPlay(desktop);
    desktopTap(desktop, "space");
    desktopAwait(desktop, fieldBottom, ANY_BLOCK, true);
    osSleep(1500);
    const Found stack = desktopFind(desktop, fieldBottom, ANY_BLOCK);
    desktopStop(desktop, SIGKILL);

    desktopLaunch(desktop, PLAY);
    desktopAwait(desktop, logo, ANY_BLOCK, true);
    desktopTap(desktop, "Return");
    awaitPlay(desktop);
    assert_int_equal(desktopFind(desktop, fieldBottom, ANY_BLOCK).count, stack.count);
}

TEST(itPlaysThroughALinkWithNoSoundDevice) {
    Desktop *desktop = *state;
    desktopLaunch(desktop, "ln -s \"$GAME\" \"$DATA/link\" && SDL_AUDIODRIVER=none exec \"$DATA/link\" "
                           "--data-dir \"$DATA\" --mode zen");
    awaitPlay(desktop);
    desktopTap(desktop, "space");
    desktopAwait(desktop, fieldBottom, ANY_BLOCK, true);
    assert_int_equal(desktopStop(desktop, SIGINT), 0);
}

static void expectInErrors(const Desktop *desktop, const char *cause) {
    char *errors = scratchRead(desktop->folder, "errors");
    if (!errors || !strstr(errors, cause)) fail_msg("\"%s\" is not in: %s", cause, errors);
    free(errors);
}

TEST(aMissingAssetIsNamedInAMessageBox) {
    Desktop *desktop = *state;
    desktopLaunch(desktop,
                  "cp \"$GAME\" \"$DATA\" && exec \"$DATA/bitfall\" --data-dir \"$DATA\" 2>\"$DATA/errors\"");
    expectInErrors(desktop, "assets: the game's pictures and sounds are missing");
}

TEST(noDisplayIsNamed) {
    const Desktop *desktop = *state;
    const int status = system(
        "DISPLAY= XDG_RUNTIME_DIR=\"$DATA\" timeout 20 \"$GAME\" --data-dir \"$DATA\" 2>\"$DATA/errors\"");
    assert_int_equal(WEXITSTATUS(status), 2);
    expectInErrors(desktop, "no display");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(aGameFromTheTitleToItsScore),
        DESKTOP_TEST(aStallDoesNotStretchATap),
        DESKTOP_TEST(aStoppedProcessComesBackPaused),
        DESKTOP_TEST(losingTheFocusPauses),
        DESKTOP_TEST(aKilledGameGoesOn),
        DESKTOP_TEST(itPlaysThroughALinkWithNoSoundDevice),
        DESKTOP_TEST(aMissingAssetIsNamedInAMessageBox),
        DESKTOP_TEST(noDisplayIsNamed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
