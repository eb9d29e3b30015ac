/* The parts of a topic as plain text, for any front end to lay out. */
#include "language/help.h"

#include "smal/line.h"

#include <string.h>

const char *help_kind_name(HelpKind kind) {
    static const char *const names[HELP_KIND_COUNT] = {
        [HELP_INSTRUCTION] = "instruction", [HELP_DIRECTIVE] = "directive",
        [HELP_FUNCTION] = "function",       [HELP_ROUTINE] = "monitor routine",
        [HELP_SYMBOL] = "symbol",           [HELP_HEADER] = "standard header",
        [HELP_CHECK] = "run-time check",    [HELP_WARNING] = "warning",
        [HELP_STYLE_RULE] = "style rule",
    };
    return names[kind];
}

Phrase help_form_text(const HelpTopic *topic, const HelpForm *form) {
    if (form->syntax)
        return phrase_of("%s", form->syntax);

    Phrase text = phrase_of("%s", topic->name);
    for (size_t i = 0; form->operands[i]; i++)
        text = phrase_of("%s%c%s", text.text, i == 0 ? ' ' : ',', form->operands[i]->name);
    return text;
}

Phrase help_range_text(const HelpOperand *operand) {
    int low = operand->low, high = operand->high;

    switch (operand->kind) {
    case HELP_REGISTER:
        return phrase_of("R%d to R%d", low, high);
    case HELP_NUMBER:
        return phrase_of("%d to %d%s", low, high, operand->excludes_zero ? ", but not 0" : "");
    case HELP_LABEL:
        return phrase_of("in this module, %d to %d bytes away", low, high);
    default:
        return phrase_of("%s", operand->note);
    }
}

/* ---- Examples ---- */

enum { OPERATION_COLUMN = 8, OPERAND_COLUMN = 16, COMMENT_COLUMN = 32 };

/* Prints a part of a line at its column, or after one blank if that is past.  Returns the width. */
static int print_part(FILE *stream, int width, int column, const SmalLine *line, SmalExtent part) {
    int length = (int)(part.end - part.start);
    if (length == 0)
        return width;

    int padding = column - width;
    if (padding < 1 && width > 0)
        padding = 1;
    return width + fprintf(stream, "%*s%.*s", padding, "", length, line->text + part.start);
}

static void print_example_line(FILE *stream, const char *text) {
    SmalLine line = smal_line_parse(text, strcspn(text, "\n"));
    int width = print_part(stream, 0, 0, &line, line.labels);

    if (line.weak.end > 0 || line.form == SMAL_LINE_UNKNOWN || line.is_flawed) {
        width = print_part(stream, width, OPERATION_COLUMN, &line, line.weak);
        width = print_part(stream, width, width > 0 ? OPERAND_COLUMN : OPERATION_COLUMN, &line,
                           line.statement);
    } else {
        width = print_part(stream, width, 0, &line, line.target);
        width = print_part(stream, width, OPERATION_COLUMN, &line, line.operation);
        width = print_part(stream, width, OPERAND_COLUMN, &line, line.operands);
    }

    print_part(stream, width, width > 0 ? COMMENT_COLUMN : 0, &line, line.comment);
    fputc('\n', stream);
}

char *help_example_text(const char *lines) {
    Capture text;
    FILE *stream = capture_start(&text);
    for (const char *line = lines; *line; line = strchr(line, '\n') + 1)
        print_example_line(stream, line);
    return capture_finish(&text);
}
