/* An argument that should be a width, a character or a number, and is plainly something else. */
#include "checks/arguments/arguments.h"

#include "checks/header_comments.h"
#include "checks/source_text.h"

static bool is_address_of_data(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    if (kind_of(checker->provenances[argument->number]) == KIND_BLOCK)
        return true;

    const SmalSpan *span = lookup_span(checker->lookup, argument->value);
    return span && span->kind != SMAL_SPAN_CODE && label_at(checker->lookup, argument->value) &&
           !is_system_address(checker->lookup, argument->value);
}

/* The user's own call that the straight run of code before this one starts from, if that run does
 * not set the argument; otherwise NOWHERE. */
static uint32_t call_before_unset(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    uint32_t address = argument->step->instruction->address;
    while (!label_at(checker->lookup, address)) {
        Instruction before = instruction_before(checker, address);
        if (is_call(&before) && !is_system_code(checker, routine_called_by(checker, &before)))
            return before.address;
        if (may_jump(&before) || before.written == argument->number)
            break;
        address = before.address;
    }
    return NOWHERE;
}

static bool is_given_to_call(const Checker *checker, uint32_t setter) {
    Instruction maker = machine_instruction_at(checker->machine, setter);
    uint32_t entry = routine_called_next(checker, maker.operands.next);
    return is_users_line(checker, entry) && !is_unread_from(checker, entry, maker.written, 0);
}

/* The width is only what the routine that made the number happened to be working with. */
static bool is_left_by_callee(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    uint32_t setter = checker->setters[argument->number];
    if (!is_users_line(checker, setter) || checker->call == checker->calls)
        return false;

    uint32_t call = call_before_unset(argument);
    bool is_callers_own = setter >= checker->call[-1].frame.entry && setter < call;
    if (call == NOWHERE || is_callers_own)
        return false;

    Instruction instruction = machine_instruction_at(checker->machine, call);
    uint32_t entry = routine_called_by(checker, &instruction);
    bool is_scratch = is_scratch_value(checker, setter);
    if (!is_scratch && !is_excused(checker, call)) {
        is_scratch = is_given_to_call(checker, setter) && may_lead_to(checker, entry, setter);
        if (!is_scratch)
            excuse(checker, call);
    }
    return is_scratch &&
           !(header_comment_of(checker->lookup, entry).others >> argument->number & 1);
}

static bool calls_divide(const Checker *checker, const Instruction *call) {
    return is_call(call) &&
           routine_called_by(checker, call) == checker->routine_addresses[ROUTINE_DIVIDEU];
}

/* It has been put away for some other use, since DIVIDEU gave it. */
static bool is_remainder(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    if (!is_system_code(checker, checker->setters[argument->number]))
        return false;

    bool is_taken = false;
    Instruction before = instruction_before(checker, argument->step->instruction->address);
    for (; !may_jump(&before); before = instruction_before(checker, before.address))
        is_taken |= before.reads >> argument->number & 1;
    return is_taken && calls_divide(checker, &before);
}

/* Its comment says so, or its last use of R3 is to set it. */
static bool leaves_result(const Checker *checker, uint32_t site) {
    Instruction call = machine_instruction_at(checker->machine, site);
    uint32_t entry = routine_called_by(checker, &call);
    if (header_comment_of(checker->lookup, entry).promises_r3)
        return true;

    uint32_t exit = nearest_return(checker, entry).address;
    uint32_t setter = exit != NOWHERE ? writer_before(checker, exit, 3) : NOWHERE;
    return setter != NOWHERE && !is_scratch_value(checker, setter);
}

static void report_width_of_callee(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    Finding *finding =
        report_argument(argument, phrase_of("no width: R4 holds %d, which the routine called just "
                                            "before left there; set R4 first",
                                            (int32_t)argument->value));

    uint32_t site = writer_before(checker, argument->step->instruction->address, 3);
    if (finding && site != NOWHERE && leaves_result(checker, call_before_unset(argument)) &&
        machine_instruction_at(checker->machine, site).effect == EFFECT_CONSTANT)
        add_note(
            checker, finding,
            remark(site, "this puts a constant in R3, over what that routine left; was R4 meant?"));
}

static void check_width(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    const MachineConfig *config = &checker->machine->config;
    uint32_t value = argument->value;
    bool is_huge = (int32_t)value >= MONITOR_END && value > config->rows * config->columns;

    if (is_still_display_size(argument))
        report_display_size(argument);
    else if (checker->provenances[argument->number] == FROM_QUOTES && value >= '0' && value <= 'z')
        report_argument(argument, phrase_of("the character '%c', which is %u, for a width; R4 is "
                                            "how many columns to fill",
                                            (int)value, value));
    else if (is_remainder(argument))
        report_argument(argument,
                        phrase_of("no width: R4 holds %u, the remainder that DIVIDEU left "
                                  "there; set R4 first",
                                  value));
    else if (is_left_by_callee(argument))
        report_width_of_callee(argument);
    else if (is_huge && is_address_of_data(argument))
        report_argument(argument,
                        phrase_of("the address of %s for a width; R4 is how many columns to fill",
                                  name_address(checker->lookup, value).text));
    else if (is_huge)
        report_argument(argument, phrase_of("%s for a width; R4 is how many columns to fill",
                                            name_value(value).text));
}

/* The lines just above have set a width, which PUTCHAR has no use for. */
static bool is_given_width(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    uint32_t setter = writer_before(checker, argument->step->instruction->address, 4);
    if (setter == NOWHERE)
        return false;

    Instruction width = machine_instruction_at(checker->machine, setter);
    return width.effect == EFFECT_CONSTANT && makes_unused_value(checker, &width, 0);
}

static bool is_number_for_character(const CallArgument *argument) {
    uint32_t code = argument->value;
    bool does_nothing = code <= LAST_IDLE_CODE || (code > '\r' && code < ' ');
    return argument->checker->call->routine == ROUTINE_PUTCHAR && does_nothing &&
           is_given_width(argument);
}

/* A table of all the codes starts from 0. */
static bool is_digit_for_character(const CallArgument *argument) {
    Checker *checker = argument->checker;
    CodeMarks *marks = &checker->code_marks[argument->step->instruction->address / 2];
    if (checker->call->routine != ROUTINE_PUTCHAR || argument->value > LAST_IDLE_CODE)
        return false;

    if (argument->value == 0)
        *marks |= HAS_PRINTED_ZERO;
    if (*marks & HAS_PRINTED_ZERO || checker->provenances[argument->number] == FROM_TEXT)
        return false;

    /* A code that is written out is meant, and so are those that a loop counts on from it. */
    Instruction maker = machine_instruction_at(checker->machine, maker_of(argument));
    bool is_copy_of_counter = maker.mnemonic == MNEMONIC_ADDSI && maker.written != argument->number;
    return maker.effect != EFFECT_CONSTANT && !is_copy_of_counter;
}

/* The codes from 7 to 9 do something, but no program works them out as remainders. */
static bool is_remainder_for_character(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    if (checker->call->routine != ROUTINE_PUTCHAR || argument->value > 9 ||
        checker->provenances[argument->number] != FROM_DIGIT)
        return false;

    Instruction maker = machine_instruction_at(checker->machine, maker_of(argument));
    return maker.effect != EFFECT_LEACC || is_system_code(checker, maker.address);
}

/* The call before this one was of DIVIDEU, and no line since has touched its quotient. */
static bool is_quotient_for_character(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    uint32_t site = argument->step->instruction->address;
    if (checker->call->routine != ROUTINE_PUTCHAR || argument->value > 9 ||
        !is_system_code(checker, checker->setters[3]) ||
        !holds_argument_or_result(checker, site, 3))
        return false;

    Instruction call = instruction_before(checker, site);
    while (!may_jump(&call))
        call = instruction_before(checker, call.address);

    /* Another divisor may be unpacking characters. */
    Instruction divisor =
        machine_instruction_at(checker->machine, writer_before(checker, call.address, 4));
    return calls_divide(checker, &call) && divisor.effect == EFFECT_CONSTANT &&
           divisor.operands.value % 10 == 0;
}

/* It is printed just before a number, which it was meant to pad. */
static bool is_zero_for_digit(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    const Instruction *call = argument->step->instruction;
    if (checker->call->routine != ROUTINE_PUTCHAR || argument->value != 0)
        return false;

    uint32_t next = routine_called_next(checker, call->operands.next);
    SmalLine line = parsed_line_at(checker->lookup, writer_before(checker, call->address, 3));
    return has_operation(&line, "LIS") && last_operand_is(&line, "0") &&
           (next == checker->routine_addresses[ROUTINE_PUTDEC] ||
            next == checker->routine_addresses[ROUTINE_PUTDECU]);
}

static bool is_address_in_record(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    uint32_t setter = maker_of(argument);
    if (!is_users_line(checker, setter))
        return false;

    Instruction maker = machine_instruction_at(checker->machine, setter);
    return maker.effect == EFFECT_LEA && maker.operands.b == 2;
}

static void check_character(const CallArgument *argument) {
    if (is_digit_for_character(argument))
        report_with_choice(argument,
                           phrase_of("the number %u for a character, which prints nothing; "
                                     "add '0' to make a digit, or use PUTDEC",
                                     argument->value));
    else if (is_remainder_for_character(argument))
        report_with_choice(argument,
                           phrase_of("the remainder %u for a character; add '0' to make a digit, "
                                     "or use PUTDEC",
                                     argument->value));
    else if (is_quotient_for_character(argument))
        report_with_choice(argument,
                           phrase_of("the quotient %u for a character; add '0' to make a digit, "
                                     "or use PUTDEC",
                                     argument->value));
    else if (is_zero_for_digit(argument))
        report_argument(argument, phrase_of("the number 0, which prints nothing; for the digit, "
                                            "write '0'"));
    else if (is_number_for_character(argument))
        report_with_choice(argument,
                           phrase_of("the number %u and a width, and so prints nothing; use PUTDEC",
                                     argument->value));
    else if (argument->value >= argument->checker->heap_low && is_address_of_data(argument))
        report_with_choice(argument,
                           phrase_of("an address in the heap for a character; load the character, "
                                     "or use a routine that takes a string"));
    else if (argument->value >= MONITOR_END && is_address_of_data(argument))
        report_with_choice(
            argument, phrase_of("the address of %s for a character; load the character, or use a "
                                "routine that takes a string",
                                name_address(argument->checker->lookup, argument->value).text));
    else if (argument->value >= ROM_SIZE && is_address_in_record(argument))
        report_with_choice(argument,
                           phrase_of("an address on the stack for a character; load the character, "
                                     "or use a routine that takes a string"));
}

/* The name of the variable of one word that a value is the address of, or NULL. */
static const char *variable_at(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    Provenance provenance = checker->provenances[argument->number];
    if (kind_of(provenance) == KIND_BLOCK) {
        const ShadowBlock *block = block_of(checker, provenance);
        bool is_whole = block->size == 4 && argument->value == start_of_block(provenance);
        return is_whole ? block->name : NULL;
    }

    /* A number may equal a label by chance, so the line must name it. */
    const char *label = label_at(checker->lookup, argument->value);
    const SmalSpan *span = lookup_span(checker->lookup, argument->value);
    if (!label || !span || span->kind != SMAL_SPAN_WORDS || span->size != 4)
        return NULL;

    SmalLine line = parsed_line_at(checker->lookup, checker->setters[argument->number]);
    bool takes_address = has_operation(&line, "LEA") || has_operation(&line, "LIL");
    return takes_address && strcmp(name_in_last_operand(&line, false).text, label) == 0 ? label
                                                                                        : NULL;
}

/* The name of the COMMON block or data that the value is a pointer into, or NULL. */
static const char *array_around(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    Provenance provenance = checker->provenances[argument->number];
    if (!is_pointer_into_its_data(checker, provenance, argument->value))
        return NULL;
    if (kind_of(provenance) == KIND_BLOCK)
        return block_of(checker, provenance)->name;
    return label_at(checker->lookup, detail_of(provenance));
}

/* A width of 0 or 1 is for a number of any size. */
static bool has_no_room_for_address(const CallArgument *argument) {
    uint32_t width = argument->checker->machine->state.r[4];
    uint32_t digits = (uint32_t)strlen(phrase_of("%u", argument->value).text);
    return width > 1 && width <= digits &&
           !speaks_of_addresses(argument->checker->lookup, argument->step->instruction->address);
}

/* A hash multiplies an address by an odd number. */
static bool may_be_hashed(const CallArgument *argument) {
    for (const MonitorValue *given = argument->routine->given; given->name; given++) {
        if (given->number != argument->number)
            return argument->checker->machine->state.r[given->number] % 2 == 1;
    }
    return false;
}

/* An address that is meant is printed in hexadecimal.  It may be divided, to hash it or to print
 * it, but it is never a divisor. */
static void check_number(const CallArgument *argument) {
    const MonitorRoutine *routine = argument->routine;
    bool is_divisor = strcmp(argument->name, "divisor") == 0;
    bool is_factor = routine == &monitor_routines[ROUTINE_TIMES] ||
                     routine == &monitor_routines[ROUTINE_TIMES_R4_R5];
    if (routine != &monitor_routines[ROUTINE_PUTDEC] && !is_divisor && !is_factor)
        return;

    const char *variable = variable_at(argument), *array = array_around(argument);
    const Checker *checker = argument->checker;
    bool is_in_block =
        is_pointer_into_its_data(checker, checker->provenances[argument->number], argument->value);
    if (variable &&
        (is_divisor || is_factor ||
         !speaks_of_addresses(argument->checker->lookup, argument->step->instruction->address)))
        report_argument(argument,
                        phrase_of("the address of %s for its %s, and not the value that is "
                                  "there; load that first",
                                  variable, argument->name));
    else if (is_in_block && !is_divisor && !is_factor && has_no_room_for_address(argument))
        report_argument(argument, phrase_of("an address in %s for its number, and not the value "
                                            "that is there; load that first",
                                            array ? array : "the heap"));
    else if (array && (is_divisor || (is_factor && !may_be_hashed(argument))))
        report_argument(argument, phrase_of("an address in %s for its %s, where a number belongs",
                                            array, argument->name));
}

static void check_size(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    if (is_pointer_into_its_data(checker, checker->provenances[argument->number], argument->value))
        report_argument(argument,
                        phrase_of("an address in %s for its size; R3 is how many bytes are wanted",
                                  array_around(argument) ? array_around(argument) : "the heap"));
}

void check_number_argument(const CallArgument *argument, MonitorValueKind kind) {
    MonitorRoutineId routine = argument->checker->call->routine;
    if (kind == MONITOR_WIDTH)
        check_width(argument);
    else if (routine == ROUTINE_MALLOC)
        check_size(argument);
    else if (kind == MONITOR_CHARACTER)
        check_character(argument);
    else if (kind == MONITOR_SIGNED || kind == MONITOR_UNSIGNED)
        check_number(argument);
}
