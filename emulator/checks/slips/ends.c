/* A loop that steps a pointer along an array, and compares it with something that was meant for the
 * array's end. */
#include "checks/slips/slips.h"

#include "checks/source_text.h"

enum { LEAST_WORDS = 3 };

/* A compare of two registers, of which the loop steps one and leaves the other to be the limit. */
typedef struct {
    unsigned limit;
    uint32_t step;        /* its site */
    uint32_t start, size; /* of the pointer's array */
} EndTest;

static Phrase name_array(const Checker *checker, const EndTest *test) {
    return test->start < ROM_SIZE ? name_address(checker->lookup, test->start)
                                  : phrase_of("%s", checker->blocks[test->start / 4].name);
}

/* LOAD R5,TABEND, where that label only marks the end of the table. */
static void check_loaded_end(const Inspection *inspection, const EndTest *test,
                             const Instruction *load) {
    const Checker *checker = inspection->checker;
    uint32_t end = test->start + test->size;
    const char *label = label_at(checker->lookup, end);
    if (load->operands.b != 0 || load->operands.value != end || !label ||
        is_users_data(checker, inspection->registers[test->limit]))
        return;

    Finding *finding = new_slip(inspection, CHECK_ADDRESS_MIXUP, load->address);
    if (!finding)
        return;

    finding->cause = remark(load->address,
                            "this loads the word that follows %s, and not the address of its end; "
                            "write LEA R%u,%s",
                            name_array(checker, test).text, test->limit, label);
    finding->notes[0] =
        remark(inspection->instruction.address, "the pointer is compared with it here");
}

typedef struct {
    Phrase name;
    bool is_found;
} CountSearch;

static void look_for_count(Checker *checker, const Instruction *step, void *context) {
    CountSearch *search = context;
    if (!is_step(step) || step->operands.value != 1)
        return;

    SmalLine next = parsed_line_at(checker->lookup, step->operands.next);
    search->is_found |= has_operation(&next, "CMPI") && last_operand_is(&next, search->name.text);
}

/* The line adds a name that some other loop counts up to by ones. */
static bool adds_name_of_count(Checker *checker, const Instruction *sum) {
    SmalLine line = parsed_line_at(checker->lookup, sum->address);
    if (sum->effect == EFFECT_ADD || !last_operand_is_name(&line))
        return false;

    CountSearch search = {.name = name_in_last_operand(&line, false)};
    visit_instructions(checker, &search, look_for_count);
    return search.is_found;
}

/* The limit is the array's address plus its number of words.  That may be meant for the end of its
 * first quarter, unless it is in the middle of a word or the number is used as a count. */
static void check_unscaled_end(const Inspection *inspection, const EndTest *test,
                               const Instruction *sum) {
    const Checker *checker = inspection->checker;
    uint32_t words = test->size / 4;
    bool adds =
        sum->effect == EFFECT_ADD || sum->effect == EFFECT_LEA || sum->effect == EFFECT_LEACC;
    if (!adds || words < LEAST_WORDS || inspection->registers[test->limit] != test->start + words ||
        machine_instruction_at(checker->machine, test->step).operands.value != 4 ||
        (words % 4 == 0 && !adds_name_of_count(inspection->checker, sum)))
        return;

    Finding *finding = new_slip(inspection, CHECK_WRONG_STRIDE, sum->address);
    if (!finding)
        return;

    finding->cause = remark(sum->address,
                            "this adds %u to find the end of %s, which is its number of words; an "
                            "address counts bytes, so multiply that by 4",
                            words, name_array(checker, test).text);
    finding->notes[0] =
        remark(inspection->instruction.address, "so this ends the loop a quarter of the way along");
}

static void check_end(const Inspection *inspection, unsigned pointer, unsigned limit) {
    const Checker *checker = inspection->checker;
    Provenance provenance = checker->provenances[pointer];
    bool is_common = kind_of(provenance) == KIND_BLOCK && block_of(checker, provenance)->name;
    if ((!is_common && kind_of(provenance) != KIND_DATA) ||
        !is_users_line(checker, checker->setters[limit]))
        return;

    EndTest test = {.limit = limit};
    test.start = is_common ? start_of_block(provenance) : detail_of(provenance);
    test.size = size_of_array(checker, provenance, test.start);
    test.step =
        only_step_of(checker, loop_round(checker, inspection->instruction.address), pointer);
    if (test.size == 0 || test.step == NOWHERE)
        return;

    Instruction maker = machine_instruction_at(checker->machine, checker->setters[limit]);
    if (maker.effect == EFFECT_LOAD)
        check_loaded_end(inspection, &test, &maker);
    else
        check_unscaled_end(inspection, &test, &maker);
}

void inspect_end_test(const Inspection *inspection) {
    const Instruction *compare = &inspection->instruction;
    const Operands *in = &compare->operands;
    if (compare->effect != EFFECT_SUB || compare->written != 0 || in->a == 0 || in->b == 0 ||
        inspection->checker->tainted & compare->reads)
        return;

    check_end(inspection, in->a, in->b);
    if (!is_misled(inspection->checker))
        check_end(inspection, in->b, in->a);
}
