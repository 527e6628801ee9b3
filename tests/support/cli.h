/* Runs bitfall-cli as a user would. POSIX only. The tests in tests/cli/ are built after it. */
#pragma once

#include "support/test.h"

#include <cJSON.h>

#define CLI_PATH BUILD_DIR "/bitfall-cli"
enum { MEMORY_CAP_MIB = 256 };

typedef struct CliRun {
    int status; /* 128 + the signal, if one ended it */
    char *out, *err;
    cJSON *lines; /* an array of the output's lines; null for one that is not JSON */
} CliRun;

/* CLI("print\n", "sim", "-"): the standard input, which may be NULL, then the arguments.
 * Without --data-dir the player's folder is one that does not exist. */
#define CLI(input, ...) cliRun(input, (const char *[]){__VA_ARGS__, NULL})

CliRun cliRun(const char *input, const char *const *arguments);
/* Runs the program on that file as its standard input, with little memory and a few seconds of CPU time. */
#define CLI_CAPPED(inputPath, ...) cliRunCapped(CLI_PATH, inputPath, (const char *[]){__VA_ARGS__, NULL})
CliRun cliRunCapped(const char *program, const char *inputPath, const char *const *arguments);
void cliFree(CliRun *run);

/* The value of a key in a line of the output, which must be there. */
const cJSON *cliValue(const CliRun *run, int line, const char *key);
/* Asserts the status and that standard error holds `cause`, and frees the run. */
void cliExpectFailure(CliRun run, int status, const char *cause);
