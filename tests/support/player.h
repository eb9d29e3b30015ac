/* Plays a Hawk program key by key, in this process, for comparison with its reference.
 * A trap, or a program that runs on without reading the keyboard, fails the test. */
#ifndef SUPPORT_PLAYER_H
#define SUPPORT_PLAYER_H

#include "program/program.h"

typedef struct Player Player;

/* NULL after an error.  `messages` is all that a command would have printed. */
Program *build_from_disk(const ProgramOptions *options, const char **messages);

/* Builds the files and directories in a list that ends with NULL, named from the project's top.
 * Any warning fails the test. */
Program *build_project_program(const char *const *paths);

/* Runs to the first load of the keyboard status, or the program's end. */
Player *player_start(const Program *program, unsigned rows, unsigned columns);

/* Lets that load deliver `key`, and runs on to the next load of the status. */
void player_press(Player *player, int key);

/* Lets that load find no key, and runs on to the next. */
void player_wait(Player *player);

/* The display as `hawk run` prints it; valid until the next call. */
const char *player_screen(Player *player);
bool player_has_ended(const Player *player);
void player_free(Player *player);

#endif
