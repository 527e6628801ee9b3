#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

char *readSharedFile(const char *name) {
    enum { MAX_BYTES = 1 << 20 };
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", SHARED_DIR, name);
    FILE *file = fopen(path, "rb");
    if (!file) {
        printf("skipped: the public test data %s is absent\n", path);
        return NULL;
    }
    char *text = calloc(MAX_BYTES + 1, 1);
    if (!text || fread(text, 1, MAX_BYTES, file) == 0) abort();
    fclose(file);
    return text;
}
