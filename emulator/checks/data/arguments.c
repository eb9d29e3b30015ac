/* Looks at a monitor routine's arguments as it is entered, by the contracts of program/monitor.h.
 * An argument that is undefined, or a null pointer, is left to the checks of those. */
#include "checks/parts.h"

#include "base/numbers.h"
#include "checks/source_text.h"

/* One argument of the call that has just been made. */
typedef struct {
    Checker *checker;
    const Step *step;
    const MonitorRoutine *routine;
    unsigned number; /* of its register */
    const char *name;
    uint32_t value;
} CallArgument;

/* The same line may be to blame for several calls. */
static Finding *new_argument_finding(const CallArgument *argument, uint32_t identity) {
    Checker *checker = argument->checker;
    if (is_check_on(checker, CHECK_BAD_ARGUMENT))
        mark_as_reported(checker, argument->number);
    return new_finding(checker, argument->step, CHECK_BAD_ARGUMENT, identity);
}

/* `fault` goes on from "this gives PUTS ". */
static Finding *report(const CallArgument *argument, Phrase fault) {
    const Checker *checker = argument->checker;
    uint32_t site = argument->step->instruction->address;
    uint32_t setter = checker->setters[argument->number];
    bool is_users = is_users_line(checker, setter);

    Finding *finding = new_argument_finding(argument, is_users ? setter : site);
    if (!finding)
        return NULL;

    finding->cause = remark(site, "this gives %s %s", argument->routine->name, fault.text);
    if (is_users)
        finding->notes[0] = remark(setter, "R%u was set here", argument->number);
    return finding;
}

/* For an argument that would suit another routine. */
static void report_with_choice(const CallArgument *argument, Phrase fault) {
    const Checker *checker = argument->checker;
    Finding *finding = report(argument, fault);
    Instruction load = instruction_before(checker, argument->step->instruction->address);
    if (finding && load.written == 1 && !may_jump(&load))
        add_note(checker, finding,
                 remark(load.address, "%s is chosen here", argument->routine->name));
}

static bool is_still_display_size(const CallArgument *argument) {
    const MachineConfig *config = &argument->checker->machine->config;
    uint32_t given = argument->number == 3 ? config->columns : config->rows;
    return argument->checker->provenances[argument->number] == FROM_DISPLAY_SIZE &&
           argument->value == given;
}

static void report_display_size(const CallArgument *argument) {
    report(argument, phrase_of("no %s: R%u still holds %u, the display's %s, which MAIN was given; "
                               "set R%u first",
                               argument->name, argument->number, argument->value,
                               argument->number == 3 ? "columns" : "rows", argument->number));
}

/* ---- Strings ---- */

/* The line that last wrote a register, or that wrote the one that it is still a copy of. */
static uint32_t maker_of(const Checker *checker, unsigned number) {
    const uint32_t *registers = checker->machine->state.r;
    Instruction setter = machine_instruction_at(checker->machine, checker->setters[number]);
    if (setter.mnemonic == MNEMONIC_MOVE && registers[setter.operands.b] == registers[number])
        return checker->setters[setter.operands.b];
    return checker->setters[number];
}

/* LOAD R3,MSG, where LEA was meant. */
static bool report_load_for_address(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    uint32_t setter = maker_of(checker, argument->number);
    Instruction load = machine_instruction_at(checker->machine, setter);
    const SmalSpan *data = lookup_span(checker->lookup, load.operands.value);
    if (load.effect != EFFECT_LOAD || load.operands.b != 0 || !data || data->kind != SMAL_SPAN_DATA)
        return false;

    Finding *finding = new_argument_finding(argument, setter);
    if (finding) {
        finding->cause = remark(
            setter, "this loads the characters at %s, but %s needs their address; use LEA",
            name_address(checker->lookup, load.operands.value).text, argument->routine->name);
        finding->notes[0] = remark(argument->step->instruction->address, "this is the call");
    }
    return true;
}

static void report_no_address(const CallArgument *argument) {
    uint32_t value = argument->value;
    if (report_load_for_address(argument))
        return;

    if (is_still_display_size(argument))
        report_display_size(argument);
    else if (value >= ' ' && value < 0x7F)
        report_with_choice(argument,
                           phrase_of("%u, the character '%c', for the address of a string; %s",
                                     value, (int)value,
                                     argument->routine->prints ? "PUTCHAR prints one character"
                                                               : "use LEA to get an address"));
    else
        report_with_choice(argument,
                           phrase_of("%s for the address of a string, and no string can be there",
                                     name_value(value).text));
}

static uint8_t byte_at(const Checker *checker, uint32_t address) {
    if (address >= checker->machine->memory.size)
        return 0;
    return (uint8_t)(checker->machine->memory.words[address / 4] >> address % 4 * 8);
}

/* How many of its bytes the routine will read, counting a zero at the end. */
static uint32_t length_to_be_read(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    const uint32_t *registers = checker->machine->state.r;
    MonitorRoutineId routine = checker->call->routine;
    bool has_limit = routine == ROUTINE_STRNCPY || routine == ROUTINE_STRNCAT;

    uint32_t length = 0;
    while (!has_limit || length < registers[5]) {
        length++;
        if (byte_at(checker, argument->value + length - 1) == 0)
            break;
        if (routine == ROUTINE_STRCMP && byte_at(checker, registers[3] + length - 1) !=
                                             byte_at(checker, registers[4] + length - 1))
            break;
    }
    return length;
}

/* A label on a string's last control characters, or on its zero, starts no other string. */
static bool starts_other_text(const Checker *checker, uint32_t address, uint32_t end) {
    if (!label_at(checker->lookup, address))
        return false;

    for (; address < end; address++) {
        if (byte_at(checker, address) >= ' ')
            return true;
    }
    return false;
}

/* The first address that a string reaches and that is not its own, or NOWHERE. */
static uint32_t end_of_own_data(const Checker *checker, uint32_t start, uint32_t end) {
    const SmalSpan *first = lookup_span(checker->lookup, start), *span = first;
    for (;;) {
        uint32_t next = span->start.offset + span->size;
        if (next >= end)
            return NOWHERE;

        span = lookup_span(checker->lookup, next);
        if (!span || span->module != first->module || starts_other_text(checker, next, end))
            return next;
        if (span->kind != first->kind && span->kind != SMAL_SPAN_DATA && next + 1 < end)
            return next;
    }
}

static void check_end_in_source(const CallArgument *argument, uint32_t length) {
    const Checker *checker = argument->checker;
    uint32_t stray = end_of_own_data(checker, argument->value, argument->value + length);
    if (stray == NOWHERE)
        return;

    Finding *finding = new_argument_finding(argument, stray - 1);
    if (!finding)
        return;

    /* The extra characters may well overrun the buffer that they are copied to. */
    if (argument->routine->given[0].kind == MONITOR_BUFFER && checker->call > checker->calls)
        checker->call[-1].has_broken_record = true;

    const char *next = label_at(checker->lookup, stray);
    finding->cause =
        remark(stray - 1, "this string has no zero at its end, so %s reads on %s%s; add ,0",
               argument->routine->name, next ? "into " : "past it", next ? next : "");
    finding->notes[0] = remark(argument->step->instruction->address, "this is the call");
}

static void check_end_in_block(const CallArgument *argument, uint32_t length) {
    const Checker *checker = argument->checker;
    Provenance provenance = checker->provenances[argument->number];
    const ShadowBlock *block = block_of(checker, provenance);
    uint32_t offset = argument->value - start_of_block(provenance);
    if (block->provenance != provenance || block->has_had_finding)
        return;

    const char *name = block->name ? block->name : "its block of the heap";
    if (offset >= block->size)
        report(argument, phrase_of("a string at offset %d of %s, which has %u byte%s",
                                   (int32_t)offset, name, block->size, plural(block->size)));
    else if (length > block->size - offset)
        report(argument, phrase_of("a string that has no zero before the end of %s, which has %u "
                                   "byte%s; store a zero after its last character",
                                   name, block->size, plural(block->size)));
}

static void check_string(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    Provenance provenance = checker->provenances[argument->number];
    uint32_t address = argument->value, word;
    if (address == 0)
        return;

    const SmalSpan *span = lookup_span(checker->lookup, address);
    bool is_users = span && !is_system_address(checker->lookup, address);
    bool is_empty_rom =
        address < ROM_SIZE && !image_segment_at(&checker->session->program->image, address);
    bool is_monitors = address < MONITOR_END && !is_users;
    if (is_monitors || is_empty_rom || !bus_peek(checker->machine, address, &word))
        report_no_address(argument);
    else if (kind_of(provenance) == KIND_BLOCK)
        check_end_in_block(argument, length_to_be_read(argument));
    else if (is_users && address < ROM_SIZE && span->kind == SMAL_SPAN_DATA)
        check_end_in_source(argument, length_to_be_read(argument));
}

/* ---- Numbers ---- */

static bool is_address_of_data(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    if (kind_of(checker->provenances[argument->number]) == KIND_BLOCK)
        return true;

    const SmalSpan *span = lookup_span(checker->lookup, argument->value);
    return span && span->kind != SMAL_SPAN_CODE && label_at(checker->lookup, argument->value) &&
           !is_system_address(checker->lookup, argument->value);
}

static void check_width(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    const MachineConfig *config = &checker->machine->config;
    uint32_t value = argument->value;
    bool is_huge = (int32_t)value >= MONITOR_END && value > config->rows * config->columns;

    if (is_still_display_size(argument))
        report_display_size(argument);
    else if (is_huge && is_address_of_data(argument))
        report(argument, phrase_of("the address of %s for a width; R4 is how many columns to fill",
                                   name_address(checker->lookup, value).text));
    else if (is_huge)
        report(argument,
               phrase_of("%s for a width; R4 is how many columns to fill", name_value(value).text));
}

static void check_character(const CallArgument *argument) {
    if (argument->value >= MONITOR_END && is_address_of_data(argument))
        report_with_choice(
            argument, phrase_of("the address of %s for a character; load the character, or use a "
                                "routine that takes a string",
                                name_address(argument->checker->lookup, argument->value).text));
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

/* An address that is meant is printed in hexadecimal, and nothing is divided by one. */
static void check_number(const CallArgument *argument) {
    MonitorRoutineId routine = argument->checker->call->routine;
    bool is_divisor = routine == ROUTINE_DIVIDEU && argument->number == 4;
    if (routine != ROUTINE_PUTDEC && !is_divisor)
        return;

    const char *name = variable_at(argument);
    if (name)
        report(argument, phrase_of("the address of %s for its %s, and not the value that is "
                                   "there; load that first",
                                   name, argument->name));
}

/* ---- An argument in the wrong register ---- */

typedef struct {
    const MonitorValue *missing; /* NULL if there is no such mistake */
    Instruction setter;
} StrayArgument;

/* In the straight run of code before a call, one register is set for nothing, and the routine's
 * second or third argument is only what other work has left. */
static StrayArgument find_stray_argument(const Checker *checker, const Instruction *call) {
    const MonitorRoutine *routine =
        &monitor_routines[monitor_routine_at(checker, routine_called_by(checker, call))];
    StrayArgument stray = {0};
    unsigned read = 0, set_for_call = 0;

    Instruction instruction = instruction_before(checker, call->address);
    for (; !may_jump(&instruction);
         instruction = instruction_before(checker, instruction.address)) {
        set_for_call |= instruction.writes & ~read;
        read |= instruction.reads | instruction.writes;
        bool is_argument = instruction.writes & monitor_registers_of(routine->given);
        if (!is_argument && instruction.writes & routine->undefined && !stray.setter.written &&
            makes_unused_value(checker, &instruction, ANY_RESULTS))
            stray.setter = instruction;
    }

    for (const MonitorValue *given = routine->given; given->name; given++) {
        if (stray.setter.written && given->number > 3 && !(set_for_call >> given->number & 1))
            stray.missing = given;
    }
    return stray;
}

bool has_unused_argument(const Checker *checker, const Instruction *call) {
    return find_stray_argument(checker, call).missing != NULL;
}

/* An argument that is undefined has a finding of its own, with a note on the other register. */
static void check_stray_argument(Checker *checker, const Step *step,
                                 const MonitorRoutine *routine) {
    StrayArgument stray = find_stray_argument(checker, step->instruction);
    if (!stray.missing || is_tainted(checker, stray.missing->number))
        return;

    CallArgument argument = {.checker = checker, .step = step, .number = stray.missing->number};
    Finding *finding = new_argument_finding(&argument, stray.setter.address);
    if (!finding)
        return;

    finding->cause =
        remark(stray.setter.address, "this sets R%u, which %s does not use; its %s goes in R%u",
               stray.setter.written, routine->name, stray.missing->name, stray.missing->number);
    finding->notes[0] = remark(step->instruction->address, "this is the call");
}

void check_arguments(Checker *checker, const Step *step) {
    const MonitorRoutine *routine = &monitor_routines[checker->call->routine];
    if (checker->code_marks[step->instruction->address / 2] & HAS_UNUSED_ARGUMENT)
        check_stray_argument(checker, step, routine);

    for (const MonitorValue *given = routine->given; given->name; given++) {
        CallArgument argument = {checker,     step,
                                 routine,     given->number,
                                 given->name, checker->machine->state.r[given->number]};
        if (is_tainted(checker, given->number))
            continue;

        if (given->kind == MONITOR_STRING)
            check_string(&argument);
        else if (given->kind == MONITOR_WIDTH)
            check_width(&argument);
        else if (given->kind == MONITOR_CHARACTER)
            check_character(&argument);
        else if (given->kind == MONITOR_SIGNED || given->kind == MONITOR_UNSIGNED)
            check_number(&argument);
        else if (given->kind == MONITOR_BUFFER && is_still_display_size(&argument))
            report_display_size(&argument);
    }
}
