#include "cli/command.h"

extern const Command scoresCommand;

/* One line a command, in the order of the help. */
// clang-format off
const Command *const commands[] = {
    &scoresCommand,
    NULL,
};
// clang-format on
