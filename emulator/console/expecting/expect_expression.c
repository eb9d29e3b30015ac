/* `expect EXPR`.  When it fails, the values in the part that is false are shown: first each side of
 * a comparison, and then the terms that went into it. */
#include "console/expecting/expectation.h"

#include "base/numbers.h"
#include "report/inspect.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES_SHOWN = 200 };

typedef struct {
    const Debugger *debugger;
    FILE *stream;
    TextList shown;
} ValueList;

static bool is_true(const Debugger *debugger, const Expression *expression) {
    uint32_t value = 0;
    Phrase error;
    expression_evaluate(debugger, expression, &value, &error);
    return value != 0;
}

/* ---- One value ---- */

/* Returns false if that text has been shown already. */
static bool start_row(ValueList *list, const Expression *term) {
    char *text = copy_prefix(term->text, term->length);
    bool is_new = !text_list_has(&list->shown, text);
    if (is_new) {
        text_list_add(&list->shown, text);
        print_safely(list->stream, "    %s is ", text);
    }

    free(text);
    return is_new;
}

static void show_string(ValueList *list, const Expression *term) {
    Phrase error;
    char *text = expression_evaluate_string(list->debugger, term, &error);
    if (!text)
        return;

    if (start_row(list, term)) {
        size_t length = strlen(text);
        print_quoted(list->stream, text, (size_t)lesser(length, MAX_BYTES_SHOWN));
        fputs(length > MAX_BYTES_SHOWN ? "...\n" : "\n", list->stream);
    }
    free(text);
}

static void explain_hidden_flag(const ValueList *list, const SmalSymbol *symbol) {
    RegisterId id;
    if (!register_named(symbol->name, strlen(symbol->name), &id) || id < REGISTER_C)
        return;

    const SmalDebugTable *table = &list->debugger->program->table;
    print_safely(
        list->stream, "    %s is the program's own symbol, from %s; for the flag, write PSW.%c\n",
        symbol->name, table->modules[symbol->module].name, toupper((unsigned char)symbol->name[0]));
}

/* A term that && or || passed over may have no value, and is then left out. */
static void show_value(ValueList *list, const Expression *term, bool is_float) {
    uint32_t value;
    Phrase error;
    if (!expression_evaluate(list->debugger, term, &value, &error))
        return;
    if (!start_row(list, term))
        return;

    if (is_float)
        fprintf(list->stream, "%.9g (#%08X)\n", (double)float_of_word(value), value);
    else
        fprintf(list->stream, "%s\n", name_value(value).text);
    if (term->symbol)
        explain_hidden_flag(list, term->symbol);
}

/* ---- Which values ---- */

static bool is_literal(const Expression *expression) {
    NodeKind kind = expression->kind;
    return !expression->symbol && (kind == NODE_NUMBER || kind == NODE_FLOAT || kind == NODE_TEXT);
}

static bool is_term(const Expression *expression) {
    if (expression->symbol)
        return expression->symbol->kind == SMAL_SYMBOL_CONSTANT ||
               register_named(expression->text, expression->length, &(RegisterId){0});
    return expression->kind >= NODE_REGISTER && expression->kind <= NODE_NEAR;
}

static void show_operand(ValueList *list, const Expression *operand, bool is_float);

static void show_terms_in(ValueList *list, const Expression *expression) {
    for (size_t i = 0; i < COUNT_OF(expression->operands) && expression->operands[i]; i++) {
        const Expression *operand = expression->operands[i];
        if (expression->kind == NODE_NEAR || is_term(operand))
            show_operand(list, operand, expression->kind == NODE_NEAR);
        else
            show_terms_in(list, operand);
    }
}

static void show_operand(ValueList *list, const Expression *operand, bool is_float) {
    if (is_literal(operand))
        return;

    if (operand->kind == NODE_STRING)
        show_string(list, operand);
    else if (operand->kind != NODE_NEAR)
        show_value(list, operand, is_float);
    show_terms_in(list, operand);
}

static void explain(ValueList *list, const Expression *expression) {
    const Expression *left = expression->operands[0], *right = expression->operands[1];

    if (expression->kind == NODE_AND) {
        explain(list, is_true(list->debugger, left) ? right : left);
    } else if (expression->kind == NODE_OR) {
        explain(list, left);
        explain(list, right);
    } else if (expression->kind >= NODE_LESS) {
        show_operand(list, left, right->kind == NODE_FLOAT);
        show_operand(list, right, left->kind == NODE_FLOAT);
    } else if (expression->kind == NODE_NOT) {
        show_operand(list, left, false);
    } else {
        show_operand(list, expression, false);
    }
}

/* ---- The whole ---- */

static bool try_truth(const Trial *trial, const Expression *expression) {
    const Debugger *debugger = trial->console->debugger;
    uint32_t value;
    Phrase error;
    bool has_value = expression_evaluate(debugger, expression, &value, &error);
    if (has_value && value != 0)
        return true;

    ValueList list = {.debugger = debugger};
    if (has_value) {
        list.stream = fail_trial(trial, "expected %.*s", (int)expression->length, expression->text);
        explain(&list, expression);
    } else {
        list.stream = fail_trial(trial, "%s", error.text);
        show_terms_in(&list, expression);
    }

    text_list_free(&list.shown);
    return false;
}

bool try_expression(const Trial *trial) {
    const Debugger *debugger = trial->console->debugger;
    Scanner *line = trial->line;
    line->at = trial->expectation->place;
    Expression *expression =
        expression_read(debugger, line, debugger_module(debugger), USE_INTEGER);

    if (!expression && trial->expectation->message) {
        Phrase cause = phrase_of("%s", line->mistake);
        scanner_forget_mistake(line);
        fail_trial(trial, "%s", cause.text);
    }
    if (!expression)
        return false;

    bool is_met = try_truth(trial, expression);
    expression_free(expression);
    return is_met;
}
