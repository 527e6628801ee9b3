#include "cli/command.h"

/* One line a command, in the order of the help. */
// clang-format off
const Command *const commands[] = {
    NULL,
};
// clang-format on
