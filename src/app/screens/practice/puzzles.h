/* The list of puzzles, by chapter, with the player's own mistakes as the last. */
#pragma once

#include "app/app.h"

/* At the first one that is not solved yet. */
void puzzlesOpen(App *app, bool atMistakes);
int puzzlesSolved(App *app);
