/* A game or match for the tests of the core, driven by its keys. */
#pragma once

#include "core/match.h"
#include "support/test.h"

/* The match points into it, so it is not copied. */
typedef struct Tabletop {
    Rules rules;
    Setup setup;
    Match match;
    Game *game; /* the first player's */
    int rows;
} Tabletop;

/* The rules of a built-in, followed by more lines of a rule file. They must be valid. */
Rules rulesFrom(const char *base, const char *changes);

/* Prepares the set-up, which the test may change before tabletopStart. */
void tabletopSet(Tabletop *table, const char *base, const char *changes, Mode mode);
/* Adds copies of a row beneath the earlier ones. */
void tabletopAddRows(Tabletop *table, int count, const char *row);
/* `queue` holds the first pieces. */
void tabletopStart(Tabletop *table, const char *queue);

void tabletopSend(Tabletop *table, int player, InputType type, int what, int value);
void tabletopPress(Tabletop *table, Key key);
void tabletopTap(Tabletop *table, Key key);
void tabletopWait(Tabletop *table, uint32_t ms);
void tabletopWaitFrames(Tabletop *table, int frames);
