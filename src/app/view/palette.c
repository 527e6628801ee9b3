#include "app/view/palette.h"

#include "core/util.h"

#include <string.h>

enum { TETROMINOES = 7, SLOTS = 18 };

/* I, J, L, O, S, T and Z, then further kinds. Each row but the first is spread as far apart as its viewer can
 * see, near the usual hues: tests/app/sight_test.c holds the distances. */
static const uint32_t palettes[PALETTE_COUNT][SLOTS] = {
    {0x3CCFEA, 0x4F78F2, 0xF79438, 0xF5D443, 0x5CD062, 0xB368EE, 0xF0546A, 0xF27FB8, 0x45D6B0, 0xC9E05A,
     0x8FB4FF, 0xD9A066, 0xFF9E8A, 0x9A86FF, 0x3FA58C, 0xE8E2C4, 0xD04FC4, 0x3E9BD6},
    {0xA0F4FF, 0x1A03EE, 0xD37A00, 0xFFFF3E, 0x00CF0D, 0xC478FF, 0xFF9DB5, 0x3090BC, 0xFF15E4, 0x37B465,
     0xEECBB4, 0xCCE574, 0xFFFFC1, 0xD5C6FF, 0xDE7D79, 0x3C60A5, 0x686D38, 0x2CAFFF},
    {0x8FD0DC, 0x2F30FF, 0xFF9D00, 0xFFFF00, 0xF9FFF9, 0xBC70FF, 0xEA1016, 0xA29BCB, 0x7F6032, 0xBE11F1,
     0x68FF14, 0x7DFBFF, 0xFE5E00, 0xB27E7D, 0xF18D8D, 0x7357B0, 0x3DFBA4, 0xFFFFA9},
    {0xF7FEFF, 0x649DFF, 0xA74400, 0xFFC305, 0x22FF50, 0xCE5AFF, 0xFF1854, 0x169925, 0xDA9AFF, 0xA17308,
     0xBBE4D1, 0xFFD0FF, 0x929982, 0x9210DE, 0xFF80A0, 0xDC00C3, 0x522FFF, 0x8CCC14},
    {0x00FFFF, 0x98A4FF, 0xF69904, 0xFFFF00, 0x00C300, 0xD501FF, 0xFF0566, 0xB66BB8, 0xC0D000, 0x00A9A4,
     0xFFFFE0, 0xFF879B, 0x989011, 0x008BFF, 0x00FF00, 0xB2C5B2, 0xFF75FF, 0xFFC4FF},
};

static int letterIndex(const Rules *rules, int kind) {
    static const char letters[] = "IJLOSTZ";
    const char *found = memchr(letters, rules->pieces[kind].letter, TETROMINOES);
    return found ? (int)(found - letters) : -1;
}

int paletteTetromino(const Rules *rules, int kind) {
    if (kind > rules->kindCount || rules->pieces[kind].colour) return -1;
    return letterIndex(rules, kind);
}

int paletteSlot(const Rules *rules, int kind) {
    if (letterIndex(rules, kind) >= 0) return letterIndex(rules, kind);
    /* The other kinds take the slots that are left, in order. */
    uint64_t taken = 0;
    for (int other = 1; other <= rules->kindCount; other++)
        if (letterIndex(rules, other) >= 0) taken |= 1ULL << letterIndex(rules, other);
    int slot = -1;
    for (int other = 1; other <= kind; other++) {
        if (letterIndex(rules, other) >= 0) continue;
        slot++;
        while (taken >> slot & 1) slot++;
    }
    return slot;
}

Colour paletteColour(Palette palette, const Rules *rules, int kind) {
    if (kind < 1 || kind > rules->kindCount) return 0xFF7C8696;
    const uint32_t own = palette == PALETTE_STANDARD ? rules->pieces[kind].colour : 0;
    return 0xFF000000U | (own ? own : palettes[palette][paletteSlot(rules, kind) % SLOTS]);
}
