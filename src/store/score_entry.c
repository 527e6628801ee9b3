/* The part of scores.h that turns a game into an entry. */
#include "store/scores.h"

#include "formats/text.h"
#include "os/system.h"

#include <string.h>

ScoreTable scoreTableOf(const Rules *rules, Mode mode, int goal) {
    ScoreTable table = {.mode = mode, .goal = goal};
    rulesTableName(rules, table.rules);
    return table;
}

static bool startsPlain(const Setup *setup) {
    static const uint8_t empty[sizeof setup->stack];
    return !setup->hold && !setup->queueLength && !setup->handicap[0] &&
           memcmp(setup->stack, empty, sizeof empty) == 0;
}

bool scoreOfGame(Score *score, const Game *game, const Setup *setup, const Meta *meta, const char *replay) {
    *score = (Score){.table = scoreTableOf(game->rules, game->mode, game->goal),
                     .id = replay && replay[0] ? scoreIdOf(replay) : osRandomSeed(),
                     .score = game->score,
                     .lines = game->stats.lines,
                     .level = game->level,
                     .time = game->time,
                     .splitCount = game->stats.splitCount};
    scoreSetName(score, meta->names[0]);
    osDateText(meta->date, score->date);
    const char *grade = gameGrade(game);
    utf8Copy(score->grade, sizeof score->grade, grade ? grade : "");
    memcpy(score->splits, game->stats.splits, sizeof score->splits);
    utf8Copy(score->replay, sizeof score->replay, replay ? replay : "");
    const bool hasResult = modeRanksByTime(game->mode) ? game->over == OVER_GOAL : game->over != OVER_NOT;
    return hasResult && modeIsRanked(game->mode) && !meta->assisted && !meta->bots[0] && startsPlain(setup);
}
