#include "app/platform/worker.h"

#include <SDL.h>
#include <stdlib.h>

typedef struct Errand {
    void (*run)(void *context);
    void *context;
} Errand;

static void runErrand(void *argument) {
    Errand *errand = argument;
    errand->run(errand->context);
    free(errand);
    SDL_TLSCleanup();
}

OsThread *workerStart(void (*run)(void *context), void *context) {
    Errand *errand = malloc(sizeof *errand);
    if (!errand) return NULL;
    *errand = (Errand){run, context};
    OsThread *thread = osThreadStart(runErrand, errand);
    if (!thread) free(errand);
    return thread;
}
