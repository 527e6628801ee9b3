/* An open regular file. Folders, FIFOs and devices are refused without waiting. Children do not inherit it.
 */
#pragma once

#include "os/status.h"

#include <stdint.h>

typedef struct OsFile OsFile;

typedef enum OsOpenMode {
    OS_OPEN_READ,
    OS_OPEN_EXISTING, /* this and the rest also write */
    OS_OPEN_OR_CREATE,
    OS_OPEN_NEW, /* OS_EXISTS if the name is taken */
} OsOpenMode;

/* A new file's name survives a power cut only after osFlushFolder. *file is NULL on failure. */
OsStatus osFileOpen(OsFile **file, const char *path, OsOpenMode mode, Problem *problem);
/* Also lets go of the lock. NULL is allowed. */
void osFileClose(OsFile *file);

bool osFileSize(OsFile *file, uint64_t *size, Problem *problem);
/* Fewer than `size` bytes come only at the end of the file. */
bool osFileRead(OsFile *file, uint64_t offset, void *data, size_t size, size_t *got, Problem *problem);
/* After a failure some of the bytes may be in the file. */
bool osFileAppend(OsFile *file, const void *data, size_t size, Problem *problem);
/* Returns once the bytes are on the disk. */
bool osFileFlush(OsFile *file, Problem *problem);
bool osFileTruncate(OsFile *file, uint64_t size, Problem *problem);

/* Takes the exclusive lock, which bars only other osFileLock calls, from this process too. It ends with the
 * process. OS_BUSY after `waitMs` (0 tries once). OS_MISSING when the last holder renamed or removed the
 * file. */
OsStatus osFileLock(OsFile *file, int waitMs, Problem *problem);
/* Opens or creates the file and locks it, starting again if its holder takes it away. NULL on failure. */
OsFile *osFileOpenLocked(const char *path, int waitMs, Problem *problem);
