/* An expression is known by the rest of its line.  Only one that would be parsed the same anywhere
 * in the run is kept, which leaves out those with a symbol or a draw of `random`. */
#include "debugger/expression/known.h"

#include "debugger/expression/parser.h"
#include "debugger/records/records.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_KNOWN = 2000, MAX_KNOWN_LENGTH = 500 };

typedef struct {
    Expression *expression; /* its own text is not to be read */
    ExpressionUse use;
    size_t length; /* of what was read */
} KnownExpression;

struct KnownExpressions {
    TextSet lines;
    KnownExpression *items; /* in the same order */
    size_t count;
};

KnownExpressions *known_expressions_create(void) {
    return allocate(1, sizeof(KnownExpressions));
}

void known_expressions_destroy(KnownExpressions *known) {
    if (!known)
        return;

    for (size_t i = 0; i < known->count; i++)
        expression_free(known->items[i].expression);
    free(known->items);
    text_set_free(&known->lines);
    free(known);
}

bool expression_read_value(const Debugger *debugger, Scanner *scanner, ExpressionUse use,
                           uint32_t *value) {
    KnownExpressions *known = debugger->known_expressions;
    const char *start = scanner->at;
    size_t length = strlen(start);
    uint32_t number = known ? text_set_find(&known->lines, start, length) : SMAL_NO_TEXT;
    if (number != SMAL_NO_TEXT && known->items[number].use == use && !scanner->mistake) {
        scanner->at += known->items[number].length;
        return evaluate_operand(debugger, scanner, known->items[number].expression, value);
    }

    ExpressionParser parser = {.debugger = debugger,
                               .scanner = scanner,
                               .module = debugger_module(debugger),
                               .place = selected_user_place(debugger)};
    Expression *expression = parse_for_use(&parser, use);
    if (!expression)
        return false;

    bool has_value = evaluate_operand(debugger, scanner, expression, value);
    bool has_room = known && known->count < MAX_KNOWN && length <= MAX_KNOWN_LENGTH;
    if (!has_room || number != SMAL_NO_TEXT || parser.may_differ_later) {
        expression_free(expression);
        return has_value;
    }

    text_set_add(&known->lines, start, length);
    APPEND(known->items, known->count,
           (KnownExpression){expression, use, (size_t)(scanner->at - start)});
    return has_value;
}
