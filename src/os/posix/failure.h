#pragma once

#include "os/status.h"

#include <errno.h>
#include <string.h>

/* Describes errno as "PATH: cannot be DONE: reason". */
static inline OsStatus failure(Problem *problem, const char *path, const char *done) {
    const int error = errno;
    problemSet(problem, path, 0, "cannot be %s: %s", done, strerror(error));
    if (error == ENOENT) return OS_MISSING;
    return error == EEXIST ? OS_EXISTS : OS_FAILED;
}

static inline bool succeeded(bool success, Problem *problem, const char *path, const char *done) {
    if (!success) failure(problem, path, done);
    return success;
}
