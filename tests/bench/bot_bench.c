/* The bot's strength and cost.
 *
 *     bot_bench zen [LEVEL]       attack a piece over 10 seeds of 1,000 pieces
 *     bot_bench ladder [GAMES]    each level against the one two below
 */
#include "formats/rule_file.h"
#include "support/bot_games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SEEDS = 10, PIECES = 1000, USUAL_GAMES = 100 };

static void measureZen(const Rules *rules, int level) {
    Stats total = {0};
    int topOuts = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Setup setup = setupDefault(rules, MODE_ZEN, seed);
        Game game = botPlays(rules, &setup, level, PIECES);
        total.pieces += game.stats.pieces;
        total.attack += game.stats.attack;
        total.keys += game.stats.keys;
        topOuts += game.over != OVER_NOT;
    }
    printf("level %d: %.3f attack, %.2f keys and %.2f ms a piece; %d pieces, %d top-outs\n", level,
           (double)total.attack / total.pieces, (double)total.keys / total.pieces,
           1000.0 * (double)clock() / CLOCKS_PER_SEC / total.pieces, total.pieces, topOuts);
}

static void measureLadder(const Rules *rules, int games) {
    for (int level = BOT_MIN_LEVEL + 2; level <= BOT_MAX_LEVEL; level++) {
        printf("level %d beats level %d in %d of %d games\n", level, level - 2,
               botWins(rules, level, level - 2, games, 1), games);
        fflush(stdout);
    }
}

int main(int argc, char **argv) {
    static Rules rules;
    rulesLoadBuiltIn(&rules, DEFAULT_RULES);
    int number = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
    if (argc > 1 && strcmp(argv[1], "zen") == 0) {
        measureZen(&rules, number ? number : BOT_MAX_LEVEL);
    } else if (argc > 1 && strcmp(argv[1], "ladder") == 0) {
        measureLadder(&rules, number ? number : USUAL_GAMES);
    } else {
        fprintf(stderr, "usage: %s zen [LEVEL] | ladder [GAMES]\n", argv[0]);
        return 2;
    }
    return 0;
}
