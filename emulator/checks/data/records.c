/* Fields of activation records that are overwritten behind their routine's back.
 *
 * Each word of the stack has an owner: the call that last stored there as part of its own record.
 * The word is *lost* to that owner when either of these happens:
 *
 *   - a routine that the owner called, directly or not, stores there through its own R2;
 *   - the owner stores there under the name of another field, or installs an exception guard there.
 *
 * That is no fault yet, as the field may be finished with.  It is one when the owner then reads
 * the field.  A caller may also put arguments in its callee's record, and get results back there,
 * so a callee that reads any word of its caller's in that area loses nothing for it.
 *
 * A lost return address or saved register is left to flow/returns.c and flow/stray_jumps.c. */
#include "checks/parts.h"

#include "checks/source_text.h"

/* ---- The names of fields ---- */

/* Both macros end by storing R3 through R1.  A program's own macro of that name may not. */
bool ends_guard_macro(const Checker *checker, const Instruction *instruction) {
    const Operands *in = &instruction->operands;
    return instruction->mnemonic == MNEMONIC_STORES && in->d == 3 && in->b == 1 &&
           is_guard_macro_at(checker->lookup, instruction->address);
}

/* Another macro's last operand need not be a field. */
Phrase name_field(const Checker *checker, uint32_t site) {
    SmalLine line = parsed_line_at(checker->lookup, site);
    bool names_field = has_operation(&line, "LOAD") || has_operation(&line, "LOADCC") ||
                       has_operation(&line, "STORE");
    if (!names_field || machine_instruction_at(checker->machine, site).operands.b != 2)
        return (Phrase){""};
    return name_in_last_operand(&line, true);
}

void note_field_access(Checker *checker, const Instruction *instruction) {
    uint32_t *field = &checker->fields[instruction->address / 2];
    Phrase name = name_field(checker, instruction->address);

    if (is_guard_macro_at(checker->lookup, instruction->address))
        *field = GUARD_FIELD;
    else if (name.text[0] != '\0')
        *field = (uint32_t)smal_source_checksum(name.text, strlen(name.text)) | FIRST_NAMED_FIELD;
}

/* Whether the name at one site was defined in terms of the name at the other. */
static bool is_alias(const Checker *checker, uint32_t site, uint32_t other_site) {
    uint32_t number = line_that_defines(checker->lookup, site, name_field(checker, site).text);
    if (number == 0)
        return false;

    SmalLine line = parsed_line(checker->lookup, lookup_span(checker->lookup, site)->file, number);
    return has_operand_name(&line, name_field(checker, other_site).text);
}

static bool are_aliases(const Checker *checker, uint32_t site, uint32_t other_site) {
    return is_alias(checker, site, other_site) || is_alias(checker, other_site, site);
}

/* ---- Stores ---- */

ShadowCall *owner_of(const Checker *checker, const RecordWord *word) {
    size_t low = 0, high = shadow_depth(checker) + 1;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (checker->calls[middle].depth <= word->depth)
            low = middle;
        else
            high = middle;
    }
    return low > 0 && checker->calls[low].serial == word->owner ? &checker->calls[low] : NULL;
}

static void lose(Checker *checker, uint32_t address, WordLoss loss) {
    checker->records[address / 4].loss = (uint8_t)loss;
    checker->needs_no_check[address / 4] = false;
}

/* One name in both routines, for a word beyond the caller's record, is a parameter. */
static bool is_parameter(const Checker *checker, const Step *step, const RecordWord *word,
                         const ShadowCall *owner) {
    const ShadowCall *callee = owner + 1;
    bool has_same_name = word->field >= FIRST_NAMED_FIELD &&
                         word->field == checker->fields[step->instruction->address / 2];
    return callee->takes_stack_arguments ||
           (has_same_name && callee->frame.stack != owner->frame.stack);
}

static void lose_to_callee(Checker *checker, const Step *step, const ShadowCall *owner) {
    RecordWord *word = &checker->records[step->address / 4];
    const ShadowCall *callee = owner + 1;
    if (word->loss == LOST_TO_CALLEE || step->address < callee->frame.stack)
        return;

    if (frame_is_trap(&callee->frame) || is_parameter(checker, step, word, owner)) {
        word->owner = 0;
        return;
    }

    lose(checker, step->address, LOST_TO_CALLEE);
    word->losing_call = callee->frame.site;
    word->losing_stack = callee->frame.stack;
    word->losing_move = NOWHERE;
    if (owner->stack_move_count > 0)
        word->losing_move = last_stack_move(owner);
}

/* What the monitor stores through a pointer, it stores for the routine that called it. */
static const ShadowCall *storing_call(const Checker *checker, const Step *step) {
    return step->instruction->operands.b == 2 ? checker->call : users_call(checker);
}

void follow_record_store(Checker *checker, const Step *step) {
    RecordWord *word = &checker->records[step->address / 4];
    const ShadowCall *storer = storing_call(checker, step);
    const ShadowCall *owner = owner_of(checker, word);
    uint32_t field = checker->fields[step->instruction->address / 2];

    if (!owner)
        word->owner = 0;
    if (storer != checker->call)
        check_buffer_in_record(checker, step);
    if (step->address % 4 != 0)
        return;

    if (owner && owner < storer) {
        if (step->instruction->operands.b == 2)
            lose_to_callee(checker, step, owner);
        return;
    }

    bool are_both_named = field != NO_FIELD && word->field != NO_FIELD;
    if (owner && owner == storer && are_both_named && field != word->field)
        lose(checker, step->address, LOST_TO_FIELD);
    else if (step->address >= storer->frame.stack)
        take_record_word(word, storer, user_site(checker, step), field);
}

/* ---- Loads ---- */

static bool is_saved_for_return(const ShadowCall *owner, uint32_t address) {
    for (unsigned number = 8; number < 16; number++) {
        if (owner->saved >> number & 1 && owner->save_slots[number] == address)
            return !(owner->blameless >> number & 1);
    }
    return address == owner->link_slot;
}

/* The owner gave its callee the address of this field, or of an array that it is in. */
static bool is_passed_by_address(const Checker *checker, const Step *step,
                                 const ShadowCall *owner) {
    uint32_t site = step->instruction->address, field = checker->records[step->address / 4].field;
    if (field < FIRST_NAMED_FIELD || is_excused(checker, site))
        return false;

    for (unsigned number = FIRST_SCRATCH; number <= LAST_SCRATCH; number++) {
        uint32_t given = owner[1].entry_registers[number];
        if (given < owner->frame.stack || given > step->address)
            continue;

        const RecordWord *first = &checker->records[given / 4];
        if (first->owner != owner->serial || first->field != field)
            continue;
        if (!is_unread_from(checker, owner[1].frame.entry, number, 0))
            return true;
        excuse(checker, site);
    }
    return false;
}

/* A guard is read through a pointer by whoever throws, and a buffer by the monitor. */
static bool wants_old_value(const Checker *checker, const Step *step, const RecordWord *word,
                            const ShadowCall *owner) {
    uint32_t site = step->instruction->address, store = checker->writers[step->address / 4];
    bool is_by_pointer = step->instruction->operands.b != 2;
    if (is_by_pointer && word->field == GUARD_FIELD)
        return true;

    if (word->loss == LOST_TO_CALLEE)
        return owner == checker->call ||
               (is_by_pointer &&
                (is_system_code(checker, site) || is_passed_by_address(checker, step, owner)));

    if (owner != checker->call || checker->fields[site / 2] != word->field)
        return false;
    return !are_aliases(checker, store, word->site);
}

/* In a recursion, a call's field may be in a word that an outer call has already lost, and which so
 * has no new owner.  The load then finds that some other field has been stored over its own. */
static bool is_lost_again_in_recursion(const Checker *checker, const Step *step,
                                       const ShadowCall *owner) {
    const ShadowCall *call = checker->call;
    uint32_t site = step->instruction->address, store = checker->writers[step->address / 4];
    uint32_t field = checker->fields[site / 2];
    if (checker->records[step->address / 4].loss != LOST_TO_CALLEE ||
        owner->frame.entry != call->frame.entry || field < FIRST_NAMED_FIELD ||
        (step->address & ~3U) <= call->frame.stack || store >= checker->machine->memory.size ||
        goes_by_pointer(checker, store) || is_excused(checker, site))
        return false;

    /* A store with no name may be a macro's, for this very field. */
    uint32_t stored_field = checker->fields[store / 2];
    if (stored_field < FIRST_NAMED_FIELD)
        return machine_instruction_at(checker->machine, store).operands.d == 1;
    if (stored_field == field)
        return false;

    if (are_aliases(checker, site, store))
        excuse(checker, site);
    return !is_excused(checker, site);
}

void check_record_load(Checker *checker, const Step *step) {
    uint32_t address = step->address & ~3U;
    const RecordWord *word = &checker->records[address / 4];
    ShadowCall *owner = owner_of(checker, word);
    if (!owner || is_saved_for_return(owner, address))
        return;

    bool is_wanted = wants_old_value(checker, step, word, owner);
    if (!is_wanted && !is_lost_again_in_recursion(checker, step, owner))
        return;

    if (is_echo_of_overrun(checker, step->instruction->address))
        return;

    /* The word is where a faulty line of that routine has put it. */
    if ((owner->has_broken_record && checker->echoes.is_astray) ||
        has_finding_at(checker, checker->writers[address / 4])) {
        checker->reported_time = checker->time;
        return;
    }

    /* An R2 that is not a multiple of 4 has had a finding of its own. */
    if (word->loss == LOST_TO_CALLEE && word->losing_stack % 4 != 0)
        return;

    Finding *finding = new_value_finding(checker, step, CHECK_RECORD_OVERLAP, owner->frame.entry);
    if (is_check_on(checker, CHECK_RECORD_OVERLAP)) {
        owner->has_broken_record = true;

        /* A throw through a broken guard may go anywhere, and so may a recursion's return. */
        checker->call->has_broken_record |=
            word->field == GUARD_FIELD || owner->frame.entry == checker->call->frame.entry;
    }
    if (!finding)
        return;

    explain_lost_word(checker, finding, owner, address);
    finding->notes[1] = remark(user_site(checker, step),
                               is_wanted ? "it is read here afterwards"
                                         : "this reads a field that has been lost in the same way");
}

/* R2 has been moved, and the load would have found its field if it had not. */
static bool may_have_missed_field(const Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    uint32_t address = call->frame.stack + step->instruction->operands.value;
    if (address == step->address || address >= checker->machine->memory.size ||
        checker->reported_time == checker->time)
        return false;

    const RecordWord *word = &checker->records[address / 4];
    if (word->owner != call->serial || word->field < FIRST_NAMED_FIELD ||
        word->field != checker->fields[step->instruction->address / 2])
        return false;

    uint32_t site = step->instruction->address;
    if (is_excused(checker, site))
        return false;

    /* A callee's result may have that name too, but then the callee has stored it by that name, or
     * R2 is put right afterwards. */
    const RecordWord *found = &checker->records[step->address / 4];
    if (found->field >= FIRST_NAMED_FIELD && found->field != word->field &&
        !owner_of(checker, found) && !are_aliases(checker, site, found->site))
        return true;

    NearestReturn exit = nearest_return(checker, step->instruction->operands.next);
    if (exit.address == NOWHERE ||
        checker->machine->state.r[2] + exit.stack_change == call->frame.stack)
        excuse(checker, site);
    return !is_excused(checker, site);
}

void follow_argument_load(Checker *checker, const Step *step) {
    const RecordWord *word = &checker->records[step->address / 4];
    if (word->loss == NOT_LOST && owner_of(checker, word))
        checker->call->takes_stack_arguments = true;
    else if (may_have_missed_field(checker, step) && check_missed_field(checker, step))
        mark_load_as_reported(checker, step);
    else if (is_left_by_earlier_call(checker, step))
        follow_left_over_load(checker, step);
}
