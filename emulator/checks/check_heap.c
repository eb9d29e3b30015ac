/* The blocks that the monitor's MALLOC gives out.  The word below each is the monitor's tag. */
#include "checks/shadow.h"

#include "base/numbers.h"

#include <stdlib.h>

static uint32_t words_in(const Block *block) {
    return (block->size + 3) / 4;
}

void follow_malloc(Checker *checker, const ShadowCall *call) {
    uint32_t address = checker->machine->state.r[3], size = checker->machine->memory.size;
    if (address < ROM_SIZE || address >= size || call->argument > size - address)
        return;
    checker->blocks = checker->blocks ? checker->blocks : allocate(size / 4 + 1, sizeof(Block));
    checker->heap_low = address - 4 < checker->heap_low ? address - 4 : checker->heap_low;
    Block *block = &checker->blocks[address / 4];
    ShadowWord *words = &checker->words[address / 4];
    Shadow fresh = {UINT32_MAX, {NOWHERE, call->monitor_site, ORIGIN_HEAP, 0, ROUTINE_MALLOC}};
    block[-1].state = HEAP_NONE;
    words[-1].heap = HEAP_TAG;
    checker->stack_high =
        checker->stack_high < checker->heap_low ? checker->stack_high : checker->heap_low;
    memset(&checker->is_plain[address / 4 - 1], false, (call->argument + 3) / 4 + 1);
    for (uint32_t i = 0; i < (call->argument + 3) / 4; i++) {
        words[i] = (ShadowWord){fresh, .is_written = true, .heap = HEAP_LIVE};
        block[i].state = HEAP_NONE;
    }
    *block = (Block){call->argument, call->monitor_site, NOWHERE, HEAP_LIVE};
}

void follow_free(Checker *checker, const Step *step) {
    uint32_t address = checker->machine->state.r[3], site = step->instruction->address;
    bool may_be_block =
        checker->blocks && address % 4 == 0 && address < checker->machine->memory.size;
    Block *block = may_be_block ? &checker->blocks[address / 4] : &(Block){0};
    if (block->state == HEAP_LIVE) {
        block->state = HEAP_FREED;
        block->freed_at = site;
        memset(&checker->is_plain[address / 4], false, words_in(block));
        for (uint32_t i = 0; i < words_in(block); i++)
            checker->words[address / 4 + i].heap = HEAP_FREED;
        return;
    }
    Finding *finding =
        checker->tainted & 1U << 3 ? NULL : new_finding(checker, step, CHECK_BAD_FREE, site);
    if (finding && block->state == HEAP_FREED) {
        finding->cause = remark(
            site, "this frees a block that is already free; call FREE only once for each MALLOC");
        finding->notes[0] = remark(block->freed_at, "it was first freed here");
    } else if (finding) {
        finding->cause = remark(site,
                                "this gives FREE #%06X, which is not the start of a block; pass "
                                "exactly what MALLOC returned",
                                address);
    }
}

/* The start of the nearest block at or below an address, or 0. */
static uint32_t block_below(const Checker *checker, uint32_t address) {
    for (uint32_t word = address / 4; word > checker->heap_low / 4; word--)
        if (checker->blocks[word].state != HEAP_NONE)
            return 4 * word;
    return 0;
}

/* Only a block's last word can hold bytes that are past its end. */
static bool may_be_past_end(const Checker *checker, const Step *step) {
    const ShadowWord *word = &checker->words[step->address / 4];
    return step->access == ACCESS_STORE && (word->heap != HEAP_LIVE || word[1].heap != HEAP_LIVE);
}

static bool is_heap_routine(const Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    return call->entered_monitor && is_system(checker, step->instruction->address) &&
           (call->routine == ROUTINE_MALLOC || call->routine == ROUTINE_FREE);
}

static void report_overflow(Checker *checker, const Step *step, uint32_t start) {
    uint32_t site = user_site(checker, step);
    Finding *finding = new_finding(checker, step, CHECK_HEAP_OVERFLOW, site);
    if (!finding)
        return;
    const Block *block = &checker->blocks[start / 4];
    finding->cause = remark(site,
                            "this stores at offset %d of a block of %u bytes, which is outside it; "
                            "check the index, or ask MALLOC for more",
                            (int32_t)(step->address - start), block->size);
    finding->notes[0] = remark(block->allocated_at, "the block was allocated here");
}

void check_heap_access(Checker *checker, const Step *step) {
    bool is_freed = checker->words[step->address / 4].heap == HEAP_FREED;
    if (is_heap_routine(checker, step) || !(is_freed || may_be_past_end(checker, step)) ||
        (checker->has_own_stack && step->instruction->operands.b == 2))
        return;
    uint32_t start = block_below(checker, step->address), site = user_site(checker, step);
    const Block *block = &checker->blocks[start / 4];
    if (is_freed && block->state == HEAP_FREED) {
        Finding *finding = new_finding(checker, step, CHECK_USE_AFTER_FREE, site);
        if (!finding)
            return;
        finding->cause = remark(
            site, "this %s a block that has been freed; finish with a block before calling FREE",
            step->access == ACCESS_STORE ? "stores into" : "loads from");
        finding->notes[0] = remark(block->freed_at, "it was freed here");
        finding->notes[1] = remark(block->allocated_at, "it was allocated here");
    } else if (step->access == ACCESS_STORE && (!start || step->address - start >= block->size)) {
        report_overflow(checker, step, start ? start : checker->heap_low + 4);
    }
}

void check_leaks(Checker *checker, const Step *step) {
    uint32_t end = checker->blocks && checker->checks >> CHECK_LEAK & 1
                       ? checker->machine->memory.size / 4
                       : 0;
    for (uint32_t first = checker->heap_low / 4; first < end; first++) {
        uint32_t site = checker->blocks[first].allocated_at, count = 0, bytes = 0;
        Finding *finding = checker->blocks[first].state == HEAP_LIVE
                               ? new_finding(checker, step, CHECK_LEAK, site)
                               : NULL;
        for (const Block *block = &checker->blocks[first]; finding && block < checker->blocks + end;
             block++) {
            bool is_alike = block->state == HEAP_LIVE && block->allocated_at == site;
            count += is_alike;
            bytes += is_alike ? block->size : 0;
        }
        if (finding)
            finding->cause = remark(site,
                                    "%u bytes allocated here, in %u block%s, were never freed; "
                                    "call FREE when a block is no longer needed",
                                    bytes, count, plural(count));
    }
}
