/* The blocks that the monitor's MALLOC gives out.  The word below each is the monitor's tag. */
#include "checks/shadow.h"

#include "base/numbers.h"

#include <stdlib.h>

static uint32_t words_in(const HeapBlock *block) {
    return (block->size + 3) / 4;
}

void follow_malloc(Checker *checker, const ShadowCall *call) {
    uint32_t address = checker->machine->state.r[3], size = checker->machine->memory.size;
    if (address < ROM_SIZE || address >= size || call->argument > size - address)
        return;

    if (!checker->blocks)
        checker->blocks = allocate(size / 4 + 1, sizeof(HeapBlock));
    if (address - 4 < checker->heap_low)
        checker->heap_low = address - 4;
    if (checker->stack_high > checker->heap_low)
        checker->stack_high = checker->heap_low;

    HeapBlock *block = &checker->blocks[address / 4];
    ShadowWord *words = &checker->words[address / 4];
    block[-1].state = HEAP_NONE;
    words[-1].heap = HEAP_TAG;

    uint32_t word_count = (call->argument + 3) / 4;
    ShadowValue fresh = {UINT32_MAX, {NOWHERE, call->monitor_site, ORIGIN_HEAP, 0, ROUTINE_MALLOC}};
    memset(&checker->needs_no_check[address / 4 - 1], false, word_count + 1);
    for (uint32_t i = 0; i < word_count; i++) {
        words[i] = (ShadowWord){fresh, .is_written = true, .heap = HEAP_LIVE};
        block[i].state = HEAP_NONE;
    }

    *block = (HeapBlock){call->argument, call->monitor_site, NOWHERE, HEAP_LIVE};
}

void follow_free(Checker *checker, const Step *step) {
    uint32_t address = checker->machine->state.r[3], site = step->instruction->address;
    bool may_be_block =
        checker->blocks && address % 4 == 0 && address < checker->machine->memory.size;
    HeapBlock *block = may_be_block ? &checker->blocks[address / 4] : &(HeapBlock){0};
    if (block->state == HEAP_LIVE) {
        block->state = HEAP_FREED;
        block->freed_at = site;
        memset(&checker->needs_no_check[address / 4], false, words_in(block));
        for (uint32_t i = 0; i < words_in(block); i++)
            checker->words[address / 4 + i].heap = HEAP_FREED;
        return;
    }

    if (is_tainted(checker, 3))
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
                                "exactly what MALLOC returned",
                                address);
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

static bool is_heap_routine(const Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    return call->entered_monitor && is_system_code(checker, step->instruction->address) &&
           (call->routine == ROUTINE_MALLOC || call->routine == ROUTINE_FREE);
}

static void report_heap_overflow(Checker *checker, const Step *step, uint32_t start) {
    uint32_t site = user_site(checker, step);
    Finding *finding = new_finding(checker, step, CHECK_HEAP_OVERFLOW, site);
    if (!finding)
        return;

    const HeapBlock *block = &checker->blocks[start / 4];
    finding->cause = remark(site,
                            "this stores at offset %d of a block of %u bytes, which is outside it; "
                            "check the index, or ask MALLOC for more",
                            (int32_t)(step->address - start), block->size);
    finding->notes[0] = remark(block->allocated_at, "the block was allocated here");
}

static void report_use_after_free(Checker *checker, const Step *step, const HeapBlock *block) {
    uint32_t site = user_site(checker, step);
    Finding *finding = new_finding(checker, step, CHECK_USE_AFTER_FREE, site);
    if (!finding)
        return;

    finding->cause =
        remark(site, "this %s a block that has been freed; finish with a block before calling FREE",
               step->access == ACCESS_STORE ? "stores into" : "loads from");
    finding->notes[0] = remark(block->freed_at, "it was freed here");
    finding->notes[1] = remark(block->allocated_at, "it was allocated here");
}

void check_heap_access(Checker *checker, const Step *step) {
    bool is_freed = checker->words[step->address / 4].heap == HEAP_FREED;
    if (!is_freed && !may_be_past_end(checker, step))
        return;

    bool is_on_own_stack = checker->has_own_stack && step->instruction->operands.b == 2;
    if (is_on_own_stack || is_heap_routine(checker, step))
        return;

    uint32_t start = block_below(checker, step->address);
    const HeapBlock *block = &checker->blocks[start / 4];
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
static void report_leak(Checker *checker, const Step *step, const HeapBlock *first,
                        const HeapBlock *end) {
    uint32_t site = first->allocated_at;
    Finding *finding = new_finding(checker, step, CHECK_LEAK, site);
    if (!finding)
        return;

    uint32_t count = 0, bytes = 0;
    for (const HeapBlock *block = first; block < end; block++) {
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
    if (!checker->blocks || !is_check_on(checker, CHECK_LEAK))
        return;

    const HeapBlock *end = checker->blocks + checker->machine->memory.size / 4;
    for (const HeapBlock *block = checker->blocks + checker->heap_low / 4; block < end; block++) {
        if (block->state == HEAP_LIVE)
            report_leak(checker, step, block, end);
    }
}
