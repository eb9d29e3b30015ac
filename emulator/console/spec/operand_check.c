/* Reads a command's operands with no program, and so finds the mistakes that every submission would
 * meet.  It uses the command's own reader where that needs no machine.  A name that could be a
 * submission's symbol or file is never a mistake here. */
#include "console/spec/spec_check.h"

#include "base/numbers.h"
#include "console/operands.h"

#include <stdlib.h>

typedef bool OperandCheck(Scanner *line);

/* ---- Parts ---- */

static bool check_expression(Scanner *line, ExpressionUse use) {
    Expression *expression = read_expression(NULL, line, use);
    bool is_right = expression != NULL;
    expression_free(expression);
    return is_right;
}

/* One that is watched, displayed or a condition may have no value at times. */
static bool check_kept_expression(Scanner *line, ExpressionUse use) {
    Expression *expression = expression_read(NULL, line, NO_MODULE, use);
    bool is_right = expression != NULL;
    expression_free(expression);
    return is_right;
}

static bool check_last_condition(Scanner *line) {
    if (scan_accept_word(line, "if"))
        check_kept_expression(line, USE_INTEGER);
    return scan_end(line);
}

static bool check_number(Scanner *line) {
    const char *start = scan_next(line);
    uint64_t number;
    if (!read_number(&line->at, 0, &number) || number == 0 || number > INT32_MAX)
        return scan_fail_at(line, start, "expected the number of a breakpoint or a display");
    return true;
}

static bool check_word(Scanner *line, const char *what) {
    free(scan_word(line, what));
    return scan_end(line);
}

/* ---- Whole lines.  The scanner keeps the first mistake, so these need not stop at one. ---- */

static bool check_value(Scanner *line) {
    uint32_t value;
    return read_last_value(NULL, line, &value);
}

static bool check_optional_count(Scanner *line) {
    uint64_t count;
    return read_last_count(NULL, line, &count);
}

static bool check_count(Scanner *line) {
    if (!scan_peek(line))
        return scan_fail(line, "expected a number");
    return check_optional_count(line);
}

static bool check_place(Scanner *line) {
    check_place_syntax(line);
    return scan_end(line);
}

static bool check_optional_place(Scanner *line) {
    if (!scan_peek(line))
        return true;
    return check_place(line);
}

static bool check_range(Scanner *line) {
    if (scan_peek(line))
        check_place_syntax(line);
    if (scan_accept(line, ","))
        return check_place(line);
    return scan_end(line);
}

static bool check_target(Scanner *line) {
    check_expression(line, USE_PLACE);
    return scan_end(line);
}

static bool check_break(Scanner *line) {
    if (scan_peek(line))
        check_place_syntax(line);
    return check_last_condition(line);
}

static bool check_watch(Scanner *line) {
    check_kept_expression(line, USE_INTEGER);
    return check_last_condition(line);
}

static bool check_delete(Scanner *line) {
    while (scan_peek(line) && !line->mistake) {
        check_expression(line, USE_INTEGER);
        scan_accept(line, ",");
    }
    return !line->mistake;
}

static bool check_numbers(Scanner *line) {
    while (scan_peek(line) && !line->mistake) {
        check_number(line);
        if (scan_accept(line, "-"))
            check_number(line);
        scan_accept(line, ",");
    }
    return !line->mistake;
}

static bool check_ignore(Scanner *line) {
    check_number(line);
    return check_count(line);
}

static bool check_condition(Scanner *line) {
    check_number(line);
    if (scan_peek(line)) {
        scan_accept_word(line, "if");
        check_kept_expression(line, USE_INTEGER);
    }
    return scan_end(line);
}

static bool check_info(Scanner *line) {
    CommandAction *topic = read_topic(line);
    if (topic == info_symbol && scan_peek(line))
        return check_value(line);

    line->at += scan_name_length(line);
    return scan_end(line);
}

static bool check_print(Scanner *line) {
    check_expression(line, USE_ANY);
    return scan_end(line);
}

static bool check_display(Scanner *line) {
    if (is_display_size(scan_next(line)))
        return read_last_display_size(line, &(MachineConfig){0});
    if (scan_peek(line))
        check_kept_expression(line, USE_WORD);
    return scan_end(line);
}

static bool check_backtrace(Scanner *line) {
    scan_accept_word(line, "full");
    return check_optional_count(line);
}

static bool check_screen(Scanner *line) {
    if (scan_accept_word(line, "save"))
        return check_word(line, "a name for the screen");
    return scan_end(line);
}

static bool check_set(Scanner *line) {
    return read_and_set(NULL, line);
}

static bool check_type(Scanner *line) {
    size_t count;
    free(read_keys(NULL, line, &count));
    return !line->mistake;
}

static bool check_file(Scanner *line) {
    return check_word(line, "the name of a file");
}

static bool check_input(Scanner *line) {
    if (scan_accept_word(line, "file"))
        return check_file(line);

    size_t size;
    free(scan_string(line, "`file` and its name, or the text", &size));
    return scan_end(line);
}

static bool check_machine(Scanner *line) {
    Setup setup = standard_setup();
    return read_machine(line, &setup);
}

static bool check_limit(Scanner *line) {
    uint64_t steps;
    return read_limit(line, &steps);
}

static bool check_check(Scanner *line) {
    bool turns_on;
    CheckSet named;
    return read_check(line, &turns_on, &named);
}

/* A command whose row shows no operands needs no entry.  spec.c and spec_check.c read the rest. */
static const struct {
    CommandAction *action;
    OperandCheck *check;
} operand_checks[] = {
    {command_step, check_optional_count},
    {command_step_line, check_optional_count},
    {command_next, check_optional_count},
    {command_nexti, check_optional_count},
    {command_until, check_place},
    {command_reverse_step, check_optional_count},
    {command_reverse_step_line, check_optional_count},
    {command_reverse_next, check_optional_count},
    {command_goto_step, check_count},
    {command_last_write, check_target},
    {command_break, check_break},
    {command_tbreak, check_break},
    {command_watch, check_watch},
    {command_rwatch, check_watch},
    {command_disable, check_numbers},
    {command_enable, check_numbers},
    {command_ignore, check_ignore},
    {command_condition, check_condition},
    {command_delete, check_delete},
    {command_info, check_info},
    {command_print, check_print},
    {command_printf, check_printf},
    {command_examine, check_place},
    {command_list, check_optional_place},
    {command_disassemble, check_range},
    {command_display, check_display},
    {command_undisplay, check_numbers},
    {command_backtrace, check_backtrace},
    {command_frame, check_optional_count},
    {command_up, check_optional_count},
    {command_down, check_optional_count},
    {command_screen, check_screen},
    {command_set, check_set},
    {command_type, check_type},
    {command_input, check_input},
    {command_repeat, check_count},
    {command_while, check_value},
    {command_if, check_value},
    {command_else, read_else},
    {command_link, check_file},
    {command_machine, check_machine},
    {command_limit, check_limit},
    {command_check, check_check},
    {command_source, check_file},
};

void check_operands(const Command *command, Scanner *line) {
    CommandAction *action = command->action;
    if (action == command_print || action == command_display || action == command_examine)
        check_format(line, command);

    for (size_t i = 0; i < COUNT_OF(operand_checks); i++) {
        if (operand_checks[i].action == action) {
            operand_checks[i].check(line);
            return;
        }
    }

    if (command->operands[0] == '\0')
        scan_end(line);
}
