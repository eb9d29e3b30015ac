/*     message = { text | "{" expression "}" }
 *
 * A brace that is never closed is only text. */
#include "debugger/job.h"

#include "debugger/records/field_names.h"

#include <stdlib.h>
#include <string.h>

/* The text of the next expression, for the caller to free, or NULL.  `start` is its brace. */
static char *next_expression(const char *message, const char **start) {
    *start = strchr(message, '{');
    const char *end = *start ? strchr(*start, '}') : NULL;
    if (!end)
        return NULL;
    return copy_prefix(*start + 1, (size_t)(end - *start) - 1);
}

bool check_log_message(const Debugger *debugger, const Breakpoint *breakpoint, Phrase *error) {
    uint32_t address = session_pc(debugger->session);
    if (breakpoint->addresses.count > 0)
        address = breakpoint->addresses.items[0];

    const char *rest = breakpoint->request.log_message;
    for (;;) {
        char *text = next_expression(rest, &rest);
        if (!text)
            return true;

        Expression *expression = expression_parse_at(debugger, text, address, USE_ANY, error);
        bool is_right = expression != NULL;
        rest += strlen(text) + 2;
        expression_free(expression);
        free(text);
        if (!is_right)
            return false;
    }
}

static bool print_expression(FILE *stream, Debugger *debugger, Expression *expression,
                             Phrase *error) {
    if (expression_is_string(expression)) {
        char *string = expression_evaluate_string_in_frame(debugger, expression, error);
        if (!string)
            return false;

        fputs(string, stream);
        free(string);
        return true;
    }

    uint32_t value;
    if (!expression_evaluate_in_frame(debugger, expression, &value, error))
        return false;
    fprintf(stream, "%d", (int32_t)value);
    return true;
}

static void print_value_of(FILE *stream, Debugger *debugger, const char *text) {
    Phrase error;
    Expression *expression =
        expression_parse_at(debugger, text, session_pc(debugger->session), USE_ANY, &error);
    bool is_printed = false;
    if (expression)
        is_printed = print_expression(stream, debugger, expression, &error);
    if (!is_printed)
        fprintf(stream, "(%s)", error.text);
    expression_free(expression);
}

void log_breakpoint(Debugger *debugger, const Breakpoint *breakpoint) {
    Capture capture;
    FILE *stream = capture_start(&capture);
    const char *rest = breakpoint->request.log_message;
    for (;;) {
        const char *start;
        char *text = next_expression(rest, &start);
        if (!text)
            break;

        fwrite(rest, 1, (size_t)(start - rest), stream);
        print_value_of(stream, debugger, text);
        rest = start + strlen(text) + 2;
        free(text);
    }
    fputs(rest, stream);

    char *message = capture_finish(&capture);
    if (debugger->logger.take)
        debugger->logger.take(debugger->logger.context, breakpoint, message);
    free(message);
}
