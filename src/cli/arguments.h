/* From the program's arguments to a Call. */
#pragma once

#include "cli/command.h"

typedef enum Request { REQUEST_RUN, REQUEST_HELP, REQUEST_VERSION, REQUEST_BAD } Request;

/* `arguments` follow the program's name and end with NULL. call->command is NULL if none was named. */
Request argumentsRead(Call *call, char *const *arguments, Problem *problem);
