#include "cli/bot_play.h"

#include "os/system.h"
#include "store/replays.h"

#include <stdio.h>

typedef struct Reporter {
    Timeline *timeline;
    ProgressLine *pieces;
} Reporter;

static void report(void *context, const Match *match, Input input) {
    const Reporter *reporter = context;
    if (reporter->timeline) timelineApply(reporter->timeline, input, NULL);
    if (reporter->pieces) progressShow(reporter->pieces, match->games[0].stats.pieces);
}

static Timeline *startRecording(const Rules *rules, const Setup *setup, const Coverage *coverage) {
    Meta meta = {.date = osUnixTime()};
    for (int side = 0; side < setup->players; side++) {
        meta.bots[side] = true;
        snprintf(meta.names[side], sizeof meta.names[side], "%s", coverage->names[side]);
    }
    return timelineCreate(rules, setup, &meta, NULL);
}

bool playCovered(Contest *contest, Match *match, const Rules *rules, const Setup *setup,
                 const Coverage *coverage, Problem *problem) {
    Reporter reporter = {.pieces = coverage->pieces};
    if (coverage->replayPath) {
        reporter.timeline = startRecording(rules, setup, coverage);
        if (!reporter.timeline) return problemSet(problem, NULL, 0, "there is not enough memory to record");
    }
    contest->inputApplied = report;
    contest->context = &reporter;
    matchStart(match, rules, setup, NULL);
    contestPlay(contest, match);
    contest->inputApplied = NULL;
    contest->context = NULL;
    if (!reporter.timeline) return true;

    timelineAdvanceTo(reporter.timeline, match->time, NULL);
    bool whole = matchHash(timelineMatch(reporter.timeline)) == matchHash(match);
    bool saved = whole ? replaySave(coverage->replayPath, reporter.timeline, problem)
                       : problemSet(problem, coverage->replayPath, 0, "the game is too long for a replay");
    timelineFree(reporter.timeline);
    return saved;
}

const char *botName(int level, char name[BOT_NAME_SIZE]) {
    snprintf(name, BOT_NAME_SIZE, "Bot %d", level);
    return name;
}
