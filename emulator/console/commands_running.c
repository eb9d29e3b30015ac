#include "console/commands.h"

#include "base/numbers.h"
#include "base/terminal_text.h"
#include "debugger/motion.h"
#include "machine/devices.h"
#include "report/stop_report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool conclude(Debugger *debugger, Stop stop) {
    bool has_crashed = stop == STOP_LIMIT || debugger->session->progress.failure.kind;
    if (!debugger->setup.is_grading)
        print_stop(debugger, debugger->out, stop);
    else if (has_crashed || debugger_has_findings(debugger))
        print_stop_reason(debugger, debugger->out, stop);
    if (stop == STOP_LIMIT)
        return complain_at(debugger, debugger->line + strspn(debugger->line, " \t"),
                           "the limit of %" PRIu64 " step%s ran out", debugger->setup.max_steps,
                           plural(debugger->setup.max_steps));
    return stop != STOP_REFUSED && stop != STOP_HOST_FAILED;
}

bool command_continue(Debugger *debugger) {
    return scan_end(debugger) && conclude(debugger, debugger_continue(debugger));
}

bool command_step(Debugger *debugger) {
    uint64_t count = 1;
    return scan_count(debugger, &count) && conclude(debugger, debugger_step(debugger, count));
}

static bool repeat(Debugger *debugger, Stop (*run_once)(Debugger *)) {
    uint64_t count = 1;
    if (!scan_count(debugger, &count))
        return false;
    Stop stop = STOP_TIME;
    for (; count > 0 && stop == STOP_TIME; count--)
        stop = run_once(debugger);
    return conclude(debugger, stop);
}

static Stop next_line(Debugger *debugger) {
    return run_next(debugger, true);
}

static Stop next_instruction(Debugger *debugger) {
    return run_next(debugger, false);
}

bool command_next(Debugger *debugger) {
    return repeat(debugger, next_line);
}

bool command_nexti(Debugger *debugger) {
    return repeat(debugger, next_instruction);
}

bool command_finish(Debugger *debugger) {
    return scan_end(debugger) && conclude(debugger, debugger_finish(debugger));
}

bool command_until(Debugger *debugger) {
    size_t count;
    uint32_t *addresses = read_place(debugger, present_module(debugger), &count);
    bool is_right =
        addresses && scan_end(debugger) &&
        conclude(debugger, run_to_goal(debugger, (Goal){FOREVER, 0, addresses, count, false}));
    free(addresses);
    return is_right;
}

bool command_call(Debugger *debugger) {
    scan_peek(debugger);
    const char *start = debugger->at;
    if (!begin_call(debugger))
        return false;
    Stop stop = debugger_continue(debugger);
    return conclude(debugger, stop) &&
           (stop != STOP_ENDED || complain_at(debugger, start, "this routine did not return"));
}

bool command_reverse_step(Debugger *debugger) {
    uint64_t count = 1;
    return scan_count(debugger, &count) &&
           conclude(debugger, debugger_reverse_step(debugger, count));
}

bool command_reverse_next(Debugger *debugger) {
    return repeat(debugger, run_reverse_next);
}

bool command_reverse_finish(Debugger *debugger) {
    return scan_end(debugger) && conclude(debugger, run_reverse_finish(debugger));
}

bool command_reverse_continue(Debugger *debugger) {
    return scan_end(debugger) && conclude(debugger, debugger_reverse_continue(debugger));
}

static void print_last_write(Debugger *debugger, const Change *change, uint64_t time) {
    const Machine *machine = debugger->session->machine;
    uint32_t value = machine->state.r[change->target.register_number];
    if (!change->target.register_number)
        bus_peek(machine, change->target.address, &value);
    print_change(debugger, debugger->out, change);
    fprintf(debugger->out, "`reverse-step %" PRIu64 "` goes back to there.%s\n",
            machine_time(machine) - time,
            value == change->new_value ? "" : " A command has changed it since.");
}

bool command_last_write(Debugger *debugger) {
    Target target;
    if (!read_target(debugger, present_module(debugger), &target) || !scan_end(debugger))
        return false;
    Change change;
    uint64_t time;
    Stop found = find_last_write(debugger, target, &change, &time);
    if (found == STOP_OBSERVER)
        print_last_write(debugger, &change, time);
    else if (found == STOP_INTERRUPTED)
        print_stop_reason(debugger, debugger->out, found);
    else
        print_safely(debugger->out, "No instruction has written %s since power-on.\n",
                     name_target(debugger, target).text);
    return true;
}
