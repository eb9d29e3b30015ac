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

static bool may_convert(const Instruction *line) {
    uint32_t value = line->operands.value;
    bool has_constant = line->effect == EFFECT_CONSTANT || line->effect == EFFECT_LEA ||
                        line->effect == EFFECT_LEACC;
    return line->effect == EFFECT_TRUNC || line->effect == EFFECT_AND ||
           (has_constant && line->written > 2 && (value == '0' || (int32_t)value <= -'0'));
}

/* By five and then by two, or with TIMES. */
static bool multiplies_by_ten(const Checker *checker, const Instruction *line) {
    const Operands *in = &line->operands;
    Instruction next = machine_instruction_at(checker->machine, in->next);
    if (line->effect == EFFECT_ADDSL && in->a == in->d && in->value == 2)
        return next.effect == EFFECT_ADDSL && next.written == in->d && next.operands.value == 1;
    if (line->effect != EFFECT_CONSTANT || in->value != 10)
        return false;

    uint32_t routine = routine_called_next(checker, in->next);
    return routine != NOWHERE && routine == checker->routine_addresses[ROUTINE_TIMES];
}

/* The routine builds a decimal number, and has no line that could turn a digit into its value. */
static bool lacks_conversion(const Checker *checker) {
    Paths routine = present_routine(checker);
    bool is_decimal = false;
    for (size_t i = 0; i < routine.count; i++) {
        Instruction line = machine_instruction_at(checker->machine, routine.addresses[i]);
        if (may_convert(&line))
            return false;
        is_decimal |= multiplies_by_ten(checker, &line);
    }
    return is_decimal;
}

void inspect_digit(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *user = &inspection->instruction;
    const Operands *in = &user->operands;
    if ((user->effect != EFFECT_ADD && user->effect != EFFECT_ADDSL) || user->written == 0)
        return;

    unsigned number = holds_digit(inspection, in->a) ? in->a : in->b;
    unsigned other = user->effect == EFFECT_ADD ? in->a + in->b - number : in->d;
    bool is_index = !is_mere_number(checker->provenances[other]);
    if (!holds_digit(inspection, number) || is_index || !lacks_conversion(checker))
        return;

    /* Another routine may have taken '0' from a letter. */
    Instruction maker = machine_instruction_at(checker->machine, checker->setters[number]);
    if (may_convert(&maker))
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

/* The number that the digits are added to was never cleared, and is still the string's address. */
void inspect_total(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *line = &inspection->instruction;
    unsigned number = line->written;
    if (line->effect != EFFECT_ADDSL || !multiplies_by_ten(checker, line) ||
        is_tainted(checker, number) || loop_round(checker, line->address).end == 0 ||
        !is_pointer_into_its_data(checker, checker->provenances[number],
                                  inspection->registers[number]) ||
        lacks_conversion(checker))
        return;

    Finding *finding = new_slip(inspection, CHECK_ADDRESS_MIXUP, line->address);
    if (finding)
        finding->cause =
            remark(line->address,
                   "this starts to multiply R%u by ten, but that still holds the address of %s; "
                   "clear it before the loop",
                   number, name_address(checker->lookup, inspection->registers[number]).text);
}

/* CMPI R5,'0' and then CMPI R5,9, where both branches go to the same place. */
void inspect_range_of_digits(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *compare = &inspection->instruction, *branch = inspection->step->instruction;
    Instruction next = machine_instruction_at(checker->machine, compare->operands.next);
    bool leaves_if_outside = (branch->effect == EFFECT_BLT || branch->effect == EFFECT_BCR) &&
                             (next.effect == EFFECT_BGT || next.effect == EFFECT_BGTU);
    if (compare->effect != EFFECT_LEACC || compare->written != 0 ||
        compare->operands.value != 0U - 9 || !leaves_if_outside ||
        branch->operands.next != compare->address || branch->operands.value != next.operands.value)
        return;

    Instruction lower = instruction_before(checker, branch->address);
    if (lower.effect != EFFECT_LEACC || lower.written != 0 || lower.reads != compare->reads ||
        lower.operands.value != 0U - '0')
        return;

    Finding *finding = new_slip(inspection, CHECK_DIGIT_MIXUP, compare->address);
    if (!finding)
        return;

    finding->cause = remark(compare->address, "this compares a character with the number 9, and "
                                              "every digit is greater than that; write '9'");
    finding->notes[0] = remark(lower.address, "this has let only characters from '0' up come here");
}

/* ADDI R7,R7,-'0' and then CMPI R7,'9', perhaps with a branch between. */
void inspect_limit_of_digit(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *compare = &inspection->instruction;
    if (compare->effect != EFFECT_LEACC || compare->written != 0 ||
        compare->operands.value != 0U - '9')
        return;

    unsigned number = compare->operands.b;
    uint32_t site = writer_before(checker, compare->address, number);
    Instruction maker = machine_instruction_at(checker->machine, site);
    SmalLine line = parsed_line_at(checker->lookup, compare->address);
    if (site == NOWHERE || maker.effect != EFFECT_LEACC || maker.operands.value != 0U - '0' ||
        !last_operand_is_quoted(&line, '9'))
        return;

    Finding *finding = new_slip(inspection, CHECK_DIGIT_MIXUP, compare->address);
    if (!finding)
        return;

    finding->cause =
        remark(compare->address,
               "this compares a digit's value with the character '9', which is 57; write 9");
    finding->notes[0] = remark(site, "this has already subtracted '0'");
}

/* The last line of "ten times the number, plus a digit" is watched from now on. */
void inspect_added_digit(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *line = &inspection->instruction;
    if (line->effect == EFFECT_ADDSL && multiplies_by_ten(checker, line))
        checker->code_marks[line->operands.next / 2] |= ADDS_DIGIT;
}

/* The unsigned form of the branch that follows ADDI R5,R5,-'0' and CMPI R5,9; otherwise NULL. */
static const char *unsigned_form_of(const Instruction *branch) {
    switch (branch->effect) {
    case EFFECT_BGT:
        return "BGTU";
    case EFFECT_BGE:
        return "BGEU";
    case EFFECT_BLE:
        return "BLEU";
    case EFFECT_BLT:
        return "BLTU";
    default:
        return NULL;
    }
}

void check_added_digit(Checker *checker, const Step *step) {
    const MachineState *state = &checker->machine->state;
    Instruction sum = machine_instruction_at(checker->machine, state->pc);
    unsigned number = sum.operands.a;
    uint32_t code = state->r[number] + '0';
    if (code >= '0' || checker->provenances[number] != FROM_TEXT || is_tainted(checker, number) ||
        is_misled(checker))
        return;

    Instruction maker = machine_instruction_at(checker->machine, checker->setters[number]);
    Instruction test = machine_instruction_at(checker->machine, maker.operands.next);
    Instruction branch = machine_instruction_at(checker->machine, test.operands.next);
    uint32_t limit = 0 - test.operands.value;
    const char *form = unsigned_form_of(&branch);
    if (maker.effect != EFFECT_LEACC || maker.operands.value != 0U - '0' ||
        test.effect != EFFECT_LEACC || test.written != 0 || test.reads != maker.writes ||
        (limit != 9 && limit != 10) || !form)
        return;

    /* Its sign may yet be tested, and the sum thrown away. */
    if (!is_unread_from(checker, sum.operands.next, number, 0))
        return;

    Finding *finding = new_misleading_finding(checker, step, CHECK_SIGN_MIXUP, branch.address);
    if (!finding)
        return;

    finding->cause = remark(branch.address,
                            "this takes the character with code %u for a digit, as that is "
                            "negative once '0' is subtracted; use %s, for which it is too large",
                            code, form);
    finding->notes[0] =
        remark(state->pc, "so this adds %d to the number", (int32_t)state->r[number]);
}

/* ADDI R4,R4,0, where the character '0' was meant. */
void inspect_added_zero(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *sum = &inspection->instruction;
    if (sum->operands.value != 0 || sum->reads != sum->writes ||
        may_test_flags(checker, sum->operands.next))
        return;

    SmalLine line = parsed_line_at(checker->lookup, sum->address);
    bool subtracts = last_operand_is(&line, "-0");
    if (!has_operation(&line, "ADDI") || (!subtracts && !last_operand_is(&line, "0")))
        return;

    uint32_t digit = inspection->registers[sum->written] - (subtracts ? '0' : 0);
    if (digit > 9 || !is_mere_number(checker->provenances[sum->written]))
        return;

    Finding *finding = new_slip(inspection, CHECK_DIGIT_MIXUP, sum->address);
    if (finding)
        finding->cause = remark(sum->address,
                                "this %s the number 0, which changes nothing; for the character, "
                                "write %s",
                                subtracts ? "subtracts" : "adds", subtracts ? "-'0'" : "'0'");
}

/* ---- A pointer that is read as text ---- */

/* The next line takes a quoted character from the byte. */
static bool takes_for_character(const Checker *checker, const Instruction *byte) {
    Instruction user = machine_instruction_at(checker->machine, byte->operands.next);
    if (user.effect != EFFECT_LEACC || user.reads != byte->writes)
        return false;

    /* A search for a byte may go through any memory. */
    if (user.written == 0 && loop_round(checker, user.address).end != 0)
        return false;

    SmalLine line = parsed_line_at(checker->lookup, user.address);
    return has_text_in_either_case(line.text, line.operands, user.written == 0 ? "'" : "-'");
}

void inspect_extraction(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *load = inspection->step->instruction, *byte = &inspection->instruction;
    unsigned word = byte->operands.a, base = byte->operands.b;
    if (load->effect != EFFECT_LOAD || load->written != word || load->operands.b != base ||
        kind_of(checker->provenances[word]) != KIND_DATA ||
        !is_pointer_into_its_data(checker, checker->provenances[word],
                                  inspection->registers[word]) ||
        !(looks_for_zero(checker, load) || takes_for_character(checker, byte)))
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
