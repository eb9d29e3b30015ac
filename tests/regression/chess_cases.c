#include "tests/regression/chess_cases.h"

#include "tests/support/testing.h"

#include <string.h>

#define BYTES(literal)                                                                             \
    { literal, sizeof(literal) - 1 }

ChessFile chess_file(const char *text) {
    return (ChessFile){text, strlen(text)};
}

ChessFile chess_sample(void) {
    return chess_file(read_text(project_path("programs/chess/chess.txt")));
}

ChessFile chess_opening(void) {
    static const char *const back_rank[] = {"rook", "knight", "bishop", "queen",
                                            "king", "bishop", "knight", "rook"};
    const char *text = "8\n32\n";
    for (int column = 1; column <= 8; column++)
        text =
            text_of("%s1 %d black %s\n2 %d black pawn\n7 %d white pawn\n8 %d white %s\n", text,
                    column, back_rank[column - 1], column, column, column, back_rank[column - 1]);
    return chess_file(text);
}

static ChessFile replaced(ChessFile file, char old, const char *new) {
    Capture capture;
    FILE *stream = capture_start(&capture);
    for (size_t i = 0; i < file.size; i++)
        if (file.bytes[i] == old)
            fputs(new, stream);
        else
            fputc(file.bytes[i], stream);
    return chess_file(keep(capture_finish(&capture)));
}

/* Checks a Latin-1 text as UTF-16, in both byte orders, with and without a mark. */
static void check_as_utf16(ChessFile file, void (*check)(ChessFile file)) {
    size_t size = 2 * file.size;
    for (size_t low = 0; low < 2; low++) {
        char *bytes = allocate(size + 2, 1);
        bytes[low] = '\xFF';
        bytes[1 - low] = '\xFE';
        for (size_t i = 0; i < file.size; i++)
            bytes[2 + 2 * i + low] = file.bytes[i];
        check((ChessFile){keep(bytes), size + 2});
        check((ChessFile){bytes + 2, size});
    }
}

void for_each_saved_form(void (*check)(ChessFile file)) {
    static const char *const gaps[] = {"\t",     "   ",    "\n",     "\v\f",   ",",      ", ",
                                       ";",      " ; ",    "\",\"",  "\xA0",   "\u00A0", "\xC2\x85",
                                       "\u1680", "\u2000", "\u2009", "\u200B", "\u2028", "\u2029",
                                       "\u202F", "\u205F", "\u3000"};
    static const char *const line_ends[] = {"\r\n", "\r", "\n\n \n", " ", ",,,\r\n", "\xA0\n"};
    ChessFile sample = chess_sample();
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        check(replaced(sample, ' ', gaps[i]));
    for (size_t i = 0; i < COUNT_OF(line_ends); i++)
        check(replaced(sample, '\n', line_ends[i]));
    check_as_utf16(sample, check);
    check_as_utf16(replaced(replaced(sample, '\n', "\r\n"), ' ', "\xA0"), check);
    check(chess_file(text_of("\uFEFF%s", sample.bytes)));
    check(chess_file(text_of("\n\n  %s", sample.bytes)));
    check(chess_file(text_of("%0100d%s", 0, sample.bytes)));
    check((ChessFile){sample.bytes, sample.size - 1});
    check(chess_file("4 5 2 4 BLACK KNIGHT 3 3 Black King 3 4 wHITE pAWN 4 1 WHITE king "
                     "4 4 white ROOK"));
    check(chess_file("4\n5\n4 4 white rook\n3 3 black king\n4 1 white king\n2 4 black knight\n"
                     "3 4 white pawn\n"));
}

#define NO_DIMENSION "expected the board's dimension (1 to 64), but found "
#define NO_COUNT "expected the number of pieces (0 to 16), but found "
#define NO_COLOUR "expected a colour (white or black), but found "
#define NO_TYPE "expected king, queen, rook, bishop, knight or pawn, but found "
#define OFF_BOARD " is off the board, which is 4 by 4"
#define NOT_TEXT "found a zero byte; save the file as plain text"
#define THE_END "the end of the file"

static const struct {
    ChessFile file;
    int line;
    const char *cause;
} faults[] = {
    {BYTES(""), 1, NO_DIMENSION THE_END},
    {BYTES("\uFEFF\n \n"), 1, NO_DIMENSION THE_END},
    {BYTES("0 0"), 1, NO_DIMENSION "\"0\""},
    {BYTES("\n65 0"), 2, NO_DIMENSION "\"65\""},
    {BYTES("4x4 0"), 1, NO_DIMENSION "\"4x4\""},
    {BYTES("4294967300 0"), 1, NO_DIMENSION "\"4294967300\""},
    {BYTES("4\n\n"), 1, NO_COUNT THE_END},
    {BYTES("4\n17\n"), 2, NO_COUNT "\"17\""},
    {BYTES("4\n-1\n"), 2, NO_COUNT "\"-1\""},
    {BYTES("4\n4294967296\n"), 2, NO_COUNT "\"4294967296\""},

    {BYTES("4\n1\n0 1 white king\n"), 3, "row 0" OFF_BOARD},
    {BYTES("4\n1\n5 1 white king\n"), 3, "row 5" OFF_BOARD},
    {BYTES("4\n1\n1 0 white king\n"), 3, "column 0" OFF_BOARD},
    {BYTES("4\n1\n1 5 white king\n"), 3, "column 5" OFF_BOARD},
    {BYTES("4\n1\n18446744073709551617 1 white king"), 3, "row 18446744073709551617" OFF_BOARD},
    {BYTES("4\n1\n-1 1 white king\n"), 3, "expected a row number, but found \"-1\""},
    {BYTES("4\n1\n1 2: white king\n"), 3, "expected a column number, but found \"2:\""},
    {BYTES("4\n1\n1 /2 white king\n"), 3, "expected a column number, but found \"/2\""},
    {BYTES("4\n1\n1\n"), 3, "expected a column number, but found " THE_END},
    {BYTES("4\n3\n3 2 white king\n2 3 white pawn\n3 2 black king\n"), 5,
     "row 3, column 2 is used twice, first on line 3"},

    {BYTES("4\n1\n1 1 red king\n"), 3, NO_COLOUR "\"red\""},
    {BYTES("4\n1\n1 1 king white\n"), 3, NO_COLOUR "\"king\""},
    {BYTES("4\n1\n1 1\n"), 3, NO_COLOUR THE_END},
    {BYTES("4\n1\n1 1 white Castle\n"), 3, NO_TYPE "\"Castle\""},
    {BYTES("4\n1\n1 1 white kin\n"), 3, NO_TYPE "\"kin\""},
    {BYTES("4\n1\n1 1 white kings\n"), 3, NO_TYPE "\"kings\""},
    {BYTES("4\n1\n1 1 white\n\n"), 3, NO_TYPE THE_END},
    {BYTES("4\n1\n1 1 white k\u00F6nig\n"), 3, NO_TYPE "\"k?nig\""},
    {BYTES("4\n1\n1 1 white k\xF6nig\n"), 3, NO_TYPE "\"k?nig\""},
    {BYTES("4\n1\n1 1 white %s\033[2J\177\n"), 3, NO_TYPE "\"%s?[2J?\""},
    {BYTES("4\n1\n1 1 white kingkingkingkingkingk"), 3, NO_TYPE "\"kingkingkingkingking...\""},

    {BYTES("4\n2\n1 1 white king\n"), 2, "the number of pieces is given as 2, but the list has 1"},
    {BYTES("4\n1\n"), 2, "the number of pieces is given as 1, but the list has 0"},
    {BYTES("4\n\n0\n1 1 white king\n1 2 black king"), 3,
     "the number of pieces is given as 0, but the list has 2"},
    {BYTES("4\n0\nend\n"), 3, "expected a row number, but found \"end\""},

    {BYTES("4\r1\r\r5 1 white king\r"), 4, "row 5" OFF_BOARD},
    {BYTES("4\r\n1\r\n\r\n5 1 white king\r\n"), 4, "row 5" OFF_BOARD},
    {BYTES("4\n\r1\r\r\n5 1 white king"), 5, "row 5" OFF_BOARD},
    {BYTES("\xFF\xFE\x34\0\r\0\n\0\x31\x01"), 2, NO_COUNT "\"?\""},
    {BYTES("\xFE\xFF\0\x34\0\r\0\x30\0"), 2, NO_COUNT "\"0?\""},
    {BYTES("4 \xE0\x80\xB0"), 1, NO_COUNT "\"?\""},
    {BYTES("4 0\xE2\x80"), 1, NO_COUNT "\"0??\""},
    {BYTES("\x89PNG\r\n\x1A\n\0\0\0\r"), 1, NO_DIMENSION "\"?PNG\""},
    {BYTES("\0\0\0\0"), 1, NOT_TEXT},
    {BYTES("4\n1\n1 1 white king\0"), 3, NOT_TEXT},
};

void for_each_faulty_file(void (*check)(ChessFile file, const char *message)) {
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        check(faults[i].file, text_of("chess: line %d: %s\n", faults[i].line, faults[i].cause));
}
