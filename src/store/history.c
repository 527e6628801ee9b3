#include "store/history.h"

#include "os/file.h"
#include "os/folder.h"
#include "os/path.h"
#include "os/system.h"
#include "os/whole_file.h"

#include <stdlib.h>
#include <string.h>

#define CACHE_NAME "history.cache"
#define CACHE_MAGIC "Bitfall history 1\n"

enum {
    CACHE_MAGIC_SIZE = sizeof CACHE_MAGIC - 1,
    CACHE_CHECKSUM_SIZE = 4,
    MAX_CACHE_BYTES = 64 << 20,
    FIRST_CAPACITY = 64,
    /* A file this fresh could change again without a new time stamp, so it is not cached yet. */
    SETTLING_SECONDS = 2,
};

typedef struct Scan {
    History *history;
    int capacity;
    char replays[OS_PATH_SIZE];
    bool outOfMemory;
} Scan;

static bool addFile(void *context, const char *name) {
    Scan *scan = context;
    History *history = scan->history;
    char path[OS_PATH_SIZE];
    OsFileInfo info;
    if (!replayHasExtension(name) || strlen(name) >= REPLAY_NAME_SIZE) return true;
    if (!osJoinPath(path, scan->replays, name) || !osFileInfo(path, &info) || !info.isFile) return true;
    if (history->count == scan->capacity) {
        scan->capacity = maxInt(FIRST_CAPACITY, 2 * scan->capacity);
        HistoryRow *rows = realloc(history->rows, (size_t)scan->capacity * sizeof *rows);
        scan->outOfMemory = !rows;
        if (!rows) return false;
        history->rows = rows;
    }
    HistoryRow *row = &history->rows[history->count++];
    *row = (HistoryRow){.fileSize = info.size, .fileModified = info.modified};
    memcpy(row->replay, name, strlen(name));
    return true;
}

/* A game in progress that was copied here has no figures in its summary: it must be played. */
static bool summarizeByPlaying(const char *path, Summary *summary) {
    Timeline *timeline = replayLoad(path, NULL);
    if (!timeline) return false;
    const Outcome outcome = timelineOutcome(timeline);
    *summary = summaryOf(timelineRecording(timeline), &outcome);
    timelineFree(timeline);
    return true;
}

static bool readSummary(const char *replays, HistoryRow *row) {
    char path[OS_PATH_SIZE];
    uint8_t head[REPLAY_HEAD_BYTES];
    size_t size = 0;
    OsFile *file;
    osJoinPath(path, replays, row->replay);
    if (osFileOpen(&file, path, OS_OPEN_READ, NULL) != OS_OK) return false;
    const bool read = osFileRead(file, 0, head, sizeof head, &size, NULL);
    osFileClose(file);
    const ReplayStatus status = read ? replayReadSummary(head, size, &row->summary, NULL) : REPLAY_DAMAGED;
    if (status != REPLAY_WHOLE && (status != REPLAY_GROWING || !summarizeByPlaying(path, &row->summary)))
        return false;
    if (!row->summary.meta.date) row->summary.meta.date = row->fileModified;
    return true;
}

/* The cache holds rows in the order of their names, so that one pass joins it with the folder. */
typedef struct Cache {
    OsBytes file;
    ByteReader rest;
    HistoryRow next;
    bool hasNext;
} Cache;

static void cacheStep(Cache *cache) {
    HistoryRow *row = &cache->next;
    bytesGetString(&cache->rest, row->replay, sizeof row->replay);
    row->fileSize = bytesGetNumber(&cache->rest, UINT64_MAX);
    row->fileModified = (int64_t)bytesGetNumber(&cache->rest, UINT64_MAX);
    cache->hasNext = summaryRead(&cache->rest, &row->summary);
}

/* One that is damaged or from another version counts as empty. */
static void cacheOpen(Cache *cache, const char *path) {
    *cache = (Cache){0};
    const OsBytes *file = &cache->file;
    if (osReadFile(path, MAX_CACHE_BYTES, &cache->file, NULL) != OS_OK) return;
    if (file->size < CACHE_MAGIC_SIZE + CACHE_CHECKSUM_SIZE ||
        memcmp(file->data, CACHE_MAGIC, CACHE_MAGIC_SIZE) != 0)
        return;
    const size_t checked = file->size - CACHE_CHECKSUM_SIZE;
    ByteReader checksum = bytesReader(file->data + checked, CACHE_CHECKSUM_SIZE);
    if (bytesGetFixed(&checksum, CACHE_CHECKSUM_SIZE) != bytesChecksum(0, file->data, checked)) return;
    cache->rest = bytesReader(file->data + CACHE_MAGIC_SIZE, checked - CACHE_MAGIC_SIZE);
    cacheStep(cache);
}

static bool cacheFill(Cache *cache, HistoryRow *row) {
    const HistoryRow *known = &cache->next;
    while (cache->hasNext && strcmp(known->replay, row->replay) < 0) cacheStep(cache);
    if (!cache->hasNext || strcmp(known->replay, row->replay) != 0) return false;
    row->summary = known->summary;
    return known->fileSize == row->fileSize && known->fileModified == row->fileModified;
}

/* The history is whole without it, so a failure here is no problem of the player's. */
static void cacheRenew(const Cache *cache, const char *path, const History *history, int64_t scanTime) {
    Text out = {0};
    textAppendBytes(&out, CACHE_MAGIC, CACHE_MAGIC_SIZE);
    for (int i = 0; i < history->count; i++) {
        const HistoryRow *row = &history->rows[i];
        if (row->fileModified >= scanTime - SETTLING_SECONDS || !utf8IsValid(row->replay)) continue;
        bytesPutString(&out, row->replay);
        bytesPutNumber(&out, row->fileSize);
        bytesPutNumber(&out, (uint64_t)row->fileModified);
        summaryWrite(&out, &row->summary);
    }
    const bool needed = out.length > CACHE_MAGIC_SIZE || cache->file.data;
    bytesPutFixed(&out, bytesChecksum(0, out.data, out.length), CACHE_CHECKSUM_SIZE);
    if (needed && !out.failed &&
        (out.length != cache->file.size || memcmp(out.data, cache->file.data, out.length) != 0))
        osWriteFile(path, out.data, out.length, NULL);
    textFree(&out);
}

static int byName(const void *a, const void *b) {
    return strcmp(((const HistoryRow *)a)->replay, ((const HistoryRow *)b)->replay);
}

static int newestFirst(const void *a, const void *b) {
    const int64_t first = ((const HistoryRow *)a)->summary.meta.date;
    const int64_t second = ((const HistoryRow *)b)->summary.meta.date;
    return first != second ? (first < second) - (first > second) : byName(b, a);
}

static void sortRows(History *history, int (*compare)(const void *, const void *)) {
    if (history->count > 0) qsort(history->rows, (size_t)history->count, sizeof *history->rows, compare);
}

bool historyLoad(History *history, const char *folder, Problem *problem) {
    *history = (History){0};
    Scan scan = {.history = history};
    const int64_t scanTime = osUnixTime();
    osJoinPath(scan.replays, folder, REPLAYS_FOLDER);
    const OsStatus status = osListFolder(scan.replays, addFile, &scan, problem);
    if (status != OS_OK || scan.outOfMemory) {
        historyFree(history);
        return scan.outOfMemory ? problemSet(problem, scan.replays, 0, "out of memory")
                                : status == OS_MISSING;
    }

    char cachePath[OS_PATH_SIZE];
    Cache cache;
    osJoinPath(cachePath, folder, CACHE_NAME);
    cacheOpen(&cache, cachePath);
    sortRows(history, byName);
    int kept = 0;
    for (int i = 0; i < history->count; i++) {
        HistoryRow *row = &history->rows[i];
        if (cacheFill(&cache, row) || readSummary(scan.replays, row)) history->rows[kept++] = *row;
    }
    history->unreadable = history->count - kept;
    history->count = kept;
    cacheRenew(&cache, cachePath, history, scanTime);
    free(cache.file.data);
    sortRows(history, newestFirst);
    return true;
}

bool historyDelete(History *history, const char *folder, int row, Problem *problem) {
    HistoryRow *rows = history->rows;
    if (!replaysDelete(folder, rows[row].replay, problem)) return false;
    history->count--;
    memmove(rows + row, rows + row + 1, (size_t)(history->count - row) * sizeof *rows);
    return true;
}

void historyFree(History *history) {
    free(history->rows);
    *history = (History){0};
}
