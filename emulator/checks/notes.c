/* Notes that lead from where a fault shows to where it was made.  Each states a plain fact about a
 * line, and is left out if there is any doubt of that. */
#include "checks/parts.h"

#include "checks/source_text.h"

#include <stdlib.h>

enum { LOOK_BACK = 10 }; /* instructions */

static bool is_same_line(const Checker *checker, const Remark *one, const Remark *other) {
    const SmalSpan *first = line_at(checker->lookup, one->address);
    const SmalSpan *second = line_at(checker->lookup, other->address);
    return one->message && first && second && one->line == other->line &&
           first->file == second->file && first->line == second->line;
}

void add_note(const Checker *checker, Finding *finding, Remark note) {
    size_t count = MAX_FINDING_NOTES;
    while (count > 0 && !finding->notes[count - 1].message)
        count--;

    bool is_wanted =
        note.message && count < MAX_FINDING_NOTES && !is_same_line(checker, &finding->cause, &note);
    for (size_t i = 0; i < count; i++)
        is_wanted &= !is_same_line(checker, &finding->notes[i], &note);

    if (is_wanted)
        finding->notes[count] = note;
    else
        free(note.message);
}

bool is_users_line(const Checker *checker, uint32_t site) {
    return site != NOWHERE && !is_system_code(checker, site) && line_at(checker->lookup, site);
}

void note_choice_of_routine(const Checker *checker, Finding *finding, uint32_t call_site) {
    Instruction load = instruction_before(checker, call_site);
    if (load.written == 1 && !may_jump(&load))
        add_note(checker, finding,
                 remark(load.address, "%s is chosen here",
                        monitor_routines[checker->monitor_entry.routine].name));
}

Phrase describe_access(const Checker *checker, const Step *step) {
    const char *verb = step->access == ACCESS_STORE ? "store" : "load";
    if (user_site(checker, step) == step->instruction->address)
        return phrase_of("%ss", verb);
    return phrase_of("has %s %s", monitor_routines[checker->monitor_entry.routine].name, verb);
}

/* ---- Values that went astray ---- */

void note_load_for_store(const Checker *checker, Finding *finding) {
    uint32_t reader = finding->cause.address, field = checker->fields[reader / 2];
    if (field < FIRST_NAMED_FIELD)
        return;

    uint32_t first = reader;
    for (uint32_t at = reader; !(checker->code_marks[at / 2] & IS_ROUTINE);) {
        Instruction instruction = instruction_before(checker, at);
        if (instruction.effect == EFFECT_ILLEGAL)
            break;

        at = instruction.address;
        if (checker->fields[at / 2] == field && instruction.effect != EFFECT_LOAD)
            return;
        if (checker->fields[at / 2] == field)
            first = at;
    }

    add_note(checker, finding,
             remark(first, "%s is first loaded here, and no line above stores it; was STORE meant?",
                    name_field(checker, reader).text));
}

/* The last of the stores that fill in a block, after the call of MALLOC, if none is at the offset;
 * otherwise NOWHERE. */
static uint32_t last_store_to_new_block(const Checker *checker, uint32_t call, uint32_t offset) {
    unsigned pointers = 1U << 3;
    uint32_t last = NOWHERE;
    Instruction next = machine_instruction_at(checker->machine, call);
    while (pointers && next.address - call < MAX_WALK && is_code(checker, next.operands.next)) {
        next = machine_instruction_at(checker->machine, next.operands.next);
        if (is_return(&next) || is_call(&next) ||
            checker->code_marks[next.address / 2] & IS_ROUTINE)
            break;

        bool is_through_it = next.effect == EFFECT_STORE && pointers >> next.operands.b & 1;
        if (is_through_it && next.operands.value == offset)
            return NOWHERE;
        if (is_through_it)
            last = next.address;

        if (is_step(&next) && next.writes & pointers && next.operands.value != 0)
            return NOWHERE;

        bool copies_it = next.reads & pointers && next.operands.value == 0 &&
                         (next.effect == EFFECT_LEA || next.effect == EFFECT_LEACC);
        pointers = copies_it ? pointers | next.writes : pointers & ~(unsigned)next.writes;
    }
    return last;
}

void note_unfilled_field(const Checker *checker, Finding *finding, uint32_t call) {
    Instruction load = machine_instruction_at(checker->machine, finding->cause.address);
    SmalLine line = parsed_line_at(checker->lookup, load.address);
    if (!(load.traits & USES_MEMORY) || load.operands.length != 4 || !is_users_line(checker, call))
        return;

    uint32_t store = last_store_to_new_block(checker, call, load.operands.value);
    Phrase field = last_operand_is_name(&line) ? name_in_last_operand(&line, false)
                                               : phrase_of("offset %u", load.operands.value);
    if (store != NOWHERE)
        add_note(checker, finding,
                 remark(store, "the lines down to here fill in the new block, but none stores %s",
                        field.text));
}

/* The straight run of code after the call that spoilt a register may return without setting it. */
void note_return_after(const Checker *checker, Finding *finding, Origin origin) {
    if (!is_users_line(checker, origin.address))
        return;

    Instruction next = machine_instruction_at(checker->machine, origin.address);
    for (int i = 0; i < LOOK_BACK; i++) {
        next = machine_instruction_at(checker->machine, next.operands.next);
        if (is_return(&next))
            add_note(checker, finding,
                     remark(next.address, "this then returns, without setting R%u to a result",
                            origin.number));
        if (may_jump(&next) || (next.reads | next.writes) >> origin.number & 1)
            return;
    }
}

void note_unused_value(const Checker *checker, Finding *finding, uint32_t address,
                       unsigned wanted) {
    bool has_passed_call = false;
    for (int i = 0; i < LOOK_BACK && !(checker->code_marks[address / 2] & IS_ROUTINE); i++) {
        Instruction instruction = instruction_before(checker, address);
        address = instruction.address;
        if (instruction.traits & JUMPS && !is_call(&instruction))
            return;

        has_passed_call |= is_call(&instruction);
        if (instruction.mnemonic == MNEMONIC_MOVE && instruction.operands.b == wanted &&
            !has_passed_call && is_tainted(checker, instruction.written) &&
            checker->setters[instruction.written] == address) {
            add_note(checker, finding,
                     remark(address,
                            "this copies R%u to R%u; the destination comes first, so was MOVE "
                            "R%u,R%u meant?",
                            wanted, instruction.written, wanted, instruction.written));
            return;
        }

        /* The instruction may be there for its flags. */
        Instruction next = machine_instruction_at(checker->machine, instruction.operands.next);
        if (is_branch(&next) || instruction.written == wanted ||
            !makes_unused_value(checker, &instruction, USUAL_RESULTS))
            continue;

        /* Put in the other register, it would not have outlasted the call. */
        if (has_passed_call && instruction.writes & KEPT_REGISTERS &&
            !(KEPT_REGISTERS >> wanted & 1))
            add_note(checker, finding,
                     remark(address,
                            "this keeps a value in R%u, which nothing here reads; is that the one "
                            "that you want?",
                            instruction.written));
        else
            add_note(checker, finding,
                     remark(address, "this sets R%u, which nothing here reads; was R%u meant?",
                            instruction.written, wanted));
        return;
    }
}
