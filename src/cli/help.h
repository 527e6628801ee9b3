#pragma once

#include "cli/command.h"

/* Prints the command's help or, for NULL, the program's. */
void helpPrint(const Command *command);
