/* Each randomizer's draws against the odds that its rule gives. */
#include "support/tabletop.h"

#include <string.h>

enum { KINDS = 7, DRAWS = 140000 };

/* Within five standard deviations. */
static void assertShare(int count, int total, double odds) {
    const double miss = count - total * odds;
    if (miss * miss > 25 * total * odds * (1 - odds))
        fail_msg("%d of %d, where the odds are %f", count, total, odds);
}

typedef struct Pairs {
    int after[KINDS + 1][KINDS + 1], total[KINDS + 1];
} Pairs;

static Pairs countPairs(const Rules *rules) {
    Pairs pairs = {0};
    Randomizer randomizer = randomizerStart(rules, 5);
    for (int draw = 0, last = 0; draw < DRAWS; draw++) {
        const int kind = randomizerDeal(&randomizer, rules);
        pairs.after[last][kind]++;
        pairs.total[last]++;
        last = kind;
    }
    return pairs;
}

TEST(uniformHasNoMemory) {
    const Rules rules = rulesFrom("basic", "");
    const Pairs pairs = countPairs(&rules);
    for (int last = 1; last <= KINDS; last++)
        for (int kind = 1; kind <= KINDS; kind++)
            assertShare(pairs.after[last][kind], pairs.total[last], 1.0 / KINDS);
}

static void checkBags(const char *name) {
    const Rules rules = rulesFrom(name, "");
    const int bags = DRAWS / rules.kindCount;
    int places[MAX_KINDS + 1][MAX_KINDS] = {{0}};
    Randomizer randomizer = randomizerStart(&rules, 5);
    for (int bag = 0; bag < bags; bag++) {
        uint64_t dealt = 0;
        for (int place = 0; place < rules.kindCount; place++) {
            const int kind = randomizerDeal(&randomizer, &rules);
            dealt |= UINT64_C(1) << (kind - 1);
            places[kind][place]++;
        }
        assert_int_equal(dealt, (UINT64_C(1) << rules.kindCount) - 1);
    }
    for (int kind = 1; kind <= rules.kindCount; kind++)
        for (int place = 0; place < rules.kindCount; place++)
            assertShare(places[kind][place], bags, 1.0 / rules.kindCount);
}

TEST(aBagIsAnEvenShuffleOfAllPieces) {
    checkBags("guideline");
    checkBags("pentomino");
}

TEST(theRerollKeepsTheConsolesBias) {
    static const char order[] = "TJZOSLI";
    static const int ids[KINDS] = {2, 7, 8, 10, 11, 14, 18};
    const Rules rules = rulesFrom("nes", "");
    const Pairs pairs = countPairs(&rules);
    for (int last = 0; last < KINDS; last++) {
        int ways[KINDS] = {0};
        for (int first = 0; first < 8; first++)
            for (int second = 0; second < 8; second++)
                ways[first == 7 || first == last ? (second + ids[last]) % KINDS : first]++;
        const int lastKind = rulesKindOf(&rules, order[last]);
        for (int next = 0; next < KINDS; next++)
            assertShare(pairs.after[lastKind][rulesKindOf(&rules, order[next])], pairs.total[lastKind],
                        ways[next] / 64.0);
    }
}

TEST(theHistoryGivesWayOnTheFourthRoll) {
    const Rules rules = rulesFrom("arcade", "");
    Randomizer randomizer = randomizerStart(&rules, 5);
    char history[] = "ZZZZ";
    int repeats[5] = {0}, totals[5] = {0}, counts[KINDS + 1] = {0};
    for (int draw = 0; draw < DRAWS; draw++) {
        const int kind = randomizerDeal(&randomizer, &rules);
        const char letter = rulesLetterOf(&rules, kind);
        int distinct = 0;
        for (int i = 0; i < 4; i++) distinct += strchr(history, history[i]) == history + i;
        totals[distinct]++;
        repeats[distinct] += strchr(history, letter) != NULL;
        counts[kind]++;
        history[draw % 4] = letter;
    }
    assertShare(repeats[4], totals[4], 4.0 * 4 * 4 * 4 / (7 * 7 * 7 * 7));
    assertShare(repeats[3], totals[3], 3.0 * 3 * 3 * 3 / (7 * 7 * 7 * 7));
    for (int kind = 1; kind <= KINDS; kind++) assertShare(counts[kind], DRAWS, 1.0 / KINDS);
}

TEST(theArcadeOpensWithIJLOrTAndAHistoryOfZ) {
    enum { GAMES = 20000 };
    const Rules rules = rulesFrom("arcade", "");
    int firsts[KINDS + 1] = {0}, secondIsZ = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        Randomizer randomizer = randomizerStart(&rules, (uint64_t)seed);
        firsts[randomizerDeal(&randomizer, &rules)]++;
        secondIsZ += randomizerDeal(&randomizer, &rules) == rulesKindOf(&rules, 'Z');
    }
    for (int kind = 1; kind <= KINDS; kind++)
        assertShare(firsts[kind], GAMES, strchr("IJLT", rulesLetterOf(&rules, kind)) ? 0.25 : 0);
    assertShare(secondIsZ, GAMES, 2.0 * 2 * 2 / (7 * 7 * 7 * 7));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uniformHasNoMemory),
        cmocka_unit_test(aBagIsAnEvenShuffleOfAllPieces),
        cmocka_unit_test(theRerollKeepsTheConsolesBias),
        cmocka_unit_test(theHistoryGivesWayOnTheFourthRoll),
        cmocka_unit_test(theArcadeOpensWithIJLOrTAndAHistoryOfZ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
