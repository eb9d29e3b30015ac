/* Pointers that stray from their blocks.  A pointer gets a heap block's provenance from MALLOC, and
 * a COMMON block's from the line that loads or stores its address. */
#include "checks/parts.h"

#include "base/numbers.h"

enum { MAX_STEPS_OF_ROUND = 100 }; /* of a loop that goes along arrays */

/* ---- COMMON blocks ---- */

bool is_common(const Checker *checker, const SmalSymbol *symbol) {
    uint32_t start = symbol->value.offset;
    return symbol->kind == SMAL_SYMBOL_COMMON && symbol->size > 0 && start % 4 == 0 &&
           start >= ROM_SIZE && start < checker->machine->memory.size;
}

Provenance provenance_of_address(Checker *checker, uint32_t site, uint32_t value) {
    Provenance *known = &checker->constant_provenances[site / 2];
    if (*known == FROM_ZERO)
        *known = block_named_at(checker, site, value);
    return *known;
}

static void add_common(Checker *checker, const SmalSymbol *symbol) {
    uint32_t start = symbol->value.offset;
    ShadowBlock *block = &checker->blocks[start / 4];
    block->provenance = provenance_of_block(start, 0);
    block->name = symbol->name;
    block->size = (uint32_t)greater(block->size, symbol->size);

    uint32_t reach = start + symbol->size + MAX_OUTSIDE - checker->commons_low;
    checker->commons_reach = (uint32_t)greater(checker->commons_reach, reach);
}

static void follow_loaded_words(Checker *checker, const ImageSegment *segment) {
    for (uint32_t at = segment->address & ~3U; at < segment->address + segment->size; at += 4) {
        uint32_t value = checker->machine->memory.words[at / 4];
        if (value - checker->commons_low < checker->commons_reach)
            checker->word_provenances[at / 4] = block_named_at(checker, at, value);
        else if (value != 0)
            checker->word_provenances[at / 4] = provenance_of_loaded_word(checker, at, value);
    }
}

void start_blocks(Checker *checker) {
    const Program *program = checker->session->program;
    uint32_t size = checker->machine->memory.size;
    checker->blocks = allocate(size / 4 + 1, sizeof(ShadowBlock));
    checker->word_provenances = allocate(size / 4, sizeof(Provenance));
    checker->constant_provenances = allocate(size / 2, sizeof(Provenance));

    checker->commons_low = ROM_SIZE - MAX_OUTSIDE;
    for (size_t i = 0; i < program->table.symbol_count; i++) {
        if (is_common(checker, &program->table.symbols[i]))
            add_common(checker, &program->table.symbols[i]);
    }

    for (size_t i = 0; i < program->image.segment_count; i++)
        follow_loaded_words(checker, &program->image.segments[i]);
}

/* ---- Accesses ---- */

static bool is_overrun(Check check) {
    return check == CHECK_COMMON_OVERFLOW || check == CHECK_HEAP_OVERFLOW;
}

static bool is_in_same_call_from_loop(const Checker *checker, const Finding *earlier) {
    const ShadowCall *call = users_call(checker);
    return earlier->call_serial == call->serial && is_users_line(checker, call->frame.site) &&
           loop_round(checker, call->frame.site).end != 0;
}

/* A loop that goes round once too often overruns every array that it, or a routine that it calls,
 * goes along. */
static bool follows_overrun_in_loop(const Checker *checker, const Step *step) {
    const Findings *findings = checker->findings;
    if (findings->count == 0)
        return false;

    const Finding *last = &findings->items[findings->count - 1];
    bool has_strayed = is_overrun(last->check) || last->check == CHECK_TABLE_OVERFLOW ||
                       last->check == CHECK_NULL_POINTER;
    if (has_strayed && last->time < checker->time && is_in_same_call_from_loop(checker, last))
        return true;

    if (!is_overrun(last->check))
        return false;

    uint32_t site = user_site(checker, step);
    if (last->call_serial > users_call(checker)->serial &&
        was_found_in(last, loop_round(checker, site)))
        return true;

    bool is_soon = checker->time - last->time < MAX_STEPS_OF_ROUND ||
                   last->call_serial == users_call(checker)->serial;
    return is_soon && is_in_loop(loop_round(checker, last->backtrace.pc), site);
}

Finding *new_block_finding(Checker *checker, const Step *step, Check check, ShadowBlock *block,
                           uint32_t identity) {
    if (!block->has_had_finding && is_overrun(check) && follows_overrun_in_loop(checker, step)) {
        block->has_had_finding = true;
        give_notice_of_echo(checker, user_site(checker, step), check);
    }

    if (block->has_had_finding) {
        go_astray(checker);
        checker->reported_time = checker->time;
        return NULL;
    }

    block->has_had_finding = is_check_on(checker, check);
    Finding *finding = new_value_finding(checker, step, check, identity);
    if (finding)
        finding->stray_word = step->address & ~3U;
    return finding;
}

static Remark note_on_declaration(const Checker *checker, const ShadowBlock *block, uint32_t site) {
    uint32_t module = lookup_module(checker->lookup, site);
    const SmalSymbol *symbol = lookup_symbol(checker->lookup, block->name, module);
    if (!symbol || symbol->line == 0)
        return (Remark){0};

    Remark note = remark(
        site, "%s is declared here; its size is in bytes, rounded up to whole words", block->name);
    note.file = symbol->file;
    note.line = symbol->line;
    return note;
}

/* A field was looked for beside a variable that holds a pointer, and not where that points. */
static bool may_lack_load(const Checker *checker, const Step *step, uint32_t start) {
    const Memory *memory = &checker->machine->memory;
    uint32_t held = memory->words[start / 4];
    return checker->blocks[start / 4].size == 4 && held >= ROM_SIZE && held < memory->size &&
           value_before(checker, step, step->instruction->operands.b) == start;
}

/* The block is the program's stack, and R2 has been pushed or popped out of it. */
static bool is_off_stack(const Checker *checker, const Step *step, uint32_t start) {
    if (step->instruction->operands.b != 2 || checker->call->has_set_stack ||
        checker->call == checker->calls)
        return false;
    return step->address >= start || checker->machine->state.r[2] < start;
}

static void report_common_overflow(Checker *checker, const Step *step, uint32_t start) {
    ShadowBlock *block = &checker->blocks[start / 4];
    Finding *finding = new_block_finding(checker, step, CHECK_COMMON_OVERFLOW, block, start);
    if (!finding)
        return;

    uint32_t site = user_site(checker, step);
    int32_t offset = (int32_t)(step->address - start);
    const char *mend = "check the index, or make the block larger";
    PointerSource source = source_of_pointer(checker, step);
    bool is_long_string = site != step->instruction->address && source.value - start < block->size;
    if (is_long_string && checker->monitor_entry.routine == ROUTINE_STRCAT)
        mend = "STRCAT adds to what is there, so check that the string was started afresh, and "
               "then make room for the whole of it and its zero";
    else if (is_long_string)
        mend = "make room for the whole string and its zero, or check why it is so long";
    else if (is_off_stack(checker, step, start))
        mend = offset < 0 ? "R2 has sunk below this stack, so look for a pop that has no push"
                          : "the stack has outgrown it, so look for a push that has no pop, or "
                            "make the block larger";
    else if (offset < 0)
        mend = "check the index, which has gone below 0";
    else if (may_lack_load(checker, step, start))
        mend =
            "to follow the address that it holds, load that first, or else make the block larger";

    finding->cause = remark(site, "this %s at offset %d of %s, a COMMON block of %u byte%s; %s",
                            describe_access(checker, step).text, offset, block->name, block->size,
                            plural(block->size), mend);
    finding->notes[0] = note_on_declaration(checker, block, site);

    note_causes_of_overrun(checker, finding, source, source.value - start >= block->size);
}

/* The routine's return will show which line has lowered R2 too far. */
static bool is_pop_below_stack(const Checker *checker, const Step *step, Provenance base) {
    return step->access != ACCESS_STORE && step->instruction->operands.b == 2 &&
           checker->call != checker->calls && !checker->call->has_set_stack &&
           checker->machine->state.r[2] < start_of_block(base);
}

void check_block_access(Checker *checker, const Step *step) {
    Provenance base = checker->provenances[step->instruction->operands.b];
    if (!strays_from_block(checker, base, step->address) || is_heap_routine(checker, step))
        return;
    if (checker->undefined_use_time == checker->time)
        return;

    /* The monitor reads strings a word at a time, and bad-argument has looked at their ends. */
    ShadowBlock *block = block_of(checker, base);
    bool is_stale = block->provenance != base;
    bool is_monitors_load =
        step->access != ACCESS_STORE && is_system_code(checker, step->instruction->address);

    if (is_stale)
        report_use_after_free(checker, step, block);
    else if (is_monitors_load || is_pop_below_stack(checker, step, base))
        return;
    else if (block->name)
        report_common_overflow(checker, step, start_of_block(base));
    else
        report_heap_overflow(checker, step, start_of_block(base));
}
