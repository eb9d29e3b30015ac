/* An argument that should be the address of a string: whether one is there, and whether it ends. */
#include "checks/arguments/arguments.h"

#include "base/numbers.h"

/* The name of the string or the buffer whose characters a load has fetched; otherwise empty. */
static Phrase name_loaded_text(const CallArgument *argument, const Instruction *load) {
    const Checker *checker = argument->checker;
    if (load->effect != EFFECT_LOAD)
        return (Phrase){""};
    if (load->operands.b == 2 && checker->provenances[argument->number] == FROM_BYTE_WORK)
        return name_field(checker, load->address);

    const SmalSpan *data = lookup_span(checker->lookup, load->operands.value);
    if (load->operands.b != 0 || !data || data->kind != SMAL_SPAN_DATA)
        return (Phrase){""};
    return name_address(checker->lookup, load->operands.value);
}

bool report_load_for_address(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    uint32_t setter = maker_of(argument);
    Instruction load = machine_instruction_at(checker->machine, setter);
    Phrase name = name_loaded_text(argument, &load);
    if (name.text[0] == '\0')
        return false;

    Finding *finding = new_argument_finding(argument, setter);
    if (finding) {
        finding->cause =
            remark(setter, "this loads the characters at %s, but %s needs their address; use LEA",
                   name.text, argument->routine->name);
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
    else if (is_printable(value))
        report_with_choice(argument,
                           phrase_of("%u, the character '%c', for the address of a string; %s",
                                     value, (int)value,
                                     argument->routine->prints ? "PUTCHAR prints one character"
                                                               : "use LEA to get an address"));
    else if (value == '\n' && argument->routine->prints)
        report_with_choice(argument, phrase_of("10, the character LF, for the address of a string; "
                                               "PUTCHAR prints one character"));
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

        /* A word with no label may be there to end it. */
        bool ends_it = next + 1 == end || (span->kind == SMAL_SPAN_WORDS && span->size == 4 &&
                                           end <= next + 4 && !label_at(checker->lookup, next));
        if (span->kind != first->kind && span->kind != SMAL_SPAN_DATA && !ends_it)
            return next;
    }
}

/* The extra characters may well overrun the buffer that they are copied to. */
static void expect_overrun(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    const MonitorValue *first = argument->routine->given;
    if (first->kind != MONITOR_BUFFER || checker->call == checker->calls)
        return;

    Provenance buffer = checker->provenances[first->number];
    checker->call[-1].has_broken_record = true;
    if (kind_of(buffer) == KIND_BLOCK && is_check_on(checker, CHECK_BAD_ARGUMENT))
        block_of(checker, buffer)->has_had_finding = true;
}

static Remark blame_missing_zero(const Checker *checker, uint32_t end, const char *reader) {
    const char *next = label_at(checker->lookup, end);
    return remark(end - 1, "this string has no zero at its end, so %s reads on %s%s; add ,0",
                  reader, next ? "into " : "past it", next ? next : "");
}

static void check_end_in_source(const CallArgument *argument, uint32_t length) {
    const Checker *checker = argument->checker;
    uint32_t stray = end_of_own_data(checker, argument->value, argument->value + length);
    if (stray == NOWHERE || finding_at(checker, CHECK_TABLE_OVERFLOW, stray - 1))
        return;

    Finding *finding = new_argument_finding(argument, stray - 1);
    if (!finding)
        return;

    expect_overrun(argument);

    finding->cause = blame_missing_zero(checker, stray, argument->routine->name);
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
        report_argument(argument,
                        phrase_of("a string at offset %d of %s, which has %u byte%s",
                                  (int32_t)offset, name, block->size, plural(block->size)));
    else if (length > block->size - offset)
        report_argument(argument,
                        phrase_of("a string that has no zero before the end of %s, which has %u "
                                  "byte%s; store a zero after its last character",
                                  name, block->size, plural(block->size)));
}

/* LEA R3,R2,NAME, where the field holds the string's address and not the string. */
static bool holds_pointer(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    uint32_t address = argument->value;
    if (address % 4 != 0 || address >= checker->machine->memory.size ||
        checker->words[address / 4].shadow.undefined)
        return false;

    return is_pointer_into_its_data(checker, checker->word_provenances[address / 4],
                                    checker->machine->memory.words[address / 4]);
}

static void report_pointer_for_text(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    uint32_t word = checker->machine->memory.words[argument->value / 4];
    expect_overrun(argument);
    report_argument(argument, phrase_of("the address of a word that holds another address, %s, and "
                                        "no characters; load that word, and give it instead",
                                        name_address(checker->lookup, word).text));
}

/* A digit's value has been stuffed into the string, and not its character. */
static void check_for_idle_code(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    uint32_t at = argument->value;
    while (byte_at(checker, at) > LAST_IDLE_CODE)
        at++;

    uint32_t code = byte_at(checker, at);
    if (code == 0 || checker->words[at / 4].shadow.undefined ||
        checker->word_provenances[at / 4] != FROM_BYTE_WORK ||
        !is_users_line(checker, checker->writers[at / 4]))
        return;

    Finding *finding = report_argument(
        argument,
        phrase_of("a string with the number %u at offset %u, which prints nothing; add '0' "
                  "to make a digit before you store it",
                  code, at - argument->value));
    const IdleByte *last = &checker->idle_byte;
    if (!finding)
        return;

    bool is_still_there = last->address - argument->value < length_to_be_read(argument) &&
                          byte_at(checker, last->address) <= LAST_IDLE_CODE;
    if (!is_still_there) {
        add_note(checker, finding,
                 remark(checker->writers[at / 4], "this is the last store to that word"));
        return;
    }

    add_note(checker, finding, remark(last->site, "this has put such a number in the string"));
    if (is_users_line(checker, last->setter))
        add_note(checker, finding, remark(last->setter, "that number was made here"));
}

void check_string_argument(const CallArgument *argument) {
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
    else if (holds_pointer(argument))
        report_pointer_for_text(argument);
    else if (kind_of(provenance) == KIND_BLOCK)
        check_end_in_block(argument, length_to_be_read(argument));
    else if (is_users && address < ROM_SIZE && span->kind == SMAL_SPAN_DATA)
        check_end_in_source(argument, length_to_be_read(argument));

    if (argument->routine->prints && address >= ROM_SIZE && !is_tainted(checker, argument->number))
        check_for_idle_code(argument);
}

/* ---- The same fault, where the user's own loop reads the string ---- */

void mark_open_texts(Checker *checker) {
    const SmalDebugTable *table = lookup_table(checker->lookup);
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        uint32_t end = span->start.offset + span->size;
        if (span->kind != SMAL_SPAN_DATA || end >= ROM_SIZE || !is_users_data(checker, end - 1) ||
            !is_printable(byte_at(checker, end - 1)) || byte_at(checker, end) == 0)
            continue;

        /* More text with no label belongs to the same string. */
        const SmalSpan *next = lookup_span(checker->lookup, end);
        if (!next || next->kind != SMAL_SPAN_DATA || label_at(checker->lookup, end))
            checker->words[end / 4].is_after_open_text = true;
    }
}

void check_end_of_text(Checker *checker, const Step *step) {
    const Instruction *load = step->instruction;
    Provenance base = checker->provenances[load->operands.b];
    uint32_t start = detail_of(base), address = step->address;
    if (kind_of(base) != KIND_DATA || start >= address || !is_users_line(checker, load->address) ||
        has_finding(checker, CHECK_TABLE_OVERFLOW, start) || !looks_for_zero(checker, load) ||
        !is_printable(byte_at(checker, address - 1)))
        return;

    /* A loop that has passed a zero was looking for something else. */
    for (uint32_t at = start; at <= address; at++) {
        if (byte_at(checker, at) == 0)
            return;
    }
    if (lookup_span(checker->lookup, start)->kind != SMAL_SPAN_DATA ||
        end_of_own_data(checker, start, address + 1) != address)
        return;

    /* The monitor may have been given the same string. */
    if (has_finding(checker, CHECK_BAD_ARGUMENT, address - 1)) {
        go_astray(checker);
        return;
    }

    Finding *finding = new_misleading_finding(checker, step, CHECK_TABLE_OVERFLOW, start);
    if (!finding)
        return;

    finding->cause = blame_missing_zero(checker, address, "a loop");
    finding->notes[0] = remark(load->address, "this is where the loop reads it");
}
