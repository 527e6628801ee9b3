/* What the review says of one piece, above the verdicts of its neighbours. */
#pragma once

#include "app/screens/review/analysis.h"

/* `game` is as the piece appeared. Returns the neighbour that was clicked, or -1. */
int commentaryDraw(Ui *ui, Box panel, const Analysis *analysis, int piece, const Game *game,
                   const Lock *played);
