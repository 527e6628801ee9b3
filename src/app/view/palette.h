/* The colours of the blocks. */
#pragma once

#include "app/view/theme.h"
#include "core/rules.h"

typedef enum Palette { PALETTE_STANDARD, PALETTE_COUNT } Palette;

/* From 0 to 6 for I, J, L, O, S, T and Z where the rules leave their colour to us; otherwise -1. */
int paletteTetromino(const Rules *rules, int kind);
/* `kind` may be BF_GARBAGE. */
Colour paletteColour(Palette palette, const Rules *rules, int kind);
