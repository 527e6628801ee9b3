/* Folders and the names in them. */
#pragma once

#include "os/status.h"

#include <stdint.h>

typedef struct OsFileInfo {
    bool isFile; /* a regular one */
    bool isFolder;
    uint64_t size;
    int64_t modified; /* seconds since 1970 */
} OsFileInfo;

/* False when there is nothing of that name. */
bool osFileInfo(const char *path, OsFileInfo *info);
bool osExists(const char *path);

/* Makes the folder and those above it, where they are missing. */
bool osMakeFolders(const char *path, Problem *problem);
/* Makes the names that were added to the folder, or changed in it, survive a power cut. */
bool osFlushFolder(const char *path, Problem *problem);
/* Never overwrites: OS_EXISTS. The file may be open and locked. It flushes no folder. */
OsStatus osRename(const char *from, const char *to, Problem *problem);
/* A file or an empty folder. */
OsStatus osRemove(const char *path, Problem *problem);

/* Calls `visit` with each name but "." and "..", in no order, until it returns false. */
typedef bool OsVisitor(void *context, const char *name);
OsStatus osListFolder(const char *path, OsVisitor *visit, void *context, Problem *problem);
