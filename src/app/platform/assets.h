/* Finds the files that come with the game, from wherever the program stands. */
#pragma once

#include "os/path.h"

/* `assets` beside the program, or `../share/bitfall` from it. */
bool assetsFindFolder(char folder[OS_PATH_SIZE], Problem *problem);
