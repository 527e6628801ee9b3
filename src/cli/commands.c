#include "cli/command.h"

extern const Command scoresCommand;
extern const Command fumenCommand;

/* One line a command, in the order of the help. */
// clang-format off
const Command *const commands[] = {
    &scoresCommand,
    &fumenCommand,
    NULL,
};
// clang-format on
