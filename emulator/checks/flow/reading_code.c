/* Questions about the user's code as it is written, which need no run to answer.
 *
 * A value is *unused* if every path from the instruction that makes it overwrites it before reading
 * it.  The paths go into the routines that are called as well as past them.  A path that cannot be
 * followed, or too many of them, makes the value count as used. */
#include "checks/parts.h"

enum { MAX_LOOP_BYTES = 400 };

/* ---- Neighbours ---- */

bool is_call(const Instruction *instruction) {
    return instruction->effect == EFFECT_CALL || instruction->effect == EFFECT_CALL_REGISTER;
}

bool is_branch(const Instruction *instruction) {
    return (instruction->traits & BRANCHES) == BRANCHES;
}

bool may_jump(const Instruction *instruction) {
    return instruction->traits & (JUMPS | FIXED_TARGET);
}

Instruction instruction_before(const Checker *checker, uint32_t address) {
    Instruction instruction = {.effect = EFFECT_ILLEGAL, .traits = JUMPS};
    const SmalSpan *span = lookup_span(checker->lookup, address - 1);
    if (!span || span->kind != SMAL_SPAN_CODE)
        return instruction;

    for (uint32_t at = span->start.offset; at < address; at = instruction.operands.next)
        instruction = machine_instruction_at(checker->machine, at);
    return instruction;
}

bool names_address(const Instruction *instruction) {
    return instruction->traits & FIXED_TARGET || instruction->effect == EFFECT_CONSTANT;
}

bool follows_a_call(const Checker *checker, uint32_t address) {
    for (uint32_t length = 2; length <= 4; length += 2) {
        Instruction before = machine_instruction_at(checker->machine, address - length);
        if (is_call(&before) && before.operands.next == address)
            return true;
    }
    return false;
}

uint32_t routine_called_by(const Checker *checker, const Instruction *call) {
    if (call->effect == EFFECT_CALL)
        return call->operands.value;

    Instruction load = instruction_before(checker, call->address);
    if (load.effect != EFFECT_CONSTANT || load.written != call->operands.b)
        return NOWHERE;
    return load.operands.value + call->operands.value;
}

bool is_waiting_for_branch(const Checker *checker, uint32_t address) {
    const SmalSymbol *label = lookup_label(checker->lookup, address);
    return label && label->value.offset == address && !label->exported && address < ROM_SIZE &&
           checker->namers[address / 2] == NOT_NAMED && is_code(checker, address);
}

bool holds_argument_or_result(const Checker *checker, uint32_t address, unsigned number) {
    while (!(checker->code_marks[address / 2] & IS_ROUTINE)) {
        Instruction before = instruction_before(checker, address);
        if (label_at(checker->lookup, address) || (before.reads | before.writes) >> number & 1)
            return false;
        if (may_jump(&before))
            return is_call(&before) && number == 3;
        address = before.address;
    }
    return true;
}

bool is_arithmetic(const Checker *checker, const Instruction *instruction) {
    switch (instruction->effect) {
    case EFFECT_ADD:
    case EFFECT_SUB:
    case EFFECT_ADDSL:
    case EFFECT_MOVESL:
    case EFFECT_ADDSR:
    case EFFECT_ADDSRU:
    case EFFECT_STUFFB:
    case EFFECT_STUFFH:
    case EFFECT_EXTB:
        return true;
    case EFFECT_COGET:
        return instruction->operands.value >= FIRST_ACCUMULATOR;
    case EFFECT_LEACC: {
        uint32_t writer = writer_before(checker, instruction->address, instruction->operands.b);
        return writer != NOWHERE && instruction->operands.value != 0 &&
               machine_instruction_at(checker->machine, writer).effect == EFFECT_LOAD;
    }
    default:
        return false;
    }
}

bool is_written_by_itself(const Checker *checker, const Instruction *instruction) {
    const SmalSpan *span = line_at(checker->lookup, instruction->address);
    if (!span || span->size != instruction->operands.length)
        return false;
    return lookup_line_is_outside_macros(checker->lookup, span->file, span->line);
}

bool looks_for_zero(const Checker *checker, const Instruction *load) {
    Instruction byte = machine_instruction_at(checker->machine, load->operands.next);
    Instruction next = machine_instruction_at(checker->machine, byte.operands.next);
    if (next.effect == EFFECT_LEACC && next.operands.value == 0 && next.reads == byte.writes)
        next = machine_instruction_at(checker->machine, next.operands.next);
    if (byte.effect != EFFECT_EXTB || (next.effect != EFFECT_BEQ && next.effect != EFFECT_BNE))
        return false;

    /* The zero must end the loop, and be the only thing that sends it there. */
    CodeLoop loop = loop_round(checker, load->address);
    uint32_t target = next.operands.value;
    Instruction count = machine_instruction_at(checker->machine, next.operands.next);
    Instruction other = machine_instruction_at(checker->machine, count.operands.next);
    bool has_limit =
        !(count.reads & byte.writes) && is_branch(&other) && other.operands.value == target;
    return !has_limit && (!is_in_loop(loop, target) || target <= load->address);
}

/* ---- Paths ---- */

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
    return paths;
}

bool is_sure_to_return(const Checker *checker, const Instruction *call) {
    uint32_t entry = routine_called_by(checker, call);
    if (entry == NOWHERE || entry == 0)
        return false;
    if (is_system_code(checker, entry))
        return !monitor_routines[monitor_routine_at(checker, entry)].never_returns;
    return nearest_return(checker, entry).address != NOWHERE;
}

bool goes_by_pointer(const Checker *checker, uint32_t site) {
    return machine_instruction_at(checker->machine, site).operands.b != 2;
}

bool is_return(const Instruction *instruction) {
    unsigned base = instruction->operands.b;
    return (instruction->effect == EFFECT_LOAD_PC && base == 2) ||
           (instruction->effect == EFFECT_JUMP_REGISTER && base == 1);
}

/* The search for a use of one register.  An address on a path inside a callee has IN_CALLEE added,
 * as a return there leads only to where the search goes on anyway. */
typedef struct {
    Paths paths;
    unsigned set, results;
    uint32_t in_callee;
    uint32_t ignored; /* an instruction whose use does not count, or NOWHERE */
} UseSearch;

enum { IN_CALLEE = 1 };

static bool go_on_at(UseSearch *search, uint32_t address) {
    return add_to_paths(&search->paths, address | search->in_callee);
}

/* These two return false if the value may be used there, or the path cannot be followed on. */
static bool pass_call(const Checker *checker, UseSearch *search, const Instruction *call) {
    uint32_t entry = routine_called_by(checker, call);
    if (entry == NOWHERE)
        return false;
    if (!is_system_code(checker, entry))
        return go_on_at(search, entry | IN_CALLEE) && go_on_at(search, call->operands.next);

    MonitorRoutineId id = monitor_routine_at(checker, entry);
    const MonitorRoutine *routine = &monitor_routines[id];
    if (id == ROUTINE_UNKNOWN || monitor_registers_of(routine->given) & search->set)
        return false;

    unsigned overwritten = routine->undefined | monitor_registers_of(routine->returns);
    if (overwritten & search->set)
        return true;

    /* A first exercise leaves its answer in a register, to be looked at afterwards. */
    if (routine->never_returns)
        return false;
    return go_on_at(search, call->operands.next);
}

static bool pass(const Checker *checker, UseSearch *search, const Instruction *instruction) {
    const Operands *in = &instruction->operands;
    if (instruction->address == search->ignored)
        return true;
    if (instruction->reads & search->set || !is_code(checker, instruction->address))
        return false;
    if (instruction->writes & search->set)
        return true;

    if (is_call(instruction))
        return pass_call(checker, search, instruction);
    if (is_return(instruction))
        return search->in_callee || !(search->results & search->set);
    if (instruction->effect == EFFECT_JUMP)
        return go_on_at(search, in->value);
    if (instruction->traits & JUMPS)
        return false;

    if (is_branch(instruction) && !go_on_at(search, in->value))
        return false;
    return go_on_at(search, in->next);
}

static bool finds_no_use(const Checker *checker, uint32_t start, unsigned number, unsigned results,
                         uint32_t ignored) {
    UseSearch search = {{.addresses = {start}, .count = 1}, 1U << number, results, 0, ignored};
    for (size_t i = 0; i < search.paths.count; i++) {
        uint32_t address = search.paths.addresses[i];
        search.in_callee = address & IN_CALLEE;

        Instruction instruction =
            machine_instruction_at(checker->machine, address - search.in_callee);
        if (!pass(checker, &search, &instruction))
            return false;
    }
    return true;
}

bool is_unread_from(const Checker *checker, uint32_t address, unsigned number, unsigned results) {
    return finds_no_use(checker, address, number, results, NOWHERE);
}

unsigned scratch_read_from(const Checker *checker, uint32_t address) {
    unsigned read = 0;
    for (unsigned number = FIRST_SCRATCH; number <= LAST_SCRATCH; number++) {
        if (!is_unread_from(checker, address, number, 0))
            read |= 1U << number;
    }
    return read;
}

bool makes_unused_value(const Checker *checker, const Instruction *maker, unsigned results) {
    if (maker->written < 3 || may_jump(maker))
        return false;
    return is_unread_from(checker, maker->operands.next, maker->written, results);
}

bool feeds_only_itself(const Checker *checker, const Instruction *maker, unsigned results) {
    if (maker->written < 3 || may_jump(maker))
        return false;
    return finds_no_use(checker, maker->operands.next, maker->written, results, maker->address);
}

typedef struct {
    const Paths *routine;
    unsigned read;
} CallerSearch;

static void note_what_caller_reads(Checker *checker, const Instruction *call, void *context) {
    CallerSearch *search = context;
    if (!is_call(call) || routine_called_by(checker, call) != search->routine->addresses[0] ||
        paths_reach(search->routine, call->address))
        return;

    search->read |= scratch_read_from(checker, call->operands.next) & ~(1U << 3);
}

unsigned extra_results_of(Checker *checker, const Paths *routine) {
    CallerSearch search = {routine, 0};
    visit_instructions(checker, &search, note_what_caller_reads);
    return search.read;
}

/* Only a branch can split the path, and that is a use.  So there is just one path to follow. */
bool are_flags_unread_from(const Checker *checker, uint32_t address) {
    for (int i = 0; i < MAX_PATH_INSTRUCTIONS && is_code(checker, address); i++) {
        Instruction next = machine_instruction_at(checker->machine, address);
        if (next.traits & (READS_FLAGS | NEEDS_CARE))
            return false;
        if (next.traits & SETS_FLAGS)
            return true;
        if (is_call(&next))
            return is_system_code(checker, routine_called_by(checker, &next));
        if (next.traits & JUMPS && next.effect != EFFECT_JUMP)
            return false;

        address = next.effect == EFFECT_JUMP ? next.operands.value : next.operands.next;
    }
    return false;
}

/* ---- The stack pointer ---- */

bool adds_constant_to_stack(const Instruction *instruction) {
    const Operands *in = &instruction->operands;
    if (instruction->effect == EFFECT_PLUS)
        return in->b == 0;
    return (instruction->effect == EFFECT_LEA || instruction->effect == EFFECT_LEACC) && in->b == 2;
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

/* ---- Loops ---- */

CodeLoop loop_round(const Checker *checker, uint32_t site) {
    uint32_t at = site;
    while (at - site < MAX_LOOP_BYTES && is_code(checker, at)) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        bool is_fixed_jump = instruction.effect == EFFECT_JUMP || is_branch(&instruction);
        uint32_t target = instruction.operands.value;
        if (is_fixed_jump && target <= site && site - target < MAX_LOOP_BYTES)
            return (CodeLoop){target, instruction.operands.next};

        at = instruction.operands.next;
        if (checker->code_marks[at / 2] & IS_ROUTINE)
            break;
    }
    return (CodeLoop){0};
}

unsigned count_writers(const Checker *checker, CodeLoop loop, unsigned number) {
    unsigned count = 0;
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        at = instruction.operands.next;
        count += instruction.written == number;
    }
    return count;
}

uint32_t only_exit_of(const Checker *checker, CodeLoop loop) {
    uint32_t exit = NOWHERE;
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        at = instruction.operands.next;
        bool leaves = !is_in_loop(loop, instruction.operands.value) || at == loop.end;
        if (!is_branch(&instruction) || !leaves)
            continue;

        if (exit != NOWHERE)
            return NOWHERE;
        exit = instruction.address;
    }
    return exit;
}

uint32_t writer_before(const Checker *checker, uint32_t address, unsigned number) {
    for (;;) {
        Instruction instruction = instruction_before(checker, address);
        if (instruction.traits & JUMPS || label_at(checker->lookup, address))
            return NOWHERE;
        if (instruction.written == number)
            return instruction.address;
        address = instruction.address;
    }
}

uint32_t flag_setter_before(const Checker *checker, uint32_t address) {
    for (;;) {
        Instruction instruction = instruction_before(checker, address);
        if (instruction.traits & JUMPS)
            return NOWHERE;
        if (instruction.traits & SETS_FLAGS)
            return instruction.address;
        address = instruction.address;
    }
}
