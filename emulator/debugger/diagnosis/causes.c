/* Which findings fed a failure.  One did if it came at the failing step, if control was lost with
 * it, if one of its lines is among those that the diagnosis names, or if the line that it blames
 * went into the bad value by some other way. */
#include "debugger/diagnosis/diagnosis.h"

#include "checks/source_text.h"

enum { MAX_BYTES_TO_USE = 16, MAX_STEPS_TO_CALL = 3 };

static bool is_same_line(const Lookup *lookup, uint32_t one, uint32_t other) {
    const SmalSpan *span = line_at(lookup, one);
    return one == other || (span && span == line_at(lookup, other));
}

static bool mentions(const Lookup *lookup, const Finding *finding, uint32_t address) {
    for (size_t i = 0; i < MAX_FINDING_NOTES; i++) {
        if (finding->notes[i].message && is_same_line(lookup, finding->notes[i].address, address))
            return true;
    }
    return is_same_line(lookup, finding->cause.address, address);
}

bool adds_to_finding(const Trail *trail, const Lookup *lookup, const Finding *finding) {
    if (trail->limit_test.is_known && trail->line_count > 0)
        return true;

    size_t new_lines = 0;
    for (const TrailLine *line = trail->lines; line < trail->lines + trail->line_count; line++) {
        if (mentions(lookup, finding, line->address))
            continue;
        if (line->deed == DEED_STORES)
            return true;
        new_lines++;
    }
    return new_lines > 1 || (new_lines == 1 && trail->source == SOURCE_ASSEMBLED);
}

static bool feeds_line(const Lookup *lookup, const Finding *finding, const TrailLine *line) {
    /* Once R2 is wrong, so is every field that is found through it. */
    if (finding->check == CHECK_STACK_POINTER && line->deed == DEED_LOADS &&
        line->source_register == STACK_POINTER && line->time > finding->time)
        return true;

    bool uses_word = line->deed == DEED_LOADS || line->deed == DEED_STORES;
    if (uses_word && finding->stray_word != 0 && line->word_address / 4 == finding->stray_word / 4)
        return true;

    /* A call that only carried the value may be mentioned for some other fault of its routine. */
    if (line->deed == DEED_PASSES || line->deed == DEED_GETS_BACK)
        return is_same_line(lookup, finding->cause.address, line->address);
    return mentions(lookup, finding, line->address);
}

/* The value was in R3 where the routine that was never called would have put its result. */
static bool stands_in_for_result(const Finding *finding, const Trail *trail) {
    for (size_t i = 0; i < trail->line_count; i++) {
        if (trail->lines[i].time <= finding->time)
            return trail->lines[i].register_number == FIRST_MONITOR_ARGUMENT;
    }
    return false;
}

static bool feeds_trail(const Lookup *lookup, const Finding *finding, const Trail *trail) {
    if (finding->check == CHECK_MISSING_CALL && stands_in_for_result(finding, trail))
        return true;

    bool returns_through_stack = trail->subject == SUBJECT_TARGET && trail->register_number == 0;
    if (finding->check == CHECK_STACK_POINTER && returns_through_stack)
        return true;

    for (size_t i = 0; i < trail->line_count; i++) {
        if (feeds_line(lookup, finding, &trail->lines[i]))
            return true;
    }
    return is_same_line(lookup, finding->cause.address, trail->user);
}

static bool feeds_exit(const Lookup *lookup, const Finding *finding, const LoopExit *exit) {
    for (size_t i = 0; i < exit->value_count; i++) {
        if (feeds_trail(lookup, finding, &exit->values[i].trail))
            return true;
    }
    return mentions(lookup, finding, exit->branch);
}

static bool is_cause(const Diagnosis *diagnosis, const Lookup *lookup, const Finding *finding) {
    if (is_found_at_end(finding->check))
        return false;
    if (finding->ends_looking || finding->time >= diagnosis->failing_time)
        return true;
    if (diagnosis->failing_time != FOREVER &&
        is_same_line(lookup, finding->cause.address, diagnosis->failing_address))
        return true;

    for (size_t i = 0; i < diagnosis->trail_count; i++) {
        if (feeds_trail(lookup, finding, &diagnosis->trails[i]))
            return true;
    }
    for (size_t i = 0; i < diagnosis->ancestor_count; i++) {
        if (is_same_line(lookup, finding->cause.address, diagnosis->ancestors[i]))
            return true;
    }
    for (size_t i = 0; i < diagnosis->loop.exit_count; i++) {
        if (feeds_exit(lookup, finding, &diagnosis->loop.exits[i]))
            return true;
    }
    return false;
}

static bool has_odd_word(const Trail *trail) {
    for (size_t i = 0; i < trail->line_count; i++) {
        const TrailLine *line = &trail->lines[i];
        if ((line->deed == DEED_LOADS || line->deed == DEED_STORES) && line->word_address % 4 != 0)
            return true;
    }
    return trail->register_number == 0 && trail->word_address % 4 != 0;
}

/* A trail cannot show what a routine that was never called would have set, that its own lines ran
 * only for want of a return, or which word an odd address was meant for.  Nor can it see into the
 * monitor. */
static bool may_lie_beyond(const Trail *trail, const Finding *finding) {
    if (trail->source == SOURCE_TOO_OLD || trail->source == SOURCE_LOST)
        return true;
    if (finding->check == CHECK_RUNS_ON)
        return true;
    if (finding->check == CHECK_UNWRITTEN)
        return trail->source == SOURCE_UNSET || trail->source == SOURCE_STARTUP;
    if (finding->check == CHECK_UNALIGNED)
        return has_odd_word(trail);
    if (finding->check == CHECK_MISSING_CALL)
        return trail->source != SOURCE_LINE && trail->source != SOURCE_COMMAND;

    bool ends_in_monitor = trail->line_count > 0 && trail->origin.deed == DEED_CALLS_MONITOR;
    return finding->check == CHECK_BAD_ARGUMENT && ends_in_monitor &&
           finding->time <= trail->origin.time;
}

static bool ends_at_coprocessor(const Lookup *lookup, const Trail *trail) {
    SmalLine line = parsed_line_at(lookup, trail->origin.address);
    return trail->line_count > 0 && has_operation(&line, "COGET");
}

/* A trail ends at the floating-point unit, and cannot show what that was given. */
static bool may_feed_coprocessor(const Diagnosis *diagnosis, const Lookup *lookup,
                                 const Finding *finding) {
    if (finding->check != CHECK_FLOAT_MIXUP)
        return false;

    for (size_t i = 0; i < diagnosis->trail_count; i++) {
        if (ends_at_coprocessor(lookup, &diagnosis->trails[i]))
            return true;
    }
    for (const LoopExit *exit = diagnosis->loop.exits;
         exit < diagnosis->loop.exits + diagnosis->loop.exit_count; exit++) {
        for (size_t i = 0; i < exit->value_count; i++) {
            if (ends_at_coprocessor(lookup, &exit->values[i].trail))
                return true;
        }
    }
    return false;
}

/* The few lines just above the failure have made the value from a constant, after the finding. */
static bool is_made_on_the_spot(const Lookup *lookup, const Trail *trail, const Finding *finding) {
    if (trail->line_count == 0 ||
        (trail->source != SOURCE_LINE && trail->source != SOURCE_ASSEMBLED) ||
        trail->origin.time <= finding->time || trail->value == 0)
        return false;

    for (const TrailLine *line = trail->lines; line < trail->lines + trail->line_count; line++) {
        bool is_plain = line->deed == DEED_SETS || line->deed == DEED_COPIES ||
                        (line->deed == DEED_LOADS && line->source_register == 0);
        if (!is_plain || trail->user - line->address > MAX_BYTES_TO_USE)
            return false;
    }

    /* A branch may have come there by mistake, and a missing call may have been meant for there. */
    for (uint32_t at = trail->origin.address; at <= trail->user; at += 2) {
        if (finding->has_misled && label_at(lookup, at))
            return false;
    }
    return finding->check != CHECK_MISSING_CALL ||
           trail->origin.time - finding->time > MAX_STEPS_TO_CALL;
}

static bool fails_by_itself(const Diagnosis *diagnosis, const Lookup *lookup,
                            const Finding *finding) {
    for (size_t i = 0; i < diagnosis->trail_count; i++) {
        if (!is_made_on_the_spot(lookup, &diagnosis->trails[i], finding))
            return false;
    }
    return diagnosis->trail_count > 0 && diagnosis->failing_time != FOREVER &&
           finding->check != CHECK_RUNS_ON;
}

Bearing bearing_of(const Diagnosis *diagnosis, const Lookup *lookup, const Finding *finding) {
    if (is_cause(diagnosis, lookup, finding))
        return BEARING_CAUSE;

    if (fails_by_itself(diagnosis, lookup, finding))
        return BEARING_NONE;
    if (finding->has_misled || may_feed_coprocessor(diagnosis, lookup, finding))
        return BEARING_POSSIBLE;

    /* If nothing is known of why a run went on, there is nothing to judge by. */
    if (diagnosis->failing_time == FOREVER && diagnosis->trail_count == 0 &&
        diagnosis->loop.kind == LOOP_NONE)
        return BEARING_POSSIBLE;

    for (size_t i = 0; i < diagnosis->trail_count; i++) {
        if (may_lie_beyond(&diagnosis->trails[i], finding))
            return BEARING_POSSIBLE;
    }
    return BEARING_NONE;
}
