/* Drops pieces to the left, in the middle and to the right until the field is full, and prints it. */
#include <bitfall/bitfall.h>

#include <stdio.h>

static void holdKey(bf_Game *game, bf_Key key, uint32_t ms) {
    bf_gamePress(game, key);
    bf_gameAdvance(game, ms);
    bf_gameRelease(game, key);
}

static void printField(const bf_Rules *rules, const bf_Board *board) {
    const int top = bf_rulesHiddenRows(rules);
    for (int row = top; row < top + bf_rulesHeight(rules); row++) {
        for (int column = 1; column <= bf_rulesWidth(rules); column++)
            putchar(bf_rulesLetter(rules, bf_cell(board, column, row)));
        putchar('\n');
    }
}

int main(void) {
    bf_Rules *rules = bf_rulesBuiltIn("guideline");
    bf_Game *game = bf_gameCreate(rules, "marathon", 1);
    if (!game) return 1;

    for (int piece = 0; !bf_gameOver(game); piece++) {
        if (piece % 3 != 1) holdKey(game, piece % 3 == 0 ? BF_KEY_LEFT : BF_KEY_RIGHT, 400);
        holdKey(game, BF_KEY_HARD, 100);
    }
    printField(rules, bf_gameBoard(game));
    printf("%s with %lld points\n", bf_gameOver(game), (long long)bf_gameScore(game));

    bf_gameDestroy(game);
    bf_rulesDestroy(rules);
    return 0;
}
