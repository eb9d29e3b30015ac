/* Going to the line that last wrote a value.  That is one job, of several motions:
 *
 *     find the write  ->  go to just before it  ->  if that is in the monitor, go back to the
 *                                                   user's call of it; with none, return to now
 *
 * The monitor puts back the registers that it must keep, and after a trap it puts back them all.
 * Such a write tells the user nothing, so the search starts again from the call or the trap.
 *
 * The page then asks for `lastWrite`, and puts what happened into words. */
#include "front/web/core/views/views.h"

enum { FIRST_REGISTER_KEPT_BY_CALLS = 8, MOST_RESTORINGS_PASSED = 32 };

static struct {
    const char *outcome; /* null until the job has run to its end */
    const char *outcome_at_start;
    Motion search;
    uint32_t start_value;
    unsigned restorings_passed;
    Stop stop_before;
    uint64_t start_time;
    Change change;
    Phrase routine; /* of the monitor, that the user's code called */
    bool was_trap;  /* that led there, and no call */
    bool is_monitor_wanted;
} quest;

/* A command's edit is no instruction, so the search does not see it. */
static bool edit_writes(const Edit *edit, const Motion *search) {
    unsigned number = search->target.register_number;
    if (search->seeks_flags || number != 0)
        return edit->registers >> number & 1;
    return edit->has_word && (edit->address & ~3U) == search->target.address;
}

static bool was_edited_since(const Session *session, uint64_t time) {
    for (size_t i = 0; i < session->edit_count; i++) {
        const Edit *edit = &session->edits[i];
        bool is_between = edit->time >= time && edit->time <= quest.start_time;
        if (is_between && edit_writes(edit, &quest.search))
            return true;
    }
    return false;
}

static const char *why_unwritten(const Debugger *debugger) {
    Target target = quest.search.target;
    if (quest.restorings_passed > 0)
        return "kept";
    if (quest.search.seeks_flags || target.register_number != 0)
        return "never";
    if (target.address >= FIRST_DEVICE_ADDRESS)
        return "device";
    return image_segment_at(&debugger->program->image, target.address) ? "loaded" : "never";
}

/* Of the register or the flags. */
static uint32_t sought_value(const Debugger *debugger) {
    const MachineState *state = &debugger->session->machine->state;
    if (quest.search.seeks_flags)
        return machine_psw(state);
    return state->r[quest.search.target.register_number];
}

/* Any other register may hold a result, which is new even if it is the same as before. */
static bool was_only_restored(const Debugger *debugger) {
    unsigned number = quest.search.target.register_number;
    bool is_kept = number == 2 || number >= FIRST_REGISTER_KEPT_BY_CALLS;
    if (quest.was_trap)
        is_kept = number != 0 || quest.search.seeks_flags;
    return is_kept && sought_value(debugger) == quest.start_value;
}

static JobSequel end_search;

static void arrive_at_call(void) {
    const Debugger *debugger = held_debugger();
    if (debugger->stop.reason != STOP_GOAL)
        return;

    if (quest.restorings_passed < MOST_RESTORINGS_PASSED && was_only_restored(debugger)) {
        quest.restorings_passed++;
        begin_motion_job_with_sequel(quest.search, end_search);
    } else {
        quest.outcome = quest.was_trap ? "trap" : "call";
    }
}

static void arrive_at_start(void) {
    quest.outcome = quest.outcome_at_start;
}

/* For when there is no line to go to. */
static void end_at_start(const char *outcome) {
    quest.outcome_at_start = outcome;
    if (session_time(held_debugger()->session) == quest.start_time)
        arrive_at_start();
    else
        begin_motion_job_with_sequel((Motion){MOTION_GO_TO_STEP, .count = quest.start_time},
                                     arrive_at_start);
}

static void arrive_at_write(void) {
    Debugger *debugger = held_debugger();
    size_t level = innermost_user_level(debugger);
    if (quest.is_monitor_wanted || !is_system_address(debugger->lookup, quest.change.writer)) {
        quest.outcome = "line";
    } else if (level > 0) {
        Backtrace backtrace = present_backtrace(debugger->session);
        quest.was_trap = frame_is_trap(backtrace_frame(&backtrace, level - 1));
        quest.routine = call_row(debugger, level - 1).name;
        begin_motion_job_with_sequel((Motion){MOTION_REVERSE_FINISH, .level = level - 1},
                                     arrive_at_call);
    } else {
        end_at_start("monitor");
    }
}

static void end_search(void) {
    Debugger *debugger = held_debugger();
    Stop found = debugger->stop;
    bool is_found = found.reason == STOP_WRITE_FOUND;
    debugger->stop = quest.stop_before;
    quest.change = found.last_write;

    if (was_edited_since(debugger->session, is_found ? found.write_time + 1 : 0))
        end_at_start("command");
    else if (!is_found)
        end_at_start(why_unwritten(debugger));
    else
        begin_motion_job_with_sequel((Motion){MOTION_GO_TO_STEP, .count = found.write_time},
                                     arrive_at_write);
}

REQUEST(goToLastWrite) {
    const Debugger *debugger = shown_debugger();
    quest.outcome = NULL;
    if (!debugger)
        return;

    Target target = {(unsigned)argument_number("register") % REGISTER_PC,
                     (uint32_t)argument_number("address") & ~3U};
    quest.search = (Motion){MOTION_FIND_LAST_WRITE, .target = target, .takes_any_write = true,
                            .seeks_flags = argument_is_given("isFlags")};
    quest.stop_before = debugger->stop;
    quest.start_value = sought_value(debugger);
    quest.restorings_passed = 0;
    quest.is_monitor_wanted = monitor_is_shown() && call_row(debugger, 0).is_system;
    quest.start_time = session_time(debugger->session);

    answer_number("startStep", (double)quest.start_time);
    begin_motion_job_with_sequel(quest.search, end_search);
}

REQUEST(lastWrite) {
    const Debugger *debugger = shown_debugger();
    if (!debugger || !quest.outcome)
        return;

    answer_text("outcome", quest.outcome);
    answer_number("step", (double)session_time(debugger->session));
    answer_text("place", name_line(debugger->lookup, session_pc(debugger->session)).text);
    answer_text("routine", quest.routine.text);
    answer_number("oldValue", quest.change.old_value);
    answer_number("newValue", quest.change.new_value);
}
