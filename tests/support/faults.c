#include "support/faults.h"

#ifndef _WIN32
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

static atomic_bool armed;
static atomic_int kind, stepsLeft;

void faultsArm(Fault fault, int steps) {
    kind = (int)fault;
    stepsLeft = steps;
    armed = true;
}

bool faultsDisarm(void) {
    return atomic_exchange(&armed, false) && stepsLeft < 0;
}

static bool strikes(void) {
    if (!armed) return false;
    const int left = stepsLeft--;
    return left == 0 || (left < 0 && kind == FAULT_LASTING);
}

static int failStep(void) {
    if (kind == FAULT_KILL) raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}

ssize_t __real_write(int descriptor, const void *data, size_t size);
int __real_fsync(int descriptor);
int __real_ftruncate64(int descriptor, int64_t size);
int __real_rename(const char *from, const char *to);
int __real_renameat2(int fromFolder, const char *from, int toFolder, const char *to, unsigned flags);

ssize_t __wrap_write(int descriptor, const void *data, size_t size) {
    struct stat info;
    if (!armed || fstat(descriptor, &info) != 0 || !S_ISREG(info.st_mode) || !strikes())
        return __real_write(descriptor, data, size);
    __real_write(descriptor, data, size / 2);
    return failStep();
}

int __wrap_fsync(int descriptor) {
    return strikes() ? failStep() : __real_fsync(descriptor);
}

int __wrap_ftruncate64(int descriptor, int64_t size) {
    return strikes() ? failStep() : __real_ftruncate64(descriptor, size);
}

int __wrap_rename(const char *from, const char *to) {
    return strikes() ? failStep() : __real_rename(from, to);
}

int __wrap_renameat2(int fromFolder, const char *from, int toFolder, const char *to, unsigned flags) {
    return strikes() ? failStep() : __real_renameat2(fromFolder, from, toFolder, to, flags);
}
#endif
