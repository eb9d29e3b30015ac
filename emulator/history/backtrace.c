#include "history/backtrace.h"

Backtrace present_backtrace(const Session *session) {
    const CallStack *calls = &session->machine->calls;
    Backtrace backtrace = {session_pc(session), calls->frames, (size_t)(calls->top - calls->frames),
                           calls->forgotten};

    const Failure *failure = &session->progress.failure;
    bool frame_is_kept = failure->depth > calls->forgotten && failure->depth <= calls_depth(calls);
    if (!session_has_ended(session) || !session_has_failed(session))
        return backtrace;

    /* A stray jump may lead into the monitor's code for traps, with no trap at all. */
    bool has_trapped = failure->kind == FAILURE_TRAP && failure->trap.time > 0;
    if (failure->kind == FAILURE_TRAP)
        backtrace.pc = has_trapped ? failure->trap.pc : session->exits.unhandled_trap;
    if (!frame_is_kept)
        return backtrace;

    backtrace.frame_count = (size_t)(failure->depth - calls->forgotten);
    if (has_trapped)
        backtrace.frame_count--; /* the trap's own */
    else if (failure->kind != FAILURE_TRAP)
        backtrace.pc = calls->frames[backtrace.frame_count - 1].entry;
    return backtrace;
}

const CallFrame *backtrace_frame(const Backtrace *backtrace, size_t level) {
    if (level >= backtrace->frame_count)
        return NULL;
    return &backtrace->frames[backtrace->frame_count - 1 - level];
}

uint32_t backtrace_address(const Backtrace *backtrace, size_t level) {
    if (level == 0)
        return backtrace->pc;
    return backtrace->frames[backtrace->frame_count - level].site;
}

Phrase backtrace_routine(const Lookup *lookup, const Backtrace *backtrace, size_t level) {
    const CallFrame *frame = backtrace_frame(backtrace, level);
    uint32_t address = backtrace_address(backtrace, level);

    /* After a jump to another module, the routine that was called is no longer the one running. */
    bool is_as_called = frame && !frame_is_trap(frame) &&
                        lookup_module(lookup, frame->entry) == lookup_module(lookup, address);
    const SmalSymbol *nearest = lookup_label(lookup, address);
    if (!is_as_called && nearest)
        return phrase_of("%s", nearest->name);
    if (!frame)
        return phrase_of("(start)");

    /* Nor is it after a lost return, or a throw that left R2 as it was. */
    uint32_t other = is_as_called && !is_system_address(lookup, address)
                         ? routine_strayed_into(lookup_routines(lookup), frame->entry, address)
                         : NO_ROUTINE;
    bool has_strayed =
        other != NO_ROUTINE && lookup_module(lookup, other) == lookup_module(lookup, address);
    return name_address(lookup, has_strayed ? other : frame->entry);
}

size_t backtrace_user_level(const Lookup *lookup, const Backtrace *backtrace) {
    for (size_t level = 0; level <= backtrace->frame_count; level++) {
        uint32_t address = backtrace_address(backtrace, level);
        if (address != CALLED_BY_USER && !is_system_address(lookup, address))
            return level;
    }
    return 0;
}

uint32_t backtrace_user_address(const Lookup *lookup, const Backtrace *backtrace) {
    return backtrace_address(backtrace, backtrace_user_level(lookup, backtrace));
}

uint32_t present_module(const Session *session, const Lookup *lookup) {
    const CallStack *calls = &session->machine->calls;
    const CallFrame *frame = calls->top;
    uint32_t address = session_pc(session);

    while (is_system_address(lookup, address)) {
        if (frame == calls->frames)
            return NO_MODULE;
        frame--;
        address = frame->site;
    }
    return lookup_module(lookup, address);
}
