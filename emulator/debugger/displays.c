#include "debugger/debugger.h"

#include <stdlib.h>
#include <string.h>

const DisplayedExpression *debugger_add_display(Debugger *debugger, const char *expression,
                                                char format, Phrase *error) {
    Expression *parsed =
        expression_parse(debugger, expression, debugger_module(debugger), USE_WORD, error);
    if (!parsed)
        return NULL;
    expression_free(parsed);

    DisplayedExpressions *displays = &debugger->displays;
    displays->last_number++;
    APPEND(displays->items, displays->count,
           (DisplayedExpression){displays->last_number, copy_text(expression), format});
    return &displays->items[displays->count - 1];
}

bool debugger_delete_display(Debugger *debugger, unsigned number) {
    DisplayedExpressions *displays = &debugger->displays;
    for (size_t i = 0; i < displays->count; i++) {
        DisplayedExpression *display = &displays->items[i];
        if (display->number != number)
            continue;

        free(display->expression);
        displays->count--;
        memmove(display, display + 1, (displays->count - i) * sizeof *display);
        return true;
    }
    return false;
}

void debugger_delete_displays_after(Debugger *debugger, unsigned number) {
    DisplayedExpressions *displays = &debugger->displays;
    while (displays->count > 0 && displays->items[displays->count - 1].number > number)
        debugger_delete_display(debugger, displays->items[displays->count - 1].number);
}
