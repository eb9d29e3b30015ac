/* A digit's character that is taken for its value, and a pointer that is taken for text. */
#include "checks/slips/slips.h"

#include "checks/source_text.h"

/* ---- Digits ---- */

static bool holds_digit(const Inspection *inspection, unsigned number) {
    uint32_t value = inspection->registers[number];
    return inspection->instruction.reads >> number & 1 && value >= '0' && value <= '9' &&
           inspection->checker->provenances[number] == FROM_TEXT &&
           !is_tainted(inspection->checker, number);
}

/* What the lines of a routine show of its work with digits. */
typedef struct {
    bool may_convert, multiplies_by_ten;
} DigitWork;

static DigitWork digit_work_of(const Checker *checker) {
    Paths routine = present_routine(checker);
    DigitWork work = {.may_convert = routine.count == 0};
    for (size_t i = 0; i < routine.count; i++) {
        Instruction line = machine_instruction_at(checker->machine, routine.addresses[i]);
        uint32_t value = line.operands.value;
        bool adds = line.written != 0 && (line.effect == EFFECT_LEA || line.effect == EFFECT_LEACC);
        bool sets = line.effect == EFFECT_CONSTANT;

        work.may_convert |= line.effect == EFFECT_TRUNC || line.effect == EFFECT_AND ||
                            ((adds || sets) && (value == '0' || (int32_t)value <= -'0'));
        work.multiplies_by_ten |=
            (sets && value == 10 && line.written == 4) ||
            (line.effect == EFFECT_ADDSL && line.operands.a == line.operands.d && value == 2);
    }
    return work;
}

/* A character is never compared with 9 for its size, or added to ten times a total. */
static bool wants_value_of_digit(const Checker *checker, const Instruction *user) {
    Instruction next = machine_instruction_at(checker->machine, user->operands.next);
    bool is_limit = next.effect == EFFECT_BGT || next.effect == EFFECT_BGTU ||
                    next.effect == EFFECT_BLE || next.effect == EFFECT_BLEU;
    if (user->effect == EFFECT_LEACC)
        return user->written == 0 && user->operands.value == (uint32_t)-9 && is_limit;

    DigitWork work = digit_work_of(checker);
    return user->written != 0 && work.multiplies_by_ten && !work.may_convert;
}

void inspect_digit(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *user = &inspection->instruction;
    const Operands *in = &user->operands;
    if (user->effect != EFFECT_LEACC && user->effect != EFFECT_ADD && user->effect != EFFECT_ADDSL)
        return;

    unsigned number = holds_digit(inspection, in->a) ? in->a : in->b;
    unsigned other = user->effect == EFFECT_ADD ? in->a + in->b - number : in->d;
    bool is_index = user->written != 0 && !is_mere_number(checker->provenances[other]);
    if (!holds_digit(inspection, number) || is_index || !wants_value_of_digit(checker, user))
        return;

    Finding *finding = new_slip(inspection, CHECK_DIGIT_MIXUP, user->address);
    if (!finding)
        return;

    uint32_t digit = inspection->registers[number];
    finding->cause = remark(user->address,
                            "this uses the character '%c', which is %u, as a number; subtract '0' "
                            "from R%u first",
                            (int)digit, digit, number);

    uint32_t setter = checker->setters[number];
    if (!is_users_line(checker, setter))
        return;

    add_note(checker, finding, remark(setter, "R%u was set here", number));
    Instruction load = machine_instruction_at(checker->machine, setter);
    uint32_t address = inspection->registers[2] + load.operands.value;
    if (load.effect == EFFECT_LOAD && load.operands.b == 2 &&
        address < checker->machine->memory.size &&
        checker->machine->memory.words[address / 4] == digit)
        add_note(checker, finding, remark(checker->writers[address / 4], "from what this stored"));
}

/* By the straight run of code after it, or by a caller. */
static bool may_have_flags_tested(const Checker *checker, const Instruction *maker) {
    Instruction next = *maker;
    do {
        next = machine_instruction_at(checker->machine, next.operands.next);
    } while (!may_jump(&next) && !(next.traits & (READS_FLAGS | SETS_FLAGS | NEEDS_CARE)));
    return next.traits & (READS_FLAGS | NEEDS_CARE) || (may_jump(&next) && !is_call(&next));
}

/* ADDI R4,R4,0, where the character '0' was meant. */
void inspect_added_zero(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *sum = &inspection->instruction;
    if (sum->operands.value != 0 || sum->reads != sum->writes ||
        may_have_flags_tested(checker, sum))
        return;

    SmalLine line = parsed_line_at(checker->lookup, sum->address);
    bool subtracts = last_operand_is(&line, "-0");
    if (!has_operation(&line, "ADDI") || (!subtracts && !last_operand_is(&line, "0")))
        return;

    Finding *finding = new_slip(inspection, CHECK_DIGIT_MIXUP, sum->address);
    if (finding)
        finding->cause = remark(sum->address,
                                "this %s the number 0, which changes nothing; for the character, "
                                "write %s",
                                subtracts ? "subtracts" : "adds", subtracts ? "-'0'" : "'0'");
}

/* ---- A pointer that is read as text ---- */

void inspect_extraction(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *load = inspection->step->instruction, *byte = &inspection->instruction;
    unsigned word = byte->operands.a, base = byte->operands.b;
    if (load->effect != EFFECT_LOAD || load->written != word || load->operands.b != base ||
        kind_of(checker->provenances[word]) != KIND_DATA ||
        !is_pointer_into_its_data(checker, checker->provenances[word],
                                  inspection->registers[word]) ||
        !looks_for_zero(checker, load))
        return;

    Finding *finding = new_slip(inspection, CHECK_ADDRESS_MIXUP, load->address);
    if (!finding)
        return;

    finding->cause = remark(load->address,
                            "this looks for characters in a word that holds the address of %s; to "
                            "reach that string, load the word first, and use it as the pointer",
                            name_address(checker->lookup, inspection->registers[word]).text);
    note_pointer(checker, finding, source_in_register(checker, inspection->step, base));
}
