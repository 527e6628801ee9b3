#include "cli/output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void giveUp(int error) {
    _Exit((int)reportBadArgument("cannot write the output: %s", strerror(error)));
}

void printFlush(void) {
    if (fflush(stdout) != 0 || ferror(stdout)) giveUp(errno);
}

void printLine(const char *line) {
    if (!line) giveUp(ENOMEM);
    puts(line);
    printFlush();
}

void printJsonLine(cJSON *object) {
    char *line = cJSON_PrintUnformatted(object);
    cJSON_Delete(object);
    printLine(line);
    cJSON_free(line);
}

void reportWarning(const Problem *problem) {
    char text[PROBLEM_TEXT_SIZE];
    problemText(problem, text);
    /* A cause may quote a file, whose control characters must not reach the terminal. */
    for (char *at = text; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7F') *at = '?';
    fprintf(stderr, "bitfall-cli: %s\n", text);
    fflush(stderr);
}

ExitStatus reportBadInput(const Problem *problem) {
    reportWarning(problem);
    return STATUS_BAD_INPUT;
}

ExitStatus reportCheckFailed(const Problem *problem) {
    reportWarning(problem);
    return STATUS_CHECK_FAILED;
}

ExitStatus reportBadArgument(const char *format, ...) {
    Problem problem = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem.cause, sizeof problem.cause, format, arguments);
    va_end(arguments);
    return reportBadInput(&problem);
}
