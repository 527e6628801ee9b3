#include "core/board.h"

#include <stdlib.h>
#include <string.h>

void bitboardInit(Bitboard *bits, int width, int rows) {
    *bits = (Bitboard){.width = width, .floor = rows};
    for (int row = 0; row < rows; row++) bits->rows[row] = emptyRow(width);
    bits->rows[rows] = fullRow(width);
}

bool bitboardHits(const Bitboard *bits, const Shape *shape, int column, int row) {
    /* A margin of solid bits on both sides lets a box hang outside, and stops a kick that jumps a wall. */
    enum { MARGIN = 8 };
    const uint64_t outside = ~((uint64_t)fullRow(bits->width) << MARGIN);
    if (column < -MARGIN || column > bits->width || row < -BF_MAX_BOX || row >= bits->floor) {
        static const Shape nothing;
        return memcmp(shape, &nothing, sizeof nothing) != 0;
    }
    for (int y = 0; y < BF_MAX_BOX; y++) {
        if (!shape->rows[y]) continue;
        if (row + y < 0 || row + y > bits->floor) return true;
        const uint64_t solid = outside | (uint64_t)bits->rows[row + y] << MARGIN;
        if (solid & (uint64_t)shape->rows[y] << (column + MARGIN)) return true;
    }
    return false;
}

int bitboardHeight(const Bitboard *bits) {
    int row = 0;
    while (row < bits->floor && bits->rows[row] == emptyRow(bits->width)) row++;
    return bits->floor - row;
}

void boardInit(Board *board, int width, int height, int hidden) {
    memset(board, 0, sizeof *board);
    board->hidden = hidden;
    bitboardInit(&board->bits, width, hidden + height);
}

static bool isInside(const Board *board, int column, int row) {
    return column >= 1 && column <= board->bits.width && row >= 0 && row < board->bits.floor;
}

void boardSet(Board *board, int column, int row, int kind) {
    if (!isInside(board, column, row)) return;
    board->kinds[row][column - 1] = (uint8_t)kind;
    if (kind == BF_EMPTY)
        board->bits.rows[row] &= ~(1UL << column);
    else
        board->bits.rows[row] |= 1UL << column;
}

bool boardRaise(Board *board, int holeX) {
    Bitboard *bits = &board->bits;
    const bool fitted = bits->rows[0] == emptyRow(bits->width);
    const int bottom = bits->floor - 1;
    memmove(bits->rows, bits->rows + 1, (size_t)bottom * sizeof bits->rows[0]);
    memmove(board->kinds, board->kinds + 1, (size_t)bottom * sizeof board->kinds[0]);
    bits->rows[bottom] = fullRow(bits->width);
    memset(board->kinds[bottom], BF_GARBAGE, (size_t)bits->width);
    boardSet(board, holeX + 1, bottom, BF_EMPTY);
    return fitted;
}

bf_Board *bf_boardCreate(int width, int height, int hidden) {
    if (width < MIN_FIELD_SIZE || width > MAX_WIDTH || height < MIN_FIELD_SIZE || height > MAX_HEIGHT ||
        hidden < 0 || hidden > MAX_HIDDEN)
        return NULL;
    Board *board = malloc(sizeof *board);
    if (board) boardInit(board, width, height, hidden);
    return board;
}

void bf_boardDestroy(bf_Board *board) {
    free(board);
}

int bf_cell(const bf_Board *board, int column, int row) {
    return board && isInside(board, column, row) ? board->kinds[row][column - 1] : BF_OUTSIDE;
}

bool bf_hitTest(const bf_Board *board, const bf_Shape *shape, int column, int row) {
    return !board || !shape || bitboardHits(&board->bits, shape, column, row);
}

void bf_merge(bf_Board *board, const bf_Shape *shape, int column, int row, int kind) {
    if (!board || !shape) return;
    if (kind < 1 || kind > BF_GARBAGE || column > MAX_WIDTH || row >= BF_MAX_ROWS) return;
    for (int y = 0; y < BF_MAX_BOX; y++)
        for (int x = 0; shape->rows[y] >> x; x++)
            if (shape->rows[y] >> x & 1) boardSet(board, column + x, row + y, kind);
}

int bf_eraseLines(bf_Board *board, uint8_t erased[BF_MAX_ROWS]) {
    if (!board) return 0;
    Bitboard *bits = &board->bits;
    const unsigned long full = fullRow(bits->width);
    int count = 0;
    for (int row = bits->floor - 1; row >= 0; row--) {
        if (bits->rows[row] == full) {
            if (erased) erased[count] = (uint8_t)row;
            count++;
        } else if (count > 0) {
            bits->rows[row + count] = bits->rows[row];
            memcpy(board->kinds[row + count], board->kinds[row], sizeof board->kinds[0]);
        }
    }
    for (int row = 0; row < count; row++) bits->rows[row] = emptyRow(bits->width);
    memset(board->kinds, BF_EMPTY, (size_t)count * sizeof board->kinds[0]);
    return count;
}
