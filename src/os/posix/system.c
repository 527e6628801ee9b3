#include "os/system.h"

#ifndef _WIN32
#include <errno.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

uint64_t osNanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

void osSleep(int ms) {
    struct timespec left = {ms / 1000, ms % 1000 * 1000000L};
    while (nanosleep(&left, &left) != 0 && errno == EINTR) continue;
}

uint64_t osRandomSeed(void) {
    uint64_t seed;
    if (getentropy(&seed, sizeof seed) == 0) return seed;
    return osNanoseconds() ^ (uint64_t)osUnixTime() << 20 ^ (uint64_t)getpid() << 44;
}

bool osStderrIsTerminal(void) {
    return isatty(STDERR_FILENO);
}

char **osStartConsole(char **argv) {
    return argv;
}
#endif
