/* An overrun is often the fault of a line some way from it: a test that lets too much through, a
 * loop that goes round too often, or one that starts with its counter where another left it. */
#include "checks/parts.h"

enum { MAX_CALLS_OUT = 2, MAX_LOOPS_OUT = 3, MAX_GUARD_TO_ACCESS = 10 };

/* A count that has gone down to 0 is ready to go up from there. */
static bool ends_on_zero(const Checker *checker, const Instruction *branch, Counter counter) {
    Instruction count = instruction_before(checker, branch->address);
    return counts_down_to_zero(&count, branch) && count.written == counter.number;
}

/* The code above the loop leads back to the end of another that changes the counter. */
static bool is_left_by_loop_above(const Checker *checker, CodeLoop loop, Counter counter) {
    Instruction before = instruction_before(checker, loop.start);
    while (!may_jump(&before) || is_call(&before)) {
        if (sets_counter(checker, &before, counter))
            return false;
        before = instruction_before(checker, before.address);
    }

    bool closes_loop = before.traits & FIXED_TARGET && before.operands.value < before.address;
    CodeLoop above = {before.operands.value, before.operands.next};
    return closes_loop && count_setters(checker, above, counter) > 0 &&
           !ends_on_zero(checker, &before, counter);
}

static bool note_carried_counter(const Checker *checker, Finding *finding, CodeLoop loop) {
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction step = machine_instruction_at(checker->machine, at);
        at = step.operands.next;
        if (!is_step(&step) || step.written <= 2)
            continue;

        Counter counter = {step.written, NO_FIELD};
        Instruction store = machine_instruction_at(checker->machine, at);
        if (store.effect == EFFECT_STORE && store.operands.d == step.written)
            counter.field = checker->fields[at / 2];
        if (count_setters(checker, loop, counter) != 1 ||
            !is_left_by_loop_above(checker, loop, counter))
            continue;

        Phrase name = counter.field ? name_field(checker, at) : phrase_of("R%u", step.written);
        bool starts_at_cause = loop.start == finding->cause.address;
        add_note(
            checker, finding,
            remark(starts_at_cause ? instruction_before(checker, loop.start).address : loop.start,
                   "%s starts with %s where the loop above left it; should it be set again "
                   "first?",
                   starts_at_cause ? "the loop below this" : "this loop", name.text));
        return true;
    }
    return false;
}

static CodeLoop outermost_loop(const Checker *checker, uint32_t site) {
    CodeLoop loop = loop_round(checker, site);
    for (int i = 0; i < MAX_LOOPS_OUT && loop.end != 0 && loop_outside(checker, loop).end != 0; i++)
        loop = loop_outside(checker, loop);
    return loop;
}

static bool note_carried_counters(const Checker *checker, Finding *finding, uint32_t site) {
    CodeLoop loop = loop_round(checker, site);
    for (int i = 0; i < MAX_LOOPS_OUT && loop.end != 0; i++) {
        if (note_carried_counter(checker, finding, loop))
            return true;
        loop = loop_outside(checker, loop);
    }
    return false;
}

/* The pointer is still as the routine was given it, or is a copy of such an argument. */
static bool was_given(const Checker *checker, const ShadowCall *call, PointerSource source) {
    unsigned number = source.number;
    Instruction setter = machine_instruction_at(checker->machine, source.setter);
    if (number > LAST_SCRATCH && setter.mnemonic == MNEMONIC_MOVE)
        number = setter.operands.b;

    return number >= FIRST_SCRATCH && number <= LAST_SCRATCH &&
           call->entry_registers[number] == source.value &&
           !is_unread_from(checker, call->frame.entry, number, 0);
}

/* A branch just above the site that compares its pointer, or what that was made from. */
static void note_guard(const Checker *checker, Finding *finding, uint32_t site) {
    Instruction before = machine_instruction_at(checker->machine, site);
    unsigned wanted = before.traits & USES_MEMORY ? 1U << before.operands.b : 0;
    for (int i = 0; i < MAX_GUARD_TO_ACCESS; i++) {
        before = only_way_to(checker, before.address);
        if (before.traits & JUMPS)
            return;
        if (before.writes & wanted)
            wanted = (wanted & ~(unsigned)before.writes) |
                     (before.traits & USES_MEMORY ? 0 : before.reads);
        if (!is_branch(&before) || before.effect == EFFECT_BEQ || before.effect == EFFECT_BNE)
            continue;

        Instruction compare = instruction_before(checker, before.address);
        if (compare.written == 0 && compare.traits & SETS_FLAGS && compare.reads & wanted)
            add_note(
                checker, finding,
                remark(before.address, "this test of the pointer or index has let it through"));
    }
}

/* The routine has no loop of its own, so the element was chosen by its arguments. */
static void note_loops_of_call(const Checker *checker, Finding *finding, const ShadowCall *call) {
    Instruction chooser = machine_instruction_at(checker->machine, call->frame.site);
    chooser.reads = (uint16_t)scratch_read_from(checker, call->frame.entry);
    note_loops(checker, finding, &chooser);
}

void note_causes_of_overrun(const Checker *checker, Finding *finding, PointerSource source,
                            bool is_outside) {
    const ShadowCall *innermost = users_call(checker), *call = innermost;
    uint32_t site = finding->cause.address;
    bool is_carried = note_carried_counters(checker, finding, site);
    for (int i = 0; i < MAX_CALLS_OUT && !is_carried && call > checker->calls; i++, call--) {
        if (is_users_line(checker, call->frame.site))
            is_carried = note_carried_counters(checker, finding, call->frame.site);
    }

    note_guard(checker, finding, site);
    note_pointer(checker, finding, source);

    /* Another routine has worked the address out, for an element that this one's loops chose. */
    CodeLoop loop = outermost_loop(checker, site);
    if (!is_carried && is_outside && loop.end != 0 && !is_in_loop(loop, source.setter) &&
        follows_a_call(checker, site))
        note_loop(checker, finding, loop);

    Instruction access = machine_instruction_at(checker->machine, site);
    uint32_t caller = innermost->frame.site;
    if (is_carried || innermost == checker->calls || !is_outside ||
        !(access.traits & USES_MEMORY) || !is_users_line(checker, caller))
        return;

    if (was_given(checker, innermost, source)) {
        add_note(checker, finding,
                 remark(caller, "this call passes that address, already outside"));
        note_loop(checker, finding, loop_round(checker, caller));
    } else if (loop.end == 0) {
        note_loops_of_call(checker, finding, innermost);
    }
}
