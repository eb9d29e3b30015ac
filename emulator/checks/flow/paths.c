/* Follows every way through a routine's code, without running it. */
#include "checks/parts.h"

bool paths_reach(const Paths *paths, uint32_t address) {
    for (size_t i = 0; i < paths->count; i++) {
        if (paths->addresses[i] == address)
            return true;
    }
    return false;
}

bool add_to_paths(Paths *paths, uint32_t address) {
    if (paths_reach(paths, address))
        return true;
    if (paths->count == MAX_PATH_INSTRUCTIONS)
        return false;
    paths->addresses[paths->count++] = address;
    return true;
}

bool add_ways_on(Paths *paths, const Instruction *instruction) {
    bool has_target = instruction->effect == EFFECT_JUMP || is_branch(instruction);
    if (has_target) {
        if (!add_to_paths(paths, instruction->operands.value))
            return false;
    }

    bool goes_on = is_call(instruction) || !(instruction->traits & JUMPS);
    if (goes_on)
        return add_to_paths(paths, instruction->operands.next);
    return true;
}

static bool calls_exit(const Checker *checker, const Instruction *instruction) {
    return is_call(instruction) && routine_called_by(checker, instruction) == 0;
}

/* A jump to one of several places, and not a return or a throw. */
static bool is_switch(const Checker *checker, const Instruction *jump) {
    bool is_computed = jump->traits & JUMPS && !(jump->traits & FIXED_TARGET);
    return is_computed && !is_call(jump) && !is_return(jump) &&
           instruction_before(checker, jump->address).written != 2;
}

Paths body_of_routine(const Checker *checker, uint32_t entry) {
    Paths paths = {.addresses = {entry}, .count = 1};
    for (size_t i = 0; i < paths.count; i++) {
        Instruction instruction = machine_instruction_at(checker->machine, paths.addresses[i]);
        if (!is_code(checker, instruction.address) || calls_exit(checker, &instruction))
            continue;
        if (is_switch(checker, &instruction) || !add_ways_on(&paths, &instruction))
            return (Paths){0};
    }

    /* A jump may lead anywhere, even out of memory. */
    Paths body = {0};
    for (size_t i = 0; i < paths.count; i++) {
        if (is_code(checker, paths.addresses[i]))
            body.addresses[body.count++] = paths.addresses[i];
    }
    return body;
}

uint32_t entry_above(const Checker *checker, uint32_t site) {
    uint32_t entry = site;
    while (!(checker->code_marks[entry / 2] & IS_ROUTINE)) {
        Instruction before = instruction_before(checker, entry);
        if (before.effect == EFFECT_ILLEGAL || site - entry > 4 * MAX_PATH_INSTRUCTIONS)
            return NOWHERE;
        entry = before.address;
    }

    Paths body = body_of_routine(checker, entry);
    return paths_reach(&body, site) ? entry : NOWHERE;
}

bool may_lead_to(const Checker *checker, uint32_t entry, uint32_t site) {
    Paths entries = {.addresses = {entry}, .count = 1};
    for (size_t i = 0; i < entries.count; i++) {
        if (!is_users_line(checker, entries.addresses[i]))
            continue;

        Paths body = body_of_routine(checker, entries.addresses[i]);
        if (paths_reach(&body, site))
            return true;

        for (size_t k = 0; k < body.count; k++) {
            Instruction line = machine_instruction_at(checker->machine, body.addresses[k]);
            if (is_call(&line))
                add_to_paths(&entries, routine_called_by(checker, &line));
        }
    }
    return false;
}

bool has_call_between(const Checker *checker, uint32_t start, uint32_t end) {
    for (uint32_t at = start; at < end && is_code(checker, at);) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        if (is_call(&instruction))
            return true;
        at = instruction.operands.next;
    }
    return false;
}

bool is_sure_to_return(const Checker *checker, const Instruction *call) {
    uint32_t entry = routine_called_by(checker, call);
    if (entry == NOWHERE || entry == 0)
        return false;
    if (is_system_code(checker, entry))
        return !monitor_routines[monitor_routine_at(checker, entry)].never_returns;
    return nearest_return(checker, entry).address != NOWHERE;
}

/* ---- The stack pointer ---- */

bool adds_constant_to_stack(const Instruction *instruction) {
    const Operands *in = &instruction->operands;
    if (instruction->effect == EFFECT_PLUS)
        return in->b == 0;
    return (instruction->effect == EFFECT_LEA || instruction->effect == EFFECT_LEACC) && in->b == 2;
}

bool raises_stack(const Instruction *instruction) {
    return instruction->written == 2 && adds_constant_to_stack(instruction) &&
           (int32_t)instruction->operands.value > 0;
}

NearestReturn nearest_return(const Checker *checker, uint32_t address) {
    Paths paths = {.addresses = {address}, .count = 1};
    uint32_t changes[MAX_PATH_INSTRUCTIONS] = {0};

    for (size_t i = 0; i < paths.count; i++) {
        if (!is_code(checker, paths.addresses[i]))
            continue;

        Instruction instruction = machine_instruction_at(checker->machine, paths.addresses[i]);
        uint32_t change = changes[i];
        if (is_return(&instruction))
            return (NearestReturn){instruction.address, change};

        if (calls_exit(checker, &instruction) ||
            (instruction.written == 2 && !adds_constant_to_stack(&instruction)))
            continue;
        if (instruction.written == 2)
            change += instruction.operands.value;

        size_t first_new = paths.count;
        add_ways_on(&paths, &instruction);
        for (size_t added = first_new; added < paths.count; added++)
            changes[added] = change;
    }
    return (NearestReturn){NOWHERE, 0};
}
