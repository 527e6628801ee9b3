/* Text files named on the command line, where "-" is standard input. */
#pragma once

#include "core/problem.h"

/* The decoded text (see textDecode), for the caller to free; NULL on failure. */
char *inputReadText(const char *path, size_t limit, Problem *problem);
/* What messages call the file. */
const char *inputName(const char *path);
