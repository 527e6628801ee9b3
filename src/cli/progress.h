/* A line on standard error that counts a long run. It shows only on a terminal, and only after a moment. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct ProgressLine {
    const char *unit;
    int64_t total;
    bool onTerminal;
    uint64_t dueAt;
    int shownLength;
} ProgressLine;

/* `unit` is a plural, such as "pieces". `total` is 0 when it is not known. */
ProgressLine progressStart(const char *unit, int64_t total);
void progressShow(ProgressLine *progress, int64_t done);
/* Call it before printing anything else, and at the end. */
void progressClear(ProgressLine *progress);
