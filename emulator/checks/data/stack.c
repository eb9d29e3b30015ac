/* The bounds of the stack that the monitor sets up.  It grows upwards from its base, towards the
 * heap or the end of RAM.  A program that points R2 elsewhere has a stack of its own, whose bounds
 * are not checked here. */
#include "checks/parts.h"

#include <inttypes.h>

bool is_on_monitors_stack(const Checker *checker, uint32_t stack) {
    if (!checker->stack_base || checker->has_own_stack)
        return false;
    return stack >= checker->stack_base && stack <= checker->heap_low;
}

void report_stack_overflow(Checker *checker, const Step *step) {
    uint32_t site = user_site(checker, step);
    Finding *finding = new_finding(checker, step, CHECK_STACK_OVERFLOW, site);
    lose_control(checker, step);
    if (!finding)
        return;

    bool has_heap = checker->heap_low < checker->machine->memory.size;
    finding->cause =
        remark(site,
               "this takes the stack %s, %" PRIu64 " call%s deep; look for a recursion that never "
               "stops, or a loop that adds to R2",
               has_heap ? "into the heap" : "past the end of RAM", checker->call->depth,
               plural(checker->call->depth));
}

static void report_stack_underflow(Checker *checker, const Step *step) {
    /* This routine, or one that it called, has had its finding for leaving R2 too low. */
    const Findings *findings = checker->findings;
    bool is_known =
        checker->call->blameless & 1U << 2 ||
        (findings->count > 0 && findings->items[findings->count - 1].check == CHECK_STACK_POINTER);
    if (checker->call->has_broken_record && is_known)
        return;

    uint32_t site = user_site(checker, step);
    Finding *finding = new_finding(checker, step, CHECK_STACK_UNDERFLOW, site);
    if (!finding)
        return;

    finding->cause =
        remark(site,
               "this takes R2 %u bytes below the start of the stack, into the common blocks; the "
               "stack grows upwards, and a routine must take off R2 exactly what it adds",
               checker->stack_base - checker->machine->state.r[2]);
    note_call_without_push(checker, finding, step->old_register);

    const ShadowCall *call = checker->call;
    Instruction next = machine_instruction_at(checker->machine, step->instruction->operands.next);
    bool pops_link = next.operands.b == 2 && (next.effect == EFFECT_LOAD_PC ||
                                              (next.effect == EFFECT_LOAD && next.written == 1));
    if (pops_link && call != checker->calls && call->link_slot == NOWHERE)
        add_note(checker, finding,
                 remark(call->frame.entry, "%s has never saved its return address; push R1 here",
                        name_routine(checker).text));
}

static void look_for_push(Checker *checker, const Instruction *instruction, void *context) {
    (void)checker;
    bool *has_push = context;
    *has_push |= instruction->written == 2 && adds_constant_to_stack(instruction);
}

/* Its records can be checked if it is in a COMMON block, or is the only stack that there is.  An R2
 * that is never added to may be the base of the program's variables. */
static void find_own_stack(Checker *checker, uint32_t stack) {
    Provenance provenance = checker->provenances[2];
    bool is_in_common = kind_of(provenance) == KIND_BLOCK && stack == start_of_block(provenance) &&
                        block_of(checker, provenance)->name;
    bool is_only_one =
        !checker->stack_base && stack >= ROM_SIZE && stack < checker->machine->memory.size;
    if (!is_in_common && !is_only_one)
        return;

    bool has_push = false;
    visit_instructions(checker, &has_push, look_for_push);
    checker->has_sought_own_stack = true;
    if (!has_push)
        return;

    checker->own_stack_start = stack;
    checker->own_stack_size =
        is_in_common ? block_of(checker, provenance)->size : checker->machine->memory.size - stack;
}

void check_stack_pointer(Checker *checker, const Step *step, bool is_set) {
    uint32_t stack = checker->machine->state.r[2];
    if (is_set) {
        checker->call->has_set_stack = true;
        if (is_system_code(checker, step->instruction->address))
            return;

        checker->has_own_stack = stack < checker->stack_base || stack > checker->stack_high;
        checker->has_switched_stack = true;
        if (checker->has_own_stack && !checker->has_sought_own_stack)
            find_own_stack(checker, stack);
        return;
    }

    if (!is_on_monitors_stack(checker, step->old_register))
        return;

    if (stack > checker->stack_high)
        checker->stack_high = stack;

    if ((int32_t)(stack - checker->stack_base) < 0) {
        if (!finding_at(checker, CHECK_STACK_POINTER, step->instruction->address))
            report_stack_underflow(checker, step);
        lose_control(checker, step);
    } else if (stack > checker->heap_low) {
        report_stack_overflow(checker, step);
    }
}
