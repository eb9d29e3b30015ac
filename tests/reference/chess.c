#include "tests/reference/chess.h"

#include "base/allocation.h"
#include "tests/reference/chess_words.h"
#include "tests/reference/screen.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { WHITE_KING = 0x2654, BLACK_KING = 0x265A };

typedef struct {
    int line; /* that claimed it, or 0 if it is empty */
    int colour, type;
} Square;

typedef struct {
    int dimension;
    Square squares[CHESS_MAX_DIMENSION][CHESS_MAX_DIMENSION];
} Board;

typedef struct {
    const ChessWord *next, *latest;
    char *message; /* for the first fault */
} Reader;

static bool PRINTF_LIKE(3) refuse(Reader *reader, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *cause = format_text_list(format, arguments);
    va_end(arguments);
    reader->message = format_text("chess: line %d: %s\n", line, cause);
    free(cause);
    return false;
}

static bool expected(Reader *reader, const char *what) {
    const ChessWord *word = reader->latest;
    if (word->holds_zero)
        return refuse(reader, word->line, "found a zero byte; save the file as plain text");
    if (word->shown[0])
        return refuse(reader, word->line, "expected %s, but found \"%s\"", what, word->shown);
    return refuse(reader, word->line, "expected %s, but found the end of the file", what);
}

/* Taking the end of the file is always a fault, so nothing reads beyond it. */
static const ChessWord *take(Reader *reader) {
    reader->latest = reader->next++;
    return reader->latest;
}

static bool read_in_range(Reader *reader, const char *name, int least, int most, int *number) {
    *number = take(reader)->number;
    if (*number >= least && *number <= most)
        return true;
    char *what = format_text("%s (%d to %d)", name, least, most);
    expected(reader, what);
    free(what);
    return false;
}

static bool read_coordinate(Reader *reader, bool is_row, int dimension, int *number) {
    const ChessWord *word = take(reader);
    *number = word->number;
    if (*number == CHESS_NOT_A_NUMBER)
        return expected(reader, is_row ? "a row number" : "a column number");
    if (*number >= 1 && *number <= dimension)
        return true;
    return refuse(reader, word->line, "%s %s is off the board, which is %d by %d",
                  is_row ? "row" : "column", word->shown, dimension, dimension);
}

static bool read_name(Reader *reader, const char *const *names, const char *what, int *index) {
    const ChessWord *word = take(reader);
    for (*index = 0; names[*index]; ++*index)
        if (strcasecmp(word->shown, names[*index]) == 0)
            return true;
    return expected(reader, what);
}

/* piece = row column colour type */
static bool read_piece(Reader *reader, Board *board) {
    static const char *const colours[] = {"white", "black", NULL};
    static const char *const types[] = {"king", "queen", "rook", "bishop", "knight", "pawn", NULL};
    int row = 0, column = 0;
    if (!read_coordinate(reader, true, board->dimension, &row) ||
        !read_coordinate(reader, false, board->dimension, &column))
        return false;
    Square *square = &board->squares[row - 1][column - 1];
    if (square->line)
        return refuse(reader, reader->latest->line,
                      "row %d, column %d is used twice, first on line %d", row, column,
                      square->line);
    square->line = reader->latest->line;
    return read_name(reader, colours, "a colour (white or black)", &square->colour) &&
           read_name(reader, types, "king, queen, rook, bishop, knight or pawn", &square->type);
}

/* file = dimension count piece* */
static bool read_board(Reader *reader, Board *board) {
    int count = 0, listed = 0;
    if (!read_in_range(reader, "the board's dimension", 1, CHESS_MAX_DIMENSION,
                       &board->dimension) ||
        !read_in_range(reader, "the number of pieces", 0, board->dimension * board->dimension,
                       &count))
        return false;
    int count_line = reader->latest->line;
    for (; reader->next->shown[0]; listed++)
        if (!read_piece(reader, board))
            return false;
    return listed == count ||
           refuse(reader, count_line, "the number of pieces is given as %d, but the list has %d",
                  count, listed);
}

static const char page_start[] = "<!DOCTYPE html>\n"
                                 "<html lang=\"en\">\n"
                                 "<head>\n"
                                 "<meta charset=\"utf-8\">\n"
                                 "<title>Chess position</title>\n"
                                 "<style>\n"
                                 "table.chess {\n"
                                 "  margin: auto; border: 1px solid black; border-spacing: 0;\n"
                                 "  font-size: 200%; font-variant-emoji: text;\n"
                                 "}\n"
                                 "table.chess td {\n"
                                 "  width: 1.3em; min-width: 1.3em; height: 1.3em; padding: 0;\n"
                                 "  line-height: 1; text-align: center;\n"
                                 "}\n"
                                 "td.white { background: #FFFFFF; color: black; }\n"
                                 "td.black { background: #B0B0B0; color: black; }\n"
                                 "</style>\n"
                                 "</head>\n"
                                 "<body>\n"
                                 "<table class=\"chess\">\n";

static char *page_of(const Board *board) {
    Capture capture;
    FILE *page = capture_start(&capture);
    fputs(page_start, page);
    for (int row = 0; row < board->dimension; row++) {
        fputs("<tr>\n", page);
        for (int column = 0; column < board->dimension; column++) {
            const Square *square = &board->squares[row][column];
            fprintf(page, "  <td class=\"%s\">", row % 2 == column % 2 ? "white" : "black");
            if (square->line)
                fprintf(page, "&#x%X;",
                        (unsigned)((square->colour ? BLACK_KING : WHITE_KING) + square->type));
            fputs("</td>\n", page);
        }
        fputs("</tr>\n", page);
    }
    fputs("</table>\n</body>\n</html>\n", page);
    return capture_finish(&capture);
}

static char mark_of(const Board *board, int row, int column) {
    const Square *square = &board->squares[row][column];
    if (square->line)
        return (square->colour ? "kqrbnp" : "KQRBNP")[square->type];
    return ".:"[(row + column) % 2];
}

static char *display_of(const Board *board, int rows, int columns) {
    size_t size = (size_t)rows * (size_t)columns;
    char *cells = memset(allocate(size, 1), ' ', size);
    for (int row = 0; row < board->dimension && row < rows; row++)
        for (int column = 0; column < board->dimension && 2 * column < columns; column++)
            cells[row * columns + 2 * column] = mark_of(board, row, column);
    char *display = cells_as_printed(cells, rows, columns);
    free(cells);
    return display;
}

ChessResult chess_run(const char *bytes, size_t size, int display_rows, int display_columns) {
    ChessWords words = chess_words(bytes, size);
    Reader reader = {.next = words.items};
    Board *board = allocate(1, sizeof *board);
    ChessResult result;
    if (read_board(&reader, board))
        result = (ChessResult){0, page_of(board), display_of(board, display_rows, display_columns),
                               copy_text("")};
    else
        result = (ChessResult){CHESS_FAILURE_STATUS, NULL, copy_text(""), reader.message};
    free(board);
    free(words.items);
    return result;
}

void chess_result_free(ChessResult *result) {
    free(result->page);
    free(result->display);
    free(result->message);
}
