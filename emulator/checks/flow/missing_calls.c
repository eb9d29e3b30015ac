/* A call takes two instructions, LIL R1,name and JSRS R1,R1, and the second is easily lost or
 * written wrongly. */
#include "checks/parts.h"

#include "checks/source_text.h"

/* The present routine chooses which its caller is to call. */
static bool is_link_wanted_by_caller(const Checker *checker) {
    Instruction next =
        machine_instruction_at(checker->machine, checker->call->frame.return_address);
    return next.effect == EFFECT_CALL_REGISTER && next.operands.b == 1;
}

/* The routine whose address the step has put in R1; empty if that is only a number. */
static Phrase routine_in_link(const Checker *checker, const Instruction *instruction) {
    uint32_t address = checker->machine->state.r[1];
    SmalLine line = parsed_line_at(checker->lookup, instruction->address);
    Phrase name = name_in_last_operand(&line, true);

    /* Old programs load the address from a word that the header made. */
    MonitorRoutineId routine = monitor_routine_at(checker, address);
    if (instruction->effect == EFFECT_LOAD && instruction->operands.b == 0 && address != 0 &&
        routine != ROUTINE_UNKNOWN)
        return phrase_of("%s", monitor_routines[routine].name);

    /* Or from a word of their own. */
    const char *label = label_at(checker->lookup, address);
    if (instruction->effect == EFFECT_LOAD && constant_from(checker, instruction) == address &&
        label && has_code_between(checker, address, address + 1) &&
        expects_link(checker, address) && !is_link_wanted_by_caller(checker))
        return phrase_of("%s", label);

    uint32_t module = lookup_module(checker->lookup, instruction->address);
    const SmalSymbol *symbol = lookup_symbol(checker->lookup, name.text, module);
    const SmalSpan *code = lookup_span(checker->lookup, address);
    bool names_it = symbol && symbol->value.offset == address;
    if (!names_it || !code || code->kind != SMAL_SPAN_CODE)
        return (Phrase){""};
    if (symbol->kind != SMAL_SYMBOL_LABEL && !is_system_symbol(checker->lookup, symbol))
        return (Phrase){""};
    return name;
}

/* A macro that lacks its JSRS is one mistake, however often it is used. */
static uint32_t identity_of(const Checker *checker, const Instruction *load) {
    SmalLine line = parsed_line_at(checker->lookup, load->address);
    if (has_operation(&line, "LIL") || has_operation(&line, "LIW") || has_operation(&line, "LEA") ||
        has_operation(&line, "LOAD"))
        return load->address;

    SmalExtent macro = line.operation;
    return (uint32_t)smal_source_checksum(line.text + macro.start, macro.end - macro.start);
}

/* A loop may come to such a line millions of times, so its source is read only the first. */
static bool meet_known_link(Checker *checker, const Step *step) {
    for (size_t i = 0; i < checker->unused_link_count; i++) {
        const UnusedLink *link = &checker->unused_links[i];
        if (link->site == step->instruction->address) {
            mark_as_reported(checker, 3);
            new_finding(checker, step, CHECK_MISSING_CALL, link->identity);
            return true;
        }
    }
    return false;
}

/* No path from here reads R1. */
void check_unused_link(Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    uint32_t pc = checker->machine->state.pc;
    if (instruction->written != 1 || instruction->operands.next != pc)
        return;
    if (meet_known_link(checker, step))
        return;

    Phrase routine = routine_in_link(checker, instruction);
    if (routine.text[0] == '\0' || !is_check_on(checker, CHECK_MISSING_CALL)) {
        checker->code_marks[pc / 2] &= (CodeMarks)~FOLLOWS_UNUSED_LINK; /* once is enough */
        return;
    }

    UnusedLink link = {instruction->address, identity_of(checker, instruction)};
    APPEND(checker->unused_links, checker->unused_link_count, link);
    mark_as_reported(checker, 3); /* the result that never came */
    Finding *finding = new_finding(checker, step, CHECK_MISSING_CALL, link.identity);
    if (!monitor_routines[monitor_routine_at(checker, checker->machine->state.r[1])].prints)
        go_astray(checker);
    if (!finding)
        return;

    finding->cause = remark(instruction->address,
                            "this puts the address of %s in R1, but it is never called; add "
                            "JSRS R1,R1",
                            routine.text);
}

/* A call that cannot work loses control, as whatever it then runs was not meant. */
static Finding *new_faulty_call(Checker *checker, const Step *step) {
    Finding *finding = new_finding(checker, step, CHECK_MISSING_CALL, step->instruction->address);
    if (is_check_on(checker, CHECK_MISSING_CALL))
        lose_control(checker, step);
    return finding;
}

Remark blame_jump_for_call(const Checker *checker, uint32_t jump) {
    uint32_t routine = machine_instruction_at(checker->machine, jump).operands.value;
    if (routine == checker->call->frame.entry)
        return remark(
            jump,
            "this goes back to the start of %s, which makes its record again; to loop, go "
            "to a label after that, and to call it, use JSR R1",
            name_routine(checker).text);

    return remark(
        jump, "this jumps to the routine %s, which then cannot return here; call it with JSR R1",
        name_address(checker->lookup, routine).text);
}

void report_jump_for_call(Checker *checker, const Step *step) {
    Finding *finding = new_faulty_call(checker, step);
    if (finding)
        finding->cause = blame_jump_for_call(checker, step->instruction->address);
}

static void report_used_link(Checker *checker, const Step *step) {
    Finding *finding = new_faulty_call(checker, step);
    if (!finding)
        return;

    Instruction load = instruction_before(checker, step->instruction->address);
    bool has_other_register = load.effect == EFFECT_CONSTANT && load.written > 1 &&
                              load.operands.value != 0 &&
                              monitor_routine_at(checker, load.operands.value) != ROUTINE_UNKNOWN;
    finding->cause = remark(step->instruction->address,
                            "this calls through R1, which holds a return address and not a "
                            "routine's; %s",
                            has_other_register ? "the line above should put that in R1"
                                               : "put LIL R1,name before every JSRS R1,R1");
    if (has_other_register)
        finding->notes[1] = remark(load.address, "this puts it in R%u", load.written);
    finding->notes[0] = remark(checker->call->last_call, "this call has changed R1");
}

static void report_other_link(Checker *checker, const Step *step) {
    Finding *finding = new_faulty_call(checker, step);
    if (finding)
        finding->cause = remark(step->instruction->address,
                                "this puts the return address in R%u, but %s returns through R1; "
                                "name R1 as the call's first operand",
                                step->instruction->written,
                                name_address(checker->lookup, checker->machine->state.pc).text);
}

static bool is_said_to_yield(const Checker *checker, uint32_t site) {
    static const char *const signs[] = {"yield", "resum", "continu", "coroutine"};
    SmalLine line = parsed_line_at(checker->lookup, site);
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (has_text_in_either_case(line.text, line.comment, signs[i]))
            return true;
    }
    return false;
}

/* The routine has its record open, and calls its own return address, or one that a throw has left
 * in R1.  A coroutine's partner would keep the new R1. */
static bool calls_stale_link(const Checker *checker, const Instruction *call, uint32_t target) {
    const ShadowCall *caller = checker->call;
    if (call->effect != EFFECT_CALL_REGISTER || call->operands.b != 1 || call->written != 1 ||
        caller->link_slot == NOWHERE || checker->machine->state.r[2] <= caller->frame.stack ||
        checker->code_marks[target / 2] & IS_ROUTINE || is_excused(checker, call->address))
        return false;

    Instruction maker = machine_instruction_at(checker->machine, checker->setters[1]);
    if (!is_call(&maker) || maker.operands.next != target)
        return false;

    if (is_system_code(checker, target) ||
        (is_unread_from(checker, target, 1, 0) && !is_said_to_yield(checker, call->address)))
        return true;
    excuse(checker, call->address);
    return false;
}

static void report_stale_link(Checker *checker, const Step *step) {
    Finding *finding = new_faulty_call(checker, step);
    if (finding)
        finding->cause = remark(step->instruction->address,
                                "this calls through R1, which still holds a return address and not "
                                "a routine's; put LIL R1,name before every JSRS R1,R1");
}

void check_call(Checker *checker, const Step *step) {
    const Instruction *call = step->instruction;
    uint32_t target = checker->machine->state.pc;
    if (!is_users_line(checker, call->address))
        return;

    bool uses_old_link = call->effect == EFFECT_CALL_REGISTER && call->operands.b == 1 &&
                         checker->call->link_source == LINK_FROM_CALL;
    if (uses_old_link && follows_a_call(checker, target) &&
        !(checker->code_marks[target / 2] & IS_ROUTINE)) {
        report_used_link(checker, step);
        return;
    }

    if (calls_stale_link(checker, call, target)) {
        report_stale_link(checker, step);
        return;
    }

    /* A tail call may pass the address of the data after it, in any register. */
    bool is_routine = checker->code_marks[target / 2] & IS_ROUTINE;
    if (call->written != 1 && is_routine && nearest_return(checker, target).address != NOWHERE &&
        !only_reads_pc(checker, call) &&
        has_code_between(checker, call->operands.next, call->operands.next + 1))
        report_other_link(checker, step);
}

static void explain_call_with_no_link(const Checker *checker, Finding *finding, uint32_t site,
                                      const char *routine) {
    finding->cause = remark(site,
                            "this goes to %s with no return address in R1, so that will return to "
                            "its own start; call it with JSRS R1,R1",
                            routine);
    finding->notes[0] = remark(checker->setters[1], "R1 was set here");
}

/* It has a return, and so has each of the user's routines that it calls. */
static bool comes_to_return(const Checker *checker, uint32_t entry) {
    Paths routine = body_of_routine(checker, entry);
    for (size_t i = 0; i < routine.count; i++) {
        Instruction line = machine_instruction_at(checker->machine, routine.addresses[i]);
        uint32_t callee = is_call(&line) ? routine_called_by(checker, &line) : NOWHERE;
        if (is_users_line(checker, callee) && nearest_return(checker, callee).address == NOWHERE)
            return false;
    }
    return nearest_return(checker, entry).address != NOWHERE;
}

bool check_jump_through_link(Checker *checker, const Step *step) {
    const Instruction *jump = step->instruction;
    uint32_t target = checker->machine->state.pc, next = jump->operands.next;
    if (is_excused(checker, jump->address))
        return false;

    Instruction load = instruction_before(checker, jump->address);
    if (load.written != 1 || constant_from(checker, &load) != target ||
        !is_users_line(checker, target) || !is_check_on(checker, CHECK_MISSING_CALL))
        return false;

    /* Code with no label after the jump was waiting for a return. */
    if (label_at(checker->lookup, next) || !has_code_between(checker, next, next + 1) ||
        !expects_link(checker, target) || !comes_to_return(checker, target)) {
        excuse(checker, jump->address);
        return false;
    }

    Finding *finding = new_faulty_call(checker, step);
    if (finding)
        explain_call_with_no_link(checker, finding, jump->address,
                                  name_address(checker->lookup, target).text);
    return true;
}

/* The monitor has just been entered, and R1 holds the routine's own address. */
void report_call_with_no_link(Checker *checker, const Step *step) {
    Finding *finding = new_faulty_call(checker, step);
    if (finding)
        explain_call_with_no_link(checker, finding, step->instruction->address,
                                  monitor_routines[checker->call->routine].name);
}
