/* A pointer that its loop never moves on, and a counter that is not set again for an inner loop. */
#include "checks/slips/slips.h"

enum { LEAST_ARRAY = 12 }; /* bytes */

/* ---- A copy that goes to one word ---- */

/* Every round runs every line, unless it is the last. */
static bool is_straight(const Checker *checker, CodeLoop loop) {
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        at = line.operands.next;

        bool leaves = is_branch(&line) && !is_in_loop(loop, line.operands.value);
        if (may_jump(&line) && !leaves && at != loop.end)
            return false;
    }
    return true;
}

static unsigned count_readers(const Checker *checker, CodeLoop loop, unsigned number) {
    unsigned count = 0;
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        at = line.operands.next;
        count += line.reads >> number & 1;
    }
    return count;
}

/* Then the block is a structure, and its first word is one of its fields. */
static bool has_other_fields(const Checker *checker, unsigned base) {
    Paths routine = present_routine(checker);
    for (size_t i = 0; i < routine.count; i++) {
        Instruction line = machine_instruction_at(checker->machine, routine.addresses[i]);
        if (line.traits & USES_MEMORY && line.operands.b == base && line.operands.value != 0)
            return true;
    }
    return routine.count == 0;
}

/* The loop loads each element of one array, and stores it at the start of another. */
void inspect_destination(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *store = &inspection->instruction;
    unsigned base = store->operands.b;
    Provenance provenance = checker->provenances[base];
    if (store->mnemonic != MNEMONIC_STORES || kind_of(provenance) != KIND_BLOCK ||
        inspection->registers[base] != start_of_block(provenance) ||
        block_of(checker, provenance)->size < LEAST_ARRAY)
        return;

    CodeLoop loop = loop_round(checker, store->address);
    uint32_t loader = writer_before(checker, store->address, store->operands.d);
    Instruction load = machine_instruction_at(checker->machine, loader);
    if (!is_in_loop(loop, loader) || load.effect != EFFECT_LOAD ||
        count_writers(checker, loop, base) != 0 || count_readers(checker, loop, base) != 1 ||
        count_readers(checker, loop, load.written) != 1 || !is_straight(checker, loop) ||
        has_other_fields(checker, base))
        return;

    uint32_t step = only_step_of(checker, loop, load.operands.b);
    Finding *finding =
        step != NOWHERE ? new_slip(inspection, CHECK_LOST_WORK, store->address) : NULL;
    if (!finding)
        return;

    finding->cause = remark(store->address,
                            "this stores each element in the same word, as the loop never changes "
                            "R%u; add 4 to it each time round",
                            base);
    finding->notes[0] = remark(step, "only the other pointer is moved on, here");
    add_note(checker, finding,
             remark(instruction_before(checker, loop.end).address, "this is the end of the loop"));
}

/* ---- An inner loop that is spent ---- */

/* The counter that alone ends a loop, by coming to a constant; its register is 0 if there is none.
 */
static Counter counter_that_ends(const Checker *checker, CodeLoop loop) {
    uint32_t exit = only_exit_of(checker, loop);
    Instruction test = instruction_before(checker, exit);
    if (exit == NOWHERE || test.effect != EFFECT_LEACC || label_at(checker->lookup, exit))
        return (Counter){0};

    unsigned number = test.operands.b;
    uint32_t step = only_step_of(checker, loop, number);
    if (step != NOWHERE && (test.written == 0 || test.address == step))
        return (Counter){number, NO_FIELD};

    /* It is loaded, stepped, stored and compared. */
    Instruction store = instruction_before(checker, test.address);
    Instruction sum = instruction_before(checker, store.address);
    Instruction load = instruction_before(checker, sum.address);
    Counter counter = {number, checker->fields[store.address / 2]};
    bool is_field = test.written == 0 && store.effect == EFFECT_STORE &&
                    store.operands.d == number && is_step(&sum) && sum.written == number &&
                    load.written == number && counter.field >= FIRST_NAMED_FIELD &&
                    checker->fields[load.address / 2] == counter.field;
    return is_field ? counter : (Counter){0};
}

/* The last loop to end inside another, or a zeroed one. */
static CodeLoop last_loop_inside(const Checker *checker, CodeLoop outer) {
    CodeLoop inner = {0};
    for (uint32_t at = outer.start; at < outer.end;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        at = line.operands.next;

        uint32_t target = line.operands.value;
        bool is_fixed_jump = line.effect == EFFECT_JUMP || is_branch(&line);
        if (is_fixed_jump && at != outer.end && target >= outer.start && target < at)
            inner = (CodeLoop){target, at};
    }
    return inner;
}

/* Without that, the two branches back may be the two halves of one test. */
static bool has_step(const Checker *checker, CodeLoop lines) {
    for (uint32_t at = lines.start; at < lines.end;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        at = line.operands.next;
        if (is_step(&line) && line.written > 2)
            return true;
    }
    return false;
}

/* Then the first branch back is only a `continue`. */
static bool is_read_after(const Checker *checker, CodeLoop lines, Counter counter) {
    for (uint32_t at = lines.start; at < lines.end;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        at = line.operands.next;
        if (counter.field == NO_FIELD ? line.reads >> counter.number & 1
                                      : checker->fields[line.address / 2] == counter.field)
            return true;
    }
    return false;
}

/* It may be set through a pointer, or under another name. */
static bool may_share_field(const Checker *checker) {
    Paths routine = present_routine(checker);
    for (size_t i = 0; i < routine.count; i++) {
        Instruction line = machine_instruction_at(checker->machine, routine.addresses[i]);
        bool is_unnamed = line.effect == EFFECT_STORE && line.operands.d != 1 &&
                          checker->fields[line.address / 2] == NO_FIELD;
        if (line.operands.b == 2 && line.written != 2 && (line.effect == EFFECT_LEA || is_unnamed))
            return true;
    }
    return routine.count == 0;
}

static bool may_be_set_elsewhere(const Checker *checker, CodeLoop outer, CodeLoop inner,
                                 Counter counter) {
    if (counter.field != NO_FIELD)
        return may_share_field(checker);

    for (uint32_t at = outer.start; at < outer.end;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        at = line.operands.next;
        if (!is_call(&line) || is_in_loop(inner, line.address))
            continue;
        if (counter.number <= LAST_SCRATCH ||
            !is_system_code(checker, routine_called_by(checker, &line)))
            return true;
    }
    return false;
}

void inspect_outer_loop(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction;
    CodeLoop outer = {branch->operands.value, branch->operands.next};
    if (loop_round(checker, branch->address).start != outer.start)
        return;

    CodeLoop inner = last_loop_inside(checker, outer);
    Counter counter = inner.end != 0 ? counter_that_ends(checker, inner) : (Counter){0};
    CodeLoop rest = {inner.end, outer.end};
    if (counter.number == 0 || count_setters(checker, outer, counter) != 1 ||
        !has_step(checker, rest) || is_read_after(checker, rest, counter) ||
        may_be_set_elsewhere(checker, outer, inner, counter))
        return;

    Finding *finding = new_slip(inspection, CHECK_UNWRITTEN, branch->address);
    if (!finding)
        return;

    uint32_t exit = only_exit_of(checker, inner), test = instruction_before(checker, exit).address;
    Phrase name = phrase_of("R%u", counter.number);
    if (counter.field != NO_FIELD)
        name = name_field(checker, instruction_before(checker, test).address);

    finding->cause = remark(branch->address,
                            "this goes back to the inner loop with %s where that loop left it; go "
                            "back to a line that sets %s again",
                            name.text, name.text);
    finding->notes[0] = remark(inner.start, "the inner loop starts here");
    add_note(checker, finding, remark(test, "and has already ended, by this test"));
}
