/* Reading and replacing a file in one call. */
#pragma once

#include "os/status.h"

/* `data` has a NUL after its `size` bytes, and is the caller's to free. It is NULL after a failure. */
typedef struct OsBytes {
    char *data;
    size_t size;
} OsBytes;

/* Regular files only. OS_TOO_BIG, without reading, when it has more than `limit` bytes. */
OsStatus osReadFile(const char *path, size_t limit, OsBytes *bytes, Problem *problem);
/* For a file named on the command line: a pipe will do as well, and "-" is standard input. */
OsStatus osReadInput(const char *path, size_t limit, OsBytes *bytes, Problem *problem);
/* What messages call such a file. */
const char *osInputName(const char *path);

/* Writes PATH.tmp, flushes it, renames it and flushes the folder. Whatever happens, the file is whole: the
 * old one or the new. A failure of the last step leaves the new one. */
bool osWriteFile(const char *path, const void *data, size_t size, Problem *problem);
/* The same, but OS_EXISTS instead of replacing a file. */
OsStatus osWriteNewFile(const char *path, const void *data, size_t size, Problem *problem);
