/* The commands that move the machine, forwards or backwards. */
#include "console/operands.h"

#include "base/numbers.h"
#include "debugger/records/records.h"
#include "report/stop_report.h"

#include <inttypes.h>
#include <string.h>

/* ---- After a motion ---- */

void console_show_stop(Console *console, const Stop *stop) {
    const ConsoleSettings *settings = &console->settings;
    if (settings->show_stop)
        settings->show_stop(settings->context, settings->out, stop);
    else if (stop == &console->debugger->stop)
        print_stop(settings->out, console->debugger);
    else
        print_present_place(settings->out, console->debugger);
}

bool conclude_motion(Console *console, Scanner *line) {
    Debugger *debugger = console->debugger;
    const Stop *stop = &debugger->stop;
    if (error_of_stop(stop)) {
        scan_fail(line, "%s", error_of_stop(stop));
        console_print_mistake(console);
    }

    if (!console->settings.is_grading)
        console_show_stop(console, stop);
    else if (debugger_has_crashed(debugger) || debugger_has_findings(debugger))
        print_stop_reason(console->settings.out, debugger);
    if (stop_has_place(stop))
        console_show_displays(console);

    if (stop->reason == STOP_LIMIT) {
        uint64_t limit = debugger->setup.max_steps;
        return scan_fail_at(line, line->line + strspn(line->line, " \t"),
                            "the limit of %" PRIu64 " step%s ran out", limit, plural(limit));
    }
    return stop->reason != STOP_REFUSED && stop->reason != STOP_HOST_FAILED;
}

/* ---- Plain motions ---- */

static bool conclude_move(Console *console, Scanner *line) {
    const Debugger *debugger = console->debugger;
    const SmalSymbol *main_label = lookup_symbol(debugger->lookup, "MAIN", NO_MODULE);
    if (!main_label || session_pc(debugger->session) != main_label->value.offset)
        console->case_notes.has_run_own_code = true;
    console->case_notes.has_monitors_result = false;

    if (!conclude_motion(console, line))
        return false;
    return check_unfinished_call(console, line);
}

bool console_move(Console *console, Scanner *line, Motion motion) {
    if (!scan_end(line))
        return false;

    motion.explains_crash = true;
    return console_await(console, &motion, conclude_move);
}

static bool move_by_count(Console *console, Scanner *line, MotionKind kind) {
    Motion motion = {.kind = kind, .count = 1};
    if (!read_last_count(console->debugger, line, &motion.count))
        return false;
    return console_move(console, line, motion);
}

bool command_continue(Console *console, Scanner *line) {
    return console_move(console, line, (Motion){.kind = MOTION_CONTINUE});
}

bool command_step(Console *console, Scanner *line) {
    return move_by_count(console, line, MOTION_STEP);
}

bool command_step_line(Console *console, Scanner *line) {
    return move_by_count(console, line, MOTION_STEP_LINE);
}

bool command_next(Console *console, Scanner *line) {
    return move_by_count(console, line, MOTION_NEXT);
}

bool command_nexti(Console *console, Scanner *line) {
    return move_by_count(console, line, MOTION_NEXT_INSTRUCTION);
}

bool command_finish(Console *console, Scanner *line) {
    return console_move(console, line,
                        (Motion){MOTION_FINISH, .level = selected_frame(console->debugger)});
}

/* until = "poll" | place.  A program's own label of that name comes first. */
bool command_until(Console *console, Scanner *line) {
    const Lookup *lookup = console->debugger->lookup;
    Scanner rest = *line;
    if (!lookup_symbol(lookup, "poll", NO_MODULE) && scan_accept_word(&rest, "poll")) {
        if (!scan_peek(&rest)) {
            *line = rest;
            return console_move(console, line, (Motion){.kind = MOTION_UNTIL_POLL});
        }
    }

    uint64_t number;
    if (peek_lone_number(line, &number) && is_number_in_monitor(console->debugger, number))
        console_note_bare_address(console, number);

    PlaceOperand place;
    bool has_begun = false;
    if (read_place(console->debugger, line, &place))
        has_begun =
            console_move(console, line, (Motion){MOTION_UNTIL, .addresses = place.addresses});

    place_operand_free(&place);
    return has_begun;
}

bool command_goto_step(Console *console, Scanner *line) {
    if (!scan_peek(line))
        return scan_fail(line, "expected the number of a step; `info history` gives this one's");
    return move_by_count(console, line, MOTION_GO_TO_STEP);
}

bool command_reverse_step(Console *console, Scanner *line) {
    return move_by_count(console, line, MOTION_REVERSE_STEP);
}

bool command_reverse_step_line(Console *console, Scanner *line) {
    return move_by_count(console, line, MOTION_REVERSE_STEP_LINE);
}

bool command_reverse_next(Console *console, Scanner *line) {
    return move_by_count(console, line, MOTION_REVERSE_NEXT);
}

bool command_reverse_finish(Console *console, Scanner *line) {
    return console_move(
        console, line, (Motion){MOTION_REVERSE_FINISH, .level = selected_frame(console->debugger)});
}

bool command_reverse_continue(Console *console, Scanner *line) {
    return console_move(console, line, (Motion){.kind = MOTION_REVERSE_CONTINUE});
}

/* ---- last-write ---- */

static bool conclude_last_write(Console *console, Scanner *line) {
    (void)line;
    print_stop_reason(console->settings.out, console->debugger);
    return true;
}

bool command_last_write(Console *console, Scanner *line) {
    Motion search = {.kind = MOTION_FIND_LAST_WRITE};
    if (!read_target(console->debugger, line, &search.target))
        return false;
    if (!scan_end(line))
        return false;
    return console_await(console, &search, conclude_last_write);
}
