#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/output.h"
#include "os/path.h"
#include "os/system.h"

#include <stdio.h>

static ExitStatus run(Call call) {
    char playerFolder[OS_PATH_SIZE];
    if (!call.dataDir && osPlayerFolder(playerFolder, NULL)) call.dataDir = playerFolder;
    if (!call.dataDir && call.command->needsDataDir)
        return reportBadArgument("the system names no folder for the player: give --data-dir");
    return call.command->run(&call);
}

static ExitStatus refuse(const Command *command, const Problem *problem) {
    reportWarning(problem);
    fprintf(stderr, "See 'bitfall-cli %s%s--help'.\n", command ? command->name : "", command ? " " : "");
    return STATUS_BAD_INPUT;
}

int main(int argc, char **argv) {
    argv = osStartConsole(argv);
    Call call;
    Problem problem;
    switch (argumentsRead(&call, argv + (argc > 0), &problem)) {
    case REQUEST_RUN: return (int)run(call);
    case REQUEST_BAD: return (int)refuse(call.command, &problem);
    case REQUEST_HELP: helpPrint(call.command); break;
    case REQUEST_VERSION: puts("bitfall-cli " BITFALL_VERSION); break;
    }
    printFlush();
    return STATUS_DONE;
}
