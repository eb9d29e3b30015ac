/* A jump through R1 or through memory that is not to the innermost call's return address is a stray
 * jump.  It is judged by where its target came from:
 *
 *   - from the word where the link was saved: a store has overwritten that word;
 *   - from another word of the stack: R2 or the offset is wrong, or the link was never saved;
 *   - from a call that the routine made: that call overwrote R1;
 *   - from anything else: R1 was overwritten, if the link is gone and the target is not code. */
#include "checks/flow/returns.h"

#include "checks/source_text.h"

static bool has_written(const ShadowCall *call, unsigned number) {
    return call->written >> number & 1;
}

static uint32_t target_of(const Checker *checker, const Step *jump) {
    return jump->events & EVENT_TRAP ? jump->address : checker->machine->state.pc;
}

static Finding *new_lost_return(Checker *checker, const Step *step, uint32_t cause) {
    Finding *finding = NULL;
    if (!checker->call->has_broken_record && !report_open_jump(checker, step, CHECK_RETURN_ADDRESS))
        finding = new_finding(checker, step, CHECK_RETURN_ADDRESS, cause);

    uint32_t target = target_of(checker, step);
    Phrase place = target ? name_address(checker->lookup, target) : phrase_of("address 0");
    bool restarts_caller = target != 0 && target == checker->call[-1].frame.entry;
    if (finding && cause != step->instruction->address)
        finding->notes[1] =
            remark(step->instruction->address,
                   restarts_caller ? "so this return starts %s all over again"
                                   : "so this return goes to %s, and not to the caller",
                   place.text);
    lose_control(checker, step);
    return finding;
}

static Finding *blame_line(Checker *checker, const Step *step, uint32_t cause, const char *fault,
                           const char *mend) {
    Finding *finding = new_lost_return(checker, step, cause);
    if (finding)
        finding->cause = remark(cause, "this %s the return address of %s; %s", fault,
                                name_routine(checker).text, mend);
    return finding;
}

static void blame_call(Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    Instruction first = machine_instruction_at(checker->machine, call->first_writers[1]);
    if (call->link_slot == NOWHERE && first.effect == EFFECT_LOAD && first.operands.b == 2 &&
        first.address == call->frame.entry && first.operands.value == 0) {
        blame_line(checker, step, first.address, "loads R1, and so loses",
                   "to save that, store R1 and do not load it");
        return;
    }

    Finding *finding = new_lost_return(checker, step, call->first_call);
    if (!finding)
        return;

    finding->cause = remark(call->first_call,
                            "this call overwrites R1, which holds the return address of %s; %s",
                            name_routine(checker).text,
                            call->link_slot == NOWHERE
                                ? "store R1 in the activation record first, and return through that"
                                : "it was saved, so load it again before returning");
    if (call->last_call != call->first_call && step->instruction->effect != EFFECT_LOAD_PC)
        finding->notes[0] = remark(call->last_call, "R1 was last set by this call");
}

/* The link is the first word past the caller's record, whose last word was stored through a pointer
 * too. */
static void note_callers_buffer(const Checker *checker, Finding *finding) {
    const ShadowCall *call = checker->call, *caller = call - 1;
    uint32_t slot = call->link_slot;
    if (slot != call->frame.stack || caller == checker->calls || caller->stack_move_count == 0 ||
        !goes_by_pointer(checker, checker->writers[slot / 4 - 1]))
        return;

    uint32_t push = last_stack_move(caller);
    add_note(checker, finding,
             remark(push,
                    "the pointer may have run past the end of the record of %s, which this sets; "
                    "is its buffer large enough?",
                    name_address(checker->lookup, caller->frame.entry).text));
    add_note(checker, finding, note_on_constant(checker, push, false));
}

static void blame_store(Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    uint32_t writer = checker->writers[call->link_slot / 4];
    bool is_by_callee = call->slot_breaking_store == writer;
    if (is_echo_of_store(checker, writer, CHECK_RETURN_ADDRESS)) {
        lose_control(checker, step);
        return;
    }

    Finding *finding = new_lost_return(checker, step, writer);
    if (!finding)
        return;

    finding->cause =
        remark(writer, "this overwrites the word where %s saved its return address; %s",
               name_routine(checker).text,
               is_by_callee ? "R2 must be moved past the activation record before each call"
                            : "check the offset or index, and the size of what is stored");
    finding->notes[2] = note_on_short_record(checker, call->link_slot);
    if (is_by_callee && call->slot_breaking_call != writer)
        finding->notes[0] = remark(call->slot_breaking_call,
                                   finding->notes[2].message ? "this is that call"
                                                             : "add ARSIZE to R2 before this call");
    if (!is_by_callee && goes_by_pointer(checker, writer))
        note_callers_buffer(checker, finding);
}

static bool still_has_link(const Checker *checker, const ShadowCall *call) {
    for (unsigned number = 1; number < 16; number++) {
        if (checker->machine->state.r[number] == call->frame.return_address)
            return true;
    }
    return call->link_slot != NOWHERE;
}

/* What is in the word was left there by a call that has returned, if by anything. */
static bool returns_by_stack_unsaved(const Checker *checker, uint32_t address) {
    const ShadowCall *call = checker->call;
    return call->link_slot == NOWHERE && address == call->frame.stack &&
           checker->machine->state.r[1] == call->frame.return_address &&
           !checker->has_switched_stack && !owner_of(checker, &checker->records[address / 4]);
}

static uint32_t find_call(const Checker *checker, const Paths *body) {
    for (size_t i = 0; i < body->count; i++) {
        Instruction instruction = machine_instruction_at(checker->machine, body->addresses[i]);
        if (is_call(&instruction) && instruction.written == 1)
            return instruction.address;
    }
    return NOWHERE;
}

static void blame_unsaved_link(Checker *checker, const Step *step, uint32_t loader) {
    uint32_t entry = checker->call->frame.entry;
    Paths body = body_of_routine(checker, entry);
    uint32_t call = find_call(checker, &body);
    bool must_save = call != NOWHERE || body.count == 0;
    Finding *finding = blame_line(
        checker, step, loader, "loads a word that is not",
        must_save ? "that was never stored, so store R1 there on entry"
                  : "that was never stored, and is still in R1, so return with JUMPS R1");
    if (finding && must_save)
        add_note(checker, finding, remark(entry, "the store belongs here"));
    if (finding && call != NOWHERE)
        add_note(checker, finding,
                 remark(call, "JUMPS R1 would not do in its place, as this call overwrites R1"));
}

/* The line that pushed the word with STORES and ADDSI, for the innermost call; or NOWHERE. */
static uint32_t push_of(const Checker *checker, uint32_t address) {
    const RecordWord *word = &checker->records[address / 4];
    Instruction store = machine_instruction_at(checker->machine, checker->writers[address / 4]);
    Instruction move = machine_instruction_at(checker->machine, store.operands.next);
    bool is_push = store.mnemonic == MNEMONIC_STORES && store.operands.b == 2 &&
                   move.written == 2 && adds_constant_to_stack(&move) && move.operands.value == 4;
    return is_push && word->owner == checker->call->serial ? store.address : NOWHERE;
}

/* The set of registers that some line of the routine loads through R2. */
static unsigned registers_popped(const Checker *checker) {
    Paths routine = body_of_routine(checker, checker->call->frame.entry);
    unsigned set = routine.count == 0 ? UINT16_MAX : 0;
    for (size_t i = 0; i < routine.count; i++) {
        Instruction load = machine_instruction_at(checker->machine, routine.addresses[i]);
        if (load.effect == EFFECT_LOAD && load.operands.b == 2)
            set |= load.writes;
    }
    return set;
}

/* When one pop is missing, those after it each take the value of the next.  So the push to blame is
 * one of a register that no line loads again; or NOWHERE.  R3 to R7 are often popped into one
 * another. */
static uint32_t push_without_pop(const Checker *checker) {
    unsigned popped = registers_popped(checker);
    if (popped & SCRATCH_REGISTERS)
        popped |= SCRATCH_REGISTERS;

    for (uint32_t at = checker->call->link_slot + 4; at < checker->machine->memory.size; at += 4) {
        uint32_t push = push_of(checker, at);
        if (push == NOWHERE ||
            !(popped & machine_instruction_at(checker->machine, push).reads & ~(1U << 2)))
            return push;
    }
    return NOWHERE;
}

/* The return address was popped while something else was on top of it.  Returns whether so. */
static bool blame_early_pop(Checker *checker, const Step *step, uint32_t loader, uint32_t address,
                            Check check) {
    const ShadowCall *call = checker->call;
    Instruction move = instruction_before(checker, loader);
    if (call->link_slot == NOWHERE || address < call->link_slot ||
        address >= checker->machine->memory.size || call->has_broken_record ||
        call->blameless & 1U << 2 || call->open_jump != NOWHERE || move.written != 2 ||
        move.operands.value != 0U - 4)
        return false;

    /* If R2 comes out right, every push has a pop, and only their order is wrong. */
    uint32_t push =
        check == CHECK_STACK_POINTER ? push_without_pop(checker) : push_of(checker, address);
    unsigned number = machine_instruction_at(checker->machine, push).operands.d;
    if (push == NOWHERE || number == 1 || push_of(checker, call->link_slot) == NOWHERE)
        return false;

    Finding *finding = new_finding(checker, step, check, push);
    lose_control(checker, step);
    if (!finding)
        return true;

    finding->cause = remark(push,
                            "this pushes R%u, which %s has not popped when it comes to pop its "
                            "return address; give each push a pop, in the opposite order",
                            number, name_routine(checker).text);
    add_note(checker, finding, remark(loader, "so this does not get the return address"));
    add_note(checker, finding, remark(step->instruction->address, "this is the return"));
    return true;
}

/* The routine has stored R1 in the word, but a line that was no call had already changed that. */
static bool saves_link_too_late(const Checker *checker, uint32_t address) {
    const ShadowCall *call = checker->call;
    if (call->link_slot != NOWHERE || !has_written(call, 1) ||
        address >= checker->machine->memory.size)
        return false;

    uint32_t site = checker->writers[address / 4], first = call->first_writers[1];
    Instruction store = machine_instruction_at(checker->machine, site);
    return stores_link(&store) && first >= call->frame.entry && first < site &&
           (call->first_call == NOWHERE || call->first_call > site) &&
           !is_guard_macro_at(checker->lookup, site);
}

static void blame_late_save(Checker *checker, const Step *step, uint32_t store) {
    Finding *finding =
        blame_line(checker, step, checker->call->first_writers[1], "changes R1, which holds",
                   "move the store of R1 above this line");
    if (finding)
        finding->notes[0] = remark(store, "this is the store");
}

/* The routine's first line stores R1 at the offset that the loader has. */
static bool has_offset_of_save(const Checker *checker, uint32_t loader) {
    Instruction save = machine_instruction_at(checker->machine, checker->call->frame.entry);
    return stores_link(&save) &&
           save.operands.value == machine_instruction_at(checker->machine, loader).operands.value;
}

/* The target came from a word that the instruction at `loader` found through R2. */
static void check_stack_load(Checker *checker, const Step *step, uint32_t loader, uint32_t address,
                             uint32_t target) {
    const ShadowCall *call = checker->call;
    uint32_t excess = checker->machine->state.r[2] - call->entry_registers[2];
    bool is_data = checker->stack_base && target >= checker->stack_base;
    bool is_routine = !is_data && is_code(checker, target) && !follows_a_call(checker, target) &&
                      !holds_handler(checker, address);

    /* The load missed the saved link by just as much as R2 is out. */
    bool is_skewed = call->link_slot != NOWHERE && address - call->link_slot == excess;
    if (!is_routine && blame_early_pop(checker, step, loader, address,
                                       is_skewed ? CHECK_STACK_POINTER : CHECK_RETURN_ADDRESS))
        return;
    if (is_skewed && !is_routine) {
        if (has_written(call, 2) && !(call->blameless & 1U << 2))
            report_stack_pointer(checker, step);
        lose_control(checker, step);
        return;
    }

    if ((!is_routine || target >= ROM_SIZE) && saves_link_too_late(checker, address) &&
        !skips_inline_data(checker, target))
        blame_late_save(checker, step, checker->writers[address / 4]);
    else if (!still_has_link(checker, call) && call->first_call != NOWHERE)
        blame_call(checker, step);
    else if (returns_by_stack_unsaved(checker, address))
        blame_unsaved_link(checker, step, loader);
    else if (!is_code(checker, target) && checker->echoes.is_astray &&
             has_offset_of_save(checker, loader))
        lose_control(checker, step);
    else if (!is_code(checker, target))
        blame_line(checker, step, loader, "loads a word that is not",
                   call->link_slot == NOWHERE ? "store R1 there on entry"
                                              : "use the offset that it was stored at");
}

/* Address 0 is EXIT, but an R1 that arithmetic brought to 0 was a counter. */
static bool means_to_exit(const Checker *checker, uint32_t target) {
    Instruction last = machine_instruction_at(checker->machine, checker->call->last_writers[1]);
    bool subtracts_itself = last.effect == EFFECT_SUB && last.operands.a == last.operands.b;
    bool is_counted = last.traits & SETS_FLAGS && last.reads & 1U << 1 && !subtracts_itself;
    return target == 0 && !is_counted;
}

/* A routine may return past data that follows its call.  With no table, only a few bytes can be
 * taken for that. */
bool skips_inline_data(const Checker *checker, uint32_t target) {
    const ShadowCall *call = checker->call;
    uint32_t link = call->frame.return_address;
    bool has_left_call = calls_depth(&checker->machine->calls) < call->depth;
    if (target <= link || !has_left_call ||
        checker->machine->state.r[2] != call->entry_registers[2])
        return false;

    return target - link <= MAX_INLINE_DATA ||
           (is_code(checker, target) && !has_code_between(checker, link, target));
}

/* The jump went through R1, which no longer holds the return address. */
static void check_overwritten_link(Checker *checker, const Step *step, uint32_t target) {
    const ShadowCall *call = checker->call;
    if (call->link_source == LINK_FROM_CALL) {
        blame_call(checker, step);
        return;
    }

    if (has_written(call, 1) && call->link_slot != NOWHERE && target == call->link_slot) {
        blame_line(checker, step, call->last_writers[1], "gets the address of the word that holds",
                   "load R1 from that word");
        return;
    }

    if (!has_written(call, 1) || still_has_link(checker, call))
        return;

    if (means_to_exit(checker, target) || is_code(checker, target))
        return;

    blame_line(checker, step, call->first_writers[1], "overwrites R1, which holds",
               "use another register, or save R1 first");
}

/* A computed jump that is not the innermost call's return may be meant as one.  It may also be a
 * jump table's, a tail call or a throw, so it is a fault only on good evidence. */
void check_stray_jump(Checker *checker, const Step *step) {
    const Instruction *jump = step->instruction;
    bool loads_pc = jump->effect == EFFECT_LOAD_PC;
    bool uses_link =
        jump->effect == EFFECT_JUMP_REGISTER && jump->operands.b == 1 && jump->operands.value == 0;
    bool uses_stack = jump->effect == EFFECT_JUMP_REGISTER && jump->operands.b == 2;
    if (!loads_pc && holds_handler(checker, target_of(checker, step))) {
        report_jump_to_guard(checker, step);
        return;
    }
    if (!loads_pc && !uses_link && !uses_stack)
        return;

    const ShadowCall *call = checker->call;
    bool is_in_routine = call != checker->calls && !frame_is_trap(&call->frame);
    if (!is_in_routine || is_system_code(checker, jump->address))
        return;

    uint32_t target = target_of(checker, step);
    if (target == call->frame.return_address)
        return;

    if (uses_link && check_jump_through_link(checker, step))
        return;
    if (uses_stack) {
        if (target == call->link_slot)
            blame_line(checker, step, jump->address, "jumps to the word that holds",
                       "load the PC from that word, with LOADS PC,R2");
        return;
    }

    uint32_t source = source_of_target(checker, jump);
    if (throws_through(checker, jump, source)) {
        check_throw(checker, step, source);
        return;
    }

    bool is_from_link_slot = source != NOWHERE && source == call->link_slot;
    if (is_from_link_slot && !skips_inline_data(checker, target)) {
        blame_store(checker, step);
        return;
    }

    bool is_from_other_word = source != NOWHERE && source != call->link_slot;
    bool is_through_stack = loads_pc ? jump->operands.b == 2 : call->link_load_used_stack;
    if (is_from_other_word && is_through_stack && !call->has_set_stack) {
        uint32_t loader = loads_pc ? jump->address : call->last_writers[1];
        check_stack_load(checker, step, loader, source, target);
        return;
    }

    if (uses_link)
        check_overwritten_link(checker, step, target);
}
