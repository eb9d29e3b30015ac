/* What the display shows at each stage of battleships. */
#include "base/allocation.h"
#include "tests/reference/battleships.h"
#include "tests/reference/screen.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char cells[TEXT_HEIGHT * TEXT_WIDTH];
} Page;

PRINTF_LIKE(4) static void put(Page *page, int row, int column, const char *format, ...) {
    char text[TEXT_WIDTH + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text - (size_t)column, format, arguments);
    va_end(arguments);
    for (int i = 0; text[i]; i++)
        page->cells[row * TEXT_WIDTH + column + i] = text[i];
}

static const char *name_of(const Battleships *game, int side) {
    static const char *const names[2][2] = {{"You", "The computer"}, {"Player 1", "Player 2"}};
    return names[game->is_for_two][side];
}

static void put_menu(Page *page) {
    put(page, 0, 0, "BATTLESHIPS");
    put(page, 2, 0, "Hide your navy on a grid, then take turns to bomb the other side's.");
    put(page, 3, 0, "The first to sink every enemy ship wins.");
    put(page, 5, 2, "1  Classic           five ships of one square, against the computer");
    put(page, 6, 2, "2  Fleet             two each of frigates, cruisers and submarines");
    put(page, 7, 2, "3  Classic for two   two players share this keyboard");
    put(page, 8, 2, "4  Fleet for two");
}

static void put_grid(Page *page, const Battleships *game, int side) {
    bool is_own = side == game->viewer;
    int left = is_own ? 33 : 5;
    const Navy *navy = &game->sides[side].navy;
    const Side *bomber = &game->sides[!side];
    for (int square = 0; square < GRID_SQUARES; square++) {
        char *cell = &page->cells[(3 + square / 8) * TEXT_WIDTH + left + square % 8 * 3];
        if (navy->is_bombed[square])
            *cell = navy->ship_at[square] ? 'H' : 'M';
        else
            *cell = navy->ship_at[square] && is_own ? 'S' : '.';
        if (bomber->has_bombed && bomber->latest.square == square) {
            cell[-1] = '[';
            cell[1] = ']';
        }
    }
    for (int line = 0; line < GRID_SIDE; line++)
        page->cells[(3 + line) * TEXT_WIDTH + left - 3] = (char)('8' - line);
    put(page, 11, left, "A  B  C  D  E  F  G  H");
    put(page, 12, left, "%s ships afloat: %d", is_own ? "Your" : "Enemy", navy_afloat(navy));
}

static void put_news(Page *page, int row, const Battleships *game, int side) {
    Shot shot = game->sides[side].latest;
    if (!game->sides[side].has_bombed)
        return;
    int letter = 'A' + shot.square % GRID_SIDE, digit = '8' - shot.square / GRID_SIDE;
    if (shot.length == 0)
        put(page, row, 0, "%s bombed %c%c and missed.", name_of(game, side), letter, digit);
    else
        put(page, row, 0, "%s bombed %c%c and %s a %s!", name_of(game, side), letter, digit,
            shot.sank ? "sank" : "hit", battleships_kind(game, shot.length));
}

static void put_battle(Page *page, const Battleships *game) {
    static const char *const legend[] = {".   sea",     "S   ship",        "H   hit",
                                         "M   miss",    "[ ] latest bomb", "SSS frigate",
                                         "SS  cruiser", "S   submarine"};
    put(page, 0, 0, "BATTLESHIPS   %s%s, game %u", game->is_fleet ? "Fleet" : "Classic",
        game->is_for_two ? " for two" : "", (unsigned)game->number);
    put(page, 2, 5, "Your bombs");
    if (game->is_for_two)
        put(page, 2, 33, "%s's navy", name_of(game, game->viewer));
    else
        put(page, 2, 33, "Your navy");
    put_grid(page, game, 0);
    put_grid(page, game, 1);
    for (int i = 0; i < (game->is_fleet ? 8 : 5); i++)
        put(page, 3 + i, 60, "%s", legend[i]);
    put_news(page, 14, game, game->viewer);
    put_news(page, 15, game, !game->viewer);
}

static const char *put_place_question(Page *page, const Battleships *game) {
    int length = battleships_next_length(game, game->viewer);
    const char *kind = battleships_kind(game, length);
    if (length == 1) {
        put(page, 18, 0, "Where will you hide a %s?", kind);
        return "Type a square, like E4, or R to hide the rest at random.";
    }
    put(page, 18, 0, "Where will you hide a %s of %d squares?", kind, length);
    return "Type its first square and A for across or D for down, like B7A. R is random.";
}

/* Returns what may be typed. */
static const char *put_question(Page *page, const Battleships *game) {
    switch (game->stage) {
    case ASKING_GAME:
        put(page, 18, 0, "Which game will you play?");
        return "Type 1, 2, 3 or 4.";
    case ASKING_NUMBER:
        put(page, 18, 0, "Which game number? The same number hides the same ships again.");
        return "Type up to 6 digits, or just Enter for a surprise.";
    case ASKING_SECRET:
        put(page, 18, 0, "%s, choose a secret character while the other player looks away.",
            name_of(game, game->viewer));
        return "Type one letter, digit or sign, but not Q. It will unlock your turns.";
    case ASKING_PLACE:
        return put_place_question(page, game);
    case ASKING_BOMB:
        put(page, 18, 0, "Where will you bomb?");
        return "Type a square, like E4.";
    case ASKING_HANDOVER:
        put(page, 18, 0, "%s is next.", name_of(game, !game->viewer));
        return "Press Enter to hide your grids, then hand over the keyboard.";
    default:
        put(page, 18, 0, "%s won! The other navy is sunk.",
            name_of(game, navy_afloat(&game->sides[0].navy) == 0));
        return "Another game? Type Y for yes or N for no.";
    }
}

static void put_dialogue(Page *page, const Battleships *game) {
    if (game->stage == ASKING_GAME || game->stage == ASKING_NUMBER)
        put_menu(page);
    else
        put_battle(page, game);
    put(page, 19, 0, "%s", put_question(page, game));
    put(page, 20, 0, "> %s_", game->answer);
    put(page, 21, 0, "%s", game->complaint);
    put(page, 22, 0, "Enter sends your answer, Backspace erases, and Q then Enter quits.");
}

static char *refusal_screen(int rows, int columns) {
    const char *text = "Battleships needs a display of at least 23 rows and 80 columns.";
    while ((int)strlen(text) > rows * columns)
        text += columns; /* the top row scrolls away */
    Capture cells;
    fprintf(capture_start(&cells), "%-*s", rows * columns, text);
    char *padded = capture_finish(&cells), *screen = cells_as_printed(padded, rows, columns);
    free(padded);
    return screen;
}

char *battleships_screen(const Battleships *game) {
    if (game->stage == STAGE_TOO_SMALL)
        return refusal_screen(game->rows, game->columns);
    Page page;
    memset(page.cells, ' ', sizeof page.cells);
    if (game->stage == STAGE_QUIT)
        put(&page, 0, 0, "Thanks for playing.");
    else if (game->stage == STAGE_LOCKED)
        put(&page, 0, 0, "%s, press your secret character.", name_of(game, game->viewer));
    else
        put_dialogue(&page, game);
    return cells_as_printed(page.cells, TEXT_HEIGHT, TEXT_WIDTH);
}
