/* An address that is taken for the value that is there, or for an index.  To compute with an
 * address is otherwise fair: it may be hashed, tagged or compared with another. */
#include "checks/parts.h"

#include "checks/source_text.h"

enum { LARGEST_ELEMENT_SHIFT = 4 };

/* ADDSL address,index,2, where the index should come first. */
bool check_shifted_address(Checker *checker, const Step *step) {
    const Instruction *shift = step->instruction;
    const Operands *in = &shift->operands;
    bool adds_index = in->a != in->d && checker->machine->state.r[in->a] < MONITOR_END;
    if (!adds_index || in->value > LARGEST_ELEMENT_SHIFT || checker->tainted & shift->reads ||
        !is_pointer_into_its_data(checker, checker->provenances[in->d], step->old_register))
        return false;
    if (!is_users_line(checker, shift->address) || !is_check_on(checker, CHECK_ADDRESS_MIXUP))
        return false;

    Finding *finding = new_finding(checker, step, CHECK_ADDRESS_MIXUP, shift->address);
    if (finding)
        finding->cause = remark(shift->address,
                                "this shifts the address in R%u, and not the index in R%u; ADDSL "
                                "shifts its first operand, and leaves the sum there",
                                in->d, in->a);

    /* Either may now be taken for the element's address. */
    go_astray(checker);
    mark_as_reported(checker, in->d);
    mark_as_reported(checker, in->a);
    return true;
}

/* The address of a COMMON block, or of an element of one, is tested as soon as it is made. */
void check_tested_address(Checker *checker, const Step *step, unsigned number) {
    const Instruction *test = step->instruction;
    const char *name = block_of(checker, checker->provenances[number])->name;
    Instruction maker = machine_instruction_at(checker->machine, checker->setters[number]);
    bool makes_address = maker.effect == EFFECT_CONSTANT || maker.effect == EFFECT_ADD ||
                         maker.effect == EFFECT_ADDSL;
    Instruction next = machine_instruction_at(checker->machine, test->operands.next);
    bool is_just_above = maker.operands.next == test->address;
    if (!name || !makes_address || test->effect != EFFECT_LEACC ||
        (!is_just_above && maker.effect == EFFECT_CONSTANT))
        return;

    /* At a return, the flags may be a result that says "found". */
    if (!is_branch(&next) ||
        (!is_just_above && writer_before(checker, test->address, number) != maker.address))
        return;

    /* A null pointer may come to the test another way, or in a macro's other uses. */
    if (label_at(checker->lookup, test->address) || !is_users_line(checker, test->address) ||
        line_at(checker->lookup, test->address)->size != test->operands.length)
        return;
    if (checker->tainted & test->reads || checker->machine->state.r[number] < ROM_SIZE)
        return;

    /* A loop's test may be copied above it, and there it tests the head of a list. */
    if (loop_round(checker, next.operands.next).start == next.operands.next)
        return;

    Finding *finding = new_finding(checker, step, CHECK_ADDRESS_MIXUP, test->address);
    if (!finding)
        return;

    finding->cause = remark(test->address,
                            "this tests an address in %s, which is never 0, and not the value "
                            "that is there; load that first, or use TESTS",
                            name);
    finding->notes[0] = remark(maker.address, "R%u was set here", number);
}

/* In a loop, a faulty compare decides how far that goes. */
static Finding *new_compare_finding(Checker *checker, const Step *step, uint32_t identity) {
    if (loop_round(checker, step->instruction->address).end != 0)
        return new_misleading_finding(checker, step, CHECK_ADDRESS_MIXUP, identity);
    return new_finding(checker, step, CHECK_ADDRESS_MIXUP, identity);
}

/* The address of a variable of one word is compared with a small number. */
void check_compared_address(Checker *checker, const Step *step, unsigned number, uint32_t other) {
    uint32_t site = step->instruction->address;
    Provenance provenance = checker->provenances[number];
    const ShadowBlock *block = block_of(checker, provenance);
    bool is_variable = block->name && block->size == 4 &&
                       checker->machine->state.r[number] == start_of_block(provenance);
    if (!is_variable || checker->tainted & step->instruction->reads ||
        !is_users_line(checker, site))
        return;

    Finding *finding = new_compare_finding(checker, step, start_of_block(provenance));
    if (!finding)
        return;

    finding->cause = remark(site,
                            "this compares the address of %s with %u, and not the value that is "
                            "there; load that first",
                            block->name, other);
    note_pointer(checker, finding, source_in_register(checker, step, number));
    mark_as_reported(checker, number);
}

static void report_pointer_for_element(Checker *checker, const Step *step,
                                       const Instruction *load) {
    uint32_t site = step->instruction->address;
    Finding *finding = new_misleading_finding(checker, step, CHECK_ADDRESS_MIXUP, site);
    if (!finding)
        return;

    finding->cause = remark(site,
                            "this compares the address in R%u with a small number; was R%u meant, "
                            "which holds the value that is there?",
                            load->operands.b, load->written);
    finding->notes[0] = remark(load->address, "this is the load");
}

/* The line just above has added an index to the address of a COMMON block or a table. */
static void check_compared_element(Checker *checker, const Step *step, unsigned number,
                                   uint32_t other, const Instruction *sum) {
    const Instruction *compare = step->instruction;
    Provenance provenance = checker->provenances[number];
    const char *name = kind_of(provenance) == KIND_BLOCK
                           ? block_of(checker, provenance)->name
                           : label_at(checker->lookup, detail_of(provenance));
    if (!name || sum->operands.next != compare->address ||
        label_at(checker->lookup, compare->address) || compare->written != 0 ||
        !is_written_by_itself(checker, compare))
        return;

    Finding *finding = new_misleading_finding(checker, step, CHECK_ADDRESS_MIXUP, compare->address);
    if (!finding)
        return;

    finding->cause = remark(compare->address,
                            "this compares an address in %s with %u; load the value that is there "
                            "first, or else see how an address came into the sum",
                            name, other);
    note_pointer(checker, finding, source_in_register(checker, step, number));
    mark_as_reported(checker, number);
}

/* A pointer that a loop steps along is compared with a small number, as its count or its element
 * should be. */
void check_compared_pointer(Checker *checker, const Step *step, unsigned number, uint32_t other) {
    const Instruction *compare = step->instruction;
    uint32_t setter = checker->setters[number];
    if (checker->tainted & compare->reads || !is_users_line(checker, setter) ||
        !is_pointer_into_its_data(checker, checker->provenances[number],
                                  checker->machine->state.r[number]))
        return;

    Instruction stepper = machine_instruction_at(checker->machine, setter);
    Instruction branch = machine_instruction_at(checker->machine, compare->operands.next);
    bool is_sum = stepper.effect == EFFECT_ADD || stepper.effect == EFFECT_ADDSL;
    bool is_stepped = is_sum || is_step(&stepper);
    bool ends_loop =
        is_branch(&branch) && branch.operands.value <= setter && setter < compare->address;
    Instruction load = instruction_before(checker, compare->address);
    bool is_order =
        is_branch(&branch) && branch.effect != EFFECT_BEQ && branch.effect != EFFECT_BNE;
    bool follows_load = load.effect == EFFECT_LOAD && load.operands.b == number &&
                        load.written != number && !(compare->reads & load.writes) &&
                        !label_at(checker->lookup, compare->address);
    if (is_order && follows_load && other <= UINT8_MAX && !(is_stepped && ends_loop)) {
        report_pointer_for_element(checker, step, &load);
        return;
    }
    if (is_sum && !ends_loop) {
        check_compared_element(checker, step, number, other, &stepper);
        return;
    }

    bool is_counted = stepper.mnemonic == MNEMONIC_ADDSI && !is_order &&
                      writer_before(checker, compare->address, number) == setter &&
                      is_in_loop(loop_round(checker, setter), compare->address) &&
                      is_written_by_itself(checker, compare);
    if (!is_stepped || !(ends_loop || is_counted))
        return;

    Finding *finding = new_compare_finding(checker, step, compare->address);
    if (!finding)
        return;

    finding->cause =
        remark(compare->address,
               "this compares the address in R%u with %u, which it can never be; %s", number, other,
               ends_loop ? "compare a count, or compare with the address of the end"
                         : "if that is a count, set it before the loop");
    finding->notes[0] = remark(setter, "R%u is changed here each time round", number);
    mark_as_reported(checker, number);
}

/* The step has led to a word of a table that holds an address of code.  If its line does not name
 * that address, it may be instructions that are written by hand. */
void check_jump_to_pointer(Checker *checker, const Step *step) {
    const Instruction *jump = step->instruction;
    uint32_t pc = checker->machine->state.pc;
    const char *target = label_at(checker->lookup, checker->machine->memory.words[pc / 4]);
    SmalLine line = parsed_line_at(checker->lookup, pc);
    if (!(jump->traits & JUMPS) || instruction_info[jump->mnemonic].form == FORM_BRANCH ||
        !target || !has_operand_name(&line, target) || !is_users_line(checker, jump->address) ||
        !is_check_on(checker, CHECK_ADDRESS_MIXUP) || has_returned_to(checker, jump, pc))
        return;

    Finding *finding = new_finding(checker, step, CHECK_ADDRESS_MIXUP, jump->address);
    lose_control(checker, step);
    if (!finding)
        return;

    finding->cause = remark(jump->address,
                            "this jumps to the word that holds the address of %s, and not to %s; "
                            "load that word first, and jump to what it holds",
                            target, target);
    finding->notes[0] = remark(pc, "this is the word");
    uint32_t setter = instruction_before(checker, jump->address).address;
    if (machine_instruction_at(checker->machine, setter).writes & jump->reads)
        add_note(checker, finding, remark(setter, "R%u was set here", jump->operands.b));
}
