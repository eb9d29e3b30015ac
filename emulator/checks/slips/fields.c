/* A field's name is its offset from R2, and is not its value.  These find a line that takes the
 * offset or the address for the value, and a pop that takes the return address for one. */
#include "checks/slips/slips.h"

#include "checks/source_text.h"

/* The line that has stored a value in the present call's field at that offset, or NOWHERE.  To save
 * a register there makes no variable. */
static uint32_t store_to_variable(const Checker *checker, uint32_t offset, const char *name) {
    const ShadowCall *call = checker->call;
    uint32_t address = call->frame.stack + offset;
    if (call == checker->calls || offset % 4 != 0 || address >= checker->machine->memory.size)
        return NOWHERE;

    const RecordWord *word = &checker->records[address / 4];
    unsigned stored = machine_instruction_at(checker->machine, word->site).operands.d;
    bool is_save = stored == 1 || (stored > LAST_SCRATCH && stored != DISCARD_REGISTER);
    if (word->owner != call->serial || word->field < FIRST_NAMED_FIELD || is_save ||
        strcmp(name_field(checker, word->site).text, name) != 0)
        return NOWHERE;
    return word->site;
}

/* ---- The offset ---- */

/* The first line to read the constant adds it to an address. */
static bool may_be_added_to_pointer(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *line = &inspection->instruction;
    if (line->effect != EFFECT_CONSTANT &&
        magnitude_of(inspection->registers[line->operands.b]) >= MONITOR_END)
        return true;
    if (line->written == 0)
        return false;

    Instruction next = machine_instruction_at(checker->machine, line->operands.next);
    while (!(next.reads & line->writes) && !may_jump(&next) && is_code(checker, next.operands.next))
        next = machine_instruction_at(checker->machine, next.operands.next);

    bool adds = next.effect == EFFECT_ADD || next.effect == EFFECT_PLUS;
    for (unsigned number = 1; adds && number < 16; number++) {
        bool is_other = (next.reads & ~line->writes) >> number & 1;
        if (is_other && (number == 2 || inspection->registers[number] >= MONITOR_END))
            return true;
    }
    return false;
}

/* A routine that is given R2 too may be meant to find the field for itself. */
static bool passes_stack_pointer(const Checker *checker) {
    Paths routine = present_routine(checker);
    for (size_t i = 0; i < routine.count; i++) {
        Instruction line = machine_instruction_at(checker->machine, routine.addresses[i]);
        if (line.reads & 1U << 2 && line.written != 2 && !(line.traits & USES_MEMORY) &&
            line.mnemonic != MNEMONIC_LEA)
            return true;
    }
    return routine.count == 0;
}

/* LIS R3,ROW or CMPI R3,ROW, where no other line takes ROW for a number. */
void inspect_constant(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *user = &inspection->instruction;
    if (!takes_number(user) || user->written == 2 || user->reads & 1U << 2)
        return;

    uint32_t site = user->address;
    uint32_t offset = user->written == 0 ? 0 - user->operands.value : user->operands.value;
    if (offset >= MONITOR_END)
        return;

    SmalLine line = parsed_line_at(checker->lookup, site);
    Phrase name = name_in_last_operand(&line, false);
    uint32_t store =
        last_operand_is_name(&line) ? store_to_variable(checker, offset, name.text) : NOWHERE;
    if (store == NOWHERE || !is_written_by_itself(checker, user) ||
        has_text_in_either_case(line.text, line.comment, "offset") ||
        may_be_added_to_pointer(inspection) || passes_stack_pointer(checker) ||
        other_use_as_number(checker, site, name.text) != NOWHERE)
        return;

    Finding *finding = new_slip(inspection, CHECK_ADDRESS_MIXUP, site);
    if (!finding)
        return;

    finding->cause = remark(site,
                            "this takes %s for a number, but that is only the field's offset, %u; "
                            "get its value with LOAD, through R2",
                            name.text, offset);
    finding->notes[0] = remark(store, "the field was stored here");
}

/* ---- The address ---- */

static bool is_ever_loaded(const Checker *checker, uint32_t field) {
    Paths routine = present_routine(checker);
    for (size_t i = 0; i < routine.count; i++) {
        uint32_t site = routine.addresses[i];
        if (checker->fields[site / 2] == field &&
            machine_instruction_at(checker->machine, site).effect != EFFECT_STORE)
            return true;
    }
    return routine.count == 0;
}

/* LEA R5,R2,LEFT and then ADD R3,R3,R5, whose sum is only returned. */
static bool is_added_to_result(const Checker *checker, const Instruction *maker) {
    Instruction sum = machine_instruction_at(checker->machine, maker->operands.next);
    return sum.effect == EFFECT_ADD && sum.written == 3 && sum.reads & maker->writes &&
           makes_unused_value(checker, &sum, 0) && !makes_unused_value(checker, &sum, 1U << 3);
}

/* The call of PUTDEC that prints the address, perhaps with a constant added; or NOWHERE. */
static uint32_t call_that_prints(const Checker *checker, const Instruction *maker) {
    Instruction call = end_of_run(checker, maker->operands.next);
    if (routine_called_next(checker, maker->operands.next) !=
        checker->routine_addresses[ROUTINE_PUTDEC])
        return NOWHERE;

    for (uint32_t at = maker->operands.next; at < call.address;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        if ((line.reads | line.writes) & maker->writes && !is_step(&line))
            return NOWHERE;
        at = line.operands.next;
    }
    return speaks_of_addresses(checker->lookup, maker->address) ? NOWHERE : call.address;
}

/* The caller reads through R3 before it makes another call, which would overwrite the field. */
static bool is_read_at_once(const Checker *checker, uint32_t address) {
    /* If the field holds a pointer, it is that which the caller means to read through. */
    if (!is_mere_number(checker->word_provenances[address / 4]))
        return false;

    uint32_t start = checker->call->frame.return_address;
    Instruction line = machine_instruction_at(checker->machine, start);
    while (!((line.reads | line.writes) & 1U << 3) && !may_jump(&line) &&
           line.address - start < MAX_WALK)
        line = machine_instruction_at(checker->machine, line.operands.next);
    return line.traits & USES_MEMORY && line.effect != EFFECT_STORE && line.operands.b == 3;
}

void inspect_address_of_field(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *maker = &inspection->instruction;
    if (maker->effect != EFFECT_LEA)
        return;

    bool is_added = is_added_to_result(checker, maker);
    uint32_t exit =
        maker->written == 3 ? return_after_restoring(checker, maker->operands.next) : NOWHERE;
    uint32_t print = maker->written == 3 ? call_that_prints(checker, maker) : NOWHERE;
    if (!is_added && exit == NOWHERE && print == NOWHERE)
        return;

    /* A field is gone once its routine returns, so its address is no result.  If it is never
     * loaded, it may be a buffer that the caller reads at once.  For the other uses, a load shows
     * that the two are not confused. */
    SmalLine line = parsed_line_at(checker->lookup, maker->address);
    Phrase name = name_in_last_operand(&line, true);
    uint32_t address = inspection->registers[2] + maker->operands.value;
    uint32_t store = store_to_variable(checker, address - checker->call->frame.stack, name.text);
    if (store == NOWHERE || (exit != NOWHERE && is_read_at_once(checker, address)) ||
        is_ever_loaded(checker, checker->fields[store / 2]) != (exit != NOWHERE))
        return;

    Finding *finding = new_slip(inspection, CHECK_ADDRESS_MIXUP, maker->address);
    if (!finding)
        return;

    finding->cause =
        remark(maker->address, "this gets the address of %s, and not its value; was LOAD meant?",
               name.text);
    if (is_added)
        finding->notes[0] = remark(maker->operands.next, "the address is added to the result here");
    else if (exit != NOWHERE)
        finding->notes[0] = remark(exit, "the field is gone once this returns");
    else
        finding->notes[0] = remark(print, "the address is printed as a number here");
}

/* ---- The return address ---- */

/* It may pop its link first, to reach the arguments below that. */
static bool returns_through(const Checker *checker, unsigned number) {
    Paths routine = present_routine(checker);
    for (size_t i = 0; i < routine.count; i++) {
        Instruction line = machine_instruction_at(checker->machine, routine.addresses[i]);
        if (line.reads >> number & 1 && (line.written == 1 || line.traits & JUMPS))
            return true;
    }
    return routine.count == 0;
}

/* The pops have come down to the return address, and the routine has more of them ahead. */
void inspect_load_of_link(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *load = &inspection->instruction, *pop = inspection->step->instruction;
    if (load->written < FIRST_SCRATCH || pop->written != 2 || !adds_constant_to_stack(pop) ||
        inspection->registers[2] != checker->call->frame.stack ||
        inspection->registers[2] + load->operands.value != checker->call->link_slot)
        return;

    NearestReturn exit = nearest_return(checker, load->address);
    if (exit.address == NOWHERE || (int32_t)exit.stack_change >= 0 ||
        returns_through(checker, load->written))
        return;

    Finding *finding = new_record_slip(inspection, CHECK_STACK_POINTER, pop->address);
    if (!finding)
        return;

    finding->cause = remark(load->address,
                            "this pops the return address into R%u, as %s has more pops than "
                            "pushes; give each pop a push of its own",
                            load->written, name_routine(checker).text);

    Instruction earlier = instruction_before(checker, pop->address);
    if (earlier.effect == EFFECT_LOAD && earlier.operands.b == 2)
        add_note(checker, finding,
                 remark(earlier.address, "this has already popped the last value that was pushed"));
    add_note(
        checker, finding,
        remark(exit.address, "R2 will be %u bytes too low at this return", 0 - exit.stack_change));
}
