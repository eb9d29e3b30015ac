/* A store that overwrites what the lines just above have stored, one that stores a variable's own
 * address in it, and one that is missing. */
#include "checks/slips/slips.h"

#include "checks/header_comments.h"
#include "checks/source_text.h"

/* The last use of the same word in the code above a store, if that is a store too, and every way
 * on from it leads here.  `is_straight` tells that there is no other way here, either. */
static bool find_earlier_store(const Checker *checker, const Instruction *store,
                               Instruction *earlier, bool *is_straight) {
    unsigned base = store->operands.b;
    *is_straight = true;
    for (uint32_t at = store->address; store->address - at <= MAX_WALK; at = earlier->address) {
        *is_straight &= !label_at(checker->lookup, at);
        *earlier = instruction_before(checker, at);
        uint32_t target = earlier->operands.value;
        bool skips_ahead = is_branch(earlier) && target >= at && target <= store->address;
        if ((may_jump(earlier) && !skips_ahead) || earlier->written == base)
            return false;
        if (earlier->traits & USES_MEMORY && earlier->operands.b == base &&
            earlier->operands.value == store->operands.value)
            return earlier->effect == EFFECT_STORE;
    }
    return false;
}

/* The address of a variable or of a field, as against that of a whole block of the heap. */
static bool holds_place_for_link(const Checker *checker, unsigned number) {
    uint32_t value = checker->machine->state.r[number];
    Provenance provenance = checker->provenances[number];
    if (kind_of(provenance) == KIND_BLOCK)
        return block_of(checker, provenance)->name || value != start_of_block(provenance);
    return value < checker->machine->state.r[2] && is_on_monitors_stack(checker, value);
}

/* STORE R4,R3,FIELD and then STORE R5,R3,FIELD, where STORE R3,R5,FIELD was meant. */
static void check_swapped_link(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *store = &inspection->instruction;
    unsigned value = store->operands.d, base = store->operands.b;
    uint32_t address = inspection->registers[base] + store->operands.value;
    Instruction earlier;
    bool is_straight;
    if (kind_of(checker->provenances[base]) != KIND_BLOCK ||
        address >= checker->machine->memory.size ||
        !find_earlier_store(checker, store, &earlier, &is_straight) ||
        checker->writers[address / 4] != earlier.address)
        return;

    /* A field is often cleared, and then set. */
    uint32_t old_word = checker->machine->memory.words[address / 4];
    bool loses_value = is_straight && old_word != 0 && earlier.operands.d != value &&
                       kind_of(checker->provenances[value]) == KIND_BLOCK;
    bool sets_link = store->mnemonic == MNEMONIC_STORES && holds_place_for_link(checker, value);
    if (!loses_value && !sets_link)
        return;

    SmalLine line = parsed_line_at(checker->lookup, earlier.address);
    if (earlier.mnemonic != MNEMONIC_STORE || !last_operand_is_name(&line))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, store->address);
    if (!finding)
        return;

    finding->cause = remark(store->address,
                            "this overwrites the field %s before anything has read it; the value "
                            "comes first, so should R%u and R%u change places?",
                            name_in_last_operand(&line, false).text, value, base);
    finding->notes[0] = remark(earlier.address, "the field was stored here");
}

/* Its address has been added to, where its value should have been. */
static void check_own_address(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Operands *in = &inspection->instruction.operands;
    Provenance provenance = checker->provenances[in->b];
    if (kind_of(provenance) != KIND_BLOCK || checker->provenances[in->d] != provenance)
        return;

    const ShadowBlock *block = block_of(checker, provenance);
    uint32_t start = start_of_block(provenance);
    if (!block->name || block->size != 4 || inspection->registers[in->b] + in->value != start ||
        inspection->registers[in->d] == start)
        return;

    uint32_t site = inspection->instruction.address;
    Finding *finding = new_slip(inspection, CHECK_ADDRESS_MIXUP, site);
    if (!finding)
        return;

    finding->cause = remark(site,
                            "this stores in %s a number that was worked out from its address, and "
                            "not from its value; load the value first, with LOADS",
                            block->name);
    uint32_t sum = checker->setters[in->d];
    add_note(checker, finding, remark(sum, "R%u was worked out here", in->d));
    uint32_t copy = writer_before(checker, sum, in->d);
    if (copy != NOWHERE)
        add_note(checker, finding, remark(copy, "from what this put in R%u", in->d));
}

/* A field that the routine stores twice and never loads, though the next line wants a value. */
static void check_store_for_load(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *store = &inspection->instruction;
    uint32_t field = checker->fields[store->address / 2];
    uint32_t address = inspection->registers[2] + store->operands.value;
    Instruction next = machine_instruction_at(checker->machine, store->operands.next);
    if (field < FIRST_NAMED_FIELD || address >= checker->machine->memory.size ||
        !(next.reads >> store->operands.d & 1) || next.operands.b == 2)
        return;

    const RecordWord *word = &checker->records[address / 4];
    if (word->owner != checker->call->serial || word->field != field ||
        checker->machine->memory.words[address / 4] == 0)
        return;

    /* The register holds only what a call was given, or has left there. */
    Instruction before = instruction_before(checker, store->address);
    if (!is_call(&before) || store->operands.d == 3 ||
        is_system_code(checker, checker->setters[store->operands.d]))
        return;

    Paths routine = present_routine(checker);
    for (size_t i = 0; i < routine.count; i++) {
        Instruction other = machine_instruction_at(checker->machine, routine.addresses[i]);
        bool takes_address = other.effect == EFFECT_LEA && other.operands.b == 2;
        if (takes_address ||
            (checker->fields[other.address / 2] == field && other.effect != EFFECT_STORE))
            return;
    }

    Finding *finding = routine.count ? new_slip(inspection, CHECK_LOST_WORK, store->address) : NULL;
    if (!finding)
        return;

    finding->cause =
        remark(store->address, "this overwrites %s, which no line ever loads; was LOAD meant?",
               name_field(checker, store->address).text);
    finding->notes[0] = remark(word->site, "it was stored here");
}

void inspect_store(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *store = &inspection->instruction;
    const Operands *in = &store->operands;
    if (store->effect != EFFECT_STORE || !(store->reads >> in->d & 1) || in->d == in->b ||
        checker->tainted & store->reads)
        return;

    if (in->b == 2) {
        check_store_for_load(inspection);
    } else {
        check_swapped_link(inspection);
        check_own_address(inspection);
        inspect_destination(inspection);
    }
}

/* LOAD, where STORE was meant: neither its value nor the one that it overwrites is ever read. */
void inspect_load(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *load = &inspection->instruction, *maker = inspection->step->instruction;
    uint32_t address = inspection->registers[load->operands.b] + load->operands.value;
    if (load->effect != EFFECT_LOAD || maker->operands.next != load->address ||
        maker->written != load->written || load->reads & load->writes || address < ROM_SIZE ||
        address >= checker->machine->memory.size || label_at(checker->lookup, load->address))
        return;

    bool has_value_for_empty_word =
        inspection->registers[load->written] != 0 && checker->writers[address / 4] == 0;
    bool is_copy =
        maker->effect == EFFECT_LOAD && has_value_for_empty_word && load->operands.b != 2 &&
        maker->operands.b != load->operands.b &&
        only_step_of(checker, loop_round(checker, load->address), load->operands.b) != NOWHERE;
    if ((!is_copy && !is_arithmetic(checker, maker)) || load->written > LAST_SCRATCH ||
        (!is_copy && may_test_flags(checker, load->operands.next)) ||
        !makes_unused_value(checker, load, possible_results(checker)) ||
        !is_written_by_itself(checker, load))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, load->address);
    if (!finding)
        return;

    mark_as_spoilt(checker, address, address + 1);
    finding->cause = remark(load->address,
                            "this overwrites the R%u that the line above has just set, and nothing "
                            "reads either value; was %s meant?",
                            load->written, load->mnemonic == MNEMONIC_LOADS ? "STORES" : "STORE");
}

/* The call that follows is said to take it, though that routine may have no use for it. */
static bool is_argument_by_comment(const Checker *checker, const Instruction *sum) {
    uint32_t entry = routine_called_next(checker, sum->address);
    return is_users_line(checker, entry) &&
           header_comment_of(checker->lookup, entry).given & sum->writes;
}

/* A variable is loaded and added to, and the sum goes nowhere. */
void inspect_update(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *sum = &inspection->instruction;
    const Step *step = inspection->step;
    const Instruction *load = step->instruction;
    bool adds = sum->effect == EFFECT_ADD || sum->effect == EFFECT_SUB ||
                (sum->effect == EFFECT_LEACC && sum->operands.value != 0);
    if (!adds || load->effect != EFFECT_LOAD || load->operands.next != sum->address ||
        load->written != sum->written || !(sum->reads & sum->writes))
        return;

    bool is_variable = step->address >= ROM_SIZE && step->address < checker->machine->memory.size;
    if (!is_variable || load->written == load->operands.b ||
        may_test_flags(checker, sum->operands.next) || is_argument_by_comment(checker, sum) ||
        !makes_unused_value(checker, sum, possible_results(checker)) ||
        !is_written_by_itself(checker, sum))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, sum->address);
    if (!finding)
        return;

    bool wants_r3 = !is_unread_from(checker, sum->operands.next, 3, 0) ||
                    header_comment_of(checker->lookup, checker->call->frame.entry).promises_r3;
    finding->cause = remark(sum->address,
                            "this changes only R%u, which nothing reads; to change the variable, "
                            "store R%u back where it was loaded from%s",
                            sum->written, sum->written,
                            wants_r3 ? ", and to pass the sum on, put it in R3" : "");
    finding->notes[0] = remark(load->address, "this is the load");

    Instruction next = machine_instruction_at(checker->machine, sum->operands.next);
    if (next.effect == EFFECT_LOAD && next.written == load->written &&
        next.operands.b == load->operands.b && next.operands.value == load->operands.value)
        finding->notes[1] = remark(next.address, "this loads it again; was %s meant?",
                                   load->mnemonic == MNEMONIC_LOADS ? "STORES" : "STORE");
}
