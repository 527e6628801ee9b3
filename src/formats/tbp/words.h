/* The protocol's names for values. Each list ends with NULL. */
#pragma once

#include "formats/tbp.h"

extern const char *const tbpTypes[], *const tbpOrientations[], *const tbpSpins[], *const tbpRandomizers[];

enum { TBP_FULL_BAG = (1 << TBP_KINDS) - 1 };

/* The piece's bit in a bag; 0 for any other character. */
unsigned tbpBagBit(char piece);
