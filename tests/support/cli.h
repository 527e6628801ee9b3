/* Runs bitfall-cli as a user would. POSIX only. The tests in tests/cli/ are built after it. */
#pragma once

#include "support/test.h"

#include <cJSON.h>

typedef struct CliRun {
    int status; /* 128 + the signal, if one ended it */
    char *out, *err;
    cJSON *lines; /* an array of the output's lines; null for one that is not JSON */
} CliRun;

/* CLI("print\n", "sim", "-"): the standard input, which may be NULL, then the arguments.
 * Without --data-dir the player's folder is one that does not exist. */
#define CLI(input, ...) cliRun(input, (const char *[]){__VA_ARGS__, NULL})

CliRun cliRun(const char *input, const char *const *arguments);
void cliFree(CliRun *run);

/* The value of a key in a line of the output, which must be there. */
const cJSON *cliValue(const CliRun *run, int line, const char *key);
/* Asserts the status and that standard error holds `cause`, and frees the run. */
void cliExpectFailure(CliRun run, int status, const char *cause);
