#include "core/rules.h"

#include <stddef.h>

int rulesKindOf(const Rules *rules, char letter) {
    const int upper = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    if (upper == 'X') return BF_GARBAGE;
    for (int kind = 1; kind <= rules->kindCount; kind++)
        if (rules->pieces[kind].letter == upper) return kind;
    return 0;
}

char rulesLetterOf(const Rules *rules, int kind) {
    if (kind == BF_EMPTY) return '.';
    if (kind < 0 || kind > rules->kindCount) return 'X';
    return rules->pieces[kind].letter;
}

Gravity rulesGravityAt(const Rules *rules, int level) {
    const TimingRules *timing = &rules->timing;
    int step = 0;
    while (step + 1 < timing->gravityCount && timing->gravity[step + 1].level <= level) step++;
    return timing->gravity[step];
}

const StartLevel *rulesStartLevel(const Rules *rules, int level) {
    for (int i = 0; i < rules->levels.startCount; i++)
        if (rules->levels.starts[i].level == level) return &rules->levels.starts[i];
    return NULL;
}

bool rulesGravityIsInstant(const Rules *rules, Gravity gravity) {
    const uint64_t rows = gravity.rows;
    const uint64_t per = gravity.per;
    if (rules->timing.clock == CLOCK_MILLISECONDS) return rows * 1000 >= per * 20 * 60;
    return rows >= per * 20;
}
