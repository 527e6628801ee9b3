/* The .bfr format (docs/replay-format.md): a finished game, or one in progress that grows by blocks. */
#pragma once

#include "core/timeline.h"

enum { MAX_REPLAY_BYTES = 24 << 20, REPLAY_HEAD_BYTES = 1024, SUMMARY_TABLE_SIZE = 128 };

/* What a list shows of a game. It lies within the first REPLAY_HEAD_BYTES of a file. */
typedef struct Summary {
    char table[SUMMARY_TABLE_SIZE]; /* the rules' name in the score tables */
    Mode mode;
    int goal, startLevel;
    bool ranked; /* a person played a ranked mode from an empty field, without help */
    Meta meta;
    Outcome outcome;
} Summary;
