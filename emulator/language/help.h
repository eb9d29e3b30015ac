/* What each name of the Hawk's assembly language means, as data: the instructions, directives,
 * monitor routines, the headers' symbols, the run-time checks, the warnings and the style rules.
 *
 *     HelpTopic topic;
 *     for (size_t at = 0; help_find("addsi", &at, &topic);)
 *         print_help_topic(stdout, &topic);             or show its fields in your own way
 *
 * A name may have several topics, as SUB does.  Everything that a topic points to is constant.
 * The tables are in help/.  tests/unit/test_help.c holds them to the assembler and the machine, and
 * test_help_pages.c holds the manual to them. */
#ifndef LANGUAGE_HELP_H
#define LANGUAGE_HELP_H

#include "base/phrase.h"
#include "program/monitor.h"

typedef enum {
    HELP_INSTRUCTION, /* any macro of a standard header */
    HELP_DIRECTIVE,
    HELP_FUNCTION,
    HELP_ROUTINE,
    HELP_SYMBOL,
    HELP_HEADER,
    HELP_CHECK,
    HELP_WARNING,
    HELP_STYLE_RULE,
    HELP_KIND_COUNT
} HelpKind;

/* ---- Operands and forms ---- */

typedef enum {
    HELP_REGISTER, /* the range is of its number */
    HELP_NUMBER,
    HELP_LABEL,   /* the range is of its distance in bytes from the instruction */
    HELP_ANYTHING /* there is no range, and the note says what it may be */
} HelpOperandKind;

typedef struct {
    const char *name;
    char letter; /* that stands for its hex digits in an encoding */
    HelpOperandKind kind;
    int32_t low, high;
    const char *note;
    bool excludes_zero;

    /* If not 0, the assembler also takes numbers as far out as this, though they change sign. */
    int32_t wraps_until;
} HelpOperand;

enum { MAX_HELP_OPERANDS = 3, MAX_HELP_FORMS = 2 };

/* One way to write an instruction, a directive or a function. */
typedef struct {
    const HelpOperand *operands[MAX_HELP_OPERANDS + 1]; /* null after the last */
    const char *effect;
    const char *encoding;  /* its bytes in memory order, as in "3d st" */
    const char *expansion; /* or the lines that it stands for */
    const char *syntax;    /* the whole form, unless it is just the name and then the operands */
} HelpForm;

/* ---- Topics ---- */

#define HELP_FLAG_NAMES "NZVC"
#define HELP_CLEARED "cleared"

/* What becomes of each flag, in the order of their names.  Null means that it is kept. */
typedef struct {
    const char *fates[4];
} HelpFlags;

/* The lines have single blanks between their parts; help_example_text puts them in columns.  Unless
 * they have a MAIN of their own they belong in a routine, which ends at any line of "...". */
typedef struct {
    const char *lines;
    const char *other_module; /* that is linked with it */
    const char *keys, *input; /* that it is given, at the keyboard and by the stream device */

    const char *result;  /* what is then so, as in "R3 = 9, Z = 0", in the debugger's terms */
    const char *display; /* the text that it leaves there */
    const char *output;  /* what it writes to the stream device, on either channel */
    const char *bytes;   /* all that it assembles to, as in "01 02" */
    const char *error;   /* the assembler's message, if that is the point of it */
    const char *mended;  /* for a check, a warning or a rule, the lines without the mistake */
} HelpExample;

/* Any pointer but the name and the summary may be null. */
typedef struct {
    HelpKind kind;
    const char *name;
    const char *summary;
    const char *details;
    const char *header; /* the standard header that defines it */
    const char *aliases[3];
    const char *alias_note;
    HelpForm forms[MAX_HELP_FORMS]; /* see help_form_count */
    HelpExample example;
    const char *see_also; /* names, with blanks between */

    /* For an instruction */
    const char *changes;        /* the registers, as in "dst" or "R1, R3" */
    const HelpFlags *flags;     /* null if it keeps them all */
    const char *on_sparrowhawk; /* what is different there */

    const MonitorRoutine *routine; /* a routine's contract */
    const char *value;             /* a symbol's, unless that is left to the linker */
} HelpTopic;

/* They are in order of kind. */
size_t help_topic_count(void);
HelpTopic help_topic(size_t index);

/* Finds the next topic, from the index `*at` on, that has this name or alias in any letter case.  A
 * check or a warning may also be named as a message names it: "[leak]", "-Wprecedence". */
bool help_find(const char *name, size_t *at, HelpTopic *topic);

size_t help_form_count(const HelpTopic *topic);

/* ---- A name that has no topic ---- */

enum { MAX_HELP_GUESSES = 4 };

/* The known names that are nearest to one that was typed. */
typedef struct {
    const char *typed;
    const char *names[MAX_HELP_GUESSES];
    size_t count;
    unsigned distance;
} HelpGuesses;

/* The first considers the names of all topics.  With the second a client adds names of its own. */
HelpGuesses help_guess(const char *typed);
void help_consider(HelpGuesses *guesses, const char *name);

/* A phrase that says that there is no help, and what to try.  The caller frees it. */
char *help_failure_text(const HelpGuesses *guesses);

/* ---- As text ---- */

const char *help_kind_name(HelpKind kind);

Phrase help_form_text(const HelpTopic *topic, const HelpForm *form); /* "ADDSI dst,const" */
Phrase help_range_text(const HelpOperand *operand);                  /* "-8 to 8, but not 0" */

/* An example's lines, in the usual columns.  The caller frees them. */
char *help_example_text(const char *lines);

void print_help_topic(FILE *stream, const HelpTopic *topic);

/* Prints each topic of that name, with an empty line between them. */
void print_help_topics(FILE *stream, const char *name);
bool help_has_topic(const char *name);

/* Prints the names of all topics but the symbols, by kind. */
void print_help_index(FILE *stream);

#endif
