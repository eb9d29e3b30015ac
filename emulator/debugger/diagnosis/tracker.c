/* The *quarry* is a register or a word.  Going backwards, the next step that wrote it joins the
 * trail, and the quarry becomes whatever that step read: a load leads to a word, a store to a
 * register, and arithmetic to the operand that operands.c suspects.  The trail ends at a constant.
 *
 * A routine of the monitor is one entry, at the user's call. */
#include "debugger/diagnosis/tracker.h"

#include "debugger/diagnosis/looks.h"
#include "smal/line.h"

#include <string.h>

Tracker new_tracker(const Session *session, const Lookup *lookup, Trail *trail) {
    Quarry quarry = {trail->register_number, trail->word_address, trail->value, UINT32_MAX,
                     trail->use};
    bool may_be_out_of_range = trail->subject == SUBJECT_POINTER ||
                               trail->subject == SUBJECT_ARGUMENT ||
                               trail->subject == SUBJECT_FINDING;

    /* An index that is one too large still leaves a pointer near its array. */
    if (trail->use == USE_ADDRESS && trail->value < MONITOR_END)
        may_be_out_of_range = false;
    return (Tracker){.session = session,
                     .lookup = lookup,
                     .trail = trail,
                     .is_active = true,
                     .quarry = quarry,
                     .seeks_limit_test = may_be_out_of_range};
}

Trail trail_of_jump(const PastStep *step) {
    Trail trail = {.subject = SUBJECT_TARGET, .user = step->address, .use = USE_JUMP};
    if (step->effect == EFFECT_LOAD_PC) {
        trail.value = step->next_pc;
        trail.word_address = step->word_address;
    } else {
        trail.value = step->b;
        trail.register_number = step->operands.b;
    }
    return trail;
}

MonitorCall monitor_call_of(const Lookup *lookup, const PastStep *step) {
    MonitorCall call = {ROUTINE_UNKNOWN,
                        step->address,
                        {step->arguments[0], step->arguments[1], step->arguments[2]}};
    const char *name = label_at(lookup, step->next_pc);
    if (name && is_system_address(lookup, step->next_pc))
        call.routine = monitor_routine_named(name);
    return call;
}

static void chase_register(Tracker *tracker, unsigned number, uint32_t value) {
    tracker->quarry.register_number = (uint8_t)number;
    tracker->quarry.value = value;
}

/* ---- Loads and stores ---- */

/* On the Sparrowhawk a constant, or a label's address, is built by the line that uses it. */
static bool has_fixed_address(const Tracker *tracker, const PastStep *step) {
    if (step->operands.b == 0)
        return true;

    const SmalSpan *span = line_at(tracker->lookup, step->address);
    if (!span || span->start.offset == step->address || span->size < 6)
        return false;

    const Machine *machine = tracker->session->machine;
    Instruction before = machine_instruction_at(machine, step->address - 2);
    return before.effect == EFFECT_PLUS && before.operands.b == 0 &&
           before.written == step->operands.b;
}

/* No store can have made a word of ROM.  If it is no data of the user's, the pointer was wrong. */
bool is_senseless_load(const Session *session, const Lookup *lookup, const PastStep *step) {
    if (step->word_address >= ROM_SIZE)
        return false;

    const SmalSpan *span = lookup_span(lookup, step->word_address);
    if (!span)
        return step->word_address < MONITOR_END ||
               !image_segment_at(&session->program->image, step->word_address);
    return span->kind == SMAL_SPAN_CODE || is_system_address(lookup, step->word_address);
}

/* A whole word of a string was taken for an address, so the pointer to it is the one to suspect. */
static bool takes_text_for_address(const Tracker *tracker, const PastStep *step) {
    const Quarry *quarry = &tracker->quarry;
    return (quarry->use == USE_ADDRESS || quarry->use == USE_JUMP) && quarry->mask == UINT32_MAX &&
           is_assembled_text(tracker->lookup, step->word_address) &&
           !looks_like_address(looks_of(tracker->session, tracker->lookup, step->result));
}

/* A table of addresses has no 0, except at its end.  The line above has added the index. */
static bool takes_end_of_table(const Tracker *tracker, const PastStep *step) {
    if (tracker->quarry.use != USE_ADDRESS || step->result != 0 || step->word_address >= ROM_SIZE)
        return false;

    Instruction sum = machine_instruction_at(tracker->session->machine, step->address - 2);
    return (sum.effect == EFFECT_ADD || sum.effect == EFFECT_ADDSL) &&
           sum.written == step->operands.b;
}

static void follow_load(Tracker *tracker, const PastStep *step) {
    TrailLine line = line_of_step(tracker, step, DEED_LOADS);
    line.word_address = step->word_address;
    if (!has_fixed_address(tracker, step))
        line.source_register = step->operands.b;

    const SmalSpan *span = line_at(tracker->lookup, step->address);
    if (span && span == lookup_span(tracker->lookup, step->word_address))
        line.deed = DEED_SETS;

    line.turns_to_pointer =
        line.source_register != 0 &&
        (is_senseless_load(tracker->session, tracker->lookup, step) ||
         takes_text_for_address(tracker, step) || takes_end_of_table(tracker, step));
    add_line(tracker, &line);

    if (line.turns_to_pointer) {
        tracker->quarry = (Quarry){step->operands.b, 0, step->b, UINT32_MAX, USE_ADDRESS};
        tracker->seeks_limit_test |= step->b >= MONITOR_END && !tracker->trail->limit_test.is_known;
    } else if (line.deed == DEED_SETS ||
               step->word_address >= tracker->session->machine->memory.size) {
        end_trail(tracker, SOURCE_LINE);
    } else {
        tracker->quarry.register_number = 0;
        tracker->quarry.word_address = step->word_address;
        if (step->word_address < ROM_SIZE)
            tracker_finish(tracker, SOURCE_UNSET);
    }
}

static void follow_store(Tracker *tracker, const PastStep *step) {
    TrailLine line = line_of_step(tracker, step, DEED_STORES);
    line.value = step->result;
    line.word_address = step->word_address;
    line.register_number = step->operands.d % DISCARD_REGISTER;
    line.source_register = step->operands.b;

    /* No store belongs in the monitor's own word, whatever its value. */
    line.turns_to_pointer = tracker->trail->subject == SUBJECT_HEAP_TAG &&
                            tracker->trail->line_count == 0 && line.source_register != 0;
    add_line(tracker, &line);
    if (line.turns_to_pointer) {
        tracker->quarry = (Quarry){step->operands.b, 0, step->b, UINT32_MAX, USE_ADDRESS};
        return;
    }

    chase_register(tracker, line.register_number, step->result);
    if (line.register_number == 0)
        end_trail(tracker, SOURCE_LINE);
}

/* ---- Arithmetic ---- */

static bool is_copy(const PastStep *step) {
    bool adds_constant = step->effect == EFFECT_LEA || step->effect == EFFECT_LEACC;
    return adds_constant && step->operands.value == 0;
}

/* ADDI is the same instruction, so only the source can tell. */
static bool is_written_as_lea(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = line_at(lookup, address);
    size_t length;
    const char *text = span ? text_of_span(lookup, span, &length) : NULL;
    if (!text)
        return false;

    SmalExtent operation = smal_line_parse(text, length).operation;
    return operation.end - operation.start == 3 && memcmp(text + operation.start, "LEA", 3) == 0;
}

/* Nothing is learnt by following a sound R2 back through every call, or by following the pointer to
 * a record when the address of its field was taken for a number. */
static bool ends_at_address_of_field(const Tracker *tracker, const PastStep *step) {
    bool adds_constant = step->effect == EFFECT_LEA || step->effect == EFFECT_LEACC;
    if (!adds_constant || step->written == STACK_POINTER || tracker->is_in_failed_routine)
        return false;
    if (step->operands.b == STACK_POINTER)
        return looks_of(tracker->session, tracker->lookup, step->b).kind == LOOKS_STACK;

    return tracker->quarry.use == USE_NUMBER && is_written_as_lea(tracker->lookup, step->address) &&
           looks_like_address(looks_of(tracker->session, tracker->lookup, step->b));
}

/* Drops a push and the pop that undid it. */
static void drop_balanced_lines(Tracker *tracker) {
    Trail *trail = tracker->trail;
    for (size_t i = trail->line_count; i-- > 0;) {
        const TrailLine *line = &trail->lines[i];
        if (line->register_number != STACK_POINTER || line->deed != DEED_COMPUTES ||
            line->repeats > 1)
            return;
        if (tracker->detour_count > 0 && i < tracker->detours[tracker->detour_count - 1].line_count)
            return;

        if (line->value == tracker->quarry.value) {
            trail->line_count = i;
            if (i > 0)
                trail->origin = trail->lines[i - 1];
            return;
        }
    }
}

static void follow_arithmetic(Tracker *tracker, const PastStep *step) {
    TrailLine line = line_of_step(tracker, step, DEED_COMPUTES);
    Suspects operands = operands_of(step);
    line.operand_count = (uint8_t)operands.count;
    for (size_t i = 0; i < operands.count; i++)
        line.operands[i] = operands.items[i].value;

    if (operands.count == 0) {
        bool is_read = step->effect == EFFECT_COGET || step->effect == EFFECT_CPUGET;
        line.deed = is_read ? DEED_COMPUTES : DEED_SETS;
        add_line(tracker, &line);
        end_trail(tracker, SOURCE_LINE);
        return;
    }

    if (ends_at_address_of_field(tracker, step)) {
        line.deed = DEED_SETS;
        line.source_register = step->operands.b;
        add_line(tracker, &line);
        end_trail(tracker, SOURCE_LINE);
        return;
    }

    if (step->written != STACK_POINTER && (!is_copy(step) || step->written == step->operands.b))
        note_work_in_detours(tracker);

    if (is_copy(step)) {
        line.deed = DEED_COPIES;
        line.source_register = step->operands.b;
    }
    add_line(tracker, &line);

    Suspects suspects = rank_operands(tracker, step);
    tracker->quarry = suspects.items[0];
    tracker->rival = suspects.items[1];
    tracker->has_rival = suspects.is_tied && !tracker->is_in_failed_routine;
    if (tracker->quarry.register_number == STACK_POINTER)
        drop_balanced_lines(tracker);
}

static void follow_status(Tracker *tracker, const PastStep *step) {
    TrailLine line = line_of_step(tracker, step, DEED_SETS);
    add_line(tracker, &line);

    chase_register(tracker, step->operands.d % DISCARD_REGISTER, step->d);
    if (tracker->quarry.register_number == 0)
        end_trail(tracker, SOURCE_LINE);
}

static void follow_write(Tracker *tracker, const PastStep *step) {
    if (step->effect == EFFECT_COSET) {
        follow_status(tracker, step);
    } else if (step->effect == EFFECT_CPUSET) {
        chase_register(tracker, step->operands.d % DISCARD_REGISTER, step->d);
    } else if (step->effect == EFFECT_CPUGET && step->operands.value == CONTROL_TSV) {
        chase_register(tracker, TRAP_SAVE, step->result);
    } else if (step->access == ACCESS_STORE) {
        follow_store(tracker, step);
    } else if (step->access == ACCESS_LOAD) {
        follow_load(tracker, step);
    } else if (past_step_calls(step)) {
        TrailLine line = line_of_step(tracker, step, DEED_LINKS);
        add_line(tracker, &line);
        end_trail(tracker, SOURCE_LINE);
    } else {
        follow_arithmetic(tracker, step);
    }
}

/* ---- Calls of the monitor ---- */

static bool is_result_of(const MonitorCall *call, unsigned number) {
    return monitor_registers_of(monitor_routines[call->routine].returns) >> number & 1;
}

/* Takes the user's step that entered the monitor, which then wrote the quarry. */
static void follow_monitor_call(Tracker *tracker, const PastStep *step) {
    tracker->awaits_monitor_call = false;
    if (!step->has_run)
        return; /* after a trap it only gives the registers back */

    TrailLine line = line_of_step(tracker, step, DEED_CALLS_MONITOR);
    line.monitor_call = monitor_call_of(tracker->lookup, step);
    if (line.register_number == 1 && step->written == 1)
        line.deed = DEED_LINKS;
    add_line(tracker, &line);

    Suspects suspects = {0};
    if (is_result_of(&line.monitor_call, line.register_number))
        suspects = rank_factors(&line.monitor_call, line.use);

    /* No heap could have held such a block, so the size is at fault. */
    uint32_t size = line.monitor_call.arguments[0];
    if (line.monitor_call.routine == ROUTINE_MALLOC && line.register_number == 3 &&
        line.value == 0 && size >= tracker->session->machine->config.ram_size)
        suspects = (Suspects){{{3, 0, size, UINT32_MAX, USE_NUMBER}}, .count = 1};

    if (suspects.count > 0)
        tracker->quarry = suspects.items[0];
    else
        end_trail(tracker, SOURCE_LINE);
}

/* ---- Each step ---- */

static bool writes_quarry(const Quarry *quarry, const PastStep *step) {
    if (!step->has_run)
        return false;
    if (quarry->register_number == TRAP_SAVE)
        return step->effect == EFFECT_CPUSET && step->operands.value == CONTROL_TSV;
    if (quarry->register_number == COPROCESSOR_STATUS)
        return step->effect == EFFECT_COSET && step->operands.value == 0;
    if (quarry->register_number != 0)
        return step->written == quarry->register_number;
    if (step->access != ACCESS_STORE || step->word_address / 4 != quarry->word_address / 4)
        return false;

    /* To store one byte, a program stores the others of its word again. */
    uint32_t changed = step->old_word ^ step->result;
    return changed == 0 || (changed & quarry->mask) != 0;
}

static bool has_written_value(const Quarry *quarry, const PastStep *step) {
    if (quarry->register_number == COPROCESSOR_STATUS)
        return true; /* it keeps only some of the bits */

    uint32_t written = step->effect == EFFECT_CPUSET ? step->d : step->result;
    return ((written ^ quarry->value) & quarry->mask) == 0;
}

static void take_write(Tracker *tracker, const PastStep *step) {
    bool is_monitors = step->owner == OWNER_SYSTEM && !tracker->is_in_failed_routine;
    if (is_monitors && tracker->quarry.register_number == STACK_POINTER)
        return; /* it gives that back */

    if (!has_written_value(&tracker->quarry, step))
        lose_trail(tracker);
    else if (is_monitors)
        tracker->awaits_monitor_call = true;
    else
        follow_write(tracker, step);
}

void tracker_take(Tracker *tracker, const PastStep *step) {
    tracker->has_rival = false;
    if (step->is_edited) {
        tracker->has_met_edit = true;
        unsigned number = tracker->quarry.register_number;
        if (tracker->awaits_monitor_call || (number != 0 && step->edited_registers >> number & 1)) {
            end_trail(tracker, SOURCE_COMMAND);
            return;
        }
    }

    if (tracker->awaits_monitor_call) {
        if (step->owner == OWNER_SYSTEM)
            return;
        follow_monitor_call(tracker, step);
        return;
    }

    if (tracker->seeks_limit_test)
        seek_limit_test(tracker, step);

    /* A register that served as a pointer was meant to hold an address, whatever came of it. */
    bool points = step->access != ACCESS_NONE &&
                  step->operands.b == tracker->quarry.register_number &&
                  step->written != step->operands.b;
    if (points && tracker->quarry.use == USE_NUMBER)
        tracker->quarry.use = USE_UNKNOWN;

    bool is_return = step->depth_after < step->depth && step->owner != OWNER_SYSTEM;
    if (is_return && tracker->quarry.register_number != 0)
        begin_detour(tracker, step);
    else if (step->depth_after > step->depth)
        follow_entry(tracker, step);

    if (writes_quarry(&tracker->quarry, step))
        take_write(tracker, step);
}

/* ---- The end of the past ---- */

static void finish_at_word(Tracker *tracker) {
    const Image *image = &tracker->session->program->image;
    const Quarry *quarry = &tracker->quarry;
    uint32_t address = quarry->word_address & ~3U;
    if ((image_word(image, address) ^ quarry->value) & quarry->mask)
        end_trail(tracker, SOURCE_COMMAND);
    else if (image_segment_at(image, address))
        end_trail(tracker, SOURCE_ASSEMBLED);
    else
        end_trail(tracker, SOURCE_UNSTORED);
}

void tracker_finish(Tracker *tracker, TrailSource source) {
    const Quarry *quarry = &tracker->quarry;
    if (!tracker->is_active)
        return;

    const Session *session = tracker->session;
    bool is_edited_at_start = session->edit_count > 0 && session->edits[0].time == 0;
    bool is_monitors_stack =
        quarry->register_number == STACK_POINTER && quarry->value != 0 && !is_edited_at_start;
    if (source != SOURCE_UNSET)
        end_trail(tracker, source);
    else if (tracker->awaits_monitor_call || is_monitors_stack)
        end_trail(tracker, SOURCE_STARTUP);
    else if (quarry->register_number == 0)
        finish_at_word(tracker);
    else
        end_trail(tracker, quarry->value == 0 ? SOURCE_UNSET : SOURCE_COMMAND);
}
