/* The chess program, built and run as a user does it, against the native reference. */
#include "tests/reference/chess.h"
#include "tests/regression/chess_cases.h"
#include "tests/support/testing.h"

#include <string.h>

static const char old_page[] = "the page from before\n";

/* Linking once for each test saves assembling for each file. */
static int enter_and_link(void **state) {
    int failed = scratch_enter(state);
    if (!failed)
        assert_outcome(shell("cp \"$ROOT\"/programs/chess/*.[ah] . && "
                             "for source in *.a; do smal \"$source\" || exit; done && "
                             "hawklink *.o"),
                       0, NULL, NULL);
    return failed;
}

#define CHESS_TEST(test) cmocka_unit_test_setup_teardown(test, enter_and_link, scratch_leave)

static void write_input(ChessFile file) {
    FILE *stream = must_have(fopen("chess.txt", "wb"));
    assert_int_equal(fwrite(file.bytes, 1, file.size, stream), file.size);
    assert_int_equal(fclose(stream), 0);
}

/* Returns the status that both gave. */
static int compare_program(const char *program, ChessFile file, int rows, int columns) {
    write_input(file);
    write_text("chess.html", old_page);
    Outcome outcome = shell("hawk run %s --in chess.txt --out chess.html --display %dx%d "
                            "--max-steps 100000000",
                            program, rows, columns);
    ChessResult result = chess_run(file.bytes, file.size, rows, columns);
    assert_outcome(outcome, result.status, result.display, result.message);
    assert_string_equal(read_text("chess.html"), result.page ? result.page : old_page);
    chess_result_free(&result);
    return outcome.status;
}

static void check_good_on(ChessFile file, int rows, int columns) {
    assert_int_equal(compare_program("link.o", file, rows, columns), 0);
}

static void check_good(ChessFile file) {
    check_good_on(file, 24, 80);
}

static void check_fault(ChessFile file, const char *message) {
    (void)message; /* test_chess_reference.c holds the reference to it */
    assert_int_equal(compare_program("link.o", file, 24, 80), CHESS_FAILURE_STATUS);
}

static int random_up_to(uint64_t *seed, int most) {
    return (int)random_below(seed, (uint32_t)most + 1);
}

/* The pieces are on different squares, in no order. */
static ChessFile random_board(uint64_t *seed, int dimension, int count) {
    static const char *const colours[] = {"white", "black", "White", "BLACK"};
    static const char *const types[] = {"king", "queen", "rook", "bishop", "knight", "pawn",
                                        "KING", "QUEEN", "ROOK", "BISHOP", "KNIGHT", "PAWN"};
    static const char *const gaps[] = {" ", "\t", ",", "; ", "\xA0", "\u00A0"};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "\n\n"};
    bool taken[CHESS_MAX_DIMENSION][CHESS_MAX_DIMENSION] = {0};
    Capture capture;
    FILE *stream = capture_start(&capture);
    fprintf(stream, "%d\n%d\n", dimension, count);
    while (count > 0) {
        int row = random_up_to(seed, dimension - 1), column = random_up_to(seed, dimension - 1);
        if (taken[row][column])
            continue;
        taken[row][column] = true;
        count--;
        const char *gap = gaps[random_below(seed, COUNT_OF(gaps))];
        fprintf(stream, "%d%s%d%s", row + 1, gap, column + 1, gap);
        fprintf(stream, "%s%s", colours[random_below(seed, COUNT_OF(colours))], gap);
        fputs(types[random_below(seed, COUNT_OF(types))], stream);
        fputs(line_ends[random_below(seed, COUNT_OF(line_ends))], stream);
    }
    return chess_file(keep(capture_finish(&capture)));
}

static void the_sample_runs_from_its_folder(void **state) {
    (void)state;
    assert_int_equal(compare_program("\"$ROOT\"/programs/chess", chess_sample(), 24, 80), 0);
}

static void the_opening_position_on_displays_of_any_size(void **state) {
    (void)state;
    static const int sizes[][2] = {{24, 80}, {9, 16}, {8, 15}, {8, 14}, {7, 15}, {3, 1}, {1, 1}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        check_good_on(chess_opening(), sizes[i][0], sizes[i][1]);
}

static void the_smallest_and_largest_boards(void **state) {
    (void)state;
    uint64_t seed = 64;
    check_good(chess_file("1\n0\n"));
    check_good(chess_file("1\n1\n1 1 black queen\n"));
    check_good(chess_file("64\n0\n"));
    check_good_on(chess_file("64\n2\n64 64 white king\n1 64 black pawn\n"), 64, 127);
    check_good_on(random_board(&seed, 64, 64 * 64), 70, 130);
}

static void random_boards(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 200; i++) {
        int dimension = 1 + random_up_to(&seed, i % 4 ? 11 : CHESS_MAX_DIMENSION - 1);
        ChessFile file = random_board(&seed, dimension, random_up_to(&seed, dimension * dimension));
        int rows = 1 + random_up_to(&seed, 69), columns = 1 + random_up_to(&seed, 139);
        check_good_on(file, rows, columns);
    }
}

static void every_saved_form(void **state) {
    (void)state;
    for_each_saved_form(check_good);
}

static void every_fault_leaves_the_page_as_it_was(void **state) {
    (void)state;
    for_each_faulty_file(check_fault);
}

static void a_word_or_a_file_may_be_longer_than_memory(void **state) {
    (void)state;
    check_good(chess_file(text_of("%0100000d 0", 4)));
    check_fault(chess_file(text_of("4 1 1 1 white %0100000d", 4)), NULL);
    char *blank_lines = memset(allocate(100001, 1), '\n', 100000);
    check_fault(chess_file(text_of("4 2%s1 1 white king\n1 1", keep(blank_lines))), NULL);
}

static void damaged_files(void **state) {
    (void)state;
    static const char damage[] = "\0\r\n 059-Kk\x80\xA0\xC2\xE2\xEF\xFE\xFF";
    uint64_t seed = 2;
    ChessFile sample = chess_sample();
    int refused = 0;
    for (int i = 0; i < 60; i++) {
        char *bytes = copy_text(sample.bytes);
        for (int changes = 1 + i % 3; changes > 0; changes--) {
            char byte = damage[random_below(&seed, sizeof damage - 1)];
            bytes[random_below(&seed, (uint32_t)sample.size)] = byte;
        }
        refused += compare_program("link.o", (ChessFile){keep(bytes), sample.size}, 24, 80) != 0;
    }
    assert_true(refused > 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_sample_runs_from_its_folder),
        CHESS_TEST(the_opening_position_on_displays_of_any_size),
        CHESS_TEST(the_smallest_and_largest_boards),
        CHESS_TEST(random_boards),
        CHESS_TEST(every_saved_form),
        CHESS_TEST(every_fault_leaves_the_page_as_it_was),
        CHESS_TEST(a_word_or_a_file_may_be_longer_than_memory),
        CHESS_TEST(damaged_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
