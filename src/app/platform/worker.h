/* Threads that may call SDL. */
#pragma once

#include "os/thread.h"

/* As osThreadStart. At its end the thread frees what SDL keeps for it, which SDL does only for its own. */
OsThread *workerStart(void (*run)(void *context), void *context);
