/* Notes that lead from where a fault shows to where it was made.  Each states a plain fact about a
 * line, and is left out if there is any doubt of that. */
#include "checks/parts.h"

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

/* ---- Pointers ---- */

PointerSource source_in_register(const Checker *checker, const Step *step, unsigned number) {
    if (number == 0)
        return (PointerSource){.setter = NOWHERE};
    return (PointerSource){number, checker->setters[number], value_before(checker, step, number),
                           checker->time};
}

/* Inside the monitor, it is the argument that the address was most likely reached from. */
PointerSource source_of_pointer(const Checker *checker, const Step *step) {
    unsigned base = step->instruction->operands.b;
    if (!is_system_code(checker, step->instruction->address))
        return source_in_register(checker, step, base);

    PointerSource source = {.setter = NOWHERE};
    uint32_t least_distance = UINT32_MAX;
    const MonitorEntry *entry = &checker->monitor_entry;
    for (const MonitorValue *given = monitor_routines[entry->routine].given; given->name; given++) {
        uint32_t distance = step->address - (entry->registers[given->number] & ~3U);
        bool is_pointer = given->kind == MONITOR_STRING || given->kind == MONITOR_BUFFER;
        if (is_pointer && base != 2 && distance < least_distance) {
            source = (PointerSource){given->number, entry->setters[given->number],
                                     entry->registers[given->number], entry->time};
            least_distance = distance;
        }
    }
    return source;
}

void note_loop(const Checker *checker, Finding *finding, CodeLoop loop) {
    uint32_t exit = only_exit_of(checker, loop);
    if (exit == NOWHERE)
        return;

    add_note(checker, finding, remark(exit, "this is the branch that ends the loop"));
    uint32_t test = flag_setter_before(checker, exit);
    if (is_in_loop(loop, test))
        add_note(checker, finding, remark(test, "and this sets the flags that it tests"));
}

/* The arithmetic that made the index which a sum adds to a pointer. */
static void note_index(const Checker *checker, Finding *finding, const Instruction *sum) {
    for (unsigned number = 3; number < 16; number++) {
        uint32_t site =
            sum->reads >> number & 1 ? writer_before(checker, sum->address, number) : NOWHERE;
        if (site == NOWHERE)
            continue;

        Instruction maker = machine_instruction_at(checker->machine, site);
        Effect effect = maker.effect;
        if (effect == EFFECT_MOVESL || effect == EFFECT_ADDSL || effect == EFFECT_ADD ||
            effect == EFFECT_SUB || maker.mnemonic == MNEMONIC_LEA)
            add_note(checker, finding, remark(site, "from R%u, which was worked out here", number));
    }
}

void note_pointer(const Checker *checker, Finding *finding, PointerSource source) {
    if (source.number == 2 || !is_users_line(checker, source.setter))
        return;

    finding->pointer = (FaultyPointer){source.time, source.value, (uint8_t)source.number};
    Instruction setter = machine_instruction_at(checker->machine, source.setter);
    if (setter.traits & USES_MEMORY) {
        add_note(checker, finding, remark(source.setter, "R%u was loaded here", source.number));
        return;
    }

    CodeLoop loop = loop_round(checker, source.setter);
    bool is_sum = setter.effect == EFFECT_ADD || setter.effect == EFFECT_ADDSL;
    bool is_step = setter.reads == setter.writes && loop.end != 0;
    add_note(checker, finding,
             remark(source.setter, "R%u %s", source.number,
                    is_step ? "is changed here each time round" : "was set here"));

    if (is_sum)
        note_index(checker, finding, &setter);
    if ((is_sum || is_step) && finding->check != CHECK_UNALIGNED)
        note_loop(checker, finding, loop);
}

/* The finding's cause is a load, whose pointer may be going along an array. */
void note_stepping(const Checker *checker, Finding *finding) {
    Instruction load = machine_instruction_at(checker->machine, finding->cause.address);
    unsigned base = load.operands.b;
    if (!(load.traits & USES_MEMORY) || base <= 2)
        return;

    CodeLoop loop = loop_round(checker, load.address);
    uint32_t stepper = NOWHERE;
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        at = instruction.operands.next;
        if (instruction.written != base)
            continue;
        if (stepper != NOWHERE || instruction.effect != EFFECT_LEACC ||
            instruction.reads != instruction.writes)
            return;
        stepper = instruction.address;
    }

    if (stepper != NOWHERE)
        note_pointer(checker, finding, (PointerSource){.number = base, .setter = stepper});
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
            checker->registers[instruction.written].origin.reader == address) {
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
