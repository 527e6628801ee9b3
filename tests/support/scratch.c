#define _POSIX_C_SOURCE 200809L
#include "support/scratch.h"

#include "os/file.h"
#include "os/folder.h"
#include "os/system.h"
#include "os/whole_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utime.h>

#ifdef _WIN32
#include "os/win32/wide.h"
#endif

int scratchSetUp(void **state) {
    const char *root = getenv("TMPDIR");
    if (!root) root = getenv("TEMP");
    char *folder = malloc(OS_PATH_SIZE);
    if (!folder) return -1;
    /* Every test also tries a space and letters beyond Latin in its paths. */
    snprintf(folder, OS_PATH_SIZE, "%s/bitfall тест %016" PRIx64, root ? root : "/tmp", osRandomSeed());
    *state = folder;
    return osMakeFolders(folder, NULL) ? 0 : -1;
}

static bool removeEntry(void *folder, const char *name) {
    char path[OS_PATH_SIZE];
    if (osRemove(scratchPath(path, folder, name), NULL) != OS_OK) {
        scratchClear(path);
        osRemove(path, NULL);
    }
    return true;
}

void scratchClear(const char *folder) {
    char copy[OS_PATH_SIZE];
    osSuffixPath(copy, folder, "");
    osListFolder(folder, removeEntry, copy, NULL);
}

int scratchTearDown(void **state) {
    scratchClear(*state);
    const OsStatus status = osRemove(*state, NULL);
    free(*state);
    return status == OS_OK ? 0 : -1;
}

const char *scratchPath(char path[OS_PATH_SIZE], const char *folder, const char *name) {
    assert_true(osJoinPath(path, folder, name));
    return path;
}

void scratchWrite(const char *folder, const char *name, const char *text) {
    char path[OS_PATH_SIZE], parent[OS_PATH_SIZE];
    osParentFolder(parent, scratchPath(path, folder, name));
    assert_true(osMakeFolders(parent, NULL));
    OsFile *file;
    assert_int_equal(osFileOpen(&file, path, OS_OPEN_OR_CREATE, NULL), OS_OK);
    assert_true(osFileTruncate(file, 0, NULL) && osFileAppend(file, text, strlen(text), NULL));
    osFileClose(file);
}

void scratchSetModified(const char *folder, const char *name, int modified) {
    char path[OS_PATH_SIZE];
    scratchPath(path, folder, name);
#ifdef _WIN32
    WidePath wide;
    assert_int_equal(_wutime(win32Widen(&wide, path), &(struct _utimbuf){modified, modified}), 0);
#else
    assert_int_equal(utime(path, &(struct utimbuf){modified, modified}), 0);
#endif
}

char *scratchRead(const char *folder, const char *name) {
    char path[OS_PATH_SIZE];
    OsBytes bytes;
    const OsStatus status = osReadFile(scratchPath(path, folder, name), 64 << 20, &bytes, NULL);
    assert_true(status == OS_OK || status == OS_MISSING);
    return bytes.data;
}

void scratchExpect(const char *folder, const char *name, const char *text) {
    char *found = scratchRead(folder, name);
    assert_string_equal(found ? found : "(missing)", text ? text : "(missing)");
    free(found);
}
