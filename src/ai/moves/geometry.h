/* A piece's shapes and kicks, worked out once in the form that the searches want.
 * They track a piece by its *anchor*: the lower left corner of the smallest rectangle around its cells. */
#pragma once

#include "core/piece.h"

/* x to the right, y up. */
typedef struct Offset {
    int8_t x, y;
} Offset;

typedef struct TurnGeometry {
    uint8_t to; /* a state */
    uint8_t kickCount;
    Offset kicks[MAX_KICKS]; /* what each test adds to the anchor */
} TurnGeometry;

typedef struct StateGeometry {
    uint8_t width, height;
    uint8_t twin; /* the first state with the same cells, which may be this one */
    Offset box;   /* from the anchor to the box's top left cell */
    Offset cells[MAX_PIECE_CELLS];
    TurnGeometry turns[TURN_CCW]; /* clockwise, anticlockwise, half */
} StateGeometry;

typedef struct Geometry {
    uint8_t kind;
    uint8_t cellCounts[STATES];
    uint8_t turnCount;
    StateGeometry states[STATES];
} Geometry;
