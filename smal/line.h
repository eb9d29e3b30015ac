/* The parts of a line of SMAL, found without assembling it.  Any bytes are a line, so this works
 * on text that is half typed.  It allocates nothing.
 *
 *     AGAIN:  LOAD    R3,R2,COUNT     ; fetch it          LIMIT   =:      80
 *     labels  operation               comment             target  operation
 *                     operands                                            operands
 *             statement -----------                       statement -------
 *
 *     SmalLine line = smal_line_parse(text, size);
 *     underline(text + line.statement.start, line.statement.end - line.statement.start);
 *
 *     SmalLineToken token = {0};
 *     while (smal_line_next_token(&line, &token))
 *         colour(token.extent, token.kind);
 *
 * Only an assembly knows what a name means (see index.h).  So a label that lacks its colon is
 * taken for an operation, and TITLE, SUBTITLE, ERROR, MACRO and ENDMAC for the directives. */
#ifndef SMAL_LINE_H
#define SMAL_LINE_H

#include <stdbool.h>
#include <stddef.h>

/* The columns from one tab stop to the next. */
enum { SMAL_TAB_WIDTH = 8 };

/* The bytes of a line from `start` up to but not including `end`.  The first byte is 0, and a tab
 * is one byte. */
typedef struct {
    size_t start, end;
} SmalExtent;

typedef enum {
    SMAL_LINE_NO_STATEMENT, /* at most labels and a comment */
    SMAL_LINE_OPERATION,    /* a directive, or a call of a macro */
    SMAL_LINE_ASSIGNMENT,   /* to a symbol or to `.`; the operation is = or =: */
    SMAL_LINE_TEXT,         /* TITLE, SUBTITLE or ERROR, whose operand is the whole rest */
    SMAL_LINE_UNKNOWN       /* it starts as no statement can; no operation or operands */
} SmalLineForm;

/* No part starts with a blank, and only the comment may end with one.  A part that is absent is
 * empty: at 0 for `weak` and `labels`, at `size` for the comment, and otherwise where it would
 * have stood. */
typedef struct {
    const char *text; /* the caller's */
    size_t size;      /* up to the first CR or LF */
    SmalLineForm form;

    SmalExtent weak;      /* .WEAK */
    SmalExtent labels;    /* all of them, with their colons */
    SmalExtent statement; /* the next three together */
    SmalExtent target, operation, operands;
    SmalExtent comment; /* with its semicolon */

    /* Its form is unknown, a token is flawed, or its parentheses do not match. */
    bool is_flawed;

    /* How many macro definitions enclose this line, and the next.  The MACRO and ENDMAC lines are
     * outside their own definition. */
    size_t macro_depth, next_macro_depth;
} SmalLine;

/* Takes the line to be outside any macro definition.  The text needs no terminator. */
SmalLine smal_line_parse(const char *text, size_t size);

/* For going through a file in order, starting from a zeroed `previous`.  This is right inside
 * macro definitions too, where apostrophes join names, as in L'N, and quotes are doubled. */
SmalLine smal_line_parse_next(const SmalLine *previous, const char *text, size_t size);

/* Steps through the operands, which are parted by the commas outside strings and parentheses.
 * Start from a zeroed extent.  One that is left out, as in A,,C, is empty. */
bool smal_line_next_operand(const SmalLine *line, SmalExtent *operand);

/* Zeroed if there is none. */
SmalExtent smal_line_last_operand(const SmalLine *line);

typedef enum {
    SMAL_TOKEN_LABEL,     /* without its colon */
    SMAL_TOKEN_OPERATION, /* .WEAK is one too */
    SMAL_TOKEN_NAME,
    SMAL_TOKEN_NUMBER,
    SMAL_TOKEN_STRING,      /* with its quotes */
    SMAL_TOKEN_PUNCTUATION, /* one character */
    SMAL_TOKEN_TEXT,        /* the operand of a SMAL_LINE_TEXT */
    SMAL_TOKEN_COMMENT,
    SMAL_TOKEN_FOREIGN /* a control character, or one outside ASCII */
} SmalLineTokenKind;

typedef struct {
    SmalLineTokenKind kind;
    SmalExtent extent;
    bool is_flawed; /* a bad number, a string that is never closed, or a foreign character */
} SmalLineToken;

/* Steps through everything in the line but its blanks.  Start from a zeroed token. */
bool smal_line_next_token(const SmalLine *line, SmalLineToken *token);

#endif
