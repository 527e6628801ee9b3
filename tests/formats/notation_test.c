#include "formats/notation.h"
#include "formats/rule_file.h"
#include "support/test.h"

static Rules guideline(void) {
    Rules rules;
    assert_true(rulesLoadBuiltIn(&rules, "guideline"));
    return rules;
}

TEST(rowsRunFromTheTopDown) {
    const Rules rules = guideline();
    Board board;
    char text[MAX_WIDTH + 1];
    assert_true(notationReadRows(&board, &rules, "t........./xX.IIII..Z/", NULL));
    assert_int_equal(bitboardHeight(&board.bits), 2);
    assert_string_equal(notationRow(text, &rules, &board, 1), "T.........");
    assert_string_equal(notationRow(text, &rules, &board, 0), "XX.IIII..Z");

    Setup byRow = {0}, atOnce = {0};
    int count = 0;
    assert_true(notationAddRow(&byRow, &count, &rules, "T.........", NULL));
    assert_true(notationAddRow(&byRow, &count, &rules, "XX.IIII..Z", NULL));
    setupCopyStack(&atOnce, &board);
    assert_memory_equal(byRow.stack, atOnce.stack, sizeof byRow.stack);
}

TEST(badRowsAreNamed) {
    const Rules rules = guideline();
    Board board;
    Problem problem;
    assert_false(notationReadRows(&board, &rules, "........../...", &problem));
    assert_string_equal(problem.cause, "row 2 has 3 cells, but the field is 10 wide");
    assert_false(notationReadRows(&board, &rules, "....█.....", &problem));
    assert_string_equal(problem.cause, "row 1 has '█', which is not '.', 'X' or a piece's letter");
    Setup setup = {0};
    int count = 0;
    while (notationAddRow(&setup, &count, &rules, "X.........", &problem)) continue;
    assert_int_equal(count, rules.height + rules.hidden);
}

TEST(queuesKeepToTheirPiecesAndLength) {
    const Rules rules = guideline();
    uint8_t kinds[4];
    char text[5];
    int count;
    assert_true(notationReadQueue(kinds, 4, &count, &rules, "t, i oZ", NULL));
    assert_string_equal(notationQueue(text, &rules, kinds, count), "TIOZ");
    assert_false(notationReadQueue(kinds, 4, &count, &rules, "TIOZS", NULL));
    assert_false(notationReadQueue(kinds, 4, &count, &rules, "TX", NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(rowsRunFromTheTopDown),
                                       cmocka_unit_test(badRowsAreNamed),
                                       cmocka_unit_test(queuesKeepToTheirPiecesAndLength)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
