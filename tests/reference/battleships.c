#include "tests/reference/battleships.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ESC = 27, DEL = 127, MOST_DIGITS = 6 };

#define COMPLAIN(game, ...) snprintf((game)->complaint, sizeof(game)->complaint, __VA_ARGS__)
#define OFF_THE_GRID "That is not on the grid. Type a letter A to H, then a digit 1 to 8."

Battleships battleships_start(int rows, int columns) {
    bool fits = rows >= TEXT_HEIGHT && columns >= TEXT_WIDTH;
    return (Battleships){
        .rows = rows, .columns = columns, .stage = fits ? ASKING_GAME : STAGE_TOO_SMALL};
}

bool battleships_has_ended(const Battleships *game) {
    return game->stage == STAGE_QUIT || game->stage == STAGE_TOO_SMALL;
}

int battleships_next_length(const Battleships *game, int side) {
    static const int classic[] = {1, 1, 1, 1, 1, 0}, fleet[] = {3, 3, 2, 2, 1, 1, 0};
    return (game->is_fleet ? fleet : classic)[game->sides[side].navy.ship_count];
}

const char *battleships_kind(const Battleships *game, int length) {
    static const char *const kinds[] = {"", "submarine", "cruiser", "frigate"};
    return game->is_fleet ? kinds[length] : "ship";
}

static bool answer_is(const Battleships *game, const char *text) {
    return strcmp(game->answer, text) == 0;
}

/* The square that the answer starts with, or -1. */
static int answered_square(const Battleships *game) {
    char letter = game->answer[0], digit = game->answer[1];
    if (letter < 'A' || letter > 'H' || digit < '1' || digit > '8')
        return -1;
    return ('8' - digit) * GRID_SIDE + letter - 'A';
}

static void hide_the_rest(Battleships *game, int side) {
    for (int length; (length = battleships_next_length(game, side)) > 0;)
        navy_add_at_random(&game->sides[side].navy, length, &game->seed);
}

static void take_game(Battleships *game) {
    char choice = game->answer[0];
    if (choice < '1' || choice > '4' || game->answer[1]) {
        COMPLAIN(game, "That is not one of the four games.");
        return;
    }
    game->is_fleet = choice == '2' || choice == '4';
    game->is_for_two = choice >= '3';
    game->stage = ASKING_NUMBER;
}

static void take_number(Battleships *game) {
    size_t digits = strspn(game->answer, "0123456789");
    if (game->answer[digits] || digits > MOST_DIGITS) {
        COMPLAIN(game, "That is not a number from 0 to 999999.");
        return;
    }
    game->number = digits ? (uint32_t)strtoul(game->answer, NULL, 10) : game->cycles & 0xFFFF;
    game->seed = game->number;
    game->sides[0] = game->sides[1] = (Side){0};
    game->gunner = (Gunner){0};
    game->viewer = 0;
    game->stage = game->is_for_two ? ASKING_SECRET : ASKING_PLACE;
    if (!game->is_for_two)
        hide_the_rest(game, 1);
}

static void take_secret(Battleships *game) {
    if (strlen(game->answer) != 1) {
        COMPLAIN(game, "A secret is exactly one character.");
        return;
    }
    game->sides[game->viewer].secret = game->answer[0];
    game->stage = ASKING_PLACE;
}

static void hide_as_answered(Battleships *game) {
    int length = battleships_next_length(game, game->viewer), square = answered_square(game);
    const char *way = game->answer + 2;
    bool has_way = strcmp(way, "A") == 0 || strcmp(way, "D") == 0;
    if (square < 0 || !(has_way || (length == 1 && !*way))) {
        COMPLAIN(game, "%s",
                 length == 1 ? OFF_THE_GRID
                             : "Type a square from A1 to H8, then A to go right or D to go down.");
        return;
    }
    Berth berth = navy_add(&game->sides[game->viewer].navy, length, square, *way == 'D');
    if (berth == BERTH_STICKS_OUT)
        COMPLAIN(game, "A %s there would stick out of the grid.", battleships_kind(game, length));
    if (berth == BERTH_BLOCKED)
        COMPLAIN(game, "Another ship is in the way.");
}

static void take_place(Battleships *game) {
    if (answer_is(game, "R"))
        hide_the_rest(game, game->viewer);
    else
        hide_as_answered(game);
    if (battleships_next_length(game, game->viewer) == 0)
        game->stage = game->is_for_two ? ASKING_HANDOVER : ASKING_BOMB;
}

/* Returns whether the game goes on. */
static bool drop_bomb(Battleships *game, int side, int square) {
    Navy *target = &game->sides[!side].navy;
    game->sides[side].latest = navy_bomb(target, square);
    game->sides[side].has_bombed = true;
    if (navy_afloat(target) == 0)
        game->stage = ASKING_ANOTHER;
    return game->stage != ASKING_ANOTHER;
}

static void pass_the_turn(Battleships *game) {
    if (game->is_for_two)
        game->stage = ASKING_HANDOVER;
    else if (drop_bomb(game, 1, gunner_aim(&game->gunner, &game->seed)))
        gunner_learn(&game->gunner, game->sides[1].latest);
}

static void take_bomb(Battleships *game) {
    int square = answered_square(game);
    if (square < 0 || game->answer[2])
        COMPLAIN(game, OFF_THE_GRID);
    else if (game->sides[!game->viewer].navy.is_bombed[square])
        COMPLAIN(game, "You have already bombed %c%c. Choose another square.", game->answer[0],
                 game->answer[1]);
    else if (drop_bomb(game, game->viewer, square))
        pass_the_turn(game);
}

static void take_handover(Battleships *game) {
    game->viewer = !game->viewer;
    game->stage = game->sides[game->viewer].secret ? STAGE_LOCKED : ASKING_SECRET;
}

static void take_another(Battleships *game) {
    if (answer_is(game, "Y"))
        game->stage = ASKING_GAME;
    else if (answer_is(game, "N"))
        game->stage = STAGE_QUIT;
    else
        COMPLAIN(game, "That is neither Y nor N.");
}

static void take_answer(Battleships *game) {
    static void (*const takers[])(Battleships *) = {
        [ASKING_GAME] = take_game,      [ASKING_NUMBER] = take_number,
        [ASKING_SECRET] = take_secret,  [ASKING_PLACE] = take_place,
        [ASKING_BOMB] = take_bomb,      [ASKING_HANDOVER] = take_handover,
        [ASKING_ANOTHER] = take_another};
    game->complaint[0] = '\0';
    if (answer_is(game, "Q"))
        game->stage = STAGE_QUIT;
    else
        takers[game->stage](game);
    memset(game->answer, 0, sizeof game->answer);
}

static bool is_escaped(Battleships *game, int byte) {
    bool has_begun = game->escape == ESCAPE_BEGUN, is_inside = game->escape == ESCAPE_SEQUENCE;
    if (byte == ESC)
        game->escape = ESCAPE_BEGUN;
    else if ((has_begun && (byte == '[' || byte == 'O')) ||
             (is_inside && byte >= 0x20 && byte <= 0x3F))
        game->escape = ESCAPE_SEQUENCE;
    else
        game->escape = ESCAPE_NONE;
    return game->escape != ESCAPE_NONE || (is_inside && byte >= 0x40 && byte <= 0x7E);
}

static void edit_answer(Battleships *game, int key) {
    size_t length = strlen(game->answer);
    if (key == '\r' || key == '\n')
        take_answer(game);
    else if ((key == '\b' || key == DEL) && length > 0)
        game->answer[length - 1] = '\0';
    else if (key >= '!' && key <= '~' && length < LONGEST_ANSWER)
        game->answer[length] = (char)key;
}

void battleships_press(Battleships *game, int byte) {
    bool completes_crlf = byte == '\n' && game->previous_byte == '\r';
    game->previous_byte = byte;
    if (battleships_has_ended(game) || is_escaped(game, byte) || completes_crlf)
        return;
    int key = byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte;
    if (game->stage != STAGE_LOCKED)
        edit_answer(game, key);
    else if (key == game->sides[game->viewer].secret)
        game->stage = ASKING_BOMB;
}
