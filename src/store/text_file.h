/* Text files that are only read. Each call gives decoded text (see textDecode) for the caller to free, or
 * NULL. */
#pragma once

#include "os/whole_file.h"

/* A regular file. */
char *textFileRead(const char *path, size_t limit, Problem *problem);
/* A file named on the command line (see osReadInput). */
char *textFileReadInput(const char *path, size_t limit, Problem *problem);
