/* The first screen. */
#pragma once

#include "app/app.h"

/* Also opens what the command line asks for. False when its rules cannot be read. */
bool titleOpen(App *app, Problem *problem);
