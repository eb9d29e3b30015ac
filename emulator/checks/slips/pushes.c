/* A push or a pop of the activation record that is one too many. */
#include "checks/slips/slips.h"

#include "checks/source_text.h"

Phrase name_of_size(const Checker *checker, uint32_t push) {
    SmalLine line = parsed_line_at(checker->lookup, push);
    return last_operand_is_name(&line) ? name_in_last_operand(&line, false) : (Phrase){""};
}

/* Every other change to R2 is by the same named size, and next to a call or outside any loop. */
static bool moves_only_by(const Checker *checker, const Paths *routine, const char *size) {
    for (size_t i = 0; i < routine->count; i++) {
        Instruction move = machine_instruction_at(checker->machine, routine->addresses[i]);
        if (move.written != 2)
            continue;

        SmalLine line = parsed_line_at(checker->lookup, move.address);
        bool is_in_place = raises_stack(&move) || follows_a_call(checker, move.address) ||
                           loop_round(checker, move.address).end == 0;
        if (!adds_constant_to_stack(&move) || !has_operand_name(&line, size) || !is_in_place)
            return false;
    }
    return routine->count > 0;
}

/* What has just been stored at R2 is being pushed, to stay there. */
static bool pushes_value(const Checker *checker, const Instruction *push) {
    Instruction store = instruction_before(checker, push->address);
    return store.effect == EFFECT_STORE && store.operands.b == 2 && store.operands.value == 0 &&
           store.operands.d != 1;
}

/* Whether some way leads from the push back to it, with no other change to R2. */
static bool comes_round_unpopped(const Checker *checker, const Instruction *push) {
    Paths paths = {.addresses = {push->operands.next}, .count = 1};
    for (size_t i = 0; i < paths.count; i++) {
        Instruction next = machine_instruction_at(checker->machine, paths.addresses[i]);
        if (next.address == push->address)
            return true;

        bool never_returns = is_call(&next) && !is_sure_to_return(checker, &next);
        if (next.written != 2 && !never_returns && is_code(checker, next.address))
            add_ways_on(&paths, &next);
    }
    return false;
}

/* A loop goes back to the routine's first line, past its saving of R1 and its push. */
void inspect_jump_to_entry(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const ShadowCall *call = checker->call;
    const Instruction *jump = &inspection->instruction;
    Instruction first = machine_instruction_at(checker->machine, call->frame.entry);
    if (call == checker->calls || jump->operands.value != first.address ||
        first.effect != EFFECT_STORE || first.operands.d != 1 ||
        call->link_source != LINK_FROM_CALL || inspection->registers[2] <= call->frame.stack)
        return;

    uint32_t meant = first.operands.next;
    while (meant < jump->address && !label_at(checker->lookup, meant))
        meant = machine_instruction_at(checker->machine, meant).operands.next;
    if (meant >= jump->address || !is_waiting_for_branch(checker, meant) ||
        nearest_return(checker, meant).address == NOWHERE)
        return;

    Finding *finding = new_record_slip(inspection, CHECK_STACK_POINTER, jump->address);
    if (finding)
        finding->cause = remark(jump->address,
                                "this goes back to the start of %s, which pushes its record a "
                                "second time; was %s meant, which no branch names?",
                                name_routine(checker).text, label_at(checker->lookup, meant));
}

/* A pop after a call, with nothing pushed.  In a loop R2 sinks far, and may never come to a return.
 */
static void check_pop_in_loop(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *pop = &inspection->instruction;
    CodeLoop loop = loop_round(checker, pop->address);
    if (shadow_depth(checker) < 2 || !adds_constant_to_stack(pop) ||
        (int32_t)pop->operands.value >= 0 ||
        inspection->registers[2] != checker->call->frame.stack ||
        checker->call->has_broken_record || checker->call->reads_pushed_arguments ||
        !follows_a_call(checker, pop->address) ||

        count_writers(checker, loop, 2) != 1)
        return;

    /* A branch back may only lead to the routine's exit. */
    Paths ahead = body_of_routine(checker, pop->operands.next);
    if (!paths_reach(&ahead, pop->address))
        return;

    /* A routine that takes its caller's arguments off does so by a number, and not by its size. */
    SmalLine line = parsed_line_at(checker->lookup, pop->address);
    if (name_in_last_operand(&line, false).text[0] == '\0')
        return;

    Finding *finding = new_record_slip(inspection, CHECK_STACK_POINTER, pop->address);
    if (!finding)
        return;

    finding->cause = remark(pop->address,
                            "this takes %u off R2 each time round the loop, and nothing has added "
                            "that; a routine must take off R2 exactly what it adds",
                            0 - pop->operands.value);
    note_call_without_push(checker, finding, inspection->registers[2]);
    lose_control(checker, inspection->step);
    checker->control_lost_site = pop->address;
}

/* The next line that uses R2, if it reaches back by that size to a field; otherwise NOWHERE. */
static uint32_t next_field_behind(const Checker *checker, const Instruction *pop,
                                  const char *size) {
    Instruction next = machine_instruction_at(checker->machine, pop->operands.next);
    while (!(next.reads & 1U << 2)) {
        if (may_jump(&next) || next.address - pop->address > MAX_WALK)
            return NOWHERE;
        next = machine_instruction_at(checker->machine, next.operands.next);
    }

    SmalLine line = parsed_line_at(checker->lookup, next.address);
    bool is_field = next.traits & USES_MEMORY && (int32_t)next.operands.value < 0;
    return is_field && last_operand_has_name(&line, size) ? next.address : NOWHERE;
}

/* The routine moves R2 once, at its entry, but this line is written as if each call did. */
static void check_early_pop(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *pop = &inspection->instruction;
    if (shadow_depth(checker) == 0 || checker->call->has_broken_record ||
        !adds_constant_to_stack(pop) ||
        inspection->registers[2] + pop->operands.value != checker->call->frame.stack)
        return;

    SmalLine line = parsed_line_at(checker->lookup, pop->address);
    Phrase size = name_in_last_operand(&line, false);
    uint32_t user = next_field_behind(checker, pop, size.text);
    if (user == NOWHERE)
        return;

    NearestReturn exit = nearest_return(checker, pop->operands.next);
    if (exit.address == NOWHERE || exit.stack_change != pop->operands.value)
        return;

    Finding *finding = new_record_slip(inspection, CHECK_STACK_POINTER, pop->address);
    if (!finding)
        return;

    finding->cause = remark(pop->address,
                            "this takes %s off R2, but the lines below count on R2 being past the "
                            "record, and then take it off again; leave this line out",
                            size.text);
    finding->notes[0] = remark(user, "this is the first of them");
    lose_control(checker, inspection->step);
    checker->control_lost_site = pop->address;
}

void inspect_push(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *push = &inspection->instruction;
    if (!raises_stack(push)) {
        check_pop_in_loop(inspection);
        if (!is_misled(checker))
            check_early_pop(inspection);
        return;
    }

    Instruction call = end_of_run(checker, push->address);
    if (!is_call(&call) || !comes_round_unpopped(checker, push) ||
        nearest_return(checker, push->address).address == NOWHERE)
        return;

    Paths routine = present_routine(checker);
    Phrase size = name_of_size(checker, push->address);
    if (size.text[0] == '\0' || pushes_value(checker, push) ||
        !moves_only_by(checker, &routine, size.text))
        return;

    Finding *finding = new_record_slip(inspection, CHECK_STACK_POINTER, push->address);
    if (!finding)
        return;

    finding->cause = remark(push->address,
                            "this adds %u to R2 each time round the loop, and nothing takes that "
                            "off again; a routine must take off R2 exactly what it adds",
                            push->operands.value);
    finding->notes[0] = remark(call.address, "the line after this call does not move R2 back");
}
