/* The command language.  A console reads lines, has its debugger carry them out, and prints what
 * comes back.  Like a motion, a command is begun and then advanced:
 *
 *     Console *console = console_create(debugger, &(ConsoleSettings){.out = out, .err = err});
 *     console_begin(console, "next 3");
 *     while (console_advance(console, 100000) != ACTIVITY_DONE)
 *         ... as for debugger_advance ...
 *     if (!console_result(console).has_succeeded) ...
 *
 * It builds the program and starts the machine when a command first needs them. */
#ifndef CONSOLE_CONSOLE_H
#define CONSOLE_CONSOLE_H

#include "base/terminal_text.h"
#include "debugger/debugger.h"
#include "language/help.h"

typedef struct Console Console;

typedef struct {
    Output out, err;
    bool is_grading;      /* it says only what went wrong, and takes a crash for no end */
    bool updates_screens; /* `expect screen FILE` writes the file */

    /* Optional, for a front end that shows the present line by itself.  It is called in place of
     * print_stop, and with a null stop in place of print_present_place. */
    void (*show_stop)(void *context, Output out, const Stop *stop);
    void *context;
} ConsoleSettings;

/* The console takes the messages of the debugger's builds, until it is destroyed. */
Console *console_create(Debugger *debugger, const ConsoleSettings *settings);
void console_destroy(Console *console);

/* They may be changed whenever nothing is under way. */
ConsoleSettings *console_settings(Console *console);

/* ---- Commands ---- */

/* One line, as typed at a prompt.  The lines of a block, such as `repeat` ... `end`, are held, and
 * are carried out when the last has come. */
void console_begin(Console *console, const char *line);

/* Lines from a file, in any form that people save text in.  Messages name the file and count its
 * lines from `first_line`, and the files that it names are found from its folder. */
void console_begin_script(Console *console, const char *path, unsigned first_line, const char *text,
                          size_t size);

/* The same for a script that comes a little at a time, so that a block may be held. */
void console_begin_part(Console *console, const char *path, unsigned first_line, const char *text,
                        size_t size);

/* How many an `end` is awaited for.  If no more lines will come, begin those that are held, which
 * reports the mistake, or drop them. */
size_t console_open_block_count(const Console *console);
void console_begin_held_lines(Console *console);
void console_drop_block(Console *console);

/* Does at most one command, or `budget` steps of one.  One that shows records searches for
 * them a million steps at a time, whatever the budget. */
Activity console_advance(Console *console, uint64_t budget);

/* Cancels any motion that is under way, and the rest of every script.  Go on advancing it. */
void console_cancel(Console *console);

typedef struct {
    bool has_succeeded; /* no line was in error, or was an `expect` that failed */
    bool wants_quit;
    bool is_repeatable; /* the last line was one that an empty line at a prompt may do again */
    unsigned last_line;
} ConsoleResult;

/* Of what was last begun, once that is done. */
ConsoleResult console_result(const Console *console);

/* ---- Other services ---- */

/* Starts a machine if there is none, as a command would.  Returns false after printing why not. */
bool console_ensure_machine(Console *console);

/* Whether any command has named that file, by any path.  No output should replace such a file. */
bool console_has_named(const Console *console, const char *path);

/* Whether an `expect` has looked at the program's output, which was then not wasted. */
bool console_has_read_output(const Console *console);

typedef enum {
    LINE_IS_NO_COMMAND,
    LINE_CAN_RUN_ASIDE, /* it only looks or types, so a second console may do it during a motion */
    LINE_NEEDS_HALT
} CommandLineKind;

CommandLineKind kind_of_command_line(const char *line);

/* For help outside a console.  The first returns false if no command has that name. */
bool print_command_help(FILE *stream, const char *name);
void consider_commands(HelpGuesses *guesses);

/* The caller frees `addition` and `words`, but not the words themselves. */
typedef struct {
    char *addition;     /* the text to add to the line, which may be empty */
    const char **words; /* all that the last word could be */
    size_t count;
} Completion;

/* Completes the word that ends `line`, from the commands, their keywords, symbols and files. */
Completion console_complete(const Console *console, const char *line);

#endif
