/* A trail goes back into each call of the user's that it meets.  That is a *detour*, and its lines
 * are dropped again if the call only saved and restored the register. */
#include "debugger/diagnosis/tracker.h"

enum { LAST_ARGUMENT = 7 };

void note_work_in_detours(Tracker *tracker) {
    for (size_t i = 0; i < tracker->detour_count; i++)
        tracker->detours[i].has_worked = true;
}

void begin_detour(Tracker *tracker, const PastStep *step) {
    Trail *trail = tracker->trail;
    if (tracker->detour_count == MAX_DETOURS)
        return;

    Detour *detour = &tracker->detours[tracker->detour_count++];
    detour->depth = step->depth_after;
    detour->quarry = tracker->quarry;
    detour->line_count = trail->line_count;
    detour->has_gap = trail->has_gap;
    detour->has_worked = false;
    detour->origin = trail->origin;
    for (size_t i = 0; i < trail->line_count; i++)
        detour->repeats[i] = trail->lines[i].repeats;

    if (step->effect != EFFECT_RTT && step->ended_site != CALLED_BY_USER &&
        tracker->quarry.register_number != 1 &&
        tracker->quarry.register_number != COPROCESSOR_STATUS) {
        TrailLine line = line_of_step(tracker, step, DEED_GETS_BACK);
        line.address = step->ended_site;
        line.callee = step->ended_entry;
        add_line(tracker, &line);
    }
}

/* Takes the call that began a detour.  Returns whether the detour was for nothing. */
static bool end_detour(Tracker *tracker) {
    const Detour *detour = &tracker->detours[--tracker->detour_count];
    if (detour->quarry.register_number != tracker->quarry.register_number ||
        detour->quarry.value != tracker->quarry.value || detour->has_worked)
        return false;

    Trail *trail = tracker->trail;
    tracker->quarry = detour->quarry;
    trail->line_count = detour->line_count;
    trail->has_gap = detour->has_gap;
    trail->origin = detour->origin;
    for (size_t i = 0; i < trail->line_count; i++)
        trail->lines[i].repeats = detour->repeats[i];
    return true;
}

void follow_entry(Tracker *tracker, const PastStep *step) {
    bool was_kept = false;
    while (tracker->detour_count > 0 &&
           tracker->detours[tracker->detour_count - 1].depth >= step->depth)
        was_kept = end_detour(tracker);

    unsigned number = tracker->quarry.register_number;
    if (was_kept || number < FIRST_MONITOR_ARGUMENT || number > LAST_ARGUMENT ||
        number == step->written || step->owner == OWNER_SYSTEM || !past_step_calls(step))
        return;

    if (code_owner(tracker->session, tracker->lookup, step->next_pc) == OWNER_USER) {
        TrailLine line = line_of_step(tracker, step, DEED_PASSES);
        line.callee = step->next_pc;
        add_line(tracker, &line);
    }
}
