/* Integers that are used as floating-point numbers, and the reverse.  Nothing converts by itself on
 * the Hawk.  The bits of a small integer are a float of about 1e-40, or not a number at all, and no
 * program means those.  A float is known by its having come from the coprocessor. */
#include "checks/parts.h"

#include "checks/source_text.h"

#include <strings.h>

enum { DIGITS_OF_WORD = 10 };

static Finding *new_mixup(Checker *checker, const Step *step, unsigned number) {
    uint32_t site = step->instruction->address;
    if (is_tainted(checker, number) || !is_users_line(checker, site) ||
        !is_check_on(checker, CHECK_FLOAT_MIXUP))
        return NULL;

    /* One line may be given many values, and one constant may be used on many lines. */
    const Finding *earlier = finding_at(checker, CHECK_FLOAT_MIXUP, site);
    if (earlier)
        return new_finding(checker, step, CHECK_FLOAT_MIXUP, earlier->identity);

    /* And one wrong value may be copied or stored, and used again. */
    uint32_t setter = checker->setters[number], value = checker->machine->state.r[number];
    Instruction maker = machine_instruction_at(checker->machine, setter);
    bool is_copy =
        maker.mnemonic == MNEMONIC_MOVE || (maker.effect == EFFECT_LOAD && maker.operands.b != 0);
    FloatMixup *last = &checker->last_float_mixup;
    if (!is_copy || last->value != value ||
        !has_finding(checker, CHECK_FLOAT_MIXUP, last->identity))
        *last = (FloatMixup){value, is_users_line(checker, setter) ? setter : site};
    return new_finding(checker, step, CHECK_FLOAT_MIXUP, last->identity);
}

static void note_setter(const Checker *checker, Finding *finding, unsigned number) {
    uint32_t setter = checker->setters[number];
    if (!is_users_line(checker, setter))
        return;

    add_note(checker, finding, remark(setter, "R%u was set here", number));
    Instruction maker = machine_instruction_at(checker->machine, setter);
    if (maker.effect == EFFECT_CONSTANT || maker.effect == EFFECT_ORIS)
        add_note(checker, finding, note_on_constant(checker, setter, false));

    bool loads_label = maker.effect == EFFECT_LOAD && maker.operands.b == 0;
    if (loads_label && is_users_data(checker, maker.operands.value))
        add_note(checker, finding, remark(maker.operands.value, "this is the word that it loaded"));
}

/* FPINT is an operation too, so it cannot be added to the same line. */
static bool has_operation_of_its_own(const Instruction *user) {
    return user->effect != EFFECT_COSET || user->operands.value / 2 != COPIES;
}

/* The line that has converted the register, in the straight run after its setter; or NOWHERE. */
static uint32_t unfetched_conversion(const Checker *checker, unsigned number) {
    uint32_t setter = checker->setters[number];
    if (!is_users_line(checker, setter))
        return NOWHERE;

    Instruction line = machine_instruction_at(checker->machine, setter);
    while (!may_jump(&line) && line.address - setter < MAX_WALK) {
        line = machine_instruction_at(checker->machine, line.operands.next);
        if (line.effect == EFFECT_COSET && line.operands.d == number)
            return converts_integer(&line) ? line.address : NOWHERE;
    }
    return NOWHERE;
}

static void report_integer(Checker *checker, const Step *step, unsigned number, const char *taker) {
    /* A word that was put together bit by bit is a float made by hand. */
    if (checker->provenances[number] == FROM_BYTE_WORK)
        return;

    Finding *finding = new_mixup(checker, step, number);
    if (!finding)
        return;

    uint32_t conversion = unfetched_conversion(checker, number);
    const char *mend = "convert it first, with FPINT";
    if (conversion != NOWHERE)
        mend = "fetch the converted number with COGET";
    else if (has_operation_of_its_own(step->instruction))
        mend = "convert it first, with FPINT in a COSET of its own, and fetch that with COGET";

    finding->cause = remark(step->instruction->address,
                            "this gives %s the integer %d, where it takes a floating-point "
                            "number; %s",
                            taker, (int32_t)checker->machine->state.r[number], mend);
    if (conversion != NOWHERE)
        add_note(checker, finding,
                 remark(conversion, "this converts it, but only in the accumulator, and not in R%u",
                        number));
    note_setter(checker, finding, number);
}

static void report_float(Checker *checker, const Step *step, unsigned number, const char *taker) {
    /* These are the same number either way, or too small to be a float that was meant. */
    if (checker->machine->state.r[number] < 0x10000)
        return;

    Finding *finding = new_mixup(checker, step, number);
    if (!finding)
        return;

    finding->cause = remark(step->instruction->address,
                            "this gives %s a floating-point number, where it takes an integer; "
                            "FTOI turns a float into an integer",
                            taker);
    note_setter(checker, finding, number);
}

static void report_address(Checker *checker, const Step *step, unsigned number, const char *taker) {
    Finding *finding = new_mixup(checker, step, number);
    if (!finding)
        return;

    finding->cause =
        remark(step->instruction->address,
               "this gives %s the address of %s, and not the number that is there; "
               "load that first",
               taker, name_address(checker->lookup, checker->machine->state.r[number]).text);
    note_setter(checker, finding, number);
}

static bool holds_address(const Checker *checker, unsigned number) {
    return is_pointer_into_its_data(checker, checker->provenances[number],
                                    checker->machine->state.r[number]);
}

static bool is_in_record(const Checker *checker, unsigned number) {
    const uint32_t *registers = checker->machine->state.r;
    return is_mere_number(checker->provenances[number]) && registers[number] % 4 == 0 &&
           registers[number] < registers[2] && is_on_monitors_stack(checker, registers[number]);
}

static void report_address_in_record(Checker *checker, const Step *step, unsigned number) {
    Finding *finding = new_mixup(checker, step, number);
    if (!finding)
        return;

    finding->cause =
        remark(step->instruction->address,
               "this gives the coprocessor an address on the stack, and not the number "
               "that is there; get that with LOAD, and not LEA");
    note_pointer(checker, finding, source_in_register(checker, step, number));
}

/* A loop has gone along a whole block with it. */
static bool is_at_end_of_block(const Checker *checker, unsigned number) {
    Provenance provenance = checker->provenances[number];
    return kind_of(provenance) == KIND_BLOCK &&
           checker->machine->state.r[number] ==
               start_of_block(provenance) + block_of(checker, provenance)->size;
}

static void report_spent_pointer(Checker *checker, const Step *step, unsigned number) {
    Finding *finding = new_mixup(checker, step, number);
    if (!finding)
        return;

    const char *name = block_of(checker, checker->provenances[number])->name;
    finding->cause = remark(step->instruction->address,
                            "this gives the coprocessor a pointer to the end of %s, and no number; "
                            "if a result was meant, fetch that with COGET first",
                            name ? name : "a block of the heap");
    note_pointer(checker, finding, source_in_register(checker, step, number));
}

static bool is_added_to_next(const Checker *checker, const Instruction *coset) {
    Instruction next = machine_instruction_at(checker->machine, coset->operands.next);
    unsigned operation = next.operands.value / 2;
    return next.effect == EFFECT_COSET && accumulator_of(&next) == accumulator_of(coset) &&
           (operation == ADDS || operation == SUBTRACTS);
}

/* To use those bits on purpose, a program writes them in hexadecimal or gives them a name. */
static bool is_plain_one(const Checker *checker, const Step *step, unsigned number) {
    uint32_t value = checker->machine->state.r[number];
    if (!combines_with_one(step->instruction, value) &&
        !(value == 1 && is_added_to_next(checker, step->instruction)))
        return false;

    Instruction setter = instruction_before(checker, step->instruction->address);
    if (setter.address != checker->setters[number])
        return false;

    SmalLine line = parsed_line_at(checker->lookup, setter.address);
    return last_operand_is(&line, "1") || last_operand_is(&line, "-1");
}

/* It was loaded from a word such as `ONE: W 1`. */
static bool is_word_named_one(const Checker *checker, unsigned number) {
    Instruction load = machine_instruction_at(checker->machine, checker->setters[number]);
    if (checker->machine->state.r[number] != 1 || load.effect != EFFECT_LOAD ||
        load.operands.b != 0)
        return false;

    const char *label = label_at(checker->lookup, load.operands.value);
    SmalLine line = parsed_line_at(checker->lookup, load.operands.value);
    return label && last_operand_is(&line, "1") &&
           (strcasecmp(label, "ONE") == 0 || strcasecmp(label, "FONE") == 0 ||
            strcasecmp(label, "FPONE") == 0);
}

void check_fpu_operand(Checker *checker, const Step *step) {
    unsigned number = step->instruction->operands.d;
    bool is_float = checker->provenances[number] == FROM_FPU;
    if (holds_address(checker, number))
        report_address(checker, step, number, "the coprocessor");
    else if (!converts_integer(step->instruction) && is_at_end_of_block(checker, number))
        report_spent_pointer(checker, step, number);
    else if (!converts_integer(step->instruction) && is_in_record(checker, number))
        report_address_in_record(checker, step, number);
    else if (converts_integer(step->instruction) && is_float)
        report_float(checker, step, number, "FPINT");
    else if (!converts_integer(step->instruction) &&
             (is_small_integer(checker->machine->state.r[number]) ||
              is_plain_one(checker, step, number) || is_word_named_one(checker, number)))
        report_integer(checker, step, number, "the coprocessor");
}

/* A float's bits may be printed on purpose: with no sign, or with room for all their digits. */
static bool has_room_for_bits(const Checker *checker) {
    return checker->call->routine == ROUTINE_PUTDEC &&
           (int32_t)checker->machine->state.r[4] >= DIGITS_OF_WORD;
}

/* To divide by a power of two takes a float's bits apart. */
static bool is_divided_as_number(const Checker *checker, const MonitorValue *given) {
    uint32_t divisor = checker->machine->state.r[4];
    return checker->call->routine == ROUTINE_DIVIDEU && given->number == 3 &&
           divisor & (divisor - 1);
}

void check_float_arguments(Checker *checker, const Step *step) {
    const MonitorRoutine *routine = &monitor_routines[checker->call->routine];
    for (const MonitorValue *given = routine->given; given->name; given++) {
        bool is_float = checker->provenances[given->number] == FROM_FPU;
        uint32_t value = checker->machine->state.r[given->number];
        bool takes_integer = given->kind == MONITOR_SIGNED || is_divided_as_number(checker, given);

        if (given->kind == MONITOR_FLOAT && holds_address(checker, given->number))
            report_address(checker, step, given->number, routine->name);
        else if (given->kind == MONITOR_FLOAT && !is_float && is_small_integer(value))
            report_integer(checker, step, given->number, routine->name);
        else if (takes_integer && is_float && !has_room_for_bits(checker))
            report_float(checker, step, given->number, routine->name);
    }
}
