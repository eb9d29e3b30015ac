/* Running backwards: each stretch between two snapshots is replayed, latest first, to find the last
 * moment in it that the run would have stopped. */
#include "debugger/motion.h"

#include "console/scanner.h"
#include "debugger/places.h"

typedef struct {
    Debugger *debugger;
    uint64_t earliest;
    bool heeds_breakpoints;
    bool seeks_call; /* the one made at `site` from `depth` */
    uint32_t site;
    uint64_t depth;

    Stop found; /* the latest so far, and when */
    uint64_t time;
    Hit hit;
} Search;

static void note(Search *search, Stop found, uint64_t time) {
    search->found = found;
    search->time = time;
    search->hit = search->debugger->breakpoints.hit;
    search->debugger->breakpoints.hit = (Hit){0};
}

static void examine_place(Search *search) {
    Debugger *debugger = search->debugger;
    if (search->heeds_breakpoints && breakpoints_test(debugger))
        note(search, STOP_MARK, session_time(debugger->session));
    else if (search->seeks_call && present_pc(debugger) == search->site &&
             call_depth(debugger) == search->depth)
        note(search, STOP_TIME, session_time(debugger->session));
}

static void replay(Search *search, uint64_t start, uint64_t end) {
    Session *session = search->debugger->session;
    session_seek(session, start);
    while (session_time(session) < end) {
        examine_place(search);
        if (session_run(session, end) == STOP_OBSERVER)
            note(search, STOP_OBSERVER, session_time(session) - 1);
    }
}

/* Returns what was found, or STOP_NONE.  The session is left at some earlier time. */
static Stop search_back(Search *search) {
    Session *session = search->debugger->session;
    const FrontEnd *front_end = &search->debugger->front_end;
    search->debugger->breakpoints.hit = (Hit){0};
    session->ignores_idle = true;
    for (uint64_t end = session_time(session); end > search->earliest && !search->found;) {
        uint64_t start = timeline_time_at(session->timeline, end - 1);
        start = start > search->earliest ? start : search->earliest;
        replay(search, start, end);
        end = start;
        if (!search->found && front_end->is_interrupted &&
            front_end->is_interrupted(front_end->context))
            note(search, STOP_INTERRUPTED, end);
    }
    return search->found;
}

/* Only the observer with this context sees the replay, so that nothing is traced twice. */
static Stop search_observed_by(Search *search, const void *context) {
    Session *session = search->debugger->session;
    Observers all = session->observers;
    session->observers.count = 0;
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].context == context)
            session_add_observer(session, all.items[i]);
    Stop found = search_back(search);
    session->observers = all;
    return found;
}

static Stop go_back(Search *search, Stop otherwise) {
    Debugger *debugger = search->debugger;
    Breakpoints *breakpoints = &debugger->breakpoints;
    search->heeds_breakpoints = true;
    if (search->seeks_call || breakpoints->count > 0 || breakpoints->panel_address)
        search_observed_by(search, breakpoints);
    session_seek(debugger->session, search->found ? search->time : search->earliest);
    breakpoints->hit = search->hit;
    breakpoints_count_hit(debugger);
    debugger->list_line = 0;
    return debugger->last_stop = search->found ? search->found : otherwise;
}

Stop debugger_reverse_step(Debugger *debugger, uint64_t count) {
    uint64_t now = session_time(debugger->session);
    return go_back(&(Search){debugger, .earliest = now - lesser(count, now)},
                   count > now ? STOP_BEGINNING : STOP_TIME);
}

Stop debugger_reverse_continue(Debugger *debugger) {
    return go_back(&(Search){.debugger = debugger}, STOP_BEGINNING);
}

/* Back to the call that took the depth from `depth` to one more. */
static Stop return_to_call(Debugger *debugger, uint64_t depth) {
    Session *session = debugger->session;
    const CallStack *calls = &session->machine->calls;
    if (depth < calls->forgotten) {
        complain(debugger, "the program's own call of this routine is not known");
        return debugger->last_stop = STOP_REFUSED;
    }
    const CallFrame *frame = &calls->frames[depth - calls->forgotten];
    if (frame->site == CALLED_BY_USER)
        return go_back(&(Search){debugger, .earliest = time_of_call(debugger, depth + 1)},
                       STOP_TIME);
    Search search = {debugger, .seeks_call = true, .site = frame->site, .depth = depth};
    session_add_mark(session, search.site);
    Stop stop = go_back(&search, STOP_BEGINNING);
    session_remove_mark(session, search.site);
    return stop;
}

Stop run_reverse_finish(Debugger *debugger) {
    if (call_depth(debugger) > 0)
        return return_to_call(debugger, call_depth(debugger) - 1);
    complain(debugger, "no call is under way, so there is none to go back to");
    return debugger->last_stop = STOP_REFUSED;
}

/* The monitor's report of a trap never returns, but is part of the line at fault all the same. */
static bool has_ended_in_trap(const Session *session) {
    const CallStack *calls = &session->machine->calls;
    uint64_t count = calls_depth(calls) - calls->forgotten;
    return session_has_ended(session) && session->progress.failure.kind == FAILURE_TRAP &&
           count > 0 && frame_is_trap(&calls->frames[count - 1]);
}

Stop run_reverse_next(Debugger *debugger) {
    if (has_ended_in_trap(debugger->session))
        return run_reverse_finish(debugger);
    uint64_t depth = call_depth(debugger);
    for (;;) {
        Stop stop = debugger_reverse_step(debugger, 1);
        if (stop == STOP_TIME && call_depth(debugger) > depth)
            stop = return_to_call(debugger, depth);
        const SmalSpan *line = line_at(debugger, present_pc(debugger));
        bool was_interrupted = machine_interrupt_is_due(&debugger->session->machine->state);
        if (stop != STOP_TIME || call_depth(debugger) < depth ||
            !(was_interrupted || (line && line->start.offset != present_pc(debugger))))
            return stop;
    }
}

typedef struct {
    Debugger *debugger;
    Target target;
    bool must_change;
} WriteWatch;

static bool watch_for_write(void *context, const Step *step) {
    const WriteWatch *watch = context;
    Change change;
    if (!step_writes(watch->debugger->session->machine, step, watch->target, &change) ||
        (watch->must_change && change.old_value == change.new_value))
        return false;
    watch->debugger->breakpoints.hit.change = change;
    return true;
}

Stop find_last_write(Debugger *debugger, Target target, Change *change, uint64_t *time) {
    Session *session = debugger->session;
    uint64_t now = session_time(session);
    WriteWatch watch = {debugger, target, true};
    Search search = {.debugger = debugger};
    session_add_observer(session, (Observer){watch_for_write, .context = &watch});
    for (int attempt = 0; attempt < 2 && !search.found; attempt++) {
        search_observed_by(&search, &watch);
        session_seek(session, now);
        watch.must_change = false;
    }
    session_remove_observer(session, &watch);
    *change = search.hit.change;
    *time = search.time;
    return search.found;
}
