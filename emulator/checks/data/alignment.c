/* Finds a whole word that is used at an address that is not a multiple of 4.  The Hawk ignores the
 * low two bits of a word's address, and code that works on bytes relies on that.  So an odd address
 * is a fault only if one of these shows that a word was meant:
 *
 *   - the source has a W or a label there, and no instruction nearby takes the word apart;
 *   - what was loaded is then used as a number, and not only taken apart or tested for equality;
 *   - what is stored was not stuffed or masked, and changes more than the addressed part;
 *   - a loop stores one value again and again, and that is not the same byte four times. */
#include "checks/parts.h"

#include "checks/source_text.h"

enum { LOOK_AROUND = 6 }; /* instructions */

/* Marks the words that a W made, and those with an unaligned label of data or an unaligned W. */
void mark_odd_labels(Checker *checker) {
    const SmalDebugTable *table = &checker->session->program->table;
    uint32_t size = checker->machine->memory.size;

    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        uint32_t start = span->start.offset;
        if (span->kind != SMAL_SPAN_WORDS)
            continue;

        for (uint32_t at = start; at < size && at - start < span->size; at += 4) {
            checker->words[at / 4].is_declared_word = true;
            checker->words[at / 4].has_odd_label |= start % 4 != 0;
        }
    }

    for (size_t i = 0; i < table->symbol_count; i++) {
        uint32_t at = table->symbols[i].value.offset;
        bool is_odd_label = table->symbols[i].kind == SMAL_SYMBOL_LABEL && at % 4 != 0;
        bool is_in_ram = at >= ROM_SIZE && at < size;
        if (is_odd_label && is_in_ram && !lookup_span(checker->lookup, at))
            checker->words[at / 4].has_odd_label = true;
    }
}

/* Byte access works by loading the whole word, whatever the address, and taking it apart. */
bool is_for_bytes(const Checker *checker, const Step *step) {
    const Instruction *access = step->instruction;
    unsigned number = access->operands.d;
    bool stores = step->access == ACCESS_STORE;
    for (uint32_t i = 1; i <= 2 * LOOK_AROUND; i++) {
        uint32_t address = stores ? access->address - 2 * i : access->address + 2 * i;
        Instruction near = machine_instruction_at(checker->machine, address);
        bool stuffs = near.effect == EFFECT_STUFFB || near.effect == EFFECT_STUFFH;
        bool extracts = near.effect == EFFECT_EXTB || near.effect == EFFECT_EXTH;
        if (stuffs && near.operands.d == number)
            return true;
        if (extracts && !stores && near.operands.a == number)
            return true;
    }
    return false;
}

/* One missing ALIGN puts a whole run of words out of line. */
static uint32_t start_of_words(const Checker *checker, const SmalSpan *span) {
    for (;;) {
        const SmalSpan *before = lookup_span(checker->lookup, span->start.offset - 1);
        if (!before || before->kind != SMAL_SPAN_WORDS || before->module != span->module)
            return span->start.offset;
        span = before;
    }
}

/* The words may have an ALIGN above them that is too small. */
static void note_small_alignment(const Checker *checker, Finding *finding, uint32_t first) {
    const SmalSpan *span = lookup_span(checker->lookup, first);
    for (uint32_t number = span->line - 1; number > 0; number--) {
        SmalLine line = parsed_line(checker->lookup, span->file, number);
        if (line.operation.start == line.operation.end)
            continue;

        if (has_operation(&line, "ALIGN") && last_operand_is(&line, "2")) {
            Remark note =
                remark(first, "this is enough for an instruction, but words need ALIGN 4");
            note.file = span->file;
            note.line = number;
            add_note(checker, finding, note);
        }
        return;
    }
}

/* Returns whether the address is that of a word in the source. */
static bool check_odd_label(Checker *checker, const Step *step) {
    const Lookup *lookup = checker->lookup;
    uint32_t address = step->address, site = step->instruction->address;
    const SmalSpan *span = lookup_span(lookup, address);

    bool is_word;
    if (span)
        is_word = span->kind == SMAL_SPAN_WORDS && (address - span->start.offset) % 4 == 0;
    else
        is_word = label_at(lookup, address) && step->instruction->effect != EFFECT_LOADCC;
    if (!is_word || is_system_code(checker, site) || is_for_bytes(checker, step))
        return false;

    uint32_t first = span ? start_of_words(checker, span) : address;
    Finding *finding = new_value_finding(checker, step, CHECK_UNALIGNED, first);
    if (!finding)
        return true;

    finding->cause = remark(site,
                            "%s is at #%06X, not a multiple of 4, so this %s the word at #%06X "
                            "instead; put ALIGN 4 above its label",
                            name_address(lookup, address).text, address,
                            step->access == ACCESS_STORE ? "changes" : "gets", address & ~3U);
    if (!span)
        return true;

    finding->notes[0] = remark(first, first == address ? "this is the word"
                                                       : "the words are out of line from here on");
    note_small_alignment(checker, finding, first);
    return true;
}

/* ---- Offsets and strides ---- */

/* The line that made R2 odd, in the innermost routine that was entered with it even. */
static void report_odd_stack(Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    while (call > checker->calls && call->entry_registers[2] % 4 != 0)
        call--;

    uint32_t move = checker->setters[2];
    if (call->stack_move_count > 0)
        move = last_stack_move(call);
    if (move == NOWHERE || is_system_code(checker, move))
        return;

    Finding *finding = new_value_finding(checker, step, CHECK_UNALIGNED, call->frame.entry);
    if (!finding)
        return;

    finding->cause = remark(move, "this leaves R2 at an address that is not a multiple of 4; the "
                                  "size of an activation record must be one");
    finding->notes[0] = remark(user_site(checker, step), "so this uses the wrong word");
    finding->notes[1] = note_on_constant(checker, move, false);
}

/* `access` is a load or a store. */
static void report_odd_access(Checker *checker, const Step *step, const Instruction *access) {
    const Operands *in = &access->operands;
    bool has_odd_offset = in->b != 0 && in->value % 4 != 0;
    const char *verb = access->effect == EFFECT_STORE ? "stores" : "loads";

    /* By the time a word is used, its pointer may be gone. */
    Provenance base = FROM_ANYTHING;
    PointerSource source = {.setter = NOWHERE};
    if (access->effect == EFFECT_STORE) {
        base = checker->provenances[in->b];
        source = source_of_pointer(checker, step);
    } else if (checker->odd_load.site == access->address) {
        base = checker->odd_load.base;
        if (in->b != 0)
            source = checker->odd_load.source;
    }

    /* An offset is one mistake wherever it is used, and so is the stride through a block. */
    ShadowBlock *block = kind_of(base) == KIND_BLOCK ? block_of(checker, base) : NULL;
    if ((block && block->has_had_finding) || has_finding_at(checker, access->address)) {
        go_astray(checker);
        return;
    }

    uint32_t identity = kind_of(base) == KIND_DATA ? base : access->address;
    if (has_odd_offset)
        identity = ~(in->value % 4);

    Finding *finding = new_finding(checker, step, CHECK_UNALIGNED, identity);
    if (!finding)
        return;

    if (block)
        block->has_had_finding = true;

    if (has_odd_offset) {
        finding->cause = remark(access->address,
                                "this %s a whole word at offset %d, which is not a multiple of 4; "
                                "each word takes 4 bytes",
                                verb, (int32_t)in->value);
        finding->notes[1] = note_on_constant(checker, access->address, true);
    } else {
        finding->cause = remark(access->address,
                                "this %s a whole word at an address that is not a multiple of 4; "
                                "for words, step or multiply by 4, and for a byte, use %s",
                                verb, access->effect == EFFECT_STORE ? "STUFFB" : "EXTB");
    }

    if (access->address != step->instruction->address)
        finding->notes[0] = remark(user_site(checker, step), "the whole word is used here");
    if (!has_odd_offset)
        note_pointer(checker, finding, source);

    /* The word that was meant has not been written. */
    if (access->effect == EFFECT_STORE && step->address + 4 < checker->machine->memory.size)
        mark_as_spoilt(checker, step->address, step->address + 4);
}

static bool changes_only_addressed_part(const Checker *checker, const Step *step) {
    uint32_t changed = step->old_word ^ checker->machine->state.r[step->instruction->operands.d];
    uint32_t part = step->address % 2 ? 0xFFU : 0xFFFFU;
    return (changed & ~(part << step->address % 4 * 8)) == 0;
}

static bool fills_with_word(const Checker *checker, const Instruction *store) {
    uint32_t value = checker->machine->state.r[store->operands.d];
    if (value == (value & 0xFF) * 0x01010101U)
        return false;

    CodeLoop loop = loop_round(checker, store->address);
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        at = instruction.operands.next;
        bool changes_value =
            instruction.written == store->operands.d && instruction.effect != EFFECT_CONSTANT;
        if (changes_value || is_call(&instruction))
            return false;
    }
    return loop.end != 0;
}

static void check_odd_store(Checker *checker, const Step *step) {
    const Operands *in = &step->instruction->operands;
    if (checker->provenances[in->d] == FROM_BYTE_WORK ||
        checker->undefined_use_time == checker->time)
        return;

    if (in->b == 2 && checker->machine->state.r[2] % 4 != 0)
        report_odd_stack(checker, step);
    else if (is_system_code(checker, step->instruction->address))
        return;
    else if (in->value % 4 != 0 || !changes_only_addressed_part(checker, step) ||
             fills_with_word(checker, step->instruction))
        report_odd_access(checker, step, step->instruction);
}

void check_alignment(Checker *checker, const Step *step) {
    if (checker->words[step->address / 4].has_odd_label) {
        if (check_odd_label(checker, step))
            return;
    }
    if (step->access == ACCESS_STORE)
        check_odd_store(checker, step);
}

static void report_number_for_pointer(Checker *checker, const Step *step) {
    const OddLoad *load = &checker->odd_load;
    if (has_finding_at(checker, load->site))
        return;

    Finding *finding = new_misleading_finding(checker, step, CHECK_ADDRESS_MIXUP, load->site);
    if (!finding)
        return;

    finding->cause = remark(load->site,
                            "this loads through R%u, which holds the number %d and no address of "
                            "yours; check where it came from",
                            load->source.number, (int32_t)load->source.value);
    note_pointer(checker, finding, load->source);
}

void check_odd_word_use(Checker *checker, const Step *step, Provenance provenance) {
    const Instruction *user = step->instruction;
    Instruction load = machine_instruction_at(checker->machine, detail_of(provenance));
    if (is_system_code(checker, load.address) || checker->undefined_use_time == checker->time)
        return;

    /* Undefined bits have their own checks, and have spread to the result by now. */
    bool has_undefined_flags = user->traits & SETS_FLAGS && checker->tainted & 1U << FLAGS;
    if (has_undefined_flags || checker->tainted & (user->reads | user->writes))
        return;

    /* Text that is taken for an address was wanted by LEA, and its alignment is no matter. */
    if (load.operands.b == 0 && user->traits & USES_MEMORY)
        return;

    /* A small number is no address at all, so its alignment is not what is wrong. */
    const OddLoad *odd = &checker->odd_load;
    if (odd->site == load.address && load.operands.b != 0 && odd->address < MONITOR_END &&
        checker->session->exits.is_present && !is_users_data(checker, odd->address)) {
        report_number_for_pointer(checker, step);
        return;
    }
    if (odd->site == load.address && is_system_code(checker, odd->address))
        return;

    /* An odd R2 is reported when something is stored through it. */
    if (load.operands.b != 2 || load.operands.value % 4 != 0)
        report_odd_access(checker, step, &load);
}
