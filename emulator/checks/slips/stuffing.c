/* To store a byte takes three lines: load its word, stuff the byte into that, and store the word.
 * These are the ways to get the first or the last wrong, or the operands of the second. */
#include "checks/slips/slips.h"

static const char *name_of(const Instruction *stuffing) {
    return instruction_info[stuffing->mnemonic].name;
}

static bool loads_through(const Instruction *load, unsigned base) {
    return load->effect == EFFECT_LOAD && load->operands.b == base && load->operands.value == 0;
}

/* STUFFB word,address,byte. */
static void report_swapped_byte(const Inspection *inspection) {
    const Instruction *stuffing = &inspection->instruction;
    const Operands *in = &stuffing->operands;
    Finding *finding = new_slip(inspection, CHECK_UNALIGNED, stuffing->address);
    if (finding)
        finding->cause = remark(stuffing->address,
                                "this has the value and the address the wrong way round; the "
                                "address comes last, as in %s R%u,R%u,R%u",
                                name_of(stuffing), in->d, in->b, in->a);
}

static void check_never_stored(const Inspection *inspection, const Instruction *load) {
    Checker *checker = inspection->checker;
    const Instruction *stuffing = &inspection->instruction;
    const Operands *in = &stuffing->operands;
    if (!loads_through(load, in->b) || inspection->registers[in->b] < ROM_SIZE ||
        !makes_unused_value(checker, stuffing, results_that_are_read(checker)))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, stuffing->address);
    if (finding)
        finding->cause = remark(stuffing->address,
                                "this changes only R%u, which is never stored; follow it with "
                                "STORES R%u,R%u",
                                in->d, in->d, in->b);
}

/* The line that last set the word has stuffed it for another pointer, and stored it there. */
static bool is_stored_elsewhere(const Checker *checker, const Instruction *setter,
                                const Instruction *stuffing) {
    Instruction store = machine_instruction_at(checker->machine, setter->operands.next);
    return setter->effect == stuffing->effect && setter->operands.b != stuffing->operands.b &&
           store.mnemonic == MNEMONIC_STORES && store.operands.b == setter->operands.b &&
           writer_before(checker, stuffing->address, stuffing->operands.d) == setter->address;
}

/* It is a character, or a sum or a small number that some other routine has made. */
static bool is_other_work(const Checker *checker, const Instruction *setter,
                          const Instruction *stuffing) {
    bool is_sum = setter->effect == EFFECT_ADD || setter->effect == EFFECT_SUB ||
                  (setter->effect == EFFECT_LEACC && setter->operands.value != 0);
    bool is_small = setter->effect == EFFECT_CONSTANT && setter->operands.value - 1 < ' ' - 1 &&
                    goes_along_bytes(checker, stuffing);
    Paths routine = present_routine(checker);
    return setter->effect == EFFECT_EXTB ||
           ((is_sum || is_small) && !paths_reach(&routine, setter->address));
}

/* Each round of a loop that goes along the bytes starts from a lone character. */
static bool starts_from_character(const Checker *checker, const Instruction *setter,
                                  const Instruction *stuffing) {
    Provenance provenance = checker->provenances[stuffing->operands.d];
    CodeLoop loop = loop_round(checker, stuffing->address);
    Instruction before = instruction_before(checker, stuffing->address);
    bool is_set_each_time =
        is_in_loop(loop, setter->address) ||
        (is_call(&before) &&
         may_lead_to(checker, routine_called_by(checker, &before), setter->address));
    return (provenance == FROM_TEXT || provenance == FROM_QUOTES) &&
           setter->effect != EFFECT_LOAD && is_set_each_time && goes_along_bytes(checker, stuffing);
}

/* What the byte goes into is not the word that is now in memory. */
static void check_word_to_store(const Inspection *inspection, const Instruction *setter) {
    const Checker *checker = inspection->checker;
    const Instruction *stuffing = &inspection->instruction;
    const Operands *in = &stuffing->operands;
    uint32_t address = inspection->registers[in->b], word = inspection->registers[in->d];
    if (address < ROM_SIZE || address >= checker->machine->memory.size)
        return;

    uint32_t size = stuffing->effect == EFFECT_STUFFB ? 1 : 2;
    uint32_t part = (size == 1 ? 0xFFU : 0xFFFFU) << address % 4 / size * size * 8;
    uint32_t old_word = checker->machine->memory.words[address / 4];
    bool is_character = starts_from_character(checker, setter, stuffing);
    if (((old_word ^ word) & ~part) == 0 && !is_character)
        return;

    bool is_address = !(setter->traits & USES_MEMORY) &&
                      is_pointer_into_its_data(checker, checker->provenances[in->d], word);
    bool is_old_copy = loads_through(setter, in->b) && checker->setters[in->b] < setter->address &&
                       checker->writers[address / 4] > setter->address &&
                       checker->writers[address / 4] < stuffing->address;
    const char *held = is_address ? "an address" : "an old copy of the word";
    if (is_stored_elsewhere(checker, setter, stuffing))
        held = "the word from another address";
    else if (is_character ||
             (!is_address && is_other_work(checker, setter, stuffing) && (old_word & ~part) != 0))
        held = "what other work has left";
    else if (!is_address && !is_old_copy)
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, stuffing->address);
    if (!finding)
        return;

    finding->cause =
        remark(stuffing->address,
               "this changes only part of R%u, and the rest is stored too, but R%u holds %s; put "
               "LOADS R%u,R%u just before this",
               in->d, in->d, held, in->d, in->b);
    finding->notes[0] = remark(setter->address, "R%u was set here", in->d);
    if (is_old_copy)
        finding->notes[1] =
            remark(checker->writers[address / 4], "this has changed the word since");
}

void inspect_stuffing(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *stuffing = &inspection->instruction;
    const Operands *in = &stuffing->operands;
    if (!is_users_line(checker, checker->setters[in->d]))
        return;

    Instruction setter = machine_instruction_at(checker->machine, checker->setters[in->d]);
    Instruction store = machine_instruction_at(checker->machine, in->next);
    bool is_stored = store.mnemonic == MNEMONIC_STORES && store.operands.d == in->d;

    if (is_stored && in->a != in->b && store.operands.b == in->a && loads_through(&setter, in->a))
        report_swapped_byte(inspection);
    else if (is_stored && store.operands.b == in->b)
        check_word_to_store(inspection, &setter);
    else if (store.effect != EFFECT_STORE)
        check_never_stored(inspection, &setter);
}
