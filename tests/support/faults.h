/* Makes the program's own file writes, truncations, flushes and renames fail, through the linker's --wrap.
 * POSIX only. To fail each step of some work in turn:
 *
 *     for (int step = 0;; step++) {
 *         faultsArm(FAULT_ONCE, step);
 *         work();
 *         if (!faultsDisarm()) break;
 *         check();
 *     }
 */
#pragma once

#include <stdbool.h>

/* A write that is struck puts half of its bytes in the file first. */
typedef enum Fault {
    FAULT_ONCE,
    FAULT_LASTING, /* a full disk: every later step fails too */
    FAULT_KILL,    /* the process dies by SIGKILL: arm it in a child */
} Fault;

/* Lets `steps` steps succeed, on any thread, and strikes the next. */
void faultsArm(Fault fault, int steps);
/* Whether the fault struck. */
bool faultsDisarm(void);
