/* The field. `column` and `row` are board coordinates (include/bitfall/board.h);
 * a Cell is what players and scripts see: x from the left and y from the floor, both from 0. */
#pragma once

#include "bitfall/board.h"

enum { MIN_FIELD_SIZE = 4, MAX_WIDTH = 30, MAX_HEIGHT = 60, MAX_HIDDEN = 20 };
_Static_assert(MAX_HEIGHT + MAX_HIDDEN == BF_MAX_ROWS, "the tallest field must fit");

typedef bf_Shape Shape;

typedef struct Cell {
    int x, y;
} Cell;

/* The bits alone: all that collisions and full rows depend on. */
typedef struct Bitboard {
    int width;
    int floor; /* index of the solid row: hidden + visible rows */
    unsigned long rows[BF_MAX_ROWS + 1];
} Bitboard;

typedef struct bf_Board {
    Bitboard bits;
    int hidden;
    uint8_t kinds[BF_MAX_ROWS][MAX_WIDTH]; /* [row][column - 1] */
} Board;

static inline unsigned long emptyRow(int width) {
    return 1UL | 1UL << (width + 1);
}

static inline unsigned long fullRow(int width) {
    return 0xFFFFFFFFUL >> (MAX_WIDTH - width);
}

void bitboardInit(Bitboard *bits, int width, int rows);
bool bitboardHits(const Bitboard *bits, const Shape *shape, int column, int row);
/* Rows from the floor up to the highest block; 0 for an empty field. */
int bitboardHeight(const Bitboard *bits);

void boardInit(Board *board, int width, int height, int hidden);
/* Sets or, with BF_EMPTY, clears one cell. Outside the field it does nothing. */
void boardSet(Board *board, int column, int row, int kind);
/* Lifts the stack over one garbage row with a hole at x. False if a block left the top. */
bool boardRaise(Board *board, int holeX);

static inline int boardKindAt(const Board *board, Cell cell) {
    return bf_cell(board, cell.x + 1, board->bits.floor - 1 - cell.y);
}

static inline void boardPaint(Board *board, Cell cell, int kind) {
    boardSet(board, cell.x + 1, board->bits.floor - 1 - cell.y, kind);
}
