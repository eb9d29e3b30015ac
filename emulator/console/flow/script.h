/* Lines of commands, with their blocks matched up, and how far they have been carried out.
 *
 *     Script script = script_of(path, 1, text, size);
 *     ... script.lines[i].partner ...
 *     script_free(&script);
 *
 * A *block* is `repeat`, `while` or `if`, and the lines up to its `end`. */
#ifndef CONSOLE_FLOW_SCRIPT_H
#define CONSOLE_FLOW_SCRIPT_H

#include "debugger/scanner.h"

#include <stdint.h>

#define NO_LINE SIZE_MAX

typedef enum {
    SCRIPT_PLAIN,
    SCRIPT_UNKNOWN, /* it starts with a word that is no command */
    SCRIPT_CALL,
    SCRIPT_CASE,
    SCRIPT_SOURCE,
    SCRIPT_ELSE,
    SCRIPT_END,
    SCRIPT_IF, /* those that open a block come last */
    SCRIPT_REPEAT,
    SCRIPT_WHILE
} ScriptLineKind;

typedef struct {
    const char *text;
    ScriptLineKind kind;
    size_t partner;   /* an index: its block's `end`, or for `else` and `end` its first line */
    size_t else_line; /* of an `if`.  Either is NO_LINE if there is none */
    bool may_draw;    /* for this and the next, see random.c */
    uint64_t draw;

    /* Known once the line has been carried out, so that a loop does not look them up again. */
    const struct Command *command;
    const char *operands;
} ScriptLine;

/* A block that has been entered. */
typedef struct {
    size_t line;
    uint64_t pass, pass_count; /* from 1; and for `repeat`, how many there are to be */
    bool has_failed;
} OpenBlock;

typedef struct {
    char *path; /* null at a prompt */
    char *text;
    ScriptLine *lines;
    size_t line_count;
    unsigned first_number; /* of its first line, in its file */

    size_t present, next; /* indexes of lines */
    OpenBlock *blocks;    /* the innermost is last */
    size_t block_count;
    bool has_failed;
    bool is_borrowed; /* its path, text and lines belong to another script */
} Script;

/* Takes the text, in which every line must have an end.  The path may be null. */
Script script_of(const char *path, unsigned first_number, char *text, size_t size);
void script_free(Script *script);

static inline unsigned script_line_number(const Script *script, size_t index) {
    return script->first_number + (unsigned)index;
}

/* Returns false, with a mistake in the scanner, if the line lacks a partner that it needs. */
bool check_partner(const ScriptLine *line, Scanner *scanner);

#endif
