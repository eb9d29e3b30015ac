#include "debugger/backtrace.h"

#include "base/terminal_text.h"
#include "debugger/motion.h"

#include <inttypes.h>

Backtrace present_backtrace(const Debugger *debugger) {
    const Session *session = debugger->session;
    const CallStack *calls = &session->machine->calls;
    const Failure *failure = &session->progress.failure;
    Backtrace backtrace = {present_pc(debugger), calls->frames,
                           (size_t)(calls->top - calls->frames), calls->forgotten};
    if (!session_has_ended(session) || failure->kind == FAILURE_NONE ||
        failure->depth <= calls->forgotten || failure->depth > calls_depth(calls))
        return backtrace;
    backtrace.frame_count = (size_t)(failure->depth - calls->forgotten);
    const CallFrame *innermost = &calls->frames[backtrace.frame_count - 1];
    backtrace.pc = failure->kind == FAILURE_TRAP ? failure->trap.pc : innermost->entry;
    backtrace.frame_count -= failure->kind == FAILURE_TRAP;
    return backtrace;
}

/* The call that entered the routine at a level; NULL for the outermost. */
static const CallFrame *frame_at(const Backtrace *backtrace, size_t level) {
    return level < backtrace->frame_count ? &backtrace->frames[backtrace->frame_count - 1 - level]
                                          : NULL;
}

uint32_t backtrace_address(const Backtrace *backtrace, size_t level) {
    return level == 0 ? backtrace->pc : frame_at(backtrace, level - 1)->site;
}

Phrase backtrace_routine(const Debugger *debugger, const Backtrace *backtrace, size_t level) {
    const CallFrame *frame = frame_at(backtrace, level);
    uint32_t address = backtrace_address(backtrace, level);
    const SmalSymbol *nearest = lookup_label(debugger->lookup, address);
    /* After a jump to another module, the routine that was called is no longer the one running. */
    bool has_left =
        !frame || frame_is_trap(frame) ||
        lookup_module(debugger->lookup, frame->entry) != lookup_module(debugger->lookup, address);
    if (has_left && nearest)
        return phrase_of("%s", nearest->name);
    return frame ? name_address(debugger, frame->entry) : phrase_of("(start)");
}

size_t backtrace_user_level(const Debugger *debugger, const Backtrace *backtrace) {
    for (size_t level = 0; level <= backtrace->frame_count; level++) {
        uint32_t address = backtrace_address(backtrace, level);
        if (address != CALLED_BY_USER && !is_system_address(debugger, address))
            return level;
    }
    return 0;
}

static void print_level(const Debugger *debugger, FILE *stream, const Backtrace *backtrace,
                        size_t level) {
    const CallFrame *frame = frame_at(backtrace, level);
    uint32_t address = backtrace_address(backtrace, level);
    fprintf(stream, "#%-2zu ", level);
    if (address == CALLED_BY_USER) {
        fputs("(the call command)\n", stream);
        return;
    }
    print_safely(stream, "%s at %s", backtrace_routine(debugger, backtrace, level).text,
                 name_line(debugger, address).text);
    if (frame && frame_is_trap(frame))
        fprintf(stream, ", entered by %s",
                frame->entry == VECTOR_KEYBOARD ? "an interrupt" : "a trap");
    fputc('\n', stream);
}

void print_backtrace(const Debugger *debugger, FILE *stream, const Backtrace *backtrace,
                     const char *indent, size_t most) {
    size_t count = backtrace->frame_count + 1, outer = most / 3;
    for (size_t level = 0; level < count; level++) {
        if (count > most && level == most - outer) {
            fprintf(stream, "%s... %zu more\n", indent, count - most);
            level += count - most;
        }
        if (level < count) {
            fputs(indent, stream);
            print_level(debugger, stream, backtrace, level);
        }
    }
    if (backtrace->forgotten)
        fprintf(stream, "%s... and %" PRIu64 " outer calls that were too many to keep\n", indent,
                backtrace->forgotten);
}
