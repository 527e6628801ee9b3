/* Whether the review's verdicts mean something: it judges games of each of the bot's levels, and holes
 * planted in the best level's games.
 *
 *     review_bench [RULES [MODE [GAMES]]]
 */
#include "formats/rule_file.h"
#include "support/bot_games.h"

#include <stdio.h>
#include <stdlib.h>

enum { PIECES = 100, USUAL_GAMES = 4, TOP_LEVEL_FACTOR = 3, PLANT_EVERY = 2 };

static ReviewedGames reviewGames(const Rules *rules, Mode mode, int level, int games, int plantEvery) {
    ReviewedGames tally = {0};
    for (int seed = 1; seed <= games; seed++) {
        Setup setup = setupDefault(rules, mode, (uint64_t)seed);
        reviewBotGame(rules, &setup, level, PIECES, plantEvery, &tally);
    }
    return tally;
}

int main(int argc, char **argv) {
    static Rules rules;
    Mode mode = MODE_MARATHON;
    int games = argc > 3 ? (int)strtol(argv[3], NULL, 10) : USUAL_GAMES;
    if (!rulesLoadBuiltIn(&rules, argc > 1 ? argv[1] : DEFAULT_RULES) ||
        (argc > 2 && !modeFromName(argv[2], &mode)) || mode == MODE_VERSUS || games < 1) {
        fprintf(stderr, "usage: %s [RULES [SOLO_MODE [GAMES]]]\n", argv[0]);
        return 2;
    }
    int reasons[REASON_COUNT] = {0};
    printf("level  pieces  accuracy  inaccuracy or worse  mistake or worse  s for 100 pieces\n");
    for (int level = BOT_MIN_LEVEL; level <= BOT_MAX_LEVEL; level++) {
        ReviewedGames tally =
            reviewGames(&rules, mode, level, level == BOT_MAX_LEVEL ? TOP_LEVEL_FACTOR * games : games, 0);
        printf("%5d %7d %9.1f %18.1f %% %15.1f %% %17.2f\n", level, tally.pieces,
               (double)tally.accuracyTimesPieces / tally.pieces,
               percentFrom(tally.verdicts, VERDICT_INACCURACY), percentFrom(tally.verdicts, VERDICT_MISTAKE),
               100 * tally.reviewSeconds / tally.pieces);
        for (int i = 0; i < REASON_COUNT; i++) reasons[i] += tally.reasons[i];
    }
    ReviewedGames planted = reviewGames(&rules, mode, BOT_MAX_LEVEL, 2 * games, PLANT_EVERY);
    printf(
        "%d planted holes: %.1f %% an inaccuracy or worse, %.1f %% a mistake or worse, %.1f %% a blunder\n",
        planted.planted, percentFrom(planted.plantedVerdicts, VERDICT_INACCURACY),
        percentFrom(planted.plantedVerdicts, VERDICT_MISTAKE),
        percentFrom(planted.plantedVerdicts, VERDICT_BLUNDER));
    printf("reasons:");
    for (int i = REASON_NONE + 1; i < REASON_COUNT; i++) printf(" %s %d", reasonName((Reason)i), reasons[i]);
    printf("\n");
    return 0;
}
