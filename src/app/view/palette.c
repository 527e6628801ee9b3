#include "app/view/palette.h"

#include "core/util.h"

#include <string.h>

int paletteTetromino(const Rules *rules, int kind) {
    static const char letters[] = "IJLOSTZ";
    if (kind > rules->kindCount || rules->pieces[kind].colour) return -1;
    const char *found = strchr(letters, rules->pieces[kind].letter);
    return found ? (int)(found - letters) : -1;
}

Colour paletteColour(Palette palette, const Rules *rules, int kind) {
    static const Colour tetrominoes[PALETTE_COUNT][7] = {
        {0xFF3CCFEA, 0xFF4F78F2, 0xFFF79438, 0xFFF5D443, 0xFF5CD062, 0xFFB368EE, 0xFFF0546A}};
    static const Colour others[] = {0xFFF27FB8, 0xFF45D6B0, 0xFFC9E05A, 0xFF8FB4FF, 0xFFD9A066, 0xFFFF9E8A,
                                    0xFF9A86FF, 0xFF3FA58C, 0xFFE8E2C4, 0xFFD04FC4, 0xFF3E9BD6};
    if (kind > rules->kindCount) return 0xFF7C8696;
    if (rules->pieces[kind].colour) return 0xFF000000U | rules->pieces[kind].colour;
    const int tetromino = paletteTetromino(rules, kind);
    return tetromino >= 0 ? tetrominoes[palette][tetromino] : others[kind % COUNT_OF(others)];
}
