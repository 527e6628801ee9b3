#include "os/thread.h"

#ifdef _WIN32
#include <process.h>
#include <stdlib.h>
#include <windows.h>

enum { STACK_BYTES = 8 << 20 };

struct OsThread {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
};

/* All zeros is the initial state of these two, and they need no tearing down. */
struct OsMutex {
    SRWLOCK handle;
};

struct OsCondition {
    CONDITION_VARIABLE handle;
};

static unsigned __stdcall enterThread(void *argument) {
    const OsThread *thread = argument;
    thread->run(thread->context);
    return 0;
}

OsThread *osThreadStart(void (*run)(void *context), void *context) {
    OsThread *thread = malloc(sizeof *thread);
    if (!thread) return NULL;
    *thread = (OsThread){.run = run, .context = context};
    thread->handle = (HANDLE)_beginthreadex(NULL, STACK_BYTES, enterThread, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle) return thread;
    free(thread);
    return NULL;
}

void osThreadJoin(OsThread *thread) {
    if (!thread) return;
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void osThreadLowerPriority(void) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

OsMutex *osMutexCreate(void) {
    return calloc(1, sizeof(OsMutex));
}

void osMutexDestroy(OsMutex *mutex) {
    free(mutex);
}

void osMutexLock(OsMutex *mutex) {
    AcquireSRWLockExclusive(&mutex->handle);
}

void osMutexUnlock(OsMutex *mutex) {
    ReleaseSRWLockExclusive(&mutex->handle);
}

OsCondition *osConditionCreate(void) {
    return calloc(1, sizeof(OsCondition));
}

void osConditionDestroy(OsCondition *condition) {
    free(condition);
}

void osConditionWait(OsCondition *condition, OsMutex *mutex) {
    SleepConditionVariableSRW(&condition->handle, &mutex->handle, INFINITE, 0);
}

bool osConditionWaitFor(OsCondition *condition, OsMutex *mutex, int ms) {
    return SleepConditionVariableSRW(&condition->handle, &mutex->handle, ms > 0 ? (DWORD)ms : 0, 0);
}

void osConditionWakeAll(OsCondition *condition) {
    WakeAllConditionVariable(&condition->handle);
}
#endif
