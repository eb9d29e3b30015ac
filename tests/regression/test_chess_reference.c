/* Pins the chess reference to results that are written out here and in chess.md. */
#include "tests/reference/chess.h"
#include "tests/regression/chess_cases.h"
#include "tests/support/testing.h"

#include <string.h>

/* The result lasts until the end of the test. */
static ChessResult run_on(ChessFile file, int rows, int columns) {
    ChessResult result = chess_run(file.bytes, file.size, rows, columns);
    if (result.page)
        keep(result.page);
    keep(result.display);
    keep(result.message);
    return result;
}

static const char *page_for(ChessFile file) {
    ChessResult result = run_on(file, 24, 80);
    assert_string_equal(result.message, "");
    assert_int_equal(result.status, 0);
    return result.page;
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    for (size_t length = strlen(part); *text; text++)
        count += strncmp(text, part, length) == 0;
    return count;
}

static void the_page_is_the_documented_one(void **state) {
    (void)state;
    assert_outcome(shell("sed -n '/<!DOCTYPE/,/<.html>/s/^    //p' "
                         "\"$ROOT\"/tests/reference/chess.md"),
                   0, page_for(chess_file("2 1 1 2 black knight")), "");
}

static void each_piece_has_its_character(void **state) {
    (void)state;
    static const char *const pieces[][2] = {
        {"white king", "2654"},   {"white queen", "2655"},  {"white rook", "2656"},
        {"white bishop", "2657"}, {"white knight", "2658"}, {"white pawn", "2659"},
        {"black king", "265A"},   {"black queen", "265B"},  {"black rook", "265C"},
        {"black bishop", "265D"}, {"black knight", "265E"}, {"black pawn", "265F"}};
    for (size_t i = 0; i < COUNT_OF(pieces); i++)
        assert_contains(page_for(chess_file(text_of("1 1 1 1 %s", pieces[i][0]))),
                        text_of("<tr>\n  <td class=\"white\">&#x%s;</td>\n</tr>\n", pieces[i][1]));
}

static void every_square_has_a_cell_and_they_alternate(void **state) {
    (void)state;
    static const int dimensions[] = {1, 2, 3, 8, 63, 64};
    for (size_t i = 0; i < COUNT_OF(dimensions); i++) {
        int side = dimensions[i];
        const char *page = page_for(chess_file(text_of("%d 0", side)));
        assert_int_equal(occurrences(page, "<table"), 1);
        assert_int_equal(occurrences(page, "<tr>"), side);
        assert_int_equal(occurrences(page, "<td"), side * side);
        assert_int_equal(occurrences(page, "<tr>\n  <td class=\"white\">"), (side + 1) / 2);
        assert_int_equal(occurrences(page, "\"black\""), side * side / 2);
        assert_lacks(page, "white\"></td>\n  <td class=\"white");
        assert_lacks(page, "black\"></td>\n  <td class=\"black");
    }
}

static void the_display_shows_what_fits(void **state) {
    (void)state;
    assert_string_equal(run_on(chess_sample(), 4, 7).display,
                        ". : . :\n: . : n\n. : k P\nK . : R\n");
    assert_string_equal(run_on(chess_sample(), 3, 6).display, ". : .\n: . :\n. : k\n");
    assert_string_equal(run_on(chess_opening(), 24, 80).display,
                        "r n b q k b n r\np p p p p p p p\n. : . : . : . :\n: . : . : . : .\n"
                        ". : . : . : . :\n: . : . : . : .\nP P P P P P P P\nR N B Q K B N R\n");
}

static void check_saved_form(ChessFile file) {
    assert_string_equal(page_for(file), page_for(chess_sample()));
}

static void every_saved_form_gives_the_same_page(void **state) {
    (void)state;
    for_each_saved_form(check_saved_form);
}

static void check_fault(ChessFile file, const char *message) {
    ChessResult result = run_on(file, 24, 80);
    assert_string_equal(result.message, message);
    assert_int_equal(result.status, 5);
    assert_null(result.page);
    assert_string_equal(result.display, "");
}

static void every_fault_gets_its_line_and_cause(void **state) {
    (void)state;
    for_each_faulty_file(check_fault);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_page_is_the_documented_one),
        SCRATCH_TEST(each_piece_has_its_character),
        SCRATCH_TEST(every_square_has_a_cell_and_they_alternate),
        SCRATCH_TEST(the_display_shows_what_fits),
        SCRATCH_TEST(every_saved_form_gives_the_same_page),
        SCRATCH_TEST(every_fault_gets_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
