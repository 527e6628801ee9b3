#include "cli/output.h"
#include "tbp/server.h"

#include <stdio.h>
#include <stdlib.h>

/* Room for one byte too many, so that tbpRead refuses a line that was cut. */
enum { LINE_SIZE = TBP_MAX_LINE_BYTES + 2 };

/* False at the end of the input. */
static bool readLine(char line[LINE_SIZE]) {
    size_t length = 0;
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (length < LINE_SIZE - 1) line[length++] = (char)(byte ? byte : '?');
    line[length] = '\0';
    return byte != EOF || length > 0;
}

static bool sendMessage(const TbpMessage *message) {
    char *line = tbpWrite(message);
    const bool sent = line && puts(line) >= 0 && fflush(stdout) == 0;
    free(line);
    return sent;
}

/* False when the output is lost. */
static bool serve(TbpServer *server, TbpMessage *reply, char line[LINE_SIZE]) {
    for (int number = 1; reply->type != TBP_QUIT; number += number < INT32_MAX) {
        if (reply->type != TBP_UNKNOWN && !sendMessage(reply)) return false;
        if (!readLine(line)) break;
        Problem cause, problem;
        if (tbpServerHear(server, line, reply, &cause)) continue;
        problemSet(&problem, "standard input", number, "%s", cause.cause);
        reportWarning(&problem);
    }
    return true;
}

static ExitStatus runTbp(const Call *call) {
    TbpServer server;
    TbpMessage reply;
    char *line = malloc(LINE_SIZE);
    const bool opened = tbpServerOpen(&server, callInteger(call, "--level", BOT_MAX_LEVEL),
                                      callSeed(call, "--seed", 1), &reply) &&
                        line;
    const bool served = opened && serve(&server, &reply, line);
    tbpServerClose(&server);
    free(line);
    if (served) return STATUS_DONE;
    return reportBadArgument("%s", opened ? "the output cannot be written"
                                          : "there is not enough memory for the bot");
}

const Command tbpCommand = {
    .name = "tbp",
    .summary = "offer the bot to another program, by the Tetris Bot Protocol",
    .details = "It speaks on standard input and output, until \"quit\" or the end of the input.",
    .options =
        {
            {"--level", "N", "10 unless given", OPTION_INTEGER, BOT_MIN_LEVEL, BOT_MAX_LEVEL, false},
            {.name = "--seed",
             .value = "N",
             .help = "of the low levels' errors; 1 unless given",
             .type = OPTION_SEED},
        },
    .run = runTbp,
};
