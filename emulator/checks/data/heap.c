/* The blocks that the monitor's MALLOC gives out.  The word below each is the monitor's tag. */
#include "checks/parts.h"

#include "base/numbers.h"

#include <stdlib.h>

static uint32_t words_in(const ShadowBlock *block) {
    return (block->size + 3) / 4;
}

void follow_malloc(Checker *checker, const ShadowCall *call) {
    uint32_t address = checker->machine->state.r[3], size = checker->machine->memory.size;
    uint32_t wanted = checker->monitor_entry.registers[3];
    checker->provenances[3] = FROM_ANYTHING;
    if (address == 0)
        checker->provenances[3] = provenance_of_site(KIND_FULL_HEAP, call->monitor_site);
    if (address < ROM_SIZE || address >= size || wanted > size - address)
        return;

    if (address - 4 < checker->heap_low)
        checker->heap_low = address - 4;
    if (checker->stack_high > checker->heap_low)
        checker->stack_high = checker->heap_low;

    /* Blocks that were here before are gone, but their pointers are still known to be stale. */
    ShadowBlock *block = &checker->blocks[address / 4];
    ShadowWord *words = &checker->words[address / 4];
    block[-1].state = HEAP_NONE;
    words[-1].heap = HEAP_TAG;

    uint32_t word_count = (wanted + 3) / 4;
    ShadowValue fresh = {UINT32_MAX,
                         {NOWHERE, call->monitor_site, ORIGIN_HEAP, .routine = ROUTINE_MALLOC}};
    for (uint32_t i = 0; i < word_count; i++) {
        fresh.origin.number = (uint8_t)lesser(i, FAR_INTO_BLOCK);
        words[i] = (ShadowWord){fresh, .is_written = true, .heap = HEAP_LIVE};
        block[i].state = HEAP_NONE;
        checker->word_provenances[address / 4 + i] = FROM_ANYTHING;
    }

    /* The tags on both sides were written before they were known to be in the heap. */
    memset(&checker->needs_no_check[address / 4 - 1], false, word_count + 2);

    block->generation++;
    block->provenance = provenance_of_block(address, block->generation);
    block->size = wanted;
    block->allocated_at = call->monitor_site;
    block->sized_at = checker->monitor_entry.setters[3];
    block->state = HEAP_LIVE;
    block->has_had_finding = false;
    checker->provenances[3] = block->provenance;
}

static void free_block(Checker *checker, uint32_t address, uint32_t site) {
    ShadowBlock *block = &checker->blocks[address / 4];
    block->state = HEAP_FREED;
    block->provenance = FROM_ZERO;
    block->freed_at = site;
    block->freed_time = checker->time;
    block->chosen_at = checker->setters[3];

    const ShadowCall *call = users_call(checker);
    block->was_freed_as_argument =
        call->entry_registers[3] == address && call->first_call == site &&
        (block->chosen_at < call->frame.entry || block->chosen_at > site) &&
        !is_system_code(checker, block->chosen_at);

    memset(&checker->needs_no_check[address / 4], false, words_in(block));
    for (uint32_t i = 0; i < words_in(block); i++)
        checker->words[address / 4 + i].heap = HEAP_FREED;
}

/* FREE trusts the word below any address in the heap to be a tag, which is odd once it is free. */
static bool seems_free_to_monitor(const Checker *checker, uint32_t address) {
    const Machine *machine = checker->machine;
    return address > checker->heap_low && address < machine->memory.size - 4 &&
           machine->memory.words[(address - 4) / 4] & 1;
}

void follow_free(Checker *checker, const Step *step) {
    uint32_t address = checker->machine->state.r[3], site = step->instruction->address;
    bool may_be_block = address % 4 == 0 && address < checker->machine->memory.size;
    const ShadowBlock *block = may_be_block ? &checker->blocks[address / 4] : &(ShadowBlock){0};
    if (block->state == HEAP_LIVE) {
        free_block(checker, address, site);
        return;
    }

    bool was_used_after_free =
        block->state == HEAP_FREED && has_finding(checker, CHECK_USE_AFTER_FREE, block->freed_at);
    Provenance provenance = checker->provenances[3];
    bool was_overrun = kind_of(provenance) == KIND_BLOCK && block_of(checker, provenance)->name &&
                       block_of(checker, provenance)->has_had_finding;
    if (is_tainted(checker, 3) || was_used_after_free || was_overrun)
        return;

    Finding *finding = new_finding(checker, step, CHECK_BAD_FREE, site);
    if (!finding)
        return;

    if (block->state == HEAP_FREED) {
        finding->cause = remark(
            site, "this frees a block that is already free; call FREE only once for each MALLOC");
        finding->notes[0] = remark(block->freed_at, "it was first freed here");
    } else {
        finding->cause = remark(site,
                                "this gives FREE #%06X, which is not the start of a block; pass "
                                "exactly what MALLOC returned%s",
                                address,
                                seems_free_to_monitor(checker, address)
                                    ? " (the monitor mistakes it for a block that is already free)"
                                    : "");
        note_pointer(checker, finding, source_in_register(checker, step, 3));
    }
}

/* The start of the nearest block at or below an address, or 0. */
static uint32_t block_below(const Checker *checker, uint32_t address) {
    for (uint32_t word = address / 4; word > checker->heap_low / 4; word--) {
        if (checker->blocks[word].state != HEAP_NONE)
            return 4 * word;
    }
    return 0;
}

/* Only a block's last word can hold bytes that are past its end. */
static bool may_be_past_end(const Checker *checker, const Step *step) {
    const ShadowWord *word = &checker->words[step->address / 4];
    return step->access == ACCESS_STORE && (word->heap != HEAP_LIVE || word[1].heap != HEAP_LIVE);
}

bool is_heap_routine(const Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    return call->entered_monitor && is_system_code(checker, step->instruction->address) &&
           (call->routine == ROUTINE_MALLOC || call->routine == ROUTINE_FREE);
}

/* A block that is too small is one mistake, however many lines run past it. */
void report_heap_overflow(Checker *checker, const Step *step, uint32_t start) {
    ShadowBlock *block = &checker->blocks[start / 4];
    Finding *finding =
        new_block_finding(checker, step, CHECK_HEAP_OVERFLOW, block, block->allocated_at);
    if (!finding)
        return;

    int32_t offset = (int32_t)(step->address - start);
    uint32_t site = user_site(checker, step);
    PointerSource source = source_of_pointer(checker, step);
    const char *mend = "check the index, or ask MALLOC for more";
    if (offset < 0)
        mend = "check the index, which has gone below 0";
    else if (site != step->instruction->address && source.value - start < block->size)
        mend = "ask MALLOC for room for the whole string and its zero";

    finding->cause =
        remark(site, "this %s at offset %d of a block of %u bytes, which is outside it; %s",
               describe_access(checker, step).text, offset, block->size, mend);
    finding->notes[0] = remark(block->allocated_at, "the block was allocated here");
    if (is_users_line(checker, block->sized_at)) {
        add_note(checker, finding,
                 remark(block->sized_at, "%s",
                        entry_above(checker, block->sized_at) ==
                                entry_above(checker, block->allocated_at)
                            ? "its size was set here"
                            : "its size is what this put in R3, in another routine; if that was "
                              "not meant, set R3 just before MALLOC"));
        add_note(checker, finding, note_on_constant(checker, block->sized_at, false));
    }
    if (is_users_line(checker, block->allocated_at) &&
        writer_before(checker, block->allocated_at, 3) == NOWHERE)
        note_unused_value(checker, finding, block->allocated_at, 3);

    note_causes_of_overrun(checker, finding, source, source.value - start >= block->size);
}

static bool is_tested_by(const Checker *checker, CodeLoop loop, unsigned number) {
    uint32_t exit = only_exit_of(checker, loop);
    uint32_t test = exit != NOWHERE ? flag_setter_before(checker, exit) : NOWHERE;
    return test != NOWHERE && machine_instruction_at(checker->machine, test).reads >> number & 1;
}

void report_use_after_free(Checker *checker, const Step *step, const ShadowBlock *block) {
    Finding *finding = new_value_finding(checker, step, CHECK_USE_AFTER_FREE, block->freed_at);
    if (!finding)
        return;

    finding->cause = remark(user_site(checker, step),
                            "this %s a block that has been freed; finish with a block before "
                            "calling FREE, and leave no pointer to it in use",
                            step->access == ACCESS_STORE ? "stores into" : "loads from");
    finding->notes[0] =
        remark(block->freed_at, "it was freed here%s",
               block->was_freed_as_argument
                   ? ", where R3 still held the routine's own argument; is that the right block?"
                   : "");
    if (block->state == HEAP_LIVE)
        finding->notes[1] = remark(block->allocated_at, "its memory has since been given out here");
    else
        finding->notes[1] = remark(block->allocated_at, "it was allocated here");
    if (is_users_line(checker, block->chosen_at))
        add_note(
            checker, finding,
            remark(block->chosen_at, "%s was set here",
                   block->was_freed_as_argument ? "that argument" : "the argument of that FREE"));

    /* Either a pointer to it was left in memory, or the wrong one was given to FREE. */
    PointerSource source = source_of_pointer(checker, step);
    bool is_left_in_memory =
        machine_instruction_at(checker->machine, source.setter).traits & USES_MEMORY &&
        goes_by_pointer(checker, source.setter);
    CodeLoop loop = loop_round(checker, finding->cause.address);
    if (is_in_loop(loop, block->freed_at) && source.number > LAST_SCRATCH &&
        count_writers(checker, loop, source.number) == 0 &&
        is_tested_by(checker, loop, source.number))
        add_note(checker, finding,
                 remark(instruction_before(checker, loop.end).address,
                        "this goes round again, and no line of the loop has moved R%u on",
                        source.number));

    uint32_t start = 4 * (uint32_t)(block - checker->blocks);
    if (is_left_in_memory || source.value != start)
        note_pointer(checker, finding, source);
    else if (is_users_line(checker, block->freed_at))
        finding->pointer = (FaultyPointer){block->freed_time, start, 3, .site = block->freed_at};
}

/* This is for pointers whose provenance is not known. */
void check_heap_access(Checker *checker, const Step *step) {
    bool is_freed = checker->words[step->address / 4].heap == HEAP_FREED;
    if (!is_freed && !may_be_past_end(checker, step))
        return;

    bool is_on_own_stack = checker->has_own_stack && step->instruction->operands.b == 2;
    if (is_on_own_stack || is_heap_routine(checker, step))
        return;

    uint32_t start = block_below(checker, step->address);
    ShadowBlock *block = &checker->blocks[start / 4];
    if (is_freed && block->state == HEAP_FREED) {
        report_use_after_free(checker, step, block);
        return;
    }

    if (step->access != ACCESS_STORE)
        return;

    if (start == 0)
        report_heap_overflow(checker, step, checker->heap_low + 4);
    else if (step->address - start >= block->size)
        report_heap_overflow(checker, step, start);
}

/* One finding covers all the live blocks that came from the same call of MALLOC as the first. */
static void report_leak(Checker *checker, const Step *step, const ShadowBlock *first,
                        const ShadowBlock *end) {
    uint32_t site = first->allocated_at;
    Finding *finding = new_finding(checker, step, CHECK_LEAK, site);
    if (!finding)
        return;

    uint32_t count = 0, bytes = 0;
    for (const ShadowBlock *block = first; block < end; block++) {
        if (block->state == HEAP_LIVE && block->allocated_at == site) {
            count++;
            bytes += block->size;
        }
    }

    finding->cause = remark(site,
                            "%u bytes allocated here, in %u block%s, were never freed; "
                            "call FREE when a block is no longer needed",
                            bytes, count, plural(count));
}

void check_leaks(Checker *checker, const Step *step) {
    if (!is_check_on(checker, CHECK_LEAK))
        return;

    const ShadowBlock *end = checker->blocks + checker->machine->memory.size / 4;
    for (const ShadowBlock *block = checker->blocks + checker->heap_low / 4; block < end; block++) {
        if (block->state == HEAP_LIVE)
            report_leak(checker, step, block, end);
    }
}
