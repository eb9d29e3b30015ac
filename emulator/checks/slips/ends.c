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

    /* It may hold a limit that is worked out from the table's address. */
    SmalLine word = parsed_line_at(checker->lookup, end);
    if (has_operand_name(&word, name_array(checker, test).text))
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

/* The line of a COMMON block whose size is worked out as a product; otherwise an empty one. */
static SmalLine declaration_as_words(const Checker *checker, const EndTest *test, uint32_t site) {
    const SmalSymbol *array = lookup_symbol(checker->lookup, name_array(checker, test).text,
                                            lookup_module(checker->lookup, site));
    SmalLine line =
        array ? parsed_line(checker->lookup, array->file, array->line) : smal_line_parse("", 0);
    bool multiplies = has_text_in_either_case(line.text, line.operands, "*") ||
                      has_text_in_either_case(line.text, line.operands, "<<");
    return multiplies ? line : smal_line_parse("", 0);
}

/* The sum may be meant for the end of the array's first quarter, or of some bytes in it.  So the
 * array must be one of words, and the sum must be in the middle of a word, or add the array's own
 * count, which some other loop goes up to by ones. */
static bool adds_count(Checker *checker, const EndTest *test, const Instruction *sum) {
    bool is_in_word = test->size / 4 % 4 != 0;
    if (test->start < ROM_SIZE)
        return is_in_word && checker->words[test->start / 4].is_declared_word;

    SmalLine common = declaration_as_words(checker, test, sum->address);
    if (common.size == 0 || is_in_word)
        return common.size != 0;

    SmalLine line = parsed_line_at(checker->lookup, sum->address);
    CountSearch search = {.name = name_in_last_operand(&line, false)};
    if (sum->effect == EFFECT_ADD || !last_operand_is_name(&line) ||
        !last_operand_has_name(&common, search.name.text))
        return false;

    visit_instructions(checker, &search, look_for_count);
    return search.is_found;
}

/* The limit is the array's address plus its number of words. */
static void check_unscaled_end(const Inspection *inspection, const EndTest *test,
                               const Instruction *sum) {
    const Checker *checker = inspection->checker;
    uint32_t words = test->size / 4;
    bool adds = sum->effect == EFFECT_ADD || sum->effect == EFFECT_LEA ||
                sum->effect == EFFECT_LEACC || sum->effect == EFFECT_CONSTANT;
    if (!adds || words < LEAST_WORDS || inspection->registers[test->limit] != test->start + words ||
        machine_instruction_at(checker->machine, test->step).operands.value != 4 ||
        !adds_count(inspection->checker, test, sum))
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
    bool is_in_common = kind_of(provenance) == KIND_BLOCK && block_of(checker, provenance)->name;
    if ((!is_in_common && kind_of(provenance) != KIND_DATA) ||
        !is_users_line(checker, checker->setters[limit]))
        return;

    EndTest test = {.limit = limit};
    test.start = is_in_common ? start_of_block(provenance) : detail_of(provenance);

    test.step =
        only_step_of(checker, loop_round(checker, inspection->instruction.address), pointer);
    test.size = test.step != NOWHERE ? size_of_array(checker, provenance, test.start) : 0;
    if (test.size == 0)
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
