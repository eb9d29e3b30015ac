#include "report/panes/call_rows.h"

#include "debugger/records/records.h"

ShownLine shown_line(const Lookup *lookup, uint32_t file, uint32_t number) {
    size_t length;
    if (!lookup_source_line(lookup, file, number, &length))
        return (ShownLine){0};
    return (ShownLine){lookup_table(lookup)->files[file], number};
}

ShownLine shown_line_at(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = lookup_span(lookup, address);
    if (!span || span->line == 0)
        return (ShownLine){0};
    return shown_line(lookup, span->file, span->line);
}

static const char *describe_entry(const CallFrame *frame) {
    if (!frame || !frame_is_trap(frame))
        return "";
    return frame->entry == VECTOR_KEYBOARD ? ", entered by an interrupt" : ", entered by a trap";
}

CallRow call_row(const Debugger *debugger, size_t level) {
    const Lookup *lookup = debugger->lookup;
    Backtrace backtrace = present_backtrace(debugger->session);
    uint32_t address = frame_pc(debugger, level);

    CallRow row = {.name = phrase_of("%s%s", backtrace_routine(lookup, &backtrace, level).text,
                                     describe_entry(backtrace_frame(&backtrace, level))),
                   .address = address,
                   .line = shown_line_at(lookup, address),
                   .is_system = is_system_address(lookup, address)};
    if (backtrace_address(&backtrace, level) == CALLED_BY_USER)
        row.name = phrase_of("(the call command)");

    /* The machine starts where it halts, but nothing is exiting yet. */
    if (session_time(debugger->session) == 0 && address == 0 && row.is_system)
        row.name = phrase_of("(power-on)");
    return row;
}

size_t innermost_user_level(const Debugger *debugger) {
    Backtrace backtrace = present_backtrace(debugger->session);
    return backtrace_user_level(debugger->lookup, &backtrace);
}

ShownLine line_of_breakpoint(const Lookup *lookup, const Breakpoint *breakpoint) {
    if (breakpoint->remark.macro_line != 0)
        return (ShownLine){breakpoint->remark.macro_file.text, breakpoint->remark.macro_line};
    if (breakpoint->addresses.count == 0)
        return (ShownLine){0};
    return shown_line_at(lookup, breakpoint->addresses.items[0]);
}
