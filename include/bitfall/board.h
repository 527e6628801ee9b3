/* The bitboard. Row 0 is the top: hidden rows, then visible ones, then a solid floor.
 * Column 0 is the left wall, so the playable columns are 1 to the width.
 * A NULL board or shape changes nothing, always hits, and has every cell outside. */
#ifndef BITFALL_BOARD_H
#define BITFALL_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { BF_MAX_BOX = 5, BF_MAX_ROWS = 80 };

/* What a cell holds, besides a piece's kind, which counts from 1. */
enum { BF_OUTSIDE = -1, BF_EMPTY = 0, BF_GARBAGE = 255 };

/* A piece's square matrix in one state: a mask a row, top first. The low bit is the left. */
typedef struct bf_Shape {
    uint8_t rows[BF_MAX_BOX];
} bf_Shape;

typedef struct bf_Board bf_Board;

/* An empty board, 4 to 30 wide and 4 to 60 high with 0 to 20 hidden rows. NULL for any other size. */
bf_Board *bf_boardCreate(int width, int height, int hidden);
void bf_boardDestroy(bf_Board *board);

/* A piece's kind, BF_GARBAGE, BF_EMPTY or BF_OUTSIDE. */
int bf_cell(const bf_Board *board, int column, int row);

/* Whether the shape, with its top left corner there, touches a block or anything outside the field. */
bool bf_hitTest(const bf_Board *board, const bf_Shape *shape, int column, int row);

/* Writes the shape's cells with a kind from 1 to 255. Cells outside the field are dropped. */
void bf_merge(bf_Board *board, const bf_Shape *shape, int column, int row, int kind);

/* Removes the full rows and returns how many. Unless NULL, `erased` gets their indexes, lowest row first. */
int bf_eraseLines(bf_Board *board, uint8_t erased[BF_MAX_ROWS]);

#ifdef __cplusplus
}
#endif

#endif
