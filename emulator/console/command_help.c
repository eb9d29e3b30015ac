/* `help`: the commands from their table, and all other names from language/help.h. */
#include "console/commands.h"

#include "language/help.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SUMMARY_COLUMN = 27 };

static void print_row(FILE *stream, const Command *command) {
    if (!command->action) {
        fprintf(stream, "%s:\n", command->name);
        return;
    }

    int width = fprintf(stream, "  %s", command->name);
    if (command->alias)
        width += fprintf(stream, ", %s", command->alias);
    width += fprintf(stream, " %s", command->operands);

    int padding = width < SUMMARY_COLUMN ? SUMMARY_COLUMN - width : 1;
    fprintf(stream, "%*s%s\n", padding, "", command->summary);
}

static void print_command(FILE *stream, const Command *command) {
    print_row(stream, command);
    if (command->details)
        fprintf(stream, "%s\n", command->details);
}

static void print_all_commands(FILE *stream) {
    for (size_t i = 0; i < command_count; i++)
        print_row(stream, &commands[i]);
}

/* ---- Which command a name means ---- */

/* The whole of its name or alias, in any case. */
static const Command *command_named(const char *name) {
    for (const Command *each = commands; each < commands + command_count; each++) {
        if (!each->action)
            continue;
        if (strcasecmp(each->name, name) == 0)
            return each;
        if (each->alias && strcasecmp(each->alias, name) == 0)
            return each;
    }
    return NULL;
}

/* Whether a prompt would take the word for a command, as it does "disass" and "print/x". */
static bool starts_as_command(const char *word) {
    size_t length = command_name_length(word);
    const Command *rival;
    return length > 0 && !isdigit((unsigned char)word[length]) &&
           match_command(word, length, &rival);
}

/* NULL if the name could be several commands, or none. */
static const Command *command_meant_by(const char *name) {
    const Command *command = command_named(name);
    if (command || !starts_as_command(name))
        return command;

    const Command *rival;
    command = match_command(name, command_name_length(name), &rival);
    return rival ? NULL : command;
}

bool print_command_help(FILE *stream, const char *name) {
    const Command *command = command_named(name);
    if (command) {
        fprintf(stream, "%s (command of the debugger)\n", command->name);
        print_command(stream, command);
    }
    return command != NULL;
}

void consider_commands(HelpGuesses *guesses) {
    for (size_t i = 0; i < command_count; i++) {
        if (commands[i].action)
            help_consider(guesses, commands[i].name);
    }
}

/* ---- The command ---- */

/* Commands are in lower case and most other names in upper, so the case says which comes first.
 * A command that has been cut short comes last. */
static void print_meanings(FILE *stream, const char *name, const Command *command) {
    if (!help_has_topic(name)) {
        print_command(stream, command);
    } else if (!command) {
        print_help_topics(stream, name);
    } else if (islower((unsigned char)name[0]) && command_named(name)) {
        print_command(stream, command);
        fputc('\n', stream);
        print_help_topics(stream, name);
    } else {
        print_help_topics(stream, name);
        fputc('\n', stream);
        print_command_help(stream, command->name);
    }
}

static void refuse(Scanner *line, const char *name) {
    if (starts_as_command(name)) {
        read_command(line); /* which says what it could be */
        return;
    }

    HelpGuesses guesses = help_guess(name);
    consider_commands(&guesses);
    char *message = help_failure_text(&guesses);
    scan_fail(line, "%s", message);
    free(message);
}

bool command_help(Console *console, Scanner *line) {
    FILE *stream = console->settings.out.stream;
    if (!scan_peek(line)) {
        print_all_commands(stream);
        return true;
    }

    const char *word = scan_next(line);
    char *name = copy_prefix(word, strcspn(word, " \t;"));
    const Command *command = command_meant_by(name);

    bool is_known = command || help_has_topic(name);
    if (is_known)
        print_meanings(stream, name, command);
    else
        refuse(line, name);

    free(name);
    return is_known;
}
