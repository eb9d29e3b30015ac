/* Loads that find the wrong word of the stack, and strings that overrun their record.  These use
 * the owners of words, which records.c explains. */
#include "checks/parts.h"

#include "checks/source_text.h"

#include <stdlib.h>

enum { MAX_SEARCHED_WORDS = 256 };

/* ---- A field that is looked for in the wrong place ---- */

/* Two uses of one name may differ by a whole record, but not by an index as BUFFER+4 does. */
static bool means_same_word(const Checker *checker, const Step *step, uint32_t address) {
    uint32_t site = checker->records[address / 4].site;
    uint32_t offset = machine_instruction_at(checker->machine, site).operands.value;
    if (offset == step->instruction->operands.value)
        return true;

    SmalLine store = parsed_line_at(checker->lookup, site);
    SmalLine load = parsed_line_at(checker->lookup, step->instruction->address);
    uint32_t distance = step->address > address ? step->address - address : address - step->address;
    uint32_t offset_distance = (int32_t)offset < 0 ? step->instruction->operands.value - offset
                                                   : offset - step->instruction->operands.value;
    return last_operand_subtracts(&store) != last_operand_subtracts(&load) &&
           (int32_t)(offset ^ step->instruction->operands.value) < 0 && distance == offset_distance;
}

/* Where this call stored the field that a load names, or NOWHERE. */
static uint32_t find_own_field(const Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    uint32_t field = checker->fields[step->instruction->address / 2];
    if (field < FIRST_NAMED_FIELD || step->instruction->operands.b != 2)
        return NOWHERE;

    for (uint32_t i = 0; i < MAX_SEARCHED_WORDS; i++) {
        uint32_t address = (call->frame.stack & ~3U) + 4 * i;
        if (address >= checker->heap_low)
            break;

        const RecordWord *word = &checker->records[address / 4];
        if (word->owner == call->serial && word->field == field && address != step->address &&
            means_same_word(checker, step, address))
            return address;
    }
    return NOWHERE;
}

/* The code ahead shows that R2 will still be out when the routine returns. */
static void report_unbalanced_stack(Checker *checker, const Step *step, int32_t excess,
                                    uint32_t exit) {
    /* Once R2 is out, every later move of it in this call looks wrong too. */
    uint32_t identity = last_stack_move(checker->call);
    for (size_t i = 0; i < checker->findings->count; i++) {
        const Finding *earlier = &checker->findings->items[i];
        if (earlier->check == CHECK_STACK_POINTER && earlier->call_serial == checker->call->serial)
            identity = earlier->identity;
    }

    Finding *finding = new_value_finding(checker, step, CHECK_STACK_POINTER, identity);
    if (!finding)
        return;

    uint32_t site = step->instruction->address;
    explain_stack_pointer(checker, finding, excess, exit, true);
    add_note(checker, finding,
             remark(site, "R2 is already wrong here, so this loads another word, and not %s",
                    name_field(checker, site).text));
}

static void report_wrong_offset(Checker *checker, const Step *step, uint32_t address) {
    const ShadowCall *call = checker->call;
    uint32_t site = step->instruction->address;

    /* It may be the store that is wrong, and then every load misses. */
    uint32_t store = checker->records[address / 4].site;
    const Finding *earlier = finding_at(checker, CHECK_UNWRITTEN, site);
    Finding *finding =
        new_value_finding(checker, step, CHECK_UNWRITTEN, earlier ? earlier->identity : store);
    if (!finding)
        return;

    Phrase name = name_field(checker, site);
    if (address >= checker->machine->state.r[2] &&
        checker->machine->state.r[2] > call->frame.stack) {
        finding->cause =
            remark(store,
                   "this stores %s beyond the activation record, as R2 has already been "
                   "moved past that; take the record's size off the offset",
                   name.text);
        finding->notes[0] = remark(site, "so this finds a word that the routine has not written");
        return;
    }

    int32_t excess = (int32_t)(step->address - address);
    finding->cause =
        remark(site,
               "this looks for %s %d bytes %s where it was stored, in a word that this "
               "routine has not written; while R2 is past the record, and only then, "
               "take the record's size off the offset",
               name.text, abs(excess), excess < 0 ? "below" : "above");
    finding->notes[0] = remark(store, "%s was stored here", name.text);
    if (call->stack_move_count > 0)
        finding->notes[1] = remark(last_stack_move(call), "R2 was moved here");
}

bool check_missed_field(Checker *checker, const Step *step) {
    ShadowCall *call = checker->call;
    uint32_t address = find_own_field(checker, step);
    if (address == NOWHERE || call->has_set_stack || call->blameless & 1U << 2 ||
        call->open_jump != NOWHERE)
        return false;

    NearestReturn exit = nearest_return(checker, step->instruction->operands.next);
    uint32_t stack = checker->machine->state.r[2];
    int32_t excess = (int32_t)(stack + exit.stack_change - call->entry_registers[2]);
    bool is_unbalanced = exit.address != NOWHERE && excess != 0 && call->written & 1U << 2;

    if (is_unbalanced) {
        report_unbalanced_stack(checker, step, excess, exit.address);
        call->has_broken_record |= is_check_on(checker, CHECK_STACK_POINTER);
    } else {
        report_wrong_offset(checker, step, address);
    }
    return checker->reported_time == checker->time;
}

/* ---- A word that an earlier call left behind ---- */

bool is_left_by_earlier_call(const Checker *checker, const Step *step) {
    const RecordWord *word = &checker->records[step->address / 4];
    const ShadowCall *call = checker->call;
    if (checker->has_switched_stack || call->monitor_site != NOWHERE || call == checker->calls)
        return false;

    bool is_earlier = word->owner != 0 && (int32_t)(word->owner - call->serial) < 0;
    return is_earlier && !owner_of(checker, word);
}

/* ---- A string that the monitor writes over its own record ---- */

void check_buffer_in_record(Checker *checker, const Step *step) {
    const MonitorEntry *entry = &checker->monitor_entry;
    const MonitorRoutine *routine = &monitor_routines[entry->routine];
    uint32_t buffer = entry->registers[3], stack = entry->registers[2];
    if (routine->given[0].kind != MONITOR_BUFFER || step->address / 4 != stack / 4)
        return;

    ShadowCall *call = checker->call;
    if (!call->entered_monitor || buffer > step->address || buffer < call[-1].frame.stack)
        return;

    bool is_reported = call[-1].has_broken_record || is_check_on(checker, CHECK_RECORD_OVERLAP);
    if (is_reported && checker->overrun_site == 0)
        checker->overrun_site = call->monitor_site;

    if (!call[-1].has_broken_record && is_echo(checker, call->monitor_site, CHECK_RECORD_OVERLAP))
        call[-1].has_broken_record = true;
    if (call[-1].has_broken_record) {
        mark_as_spoilt(checker, buffer, stack + 4);
        return;
    }

    uint32_t site = call->monitor_site;
    Finding *finding = new_value_finding(checker, step, CHECK_RECORD_OVERLAP, call[-1].frame.entry);
    if (!finding)
        return;

    mark_as_spoilt(checker, buffer, stack + 4);
    if (buffer >= stack) {
        finding->cause = remark(site,
                                "this has %s write its string at R2, where that keeps its own "
                                "record; move R2 past the buffer before the call",
                                routine->name);
        return;
    }

    finding->cause = remark(site,
                            "this has %s write a string that runs past the end of the activation "
                            "record, which has only %u bytes for it; make the buffer larger",
                            routine->name, stack - buffer);
    if (call[-1].stack_move_count > 0)
        finding->notes[0] = note_on_constant(checker, last_stack_move(&call[-1]), false);
    note_pointer(checker, finding, source_of_pointer(checker, step));
}

bool is_echo_of_overrun(Checker *checker, uint32_t site) {
    if (checker->overrun_site == 0 || !goes_by_pointer(checker, site))
        return false;

    give_notice(checker, NOTICE_OVERRUN_RECORD, checker->overrun_site,
                "this string has overrun its record, so the checks pass over what pointers into "
                "the stack meet afterwards");
    return true;
}
