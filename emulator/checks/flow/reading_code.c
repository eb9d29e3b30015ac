/* Questions about the user's code as it is written, which need no run to answer: about one
 * instruction, the straight run of code round it, and the loop that it is in. */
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

bool is_step(const Instruction *instruction) {
    return instruction->effect == EFFECT_LEACC && instruction->reads == instruction->writes;
}

bool stores_link(const Instruction *instruction) {
    return instruction->effect == EFFECT_STORE && instruction->operands.d == 1 &&
           instruction->operands.b == 2;
}

bool counts_down_to_zero(const Instruction *count, const Instruction *branch) {
    return is_step(count) && count->operands.value == UINT32_MAX &&
           (branch->effect == EFFECT_BGT || branch->effect == EFFECT_BNE);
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

Instruction only_way_to(const Checker *checker, uint32_t address) {
    Instruction before = instruction_before(checker, address);
    uint32_t namer = address < ROM_SIZE ? checker->namers[address / 2] : OFTEN_NAMED;
    if (namer == NOT_NAMED)
        return before;

    Instruction branch = machine_instruction_at(checker->machine, namer);
    bool can_fall_in = is_call(&before) || !(before.traits & JUMPS);
    if (namer == OFTEN_NAMED || can_fall_in || !is_branch(&branch))
        return (Instruction){.effect = EFFECT_ILLEGAL, .traits = JUMPS};
    return branch;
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

uint32_t constant_from(const Checker *checker, const Instruction *load) {
    const Operands *in = &load->operands;
    if (load->effect == EFFECT_CONSTANT)
        return in->value;

    /* Older programs load each address from a word, as in LOAD R1,PPUTS. */
    bool loads_from_rom =
        load->effect == EFFECT_LOAD && in->b == 0 && in->value < ROM_SIZE && in->value % 4 == 0;
    if (!loads_from_rom || !checker->words[in->value / 4].is_declared_word)
        return NOWHERE;
    return checker->machine->memory.words[in->value / 4];
}

uint32_t routine_called_by(const Checker *checker, const Instruction *call) {
    if (call->effect == EFFECT_CALL)
        return call->operands.value;

    Instruction load = instruction_before(checker, call->address);
    uint32_t address = load.written == call->operands.b ? constant_from(checker, &load) : NOWHERE;
    return address == NOWHERE ? NOWHERE : address + call->operands.value;
}

bool is_waiting_for_branch(const Checker *checker, uint32_t address) {
    const SmalSymbol *label = lookup_label(checker->lookup, address);
    return label && label->value.offset == address && !label->exported && address < ROM_SIZE &&
           checker->namers[address / 2] == NOT_NAMED && is_code(checker, address);
}

bool holds_argument_or_result(const Checker *checker, uint32_t address, unsigned number) {
    for (uint32_t start = address; !(checker->code_marks[address / 2] & IS_ROUTINE);) {
        Instruction before = instruction_before(checker, address);
        if (start - address > MAX_WALK || label_at(checker->lookup, address) ||
            (before.reads | before.writes) >> number & 1)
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

static bool tests_result_of(const Instruction *test, const Instruction *maker) {
    return test->effect == EFFECT_LEACC && test->operands.value == 0 &&
           test->reads == maker->writes;
}

bool looks_for_zero(const Checker *checker, const Instruction *load) {
    Instruction byte = machine_instruction_at(checker->machine, load->operands.next);
    Instruction next = machine_instruction_at(checker->machine, byte.operands.next);

    /* A loop that copies the byte tests it afterwards. */
    Instruction test = next;
    while (!may_jump(&test) && !(test.writes & byte.writes) &&
           test.address - byte.address < MAX_WALK && !tests_result_of(&test, &byte))
        test = machine_instruction_at(checker->machine, test.operands.next);
    bool is_tested_later = test.address != next.address && tests_result_of(&test, &byte);
    if (tests_result_of(&test, &byte))
        next = machine_instruction_at(checker->machine, test.operands.next);
    if (byte.effect != EFFECT_EXTB || (next.effect != EFFECT_BEQ && next.effect != EFFECT_BNE))
        return false;

    /* The zero must end the loop, and be the only thing that sends it there. */
    CodeLoop loop = loop_round(checker, load->address);
    if (is_tested_later && only_exit_of(checker, loop) != next.address)
        return false;

    uint32_t target = next.operands.value;
    Instruction count = machine_instruction_at(checker->machine, next.operands.next);
    Instruction other = machine_instruction_at(checker->machine, count.operands.next);
    bool has_limit =
        !(count.reads & byte.writes) && is_branch(&other) && other.operands.value == target;
    return !has_limit && (!is_in_loop(loop, target) || target <= load->address);
}

bool goes_by_pointer(const Checker *checker, uint32_t site) {
    return machine_instruction_at(checker->machine, site).operands.b != 2;
}

bool is_return(const Instruction *instruction) {
    unsigned base = instruction->operands.b;
    return (instruction->effect == EFFECT_LOAD_PC && base == 2) ||
           (instruction->effect == EFFECT_JUMP_REGISTER && base == 1);
}

Instruction end_of_run(const Checker *checker, uint32_t address) {
    Instruction instruction = machine_instruction_at(checker->machine, address);
    while (!may_jump(&instruction) && instruction.address - address < MAX_WALK &&
           is_code(checker, instruction.operands.next))
        instruction = machine_instruction_at(checker->machine, instruction.operands.next);
    return instruction;
}

uint32_t routine_called_next(const Checker *checker, uint32_t address) {
    Instruction end = end_of_run(checker, address);
    return is_call(&end) ? routine_called_by(checker, &end) : NOWHERE;
}

uint32_t return_after_restoring(const Checker *checker, uint32_t address) {
    Instruction next = machine_instruction_at(checker->machine, address);
    while (!is_return(&next)) {
        if (may_jump(&next) || !(next.writes & (KEPT_REGISTERS | 1U << 1)))
            return NOWHERE;
        next = machine_instruction_at(checker->machine, next.operands.next);
    }
    return next.address;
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

CodeLoop loop_outside(const Checker *checker, CodeLoop inner) {
    CodeLoop outer = loop_round(checker, inner.end);
    return outer.start <= inner.start ? outer : (CodeLoop){0};
}

bool sets_counter(const Checker *checker, const Instruction *instruction, Counter counter) {
    if (counter.field == NO_FIELD)
        return instruction->written == counter.number;
    return instruction->effect == EFFECT_STORE &&
           checker->fields[instruction->address / 2] == counter.field;
}

unsigned count_setters(const Checker *checker, CodeLoop loop, Counter counter) {
    unsigned count = 0;
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        at = instruction.operands.next;
        count += sets_counter(checker, &instruction, counter);
    }
    return count;
}

unsigned count_writers(const Checker *checker, CodeLoop loop, unsigned number) {
    return count_setters(checker, loop, (Counter){number, NO_FIELD});
}

uint32_t only_step_of(const Checker *checker, CodeLoop loop, unsigned number) {
    uint32_t step = NOWHERE;
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        at = instruction.operands.next;
        if (instruction.written != number)
            continue;
        if (step != NOWHERE || !is_step(&instruction))
            return NOWHERE;
        step = instruction.address;
    }
    return step;
}

bool goes_along_bytes(const Checker *checker, const Instruction *line) {
    uint32_t step = only_step_of(checker, loop_round(checker, line->address), line->operands.b);
    return step != NOWHERE && machine_instruction_at(checker->machine, step).operands.value == 1;
}

bool jumps_out(const Checker *checker, CodeLoop loop) {
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        at = line.operands.next;
        if (line.traits & JUMPS && !is_call(&line) && !is_in_loop(loop, line.operands.value))
            return true;
    }
    return false;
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
    for (uint32_t start = address;;) {
        Instruction instruction = instruction_before(checker, address);
        if (instruction.traits & JUMPS || label_at(checker->lookup, address) ||
            start - address > MAX_WALK)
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
