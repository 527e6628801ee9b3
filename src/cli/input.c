#include "cli/input.h"

#include "formats/text.h"
#include "os/whole_file.h"

#include <stdlib.h>
#include <string.h>

char *inputReadText(const char *path, size_t limit, Problem *problem) {
    OsBytes bytes;
    if (osReadInput(path, limit, &bytes, problem) != OS_OK) return NULL;
    char *text = textDecode(bytes.data, bytes.size);
    free(bytes.data);
    if (!text) problemSet(problem, inputName(path), 0, "out of memory");
    return text;
}

const char *inputName(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}
