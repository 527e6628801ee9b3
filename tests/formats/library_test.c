/* Only the public header. */
#include "bitfall/bitfall.h"
#include "support/test.h"

#include <string.h>

static void tap(bf_Game *game, bf_Key key) {
    bf_gamePress(game, key);
    bf_gameRelease(game, key);
}

static bf_Game *start(const char *name, const char *mode) {
    bf_Rules *rules = bf_rulesBuiltIn(name);
    bf_Game *game = bf_gameCreate(rules, mode, 7);
    bf_rulesDestroy(rules);
    return game;
}

TEST(badInputGivesNothing) {
    assert_null(start("nothing", "zen"));
    assert_null(start("guideline", "versus"));
    assert_null(start("guideline", NULL));
    char error[12];
    assert_null(bf_rulesFromText("[rules]\nbase = basic\n[field]\nwidth = 99\n", error, sizeof error));
    assert_memory_equal(error, "line 4: ", strlen("line 4: "));
    assert_int_equal(strlen(error), sizeof error - 1);
    assert_null(bf_rulesFromText(NULL, NULL, 0));
}

TEST(aDroppedPieceLandsBelowItsCells) {
    bf_Rules *rules = bf_rulesFromText("[rules]\r\nbase = guideline\r\n[field]\r\nwidth = 12\r\n", NULL, 0);
    assert_int_equal(bf_rulesWidth(rules), 12);
    bf_Game *game = bf_gameCreate(rules, "marathon", 7);
    const int kind = bf_gamePiece(game), next = bf_gameNext(game, 0);
    assert_non_null(strchr("IJLOSTZ", bf_rulesLetter(rules, kind)));
    assert_int_equal(bf_rulesLetter(rules, 8), '?');
    assert_int_equal(bf_gameNext(game, 5), BF_EMPTY);

    bf_Point cells[BF_MAX_PIECE_CELLS];
    assert_int_equal(bf_gamePieceCells(game, cells), 4);
    int lowest = 0;
    for (int i = 0; i < 4; i++) lowest = cells[i].row > lowest ? cells[i].row : lowest;
    const int fall = bf_rulesHiddenRows(rules) + bf_rulesHeight(rules) - 1 - lowest;
    tap(game, BF_KEY_HARD);
    for (int i = 0; i < 4; i++)
        assert_int_equal(bf_cell(bf_gameBoard(game), cells[i].column, cells[i].row + fall), kind);
    assert_int_equal(bf_gameScore(game), 2 * fall);
    tap(game, (bf_Key)256);
    tap(game, BF_KEY_HOLD);
    assert_int_equal(bf_gameHold(game), next);
    bf_gameDestroy(game);
    bf_rulesDestroy(rules);
}

TEST(aCopyOutlivesItsOriginalAndPlaysAlike) {
    bf_Game *original = start("basic", "endless"), *copy = bf_gameCopy(original);
    uint32_t time = 0;
    for (uint32_t wait; (wait = bf_gameNextDeadline(original)) != BF_NEVER; time += wait)
        bf_gameAdvance(original, wait);
    const char *over = bf_gameOver(original);
    assert_non_null(over);
    bf_gameDestroy(original);
    bf_gameAdvance(copy, time - 1);
    assert_null(bf_gameOver(copy));
    bf_gameAdvance(copy, 1);
    assert_string_equal(bf_gameOver(copy), over);
    assert_true(bf_gameLines(copy) == 0 && bf_gameLevel(copy) == 1);
    bf_gameDestroy(copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(badInputGivesNothing),
                                       cmocka_unit_test(aDroppedPieceLandsBelowItsCells),
                                       cmocka_unit_test(aCopyOutlivesItsOriginalAndPlaysAlike)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
