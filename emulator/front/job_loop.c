#include "front/job_loop.h"

#include "base/numbers.h"
#include "posix/clock.h"

/* Each step of a trace is a line, which a terminal or a pipe may be slow to take. */
enum { STEPS_PER_TRACED_SLICE = 200 };

static Activity advance(const JobLoop *loop, uint64_t budget) {
    /* This holds for a replay too, which may reach the present and run on within one slice. */
    if (loop->debugger->setup.tracer.take_step)
        budget = lesser(budget, STEPS_PER_TRACED_SLICE);

    if (loop->console)
        return console_advance(loop->console, budget);
    return debugger_advance(loop->debugger, budget);
}

static void give_turn(const JobLoop *loop, Activity activity, int delay_ms) {
    if (!loop->take_turn) {
        sleep_ms(delay_ms);
        return;
    }
    if (loop->take_turn(loop->context, activity, delay_ms))
        return;

    if (loop->console)
        console_cancel(loop->console);
    else
        debugger_cancel(loop->debugger);
}

/* Only the program is slowed down, and not a replay of it.
 *
 * A slice may go wholly on getting ready to run: on a replay for the checks, or on starting the
 * monitor for a call.  No turn follows that, or the program would get keys that were typed ahead
 * for the front end. */
void run_job(const JobLoop *loop) {
    uint64_t budget = pacer_slice(loop->pacer);
    for (;;) {
        uint64_t steps_before = loop->debugger->steps_run;
        Activity activity = advance(loop, budget);
        if (activity == ACTIVITY_DONE)
            return;

        uint64_t steps = loop->debugger->steps_run - steps_before;
        int delay_ms = 0;
        if (activity_is_in_present(activity))
            delay_ms = pacer_delay_ms(loop->pacer, steps);
        if (activity != ACTIVITY_RUNNING || steps > 0)
            give_turn(loop, activity, delay_ms);

        bool is_replaying = activity == ACTIVITY_SEARCHING || activity == ACTIVITY_CHECKING;
        budget = is_replaying ? STEPS_PER_SLICE : pacer_slice(loop->pacer);
    }
}
