/* The inside of the parser.  parse.c reads the operators and terms.c what they join; then uses.c
 * sees that each part is of a kind that can be used where it stands. */
#ifndef DEBUGGER_EXPRESSION_PARSER_H
#define DEBUGGER_EXPRESSION_PARSER_H

#include "debugger/debugger.h"

#define FLOAT_SIGN 0x80000000U

typedef struct {
    const Debugger *debugger; /* may be null */
    Scanner *scanner;
    uint32_t module;
    uint32_t place;     /* whose line gives the constants their values */
    bool is_in_address; /* of a place, or of a word or string in memory */
    const char *label;  /* where a place starts, and so a name cannot be a function's */
    int term_count;
    bool may_differ_later; /* the same text might then be parsed as something else */
} ExpressionParser;

Expression *start_node(NodeKind kind, const char *start);

/* The node's text ends where the scanner is.  After a mistake, it is freed instead. */
Expression *finish_node(const ExpressionParser *parser, Expression *node);

/* A whole expression, which check_use has passed. */
Expression *parse_for_use(ExpressionParser *parser, ExpressionUse use);

Expression *parse_choice(ExpressionParser *parser);
Expression *parse_primary(ExpressionParser *parser);

/* Returns false after leaving a mistake in the scanner. */
bool check_use(Scanner *scanner, Expression *expression, ExpressionUse use);

#endif
