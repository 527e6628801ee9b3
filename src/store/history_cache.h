/* history.cache: the replays' summaries in the order of their names, so that one pass joins them with the
 * folder. */
#pragma once

#include "os/path.h"
#include "store/history.h"

typedef struct HistoryCache {
    char path[OS_PATH_SIZE];
    OsBytes file;
    ByteReader rest;
    HistoryRow next;
    bool hasNext;
} HistoryCache;

/* One that is missing, damaged or from another version counts as empty. */
void historyCacheOpen(HistoryCache *cache, const char *folder);
/* Gives the row its summary, unless its file is new or has changed. Ask in the order of the names. */
bool historyCacheFill(HistoryCache *cache, HistoryRow *row);
/* Writes these rows, which are in the same order, if they differ. The history is whole without the cache, so
 * a failure is not reported. */
void historyCacheClose(HistoryCache *cache, const History *history, int64_t scanTime);
