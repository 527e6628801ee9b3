/* replay_make DIR: records the kept replays that DIR lacks. One that exists is never made again: it stands
 * for the files that players have. Its expected result is `bitfall-cli verify NAME.bfr > NAME.json`. */
#include "formats/rule_file.h"
#include "os/folder.h"
#include "os/path.h"
#include "store/replays.h"
#include "support/autoplay.h"

#include <stdio.h>

enum { BURSTS = 40, PIECES_A_BURST = 8, MAX_MASHES = 1500 };

static Timeline *start(const char *name, Mode mode) {
    Rules rules;
    rulesLoadBuiltIn(&rules, name);
    Setup setup = setupDefault(&rules, mode, (unsigned char)name[0]);
    if (mode == MODE_VERSUS) setup.goal = 3;
    return timelineCreate(&rules, &setup, &(Meta){.names = {"AAA"}}, NULL);
}

/* Sensible play for clears and levels, then wild play for kicks, garbage, handling and the top-out. */
static Timeline *record(const char *rules, Mode mode) {
    Timeline *timeline = start(rules, mode);
    const Match *match = timelineMatch(timeline);
    Random random = {1};
    for (int burst = 0; burst < BURSTS && mode != MODE_VERSUS; burst++) {
        autoplayPieces(timeline, PIECES_A_BURST, HANDS_HUMAN, &random);
        timelineUndo(timeline);
        if (mode == MODE_MARATHON && match->games[0].stats.lines >= 25) break;
    }
    for (int i = 0; i < MAX_MASHES && (!match->over || mode == MODE_ZEN); i++)
        timelineApply(timeline, autoplayMash(match, &random), NULL);
    return timeline;
}

static bool make(const char *folder, const char *rules, Mode mode) {
    char name[REPLAY_NAME_SIZE], path[OS_PATH_SIZE], text[PROBLEM_TEXT_SIZE];
    snprintf(name, sizeof name, "%s-%s.bfr", rules, modeName(mode));
    osJoinPath(path, folder, name);
    if (osExists(path)) return true;
    Problem problem;
    Timeline *timeline = record(rules, mode);
    const bool saved = replaySave(path, timeline, &problem);
    timelineFree(timeline);
    fprintf(saved ? stdout : stderr, "%s\n", saved ? path : problemText(&problem, text));
    return saved;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: replay_make DIR\n", stderr);
        return 2;
    }
    bool made = true;
    for (int i = 0; i < rulesBuiltInCount(); i++) made &= make(argv[1], rulesBuiltInName(i), MODE_MARATHON);
    for (Mode mode = MODE_SPRINT; mode <= MODE_VERSUS; mode++) made &= make(argv[1], DEFAULT_RULES, mode);
    return !made;
}
