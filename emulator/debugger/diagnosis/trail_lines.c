/* Writes a tracker's trail.  A line is listed once, with a count, and a line of several
 * instructions is one entry. */
#include "debugger/diagnosis/tracker.h"

void end_trail(Tracker *tracker, TrailSource source) {
    tracker->is_active = false;
    tracker->trail->source = source;
    if (tracker->quarry.register_number != TRAP_SAVE)
        tracker->trail->source_register = tracker->quarry.register_number;
    tracker->trail->slip = find_slip(tracker->session, tracker->lookup, tracker->trail);
}

/* The value is not what the program last put there. */
void lose_trail(Tracker *tracker) {
    end_trail(tracker, tracker->has_met_edit ? SOURCE_COMMAND : SOURCE_LOST);
}

TrailLine line_of_step(const Tracker *tracker, const PastStep *step, Deed deed) {
    const Quarry *quarry = &tracker->quarry;
    return (TrailLine){.deed = deed,
                       .address = step->address,
                       .time = step->time,
                       .repeats = 1,
                       .value = quarry->value,
                       .use = quarry->use,
                       .register_number = quarry->register_number,
                       .word_address = quarry->word_address};
}

/* Whether a step is an earlier instruction of the macro that the trail has just met. */
static bool continues_origin(const Tracker *tracker, const TrailLine *line) {
    const TrailLine *later = &tracker->trail->origin;
    uint32_t distance = later->address - line->address;
    if (tracker->trail->line_count == 0 || distance == 0 || distance > MAX_INLINE_DATA)
        return false;

    const SmalSpan *span = line_at(tracker->lookup, line->address);
    return later->time - line->time <= distance / 2 && span &&
           span == line_at(tracker->lookup, later->address);
}

static void list_line(Trail *trail, const TrailLine *line) {
    trail->origin = *line;
    for (size_t i = 0; i < trail->line_count; i++) {
        const TrailLine *later = &trail->lines[i];
        if (later->address == line->address && later->deed == line->deed &&
            later->turns_to_pointer == line->turns_to_pointer) {
            trail->lines[i].repeats++;
            trail->lines[i].first_time = line->time;
            return;
        }
    }

    if (trail->line_count == MAX_TRAIL_LINES) {
        trail->has_gap = true;
        trail->line_count--;
    }
    trail->lines[trail->line_count++] = *line;
}

/* A macro such as LIW builds a constant in several steps, and so only sets its register. */
static void merge_with_origin(Trail *trail, const TrailLine *line) {
    TrailLine *last = &trail->lines[trail->line_count - 1];
    if (line->deed != DEED_SETS || trail->origin.deed != DEED_COMPUTES ||
        trail->origin.operand_count != 1)
        return;

    trail->origin.deed = DEED_SETS;
    if (last->address == trail->origin.address && last->repeats == 1)
        last->deed = DEED_SETS;
}

void add_line(Tracker *tracker, const TrailLine *line) {
    if (tracker->is_in_failed_routine)
        return;

    bool is_part = line->deed == DEED_SETS || line->deed == DEED_COMPUTES;
    if (is_part && continues_origin(tracker, line))
        merge_with_origin(tracker->trail, line);
    else
        list_line(tracker->trail, line);
}
