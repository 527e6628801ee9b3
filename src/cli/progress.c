#include "cli/progress.h"

#include "os/system.h"

#include <inttypes.h>
#include <stdio.h>

enum { FIRST_AFTER_MS = 300, EVERY_MS = 100 };

ProgressLine progressStart(const char *unit, int64_t total) {
    return (ProgressLine){unit, total, osStderrIsTerminal(), osMilliseconds() + FIRST_AFTER_MS, 0};
}

void progressShow(ProgressLine *progress, int64_t done) {
    if (!progress->onTerminal || osMilliseconds() < progress->dueAt) return;
    progress->dueAt = osMilliseconds() + EVERY_MS;
    if (progress->total > 0)
        progress->shownLength =
            fprintf(stderr, "\r%" PRId64 " of %" PRId64 " %s (%d%%)", done, progress->total, progress->unit,
                    (int)(100.0 * (double)done / (double)progress->total));
    else
        progress->shownLength = fprintf(stderr, "\r%" PRId64 " %s", done, progress->unit);
    fflush(stderr);
}

void progressClear(ProgressLine *progress) {
    if (progress->shownLength <= 0) return;
    fprintf(stderr, "\r%*s\r", progress->shownLength, "");
    fflush(stderr);
    progress->shownLength = 0;
}
