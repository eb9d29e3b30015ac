/* Follows loads and stores.  A store copies a register's undefined bits to the word's shadow, and a
 * load copies them back.  A word of the stack that was never written is wholly undefined.
 *
 * After each access, the word is marked if no later access to it can be a fault.  step.c does
 * not come here for such a word, unless an undefined value is stored in it. */
#include "checks/parts.h"

/* How far above R2 a word still counts as the stack's, if it is reached through R2 or otherwise. */
enum { RECORD_REACH = 0x10000, POINTER_REACH = 256 };

static const ShadowValue reported_value = {UINT32_MAX, {NOWHERE, NOWHERE, .kind = ORIGIN_REPORTED}};

void start_memory(Checker *checker) {
    const Program *program = checker->session->program;
    uint32_t size = checker->machine->memory.size;
    checker->words = allocate(size / 4 + 1, sizeof *checker->words);
    checker->needs_no_check = allocate(size / 4 + 1, sizeof(bool));
    checker->writers = allocate(size / 4, sizeof(uint32_t));
    checker->records = allocate(size / 4, sizeof(RecordWord));
    checker->heap_low = size;
    mark_odd_labels(checker);

    for (size_t i = 0; i < program->image.segment_count; i++) {
        const ImageSegment *segment = &program->image.segments[i];
        if (segment->address < ROM_SIZE)
            continue;
        for (uint32_t at = segment->address; at < segment->address + segment->size; at++)
            checker->words[at / 4].is_loaded = true;
    }
}

static bool loads_from_stack(const Checker *checker, const Step *step) {
    uint32_t address = step->address;
    if (address < checker->stack_base || address >= checker->heap_low)
        return false;

    uint32_t stack = value_before(checker, step, 2);
    if (!is_on_monitors_stack(checker, stack))
        return false;

    uint32_t reach = step->instruction->operands.b == 2 ? RECORD_REACH : POINTER_REACH;
    return address < stack || address - stack < reach;
}

static bool is_unreported(const Checker *checker) {
    return checker->reported_time != checker->time;
}

/* With a faulty value in R2, nothing that the program does can be judged. */
void mark_load_as_reported(Checker *checker, const Step *step) {
    if (step->instruction->written == 2)
        lose_control(checker, step);
    else
        load_shadow(checker, step, reported_value);
}

static ShadowValue unwritten_stack_word(uint32_t address) {
    return (ShadowValue){UINT32_MAX, {NOWHERE, address, .kind = ORIGIN_STACK}};
}

/* A pointer has led to where some routine saved a register, which is no fault of that register. */
static bool strays_into_saved_register(const Checker *checker, const Step *step, Origin origin) {
    const Instruction *load = step->instruction;
    if (origin.kind > ORIGIN_CLOBBERED || origin.reader != NOWHERE || load->operands.b == 2 ||
        load->written == origin.number || is_system_code(checker, load->address))
        return false;
    return origin.number > LAST_SCRATCH &&
           !goes_by_pointer(checker, checker->writers[step->address / 4]);
}

static void follow_load(Checker *checker, const Step *step, const ShadowWord *word) {
    ShadowValue shadow = word->shadow;
    if (!word->is_written) {
        if (word->is_loaded || !loads_from_stack(checker, step))
            return;
        if (checker->machine->memory.words[step->address / 4] != 0)
            return;
        shadow = unwritten_stack_word(step->address);
    }

    if (!shadow.undefined)
        return;
    if (strays_into_saved_register(checker, step, shadow.origin)) {
        shadow.origin =
            (Origin){NOWHERE, step->address, ORIGIN_STACK, .number = shadow.origin.number};
        checker->straying_site = step->instruction->address;
        checker->straying_pointer = source_of_pointer(checker, step);
    }

    bool is_of_stack =
        shadow.origin.kind == ORIGIN_STACK || shadow.origin.kind == ORIGIN_STACK_CLOBBERED;
    if (is_of_stack && shadow.origin.reader == NOWHERE && check_missed_field(checker, step)) {
        mark_load_as_reported(checker, step);
        return;
    }

    if (shadow.origin.kind >= ORIGIN_STACK && shadow.origin.reader == NOWHERE)
        shadow.origin.reader = user_site(checker, step);
    load_shadow(checker, step, shadow);
}

void follow_left_over_load(Checker *checker, const Step *step) {
    ShadowWord left_over = {unwritten_stack_word(step->address), .is_written = true};
    const ShadowValue *shadow = &checker->words[step->address / 4].shadow;

    /* What that call saved there is no more this routine's for being undefined. */
    bool has_origin_in_memory = shadow->undefined && shadow->origin.kind >= ORIGIN_STACK;
    if (!has_origin_in_memory && is_unreported(checker))
        follow_load(checker, step, &left_over);
}

void mark_as_spoilt(Checker *checker, uint32_t start, uint32_t end) {
    /* A word's owner may be a caller, whose own stray store came there first. */
    ShadowCall *call = checker->call;
    for (unsigned set = call->saved; set; set &= set - 1) {
        uint32_t slot = call->save_slots[__builtin_ctz(set)];
        call->has_broken_record |= slot / 4 >= start / 4 && slot < end;
    }

    for (uint32_t word = start / 4; word < (end + 3) / 4; word++) {
        ShadowCall *owner = owner_of(checker, &checker->records[word]);
        if (owner)
            owner->has_broken_record = true;

        checker->words[word].is_written = true;
        checker->words[word].shadow = reported_value;
        checker->needs_no_check[word] = false;
    }
}

/* A routine may save its caller's registers unseen, but it has no such reason to store one that its
 * own call has spoilt, or to store any outside the stack. */
static bool relies_on_stored_register(const Checker *checker, const Step *step, Origin origin) {
    if (origin.reader != NOWHERE || origin.kind > ORIGIN_CLOBBERED ||
        is_system_code(checker, step->instruction->address))
        return false;

    bool is_own = origin.kind == ORIGIN_CLOBBERED && origin.depth == (uint8_t)shadow_depth(checker);
    return is_own || step->instruction->operands.b != 2;
}

static void follow_store(Checker *checker, const Step *step, ShadowWord *word) {
    const Operands *operands = &step->instruction->operands;
    word->is_written = true;
    if (is_tainted(checker, operands->d))
        word->shadow = checker->registers[operands->d];
    else
        word->shadow = (ShadowValue){0};

    if (word->shadow.undefined && relies_on_stored_register(checker, step, word->shadow.origin)) {
        word->shadow.origin.reader = step->instruction->address;
        if (operands->b != 2)
            checker->registers[operands->d].origin.reader = step->instruction->address;
    }

    bool pushes_into_heap = operands->b == 2 && step->address >= checker->heap_low;
    if (pushes_into_heap && is_on_monitors_stack(checker, checker->machine->state.r[2]))
        report_stack_overflow(checker, step);
}

static bool needs_no_check(const Checker *checker, uint32_t address) {
    const ShadowWord *word = &checker->words[address / 4];
    if (word->has_odd_label || word->is_beside_table || word->is_after_open_text ||
        word->shadow.undefined || checker->records[address / 4].loss)
        return false;
    if (address >= checker->heap_low)
        return word->heap == HEAP_LIVE && word[1].heap == HEAP_LIVE;
    if (is_outside_data(checker, address))
        return false;
    if (address < ROM_SIZE)
        return address >= NULL_REACH || !checker->session->exits.is_present;
    return word->is_written || !checker->stack_base || address < checker->stack_base;
}

static void follow_output(Checker *checker, const Step *step) {
    unsigned number = step->instruction->operands.d;
    if (step->access != ACCESS_STORE || !is_tainted(checker, number))
        return;

    uint32_t shown_bits = step->address >= STREAM_DATA_ADDRESS ? 0xFF : 0x7F7F7F7F;
    if (checker->registers[number].undefined & shown_bits)
        report_undefined(checker, step, checker->registers[number].origin, "the output");
}

/* In order of how much each can say, as only the first to find a fault speaks. */
static void check_access(Checker *checker, const Step *step) {
    uint32_t address = step->address;
    const ShadowWord *word = &checker->words[address / 4];
    bool loads = step->access != ACCESS_STORE;

    /* An address that is undefined has had its finding, and so has a stack that is too large. */
    bool is_known = checker->undefined_use_time == checker->time || is_control_lost(checker);
    if (is_known && checker->findings->count > 0) {
        checker->reported_time = checker->time;
        return;
    }

    if (is_unreported(checker) && loads && address < ROM_SIZE)
        check_value_for_address(checker, step);
    if (is_unreported(checker) && loads && word->is_after_open_text)
        check_end_of_text(checker, step);
    if (is_unreported(checker) && loads && address < ROM_SIZE)
        check_null_load(checker, step);
    if (is_unreported(checker) && loads && checker->records[address / 4].loss)
        check_record_load(checker, step);
    if (is_unreported(checker) && address % 4 != 0)
        check_alignment(checker, step);

    bool may_leave_block = word->heap != HEAP_LIVE || address % 4 != 0;
    if (is_unreported(checker) && address >= checker->heap_low && may_leave_block)
        check_heap_access(checker, step);
}

void follow_access(Checker *checker, const Step *step) {
    uint32_t address = step->address;
    Provenance base = checker->provenances[step->instruction->operands.b];
    if (kind_of(base) == KIND_ODD_LOAD)
        check_odd_word_use(checker, step, base);
    check_block_access(checker, step);

    if (address >= checker->machine->memory.size) {
        follow_output(checker, step);
        watch_access_for_cycle(checker, step);
        return;
    }

    ShadowWord *word = &checker->words[address / 4];
    if (step->access == ACCESS_STORE)
        follow_store(checker, step, word);
    check_access(checker, step);

    if (step->access == ACCESS_STORE && !is_unreported(checker))
        mark_as_spoilt(checker, address, address + 1);
    else if (!is_unreported(checker))
        mark_load_as_reported(checker, step);
    else if (step->access != ACCESS_STORE && address >= ROM_SIZE)
        follow_load(checker, step, word);
    else if (step->access != ACCESS_STORE)
        follow_rom_load(checker, step);

    checker->needs_no_check[address / 4] = needs_no_check(checker, address);
}
