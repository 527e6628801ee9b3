/* The half of output.h that knows the game. */
#include "cli/output.h"

#include "formats/notation.h"

void addRows(cJSON *object, const Rules *rules, const Board *board) {
    cJSON *rows = cJSON_AddArrayToObject(object, "rows");
    char text[MAX_WIDTH + 1];
    for (int y = bitboardHeight(&board->bits) - 1; rows && y >= 0; y--)
        cJSON_AddItemToArray(rows, cJSON_CreateString(notationRow(text, rules, board, y)));
}

cJSON *pieceToJson(const Rules *rules, Piece piece) {
    if (piece.kind == 0) return cJSON_CreateNull();
    cJSON *object = cJSON_CreateObject();
    Cell cells[MAX_PIECE_CELLS];
    jsonAddText(object, "type", (char[]){rulesLetterOf(rules, piece.kind), '\0'});
    jsonAddCells(object, "cells", cells, pieceCells(rules, piece, cells));
    return object;
}
