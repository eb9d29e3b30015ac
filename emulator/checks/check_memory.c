/* Loads and stores, and the stack's bounds. */
#include "checks/shadow.h"

enum {
    NULL_REACH = 0x1000,    /* how far past a null pointer a field may be */
    RECORD_REACH = 0x10000, /* how far above R2 a word still counts as the stack's */
    LOOK_AROUND = 6         /* instructions */
};

/* Marks the words that hold an unaligned label of data, or the start of an unaligned W. */
static void mark_odd_labels(Checker *checker, const SmalDebugTable *table, uint32_t size) {
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        for (uint32_t at = span->start.offset; span->kind == SMAL_SPAN_WORDS && at % 4 &&
                                               at < size && at - span->start.offset < span->size;
             at += 4)
            checker->words[at / 4].has_odd_label = true;
    }
    for (size_t i = 0; i < table->symbol_count; i++) {
        uint32_t at = table->symbols[i].value.offset;
        if (table->symbols[i].kind == SMAL_SYMBOL_LABEL && at % 4 && at < size && at >= ROM_SIZE &&
            !lookup_span(checker->lookup, at))
            checker->words[at / 4].has_odd_label = true;
    }
}

void start_memory(Checker *checker) {
    const Program *program = checker->session->program;
    uint32_t size = checker->machine->memory.size;
    checker->words = allocate(size / 4 + 1, sizeof *checker->words);
    checker->is_plain = allocate(size / 4, sizeof(bool));
    checker->writers = allocate(size / 4, sizeof(uint32_t));
    checker->heap_low = size;
    mark_odd_labels(checker, &program->table, size);
    for (size_t i = 0; i < program->image.segment_count; i++) {
        const ImageSegment *segment = &program->image.segments[i];
        for (uint32_t at = segment->address;
             at >= ROM_SIZE && at < segment->address + segment->size; at++)
            checker->words[at / 4].is_loaded = true;
    }
}

/* The stack */

static bool is_on_monitors_stack(const Checker *checker, uint32_t stack) {
    return checker->stack_base && !checker->has_own_stack && stack >= checker->stack_base &&
           stack <= checker->heap_low;
}

static void report_overflow(Checker *checker, const Step *step) {
    uint32_t site = user_site(checker, step);
    Finding *finding = new_finding(checker, step, CHECK_STACK_OVERFLOW, site);
    if (finding)
        finding->cause =
            remark(site,
                   "this takes the stack %s, %zu calls deep; look for a recursion that never "
                   "stops, or a loop that adds to R2",
                   checker->heap_low < checker->machine->memory.size ? "into the heap"
                                                                     : "past the end of RAM",
                   (size_t)(checker->call - checker->calls));
    derail(checker);
}

void check_stack_pointer(Checker *checker, const Step *step, bool is_set) {
    uint32_t stack = checker->machine->state.r[2], site = step->instruction->address;
    checker->call->has_set_stack |= is_set;
    if (is_set && !is_system(checker, site))
        checker->has_own_stack = stack < checker->stack_base || stack > checker->stack_high;
    if (is_set || !is_on_monitors_stack(checker, step->old_register))
        return;
    checker->stack_high = stack > checker->stack_high ? stack : checker->stack_high;
    if ((int32_t)(stack - checker->stack_base) < 0) {
        Finding *finding = checker->call->excused & 1U << 2
                               ? NULL
                               : new_finding(checker, step, CHECK_STACK_UNDERFLOW, site);
        if (finding)
            finding->cause = remark(
                site,
                "this takes R2 %u bytes below the start of the stack, into the common blocks; the "
                "stack grows upwards, and a routine must take off R2 exactly what it adds",
                checker->stack_base - stack);
        derail(checker);
    } else if (stack > checker->heap_low) {
        report_overflow(checker, step);
    }
}

/* Stores that trap */

static bool is_through_null(const Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    if (!checker->session->exits.is_present || step->address >= NULL_REACH ||
        instruction->operands.b == 0)
        return false;
    /* The Sparrowhawk's monitor reads its own low words. */
    bool is_monitors = is_system(checker, instruction->address);
    return value_before(checker, step, instruction->operands.b) == 0 &&
           (!is_monitors || step->address < 4);
}

static void report_null(Checker *checker, const Step *step, uint32_t site, const char *access) {
    Finding *finding = new_finding(checker, step, CHECK_NULL_POINTER, site);
    if (finding)
        finding->cause = remark(
            site, "this %s through a null pointer; set the pointer first, or test it for NULL",
            access);
}

/* Address 0 is also EXIT, so only a pointer that came from RAM is taken to be null by mistake. */
void check_null_call(Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    if (step->instruction->operands.b == 1 && call->link_source == LINK_FROM_LOAD &&
        call->link_load_address >= ROM_SIZE && !(checker->tainted & 1U << 1) &&
        !is_system(checker, step->instruction->address))
        report_null(checker, step, step->instruction->address, "calls");
}

void note_refused_store(Checker *checker, const Step *step) {
    RefusedStore *store = &checker->refused_store;
    *store = (RefusedStore){.site = NOWHERE};
    if (!(step->events & EVENT_TRAP) || step->access == ACCESS_NONE || step->access == ACCESS_FETCH)
        return;
    if (step->address >= ROM_SIZE && step->instruction->operands.b == 2 &&
        is_on_monitors_stack(checker, checker->machine->state.r[2]))
        report_overflow(checker, step);
    else if (step->address < ROM_SIZE && !(checker->tainted >> step->instruction->operands.b & 1 &&
                                           step->instruction->operands.b))
        *store =
            (RefusedStore){user_site(checker, step), step->address, is_through_null(checker, step),
                           *step->instruction, (size_t)(checker->call - checker->calls)};
}

void report_refused_store(Checker *checker) {
    const RefusedStore *store = &checker->refused_store;
    if (store->site == NOWHERE || checker->calls + store->depth > checker->call)
        return;
    Step step = {.instruction = &store->instruction};
    checker->call = checker->calls + store->depth;
    Finding *finding =
        store->is_through_null ? NULL : new_finding(checker, &step, CHECK_ROM_STORE, store->site);
    if (store->is_through_null)
        report_null(checker, &step, store->site, "stores");
    if (finding)
        finding->cause = remark(store->site,
                                "this stores to %s, which is in ROM with the code; a variable "
                                "belongs in a COMMON block or on the stack",
                                name_address(checker->lookup, store->address).text);
}

/* Alignment */

/* Byte access works by loading the whole word, whatever the address, and taking it apart. */
static bool is_for_bytes(const Checker *checker, const Step *step) {
    const Instruction *access = step->instruction;
    unsigned number = access->operands.d;
    bool stores = step->access == ACCESS_STORE;
    for (uint32_t i = 1; i <= 2 * LOOK_AROUND; i++) {
        Instruction near = machine_instruction_at(
            checker->machine, stores ? access->address - 2 * i : access->address + 2 * i);
        bool stuffs = near.effect == EFFECT_STUFFB || near.effect == EFFECT_STUFFH;
        bool extracts = near.effect == EFFECT_EXTB || near.effect == EFFECT_EXTH;
        if ((stuffs && near.operands.d == number) ||
            (extracts && !stores && near.operands.a == number))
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

static void check_alignment(Checker *checker, const Step *step) {
    const Lookup *lookup = checker->lookup;
    uint32_t address = step->address, site = step->instruction->address;
    const SmalSpan *span = lookup_span(lookup, address);
    bool is_word = span ? span->kind == SMAL_SPAN_WORDS && (address - span->start.offset) % 4 == 0
                        : label_at(lookup, address) && step->instruction->effect != EFFECT_LOADCC;
    if (!is_word || is_system(checker, site) || is_for_bytes(checker, step))
        return;
    checker->words[address / 4].has_odd_label = false; /* it has had its finding */
    uint32_t first = span ? start_of_words(checker, span) : address;
    Finding *finding = new_finding(checker, step, CHECK_UNALIGNED, first);
    if (!finding)
        return;
    finding->cause = remark(site,
                            "%s is at #%06X, not a multiple of 4, so this %s the word at #%06X "
                            "instead; put ALIGN 4 above its label",
                            name_address(lookup, address).text, address,
                            step->access == ACCESS_STORE ? "changes" : "gets", address & ~3U);
    if (span)
        finding->notes[0] =
            remark(first, first == address ? "this is the word"
                                           : "the words are out of line from here on");
}

/* Values in memory */

static void follow_load(Checker *checker, const Step *step, const ShadowWord *word) {
    uint32_t address = step->address, stack = value_before(checker, step, 2);
    Shadow shadow = word->shadow;
    if (!word->is_written) {
        bool is_stack = address >= checker->stack_base && address < checker->heap_low &&
                        is_on_monitors_stack(checker, stack) &&
                        (address < stack ||
                         (step->instruction->operands.b == 2 && address - stack < RECORD_REACH) ||
                         address - stack < 256);
        if (!is_stack || word->is_loaded || checker->machine->memory.words[address / 4] != 0)
            return;
        shadow = (Shadow){UINT32_MAX, {NOWHERE, NOWHERE, ORIGIN_STACK, 0, 0}};
    }
    if (!shadow.undefined)
        return;
    if (shadow.origin.kind >= ORIGIN_STACK && shadow.origin.reader == NOWHERE)
        shadow.origin.reader = user_site(checker, step);
    load_shadow(checker, step, shadow);
}

static void follow_store(Checker *checker, const Step *step, ShadowWord *word) {
    const Operands *operands = &step->instruction->operands;
    bool is_tainted = operands->d && checker->tainted >> operands->d & 1;
    word->is_written = true;
    word->shadow = is_tainted ? checker->registers[operands->d] : (Shadow){0};
    if (operands->b == 2 && step->address >= checker->heap_low &&
        is_on_monitors_stack(checker, checker->machine->state.r[2]))
        report_overflow(checker, step);
}

static bool is_plain(const Checker *checker, uint32_t address) {
    const ShadowWord *word = &checker->words[address / 4];
    if (word->has_odd_label || word->shadow.undefined)
        return false;
    if (address >= checker->heap_low)
        return word->heap == HEAP_LIVE && word[1].heap == HEAP_LIVE;
    return address < ROM_SIZE
               ? address >= NULL_REACH || !checker->session->exits.is_present
               : word->is_written || !checker->stack_base || address < checker->stack_base;
}

static void follow_output(Checker *checker, const Step *step) {
    unsigned number = step->instruction->operands.d;
    uint32_t shown = step->address >= STREAM_DATA_ADDRESS ? 0xFF : 0x7F7F7F7F;
    if (step->access == ACCESS_STORE && number && checker->tainted >> number & 1 &&
        checker->registers[number].undefined & shown)
        report_undefined(checker, step, checker->registers[number].origin, "the output");
}

void follow_access(Checker *checker, const Step *step) {
    uint32_t address = step->address;
    if (address >= checker->machine->memory.size) {
        follow_output(checker, step);
        watch_access_for_cycle(checker, step);
        return;
    }
    ShadowWord *word = &checker->words[address / 4];
    if (step->access == ACCESS_STORE)
        follow_store(checker, step, word);
    else if (address >= ROM_SIZE)
        follow_load(checker, step, word);
    else if (address < NULL_REACH && checker->doubtful_time != checker->time &&
             is_through_null(checker, step))
        report_null(checker, step, user_site(checker, step), "loads");
    if (word->has_odd_label && address % 4 && checker->checks >> CHECK_UNALIGNED & 1)
        check_alignment(checker, step);
    if (address >= checker->heap_low && (word->heap != HEAP_LIVE || address % 4))
        check_heap_access(checker, step);
    checker->is_plain[address / 4] = is_plain(checker, address);
}
