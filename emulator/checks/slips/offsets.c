/* A field is FIELD while R2 is at its record, and FIELD-ARSIZE while R2 is past it.  These find a
 * line that has the wrong one. */
#include "checks/slips/slips.h"

#include "checks/source_text.h"

/* Otherwise it is R2 that is wrong, and not the offset. */
static bool will_balance(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    NearestReturn exit = nearest_return(checker, inspection->instruction.address);
    return exit.address != NOWHERE &&
           inspection->registers[2] + exit.stack_change == checker->call->frame.stack;
}

/* The name of the size that the routine pushes, if the line has that name; otherwise empty. */
static Phrase size_on_line(const Checker *checker, const SmalLine *line) {
    Paths routine = present_routine(checker);
    for (size_t i = 0; i < routine.count; i++) {
        Instruction push = machine_instruction_at(checker->machine, routine.addresses[i]);
        Phrase size = raises_stack(&push) ? name_of_size(checker, push.address) : (Phrase){""};
        if (size.text[0] != '\0' && has_operand_name(line, size.text))
            return size;
    }
    return (Phrase){""};
}

static void check_needless_subtraction(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    uint32_t site = inspection->instruction.address;
    SmalLine line = parsed_line_at(checker->lookup, site);
    Phrase field = name_in_last_operand(&line, true), size = size_on_line(checker, &line);
    if (field.text[0] == '\0' || size.text[0] == '\0' || !last_operand_subtracts(&line) ||
        !will_balance(inspection))
        return;

    /* A nested routine may mean its parent's field of that name. */
    uint32_t address = inspection->registers[2] + inspection->instruction.operands.value;
    uint32_t name = checker->fields[site / 2];
    if (address >= checker->machine->memory.size ||
        (name >= FIRST_NAMED_FIELD && checker->records[address / 4].field == name &&
         checker->call[-1].frame.entry != checker->call->frame.entry))
        return;

    Finding *finding = new_record_slip(inspection, CHECK_WRONG_BASE, site);
    if (finding)
        finding->cause =
            remark(site,
                   "this takes %s off the offset of %s, but R2 has not been moved past "
                   "the record here, so it reaches the caller's; leave out -%s",
                   size.text, field.text, size.text);
}

/* The next routine that is called may take an argument in a field of the same name. */
static bool may_be_argument(const Checker *checker, const Instruction *store) {
    Instruction call = end_of_run(checker, store->address);
    uint32_t entry = routine_called_next(checker, store->address);
    if (!is_users_line(checker, entry))
        return is_call(&call) && entry == NOWHERE;

    Paths callee = body_of_routine(checker, entry);
    for (size_t i = 0; i < callee.count; i++) {
        if (checker->fields[callee.addresses[i] / 2] == checker->fields[store->address / 2])
            return machine_instruction_at(checker->machine, callee.addresses[i]).effect !=
                   EFFECT_STORE;
    }
    return callee.count == 0;
}

static void check_missing_subtraction(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const ShadowCall *call = checker->call;
    uint32_t site = inspection->instruction.address, field = checker->fields[site / 2];
    uint32_t own_word = call->frame.stack + inspection->instruction.operands.value;
    if (field < FIRST_NAMED_FIELD || own_word >= inspection->registers[2] ||
        own_word >= checker->machine->memory.size || call->stack_move_count != 1)
        return;

    const RecordWord *word = &checker->records[own_word / 4];
    Phrase size = name_of_size(checker, last_stack_move(call));
    if (word->owner != call->serial || word->field != field || size.text[0] == '\0' ||
        !will_balance(inspection) || may_be_argument(checker, &inspection->instruction))
        return;

    Finding *finding = new_slip(inspection, CHECK_RECORD_OVERLAP, call->frame.entry);
    if (!finding)
        return;

    Phrase name = name_field(checker, site);
    finding->cause = remark(site,
                            "this stores %s beyond the activation record, as R2 has already been "
                            "moved past that; write %s-%s",
                            name.text, name.text, size.text);
    finding->notes[0] = remark(last_stack_move(call), "R2 was moved here");
}

/* Another line of the routine that takes the address of the same field, less the size; or NOWHERE.
 */
static uint32_t find_subtracting_twin(const Checker *checker, const char *field, const char *size) {
    Paths routine = present_routine(checker);
    for (size_t i = 0; i < routine.count; i++) {
        SmalLine line = parsed_line_at(checker->lookup, routine.addresses[i]);
        if (has_operation(&line, "LEA") && last_operand_has_name(&line, field) &&
            last_operand_has_name(&line, size))
            return routine.addresses[i];
    }
    return NOWHERE;
}

static void check_address_past_record(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const ShadowCall *call = checker->call;
    uint32_t site = inspection->instruction.address;
    SmalLine line = parsed_line_at(checker->lookup, site);
    if (call->stack_move_count != 1 || !last_operand_is_name(&line) ||
        call->frame.stack + inspection->instruction.operands.value >= inspection->registers[2])
        return;

    Phrase field = name_in_last_operand(&line, false),
           size = name_of_size(checker, last_stack_move(call));
    uint32_t twin =
        size.text[0] != '\0' ? find_subtracting_twin(checker, field.text, size.text) : NOWHERE;
    if (twin == NOWHERE || !will_balance(inspection))
        return;

    Finding *finding = new_record_slip(inspection, CHECK_WRONG_BASE, site);
    if (!finding)
        return;

    finding->cause =
        remark(site,
               "this points beyond the activation record, as R2 has already been moved "
               "past that; write %s-%s",
               field.text, size.text);
    finding->notes[0] = remark(twin, "this line has it so");
}

void inspect_field(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *access = &inspection->instruction;
    if (checker->call == checker->calls || checker->has_own_stack)
        return;

    bool is_pushed = inspection->registers[2] != checker->call->frame.stack;
    bool reaches_down = (int32_t)access->operands.value < 0;
    if (!is_pushed && reaches_down)
        check_needless_subtraction(inspection);
    else if (is_pushed && !reaches_down && access->effect == EFFECT_STORE)
        check_missing_subtraction(inspection);
    else if (is_pushed && !reaches_down && access->mnemonic == MNEMONIC_LEA)
        check_address_past_record(inspection);
    else if (access->mnemonic == MNEMONIC_LEA)
        inspect_address_of_field(inspection);
    else if (access->effect == EFFECT_LOAD)
        inspect_load_of_link(inspection);
}
