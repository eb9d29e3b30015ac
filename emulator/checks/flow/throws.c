/* The two wrong ways to reach the handler of an EXINSTALL:
 *
 *   - by a throw that does not give it back its R2.  A handler may do that for itself, so it is a
 *     fault only if the handler starts by relying on R2;
 *   - by running on from the EXREMOVE, with no throw.  A handler may be empty, and then that is
 *     right.  So it is a fault only if a label further on is waiting for the missing branch.
 *
 * A throw that is right still does not give back R8 to R15. */
#include "checks/parts.h"

#include "checks/header_comments.h"
#include "checks/source_text.h"

enum { GUARD_STACK = 4 }; /* the offset of EXAR from EXHAND */

/* ---- Throws ---- */

static bool relies_on_stack(const Checker *checker, uint32_t address) {
    for (int i = 0; i < MAX_PATH_INSTRUCTIONS && is_code(checker, address); i++) {
        Instruction instruction = machine_instruction_at(checker->machine, address);
        if (instruction.reads & 1U << 2)
            return true;
        if (instruction.written == 2 || (may_jump(&instruction) && !is_call(&instruction)))
            return false;
        address = instruction.operands.next;
    }
    return false;
}

bool holds_handler(const Checker *checker, uint32_t address) {
    const Machine *machine = checker->machine;
    if (address >= machine->memory.size - GUARD_STACK)
        return false;

    const RecordWord *word = &checker->records[address / 4];
    if (word->field != GUARD_FIELD || word->loss != NOT_LOST || !owner_of(checker, word))
        return false;

    /* The next word must be the one that the macro stored R2 in. */
    uint32_t writer = checker->writers[(address + GUARD_STACK) / 4];
    Instruction store = machine_instruction_at(machine, writer);
    return store.effect == EFFECT_STORE && store.operands.d == 2 &&
           owner_of(checker, word)->link_slot != address;
}

/* A return that is made with R2 in the wrong place may meet a guard by chance. */
bool throws_through(const Checker *checker, const Instruction *jump, uint32_t source) {
    const ShadowCall *call = checker->call;
    if (!holds_handler(checker, source))
        return false;

    bool uses_stack =
        jump->effect == EFFECT_LOAD_PC ? jump->operands.b == 2 : call->link_load_used_stack;
    return !uses_stack || call->has_set_stack ||
           checker->machine->state.r[2] == call->frame.stack ||
           checker->records[source / 4].owner == call->serial;
}

void report_jump_to_guard(Checker *checker, const Step *step) {
    const Instruction *jump = step->instruction;
    Finding *finding = new_finding(checker, step, CHECK_ADDRESS_MIXUP, jump->address);
    if (is_check_on(checker, CHECK_ADDRESS_MIXUP))
        lose_control(checker, step);
    if (!finding)
        return;

    finding->cause = remark(jump->address,
                            "this jumps to the field that holds the handler's address, and not to "
                            "the handler; get that address from EXHAND with LOAD");
    note_pointer(checker, finding, source_in_register(checker, step, jump->operands.b));
}

void check_throw(Checker *checker, const Step *step, uint32_t guard) {
    const Machine *machine = checker->machine;
    uint32_t site = step->instruction->address;
    checker->throw_time = checker->time;

    bool has_handlers_stack =
        machine->memory.words[(guard + GUARD_STACK) / 4] == machine->state.r[2];
    if (has_handlers_stack || !is_users_line(checker, site) ||
        !relies_on_stack(checker, machine->state.pc))
        return;

    Finding *finding = new_finding(checker, step, CHECK_STACK_POINTER, site);
    if (!finding)
        return;

    finding->cause = remark(site, "this throws to a handler without giving it back its R2; load R2 "
                                  "from the field EXAR first");
    finding->notes[0] = remark(checker->records[guard / 4].site, "the handler was installed here");
    lose_control(checker, step);
}

/* The lines that throw have set it, so it is meant for the handler. */
static bool is_set_for_throw(const Checker *checker, unsigned number) {
    uint32_t setter = checker->setters[number];
    Instruction end = end_of_run(checker, setter);
    return is_users_line(checker, setter) && end.traits & JUMPS && !(end.traits & FIXED_TARGET) &&
           !is_call(&end) && !is_return(&end);
}

/* A routine that saved a register and changed it has been left before it could load that again. */
void spoil_unrestored_registers(Checker *checker, const ShadowCall *innermost) {
    const ShadowCall *outermost = checker->call + 1;
    for (uint8_t number = LAST_SCRATCH + 1; number < 16; number++) {
        const ShadowCall *changer = outermost;
        while (changer <= innermost && !(changer->written >> number & 1))
            changer++;

        if (changer > innermost || !(changer->saved >> number & 1) ||
            changer->save_slots[number] < changer->frame.stack ||
            checker->machine->state.r[number] == outermost->entry_registers[number] ||
            is_tainted(checker, number) || is_set_for_throw(checker, number))
            continue;

        make_undefined(checker, number,
                       (Origin){NOWHERE, changer->frame.site, ORIGIN_CLOBBERED, number,
                                ROUTINE_UNKNOWN, (uint8_t)shadow_depth(checker)});
    }
}

/* ---- Running on ---- */

bool falls_into_handler(const Checker *checker, const Instruction *instruction) {
    if (!ends_guard_macro(checker, instruction) ||
        !label_at(checker->lookup, instruction->operands.next))
        return false;

    SmalLine line = parsed_line_at(checker->lookup, instruction->address);
    return has_operation(&line, "EXREMOVE");
}

typedef struct {
    uint32_t handler, label;
    bool is_installed, is_label_used;
} HandlerSearch;

static void look_for_uses(Checker *checker, const Instruction *instruction, void *context) {
    HandlerSearch *search = context;
    uint32_t named = instruction->operands.value;
    if (!names_address(instruction))
        return;

    search->is_label_used |= named == search->label;
    if (named == search->handler && is_guard_macro_at(checker->lookup, instruction->address))
        search->is_installed = true;
}

/* The first label in the straight run of code after a handler's first line, or NOWHERE. */
static uint32_t label_after(const Checker *checker, uint32_t handler) {
    Instruction instruction = machine_instruction_at(checker->machine, handler);
    while (!(instruction.traits & JUMPS) || is_call(&instruction)) {
        uint32_t next = instruction.operands.next;
        if (!is_code(checker, next))
            break;
        if (label_at(checker->lookup, next))
            return next;
        instruction = machine_instruction_at(checker->machine, next);
    }
    return NOWHERE;
}

void check_falling_into_handler(Checker *checker, const Step *step) {
    const Instruction *last = step->instruction;
    uint32_t pc = checker->machine->state.pc;
    if (last->operands.next != pc || may_jump(last))
        return;

    checker->code_marks[pc / 2] &= (CodeMarks)~FOLLOWS_GUARD_REMOVAL; /* once is enough */
    HandlerSearch search = {.handler = pc, .label = label_after(checker, pc)};
    visit_instructions(checker, &search, look_for_uses);
    if (search.label == NOWHERE || !search.is_installed || search.is_label_used ||
        is_said_to_be_joined(checker->lookup, last->address, pc))
        return;

    Finding *finding = new_misleading_finding(checker, step, CHECK_RUNS_ON, last->address);
    if (!finding)
        return;

    /* Only a throw gives the handler anything in R3. */
    checker->code_marks[pc / 2] &= (CodeMarks)~FOLLOWS_SPOILING;
    mark_as_reported(checker, 3);

    finding->cause = remark(last->address,
                            "after this the program runs on into the handler, though nothing was "
                            "thrown; is a branch to %s missing?",
                            label_at(checker->lookup, search.label));
    finding->notes[0] = remark(pc, "this is where the handler starts");
}
