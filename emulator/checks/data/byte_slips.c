/* A byte is reached by loading its word and giving EXTB or STUFFB the same address again.  These
 * are the ways to get that wrong which can be seen in two neighbouring instructions. */
#include "checks/parts.h"

static bool extracts(const Instruction *instruction) {
    return instruction->effect == EFFECT_EXTB || instruction->effect == EFFECT_EXTH;
}

static bool stuffs(const Instruction *instruction) {
    return instruction->effect == EFFECT_STUFFB || instruction->effect == EFFECT_STUFFH;
}

/* LOADS word,address and then EXTB byte,address,word. */
static bool swaps_word_and_address(const Instruction *load, const Instruction *extraction) {
    const Operands *in = &extraction->operands;
    return load->effect == EFFECT_LOAD && extracts(extraction) && in->a != in->b && in->a != 0 &&
           in->a == load->operands.b && in->b == load->written;
}

/* STUFFB word,byte,address and then STORES byte,address. */
static bool stores_only_the_byte(const Checker *checker, const Instruction *stuffing,
                                 const Instruction *store) {
    const Operands *in = &stuffing->operands;
    if (store->effect != EFFECT_STORE || !stuffs(stuffing))
        return false;
    return in->a != in->d && store->operands.d == in->a && store->operands.b == in->b &&
           makes_unused_value(checker, stuffing, USUAL_RESULTS);
}

bool is_byte_slip(const Checker *checker, const Instruction *instruction) {
    Instruction before = instruction_before(checker, instruction->address);
    return swaps_word_and_address(&before, instruction) ||
           stores_only_the_byte(checker, &before, instruction);
}

/* The step has just led to the faulty instruction. */
void report_byte_slip(Checker *checker, const Step *step) {
    const Instruction *before = step->instruction;
    uint32_t site = checker->machine->state.pc;
    if (before->operands.next != site || may_jump(before))
        return;

    Finding *finding = new_finding(checker, step, CHECK_UNALIGNED, site);
    if (!finding)
        return;

    if (stuffs(before)) {
        finding->cause = remark(site,
                                "this stores the byte as a whole word; store R%u, which the byte "
                                "was stuffed into",
                                before->written);
    } else {
        finding->cause = remark(site, "this has the address and the word the wrong way round; the "
                                      "word comes second, and the address last");
        finding->notes[0] = remark(before->address, "this is the load");
    }
}

void check_byte_choice(Checker *checker, const Step *step) {
    const Operands *in = &step->instruction->operands;
    Instruction load = machine_instruction_at(checker->machine, checker->odd_load.site);
    uint32_t site = step->instruction->address;

    /* A word that is kept may have its other bytes taken later. */
    bool takes_only_byte = load.operands.next == site && in->a == load.written && in->d == in->a;
    if (!takes_only_byte || in->b == 0 || in->b == in->a || !is_users_line(checker, site))
        return;

    Finding *finding = new_finding(checker, step, CHECK_UNALIGNED, site);
    if (!finding)
        return;

    finding->cause = remark(site,
                            "this takes another byte than the one that was addressed; R%u must "
                            "hold the same address that the word was loaded from",
                            in->b);
    finding->notes[0] = remark(load.address, "this is the load");
}
