#define _POSIX_C_SOURCE 200809L
#include "support/cli.h"

#ifndef _WIN32
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 32, TIME_LIMIT_SECONDS = 120, CPU_CAP_SECONDS = 10, STREAMS = 3 };

#if defined(__SANITIZE_ADDRESS__)
#define UNDER_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define UNDER_ASAN
#endif
#endif

/* ASan reserves terabytes of addresses, so it has to count for itself. */
static void capResources(void) {
#ifdef UNDER_ASAN
    char options[128];
    snprintf(options, sizeof options, "max_allocation_size_mb=%d:hard_rss_limit_mb=%d:quarantine_size_mb=8",
             MEMORY_CAP_MIB, MEMORY_CAP_MIB);
    setenv("ASAN_OPTIONS", options, 1);
#else
    const rlim_t bytes = (rlim_t)MEMORY_CAP_MIB << 20;
    setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
#endif
    setrlimit(RLIMIT_CPU, &(struct rlimit){CPU_CAP_SECONDS, CPU_CAP_SECONDS});
}

static _Noreturn void become(const char *program, FILE *streams[STREAMS], const char *const *arguments) {
    char *copies[MAX_ARGUMENTS + 2] = {strdup(program)};
    for (int i = 0; i < MAX_ARGUMENTS && arguments[i]; i++) copies[i + 1] = strdup(arguments[i]);
    for (int i = 0; i < STREAMS; i++) dup2(fileno(streams[i]), i);
    setenv("XDG_DATA_HOME", BUILD_DIR "/no-player", 1);
    alarm(TIME_LIMIT_SECONDS);
    execv(program, copies);
    _exit(127);
}

static char *readAndClose(FILE *stream) {
    fseek(stream, 0, SEEK_END);
    const size_t size = (size_t)ftell(stream);
    rewind(stream);
    char *text = calloc(size + 1, 1);
    if (!text || fread(text, 1, size, stream) != size) abort();
    fclose(stream);
    return text;
}

static cJSON *parseLines(const char *text) {
    cJSON *lines = cJSON_CreateArray();
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        cJSON *line = cJSON_ParseWithLength(text, length);
        cJSON_AddItemToArray(lines, line ? line : cJSON_CreateNull());
    }
    return lines;
}

/* Closes the input. */
static CliRun runProgram(const char *program, FILE *input, bool capped, const char *const *arguments) {
    FILE *streams[STREAMS] = {input, tmpfile(), tmpfile()};
    if (!streams[0] || !streams[1] || !streams[2]) abort();
    const pid_t child = fork();
    if (child == 0 && capped) capResources();
    if (child == 0) become(program, streams, arguments);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    fclose(streams[0]);
    CliRun run = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                  .out = readAndClose(streams[1]),
                  .err = readAndClose(streams[2])};
    run.lines = parseLines(run.out);
    return run;
}

CliRun cliRun(const char *input, const char *const *arguments) {
    FILE *stream = tmpfile();
    if (!stream) abort();
    if (input) fputs(input, stream);
    rewind(stream);
    return runProgram(CLI_PATH, stream, false, arguments);
}

CliRun cliRunCapped(const char *program, const char *inputPath, const char *const *arguments) {
    return runProgram(program, fopen(inputPath, "rb"), true, arguments);
}

void cliFree(CliRun *run) {
    free(run->out);
    free(run->err);
    cJSON_Delete(run->lines);
    *run = (CliRun){0};
}

const cJSON *cliValue(const CliRun *run, int line, const char *key) {
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(cJSON_GetArrayItem(run->lines, line), key);
    if (!value) fail_msg("line %d has no '%s':\n%s%s", line, key, run->out, run->err);
    return value;
}

void cliExpectFailure(CliRun run, int status, const char *cause) {
    if (run.status != status || !strstr(run.err, cause))
        fail_msg("expected status %d and '%s', but got %d and: %s", status, cause, run.status, run.err);
    cliFree(&run);
}
#endif
