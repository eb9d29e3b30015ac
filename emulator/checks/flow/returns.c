/* A routine must return to its caller, with R2 and R8 to R15 as it found them.
 *
 * A jump to the innermost call's return address is a return.  The registers are then compared with
 * those at the entry, and the record of who wrote and saved each one says which line to blame. */
#include "checks/flow/returns.h"

#include "checks/header_comments.h"

enum { MAX_PUSH_TO_CALL = 2 }; /* instructions */

bool report_open_jump(Checker *checker, const Step *step, Check check) {
    uint32_t jump = checker->call->open_jump;
    if (jump == NOWHERE)
        return false;

    Finding *finding = new_finding(checker, step, check, jump);
    lose_control(checker, step);
    if (!finding)
        return true;

    finding->cause = blame_jump_for_call(checker, jump);
    finding->notes[0] = remark(step->instruction->address, "this is the return");
    return true;
}

uint32_t last_stack_move(const ShadowCall *call) {
    if (call->stack_move_count == 0)
        return call->last_writers[2];
    return call->stack_moves[call->stack_move_count - 1].site;
}

/* If another call comes before R2 next changes, one push was meant for them all. */
static bool lacks_own_pop(const Checker *checker, const Instruction *call) {
    Instruction next = machine_instruction_at(checker->machine, call->operands.next);
    if (next.written == 2)
        return false;

    while (next.written != 2 && !is_call(&next) && !is_return(&next) &&
           is_code(checker, next.address))
        next = machine_instruction_at(checker->machine, next.operands.next);
    return !is_call(&next);
}

/* A routine that moves R2 round each call takes it back straight after. */
static void note_call_without_pop(const Checker *checker, Finding *finding) {
    Instruction call = machine_instruction_at(checker->machine, finding->cause.address);
    for (int i = 0; i < MAX_PUSH_TO_CALL && !may_jump(&call); i++)
        call = machine_instruction_at(checker->machine, call.operands.next);

    if (is_call(&call) && lacks_own_pop(checker, &call))
        add_note(checker, finding,
                 remark(call.address, "the line after this call does not move R2 back"));
}

void note_call_without_push(const Checker *checker, Finding *finding, uint32_t stack_before) {
    Instruction call = instruction_before(checker, finding->cause.address);
    bool has_run = call.address == checker->call->last_call ||
                   (is_call(&call) && !label_at(checker->lookup, finding->cause.address));
    if (!has_run || checker->call->first_call == NOWHERE)
        return;

    /* After some rounds of a loop, a push that is too small may bring R2 back to where it began. */
    uint32_t site = writer_before(checker, call.address, 2);
    Instruction push = machine_instruction_at(checker->machine, site);
    Instruction pop = machine_instruction_at(checker->machine, finding->cause.address);
    bool has_push = site != NOWHERE && raises_stack(&push);
    if (has_push && adds_constant_to_stack(&pop) && push.operands.value < 0 - pop.operands.value)
        add_note(checker, finding,
                 remark(site, "this adds only %u before the call", push.operands.value));
    else if (!has_push && stack_before == checker->call->entry_registers[2])
        add_note(checker, finding,
                 remark(call.address,
                        "R2 was not moved up before this call; add the line that does that"));
}

/* The routine has one push, and two pops for it on the way that it went.  Returns whether so. */
static bool note_second_pop(const Checker *checker, Finding *finding) {
    Paths routine = body_of_routine(checker, checker->call->frame.entry);
    uint32_t other_pop = NOWHERE;
    unsigned pushes = 0, pops = 0;
    for (size_t i = 0; i < routine.count; i++) {
        Instruction move = machine_instruction_at(checker->machine, routine.addresses[i]);
        if (move.written != 2 || !adds_constant_to_stack(&move))
            continue;

        if ((int32_t)move.operands.value > 0) {
            pushes++;
        } else if (move.address < finding->cause.address && follows_a_call(checker, move.address) &&
                   nearest_return(checker, move.operands.next).stack_change != 0) {
            pops++;
            other_pop = move.address;
        }
    }

    if (pushes != 1 || pops != 1)
        return false;
    add_note(checker, finding,
             remark(other_pop, "this has already taken off what the routine's only push added"));
    return true;
}

/* The line after a call repeats the push from before it, and is for no further call. */
static bool lacks_minus_sign(const Checker *checker) {
    const ShadowCall *call = checker->call;
    if (call->stack_move_count < 2)
        return false;

    Instruction last = machine_instruction_at(checker->machine, last_stack_move(call));
    Instruction push = machine_instruction_at(checker->machine,
                                              call->stack_moves[call->stack_move_count - 2].site);
    Instruction next = end_of_run(checker, last.address);
    return raises_stack(&last) && raises_stack(&push) &&
           last.operands.value == push.operands.value && push.address < last.address &&
           follows_a_call(checker, last.address) &&
           (!is_call(&next) || writer_before(checker, next.address, 2) != last.address);
}

void explain_stack_pointer(const Checker *checker, Finding *finding, int32_t excess, uint32_t exit,
                           bool is_forecast) {
    const ShadowCall *call = checker->call;
    uint32_t site = last_stack_move(call);

    /* Before the return, there is no telling how often a loop will go round. */
    bool may_grow = is_forecast && loop_round(checker, site).end != 0;
    finding->cause = remark(site, "this leaves R2 %s%u bytes too %s when %s returns; %s",
                            may_grow ? "at least " : "", magnitude_of((uint32_t)excess),
                            excess > 0 ? "high" : "low", name_routine(checker).text,
                            excess > 0 && lacks_minus_sign(checker)
                                ? "it should take off what was added before the call, so is a "
                                  "minus sign missing?"
                                : "a routine must take off R2 exactly what it adds");
    if (call->stack_move_count > 1)
        finding->notes[0] = remark(call->stack_moves[call->stack_move_count - 2].site,
                                   "it does not match this change to R2");
    finding->notes[1] = remark(exit, "this is the return");
    if (excess > 0)
        note_call_without_pop(checker, finding);
    else if (call->stack_move_count == 1 && !note_second_pop(checker, finding))
        note_call_without_push(checker, finding, call->stack_moves[0].old_value);
}

void report_stack_pointer(Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    if (call->has_broken_record || report_open_jump(checker, step, CHECK_STACK_POINTER))
        return;

    int32_t excess = (int32_t)(checker->machine->state.r[2] - call->entry_registers[2]);
    Finding *finding = new_finding(checker, step, CHECK_STACK_POINTER, last_stack_move(call));
    if (finding)
        explain_stack_pointer(checker, finding, excess, step->instruction->address, false);
}

/* Where a store through a pointer lands depends on the run, and not only on its line. */
bool is_echo_of_store(Checker *checker, uint32_t store, Check check) {
    if (is_echo_of_overrun(checker, store) || has_finding_at(checker, store))
        return true;

    bool is_by_pointer = goes_by_pointer(checker, store) && !has_finding(checker, check, store);
    return is_by_pointer && is_echo(checker, store, check);
}

static void report_broken_save(Checker *checker, const Step *step, unsigned number) {
    const ShadowCall *call = checker->call;
    uint32_t store = checker->writers[call->save_slots[number] / 4];
    if (is_echo_of_store(checker, store, CHECK_SAVED_REGISTER))
        return;

    Finding *finding = new_finding(checker, step, CHECK_SAVED_REGISTER, store);
    if (!finding)
        return;

    finding->cause = remark(store,
                            "this overwrites the word where %s saved R%u; give each field its own "
                            "offset, and move R2 past them all before a call",
                            name_routine(checker).text, number);
    finding->notes[0] =
        remark(call->last_writers[number], "so this does not give R%u its old value", number);
    finding->notes[1] = remark(step->instruction->address, "this is the return");
    finding->notes[2] = note_on_short_record(checker, call->save_slots[number]);
}

static void note_second_save(const Checker *checker, Finding *finding, unsigned number) {
    uint32_t slot = checker->call->save_slots[number];
    Instruction store = machine_instruction_at(checker->machine, checker->writers[slot / 4]);
    if (store.effect == EFFECT_STORE && store.operands.d == number &&
        checker->machine->memory.words[slot / 4] != checker->call->entry_registers[number])
        add_note(checker, finding,
                 remark(store.address, "this saves R%u again; was LOAD meant?", number));
}

/* What another register has put there may be the same by chance. */
static bool has_lost_save(const Checker *checker, unsigned number) {
    uint32_t word = checker->call->save_slots[number] / 4;
    Instruction store = machine_instruction_at(checker->machine, checker->writers[word]);
    return checker->machine->memory.words[word] != checker->call->entry_registers[number] ||
           (store.effect == EFFECT_STORE && store.operands.d != number);
}

/* In this call, the line has loaded another register from the word where `save` stored one. */
static bool has_loaded_saved_word(const Checker *checker, uint32_t site, const Instruction *save) {
    Instruction load = machine_instruction_at(checker->machine, site);
    unsigned other = load.operands.d;
    return load.effect == EFFECT_LOAD && load.operands.b == 2 &&
           load.operands.value == save->operands.value && checker->call->written >> other & 1 &&
           checker->call->last_writers[other] == site;
}

/* There is a finding for the line that saved the register, or that loaded another from its word. */
static bool shares_reported_cause(const Checker *checker, unsigned number) {
    if (!(checker->call->saved >> number & 1))
        return false;

    uint32_t site = checker->writers[checker->call->save_slots[number] / 4];
    Instruction save = machine_instruction_at(checker->machine, site);
    if (save.operands.d != number)
        return false;

    for (size_t i = 0; i < checker->findings->count; i++) {
        const Finding *finding = &checker->findings->items[i];
        uint32_t cause = finding->cause.address;
        if (finding->check == CHECK_SAVED_REGISTER &&
            (cause == site || has_loaded_saved_word(checker, cause, &save)))
            return true;
    }
    return false;
}

/* If the routine saved the register and then loaded it, the load is what went wrong. */
static void report_saved_register(Checker *checker, const Step *step, unsigned number) {
    const ShadowCall *call = checker->call;
    if (shares_reported_cause(checker, number))
        return;

    uint32_t first = call->first_writers[number], last = call->last_writers[number];
    bool was_saved = call->saved >> number & 1;
    Instruction load = machine_instruction_at(checker->machine, last);
    bool was_reloaded = was_saved && load.effect == EFFECT_LOAD && load.operands.b == 2;
    if (was_reloaded && has_lost_save(checker, number)) {
        report_broken_save(checker, step, number);
        return;
    }

    uint32_t cause = was_reloaded ? last : first;
    const SmalSpan *line = line_at(checker->lookup, cause);
    Finding *finding =
        new_finding(checker, step, CHECK_SAVED_REGISTER, line ? line->start.offset : cause);
    if (!finding)
        return;

    const char *mend = "save it on entry, and load it again before returning";
    if (was_reloaded)
        mend = "load it from the word where it was saved, and store nothing else there";
    else if (was_saved)
        mend = "it was saved, so load it again before returning";

    finding->cause =
        remark(cause, "this changes R%u, which %s must give back to its caller unchanged; %s",
               number, name_routine(checker).text, mend);
    if (first != last)
        finding->notes[0] = remark(was_reloaded ? first : last, "R%u was %s changed here", number,
                                   was_reloaded ? "first" : "last");
    finding->notes[1] = remark(step->instruction->address, "this is the return");
    if (was_saved && !was_reloaded)
        note_second_save(checker, finding, number);
}

/* MAIN may set a stack of its own, and so may any routine while there is none. */
static bool may_move_stack(const Checker *checker, const ShadowCall *call) {
    return is_system_code(checker, call->frame.site) ||
           (call->has_set_stack && call->entry_registers[2] < ROM_SIZE);
}

static bool is_linked_by_other_register(const Checker *checker, const ShadowCall *call) {
    return call->frame.site != CALLED_BY_USER &&
           machine_instruction_at(checker->machine, call->frame.site).written != 1;
}

/* Shared code that makes its caller's record may save a register there, and set it for that one. */
static bool has_saved_for_caller(const Checker *checker, const ShadowCall *call, unsigned number) {
    return call->saved >> number & 1 && call->save_slots[number] < checker->machine->state.r[2] &&
           is_linked_by_other_register(checker, call);
}

/* A module's own helper may move on a pointer or a count that its caller keeps there.  It starts
 * from the caller's value, and its comment names the register. */
static bool steps_for_caller(const Checker *checker, const ShadowCall *call, unsigned number) {
    uint32_t site = call->first_writers[number];
    Instruction step = machine_instruction_at(checker->machine, site);
    bool steps = is_step(&step) || (step.effect == EFFECT_LEA && step.operands.b == number);
    if (call->saved >> number & 1 || !steps || !is_users_line(checker, call->frame.site))
        return false;

    const SmalSymbol *label = lookup_label(checker->lookup, call->frame.entry);
    if (!label || label->exported)
        return false;
    if (is_excused(checker, site))
        return true;
    if (!is_check_on(checker, CHECK_SAVED_REGISTER) || call->has_broken_record ||
        call->blameless >> number & 1 || finding_at(checker, CHECK_SAVED_REGISTER, site))
        return false;

    /* One that it counts down, or only "uses", is shared if the caller goes on with it. */
    HeaderComment comment = header_comment_of(checker->lookup, call->frame.entry);
    unsigned shared = (int32_t)step.operands.value > 0 ? comment.given | comment.others : 0;
    if (!is_unread_from(checker, call->frame.return_address, number, 0))
        shared = comment.given | comment.others | comment.spoilt;
    if ((shared & (comment.results | ~comment.kept)) >> number & 1)
        excuse(checker, site);
    return is_excused(checker, site);
}

/* The caller must then give the register back in its turn. */
static void pass_change_to_caller(const ShadowCall *call, ShadowCall *caller, unsigned number) {
    if (!(caller->written >> number & 1))
        caller->first_writers[number] = call->first_writers[number];
    caller->last_writers[number] = call->last_writers[number];
    caller->written |= (uint16_t)(1U << number);
}

/* A routine may take off the arguments that its caller pushed.  And one that is linked by another
 * register is outside the convention, as shared code for making records is. */
static bool is_meant_to_move_stack(const Checker *checker, const ShadowCall *call) {
    if (is_linked_by_other_register(checker, call))
        return true;

    uint32_t stack = checker->machine->state.r[2];
    return call->reads_pushed_arguments && call->frame.stack - stack <= MAX_PUSHED_BYTES &&
           stack > call[-1].frame.stack && checker->records[stack / 4].owner == call[-1].serial;
}

/* It was loaded from a word of the record where nothing had saved it. */
static bool is_restored_unsaved(const Checker *checker, const ShadowCall *call, unsigned number) {
    const Origin *origin = &checker->registers[number].origin;
    bool is_of_stack = origin->kind == ORIGIN_STACK || origin->kind == ORIGIN_STACK_CLOBBERED;
    return is_tainted(checker, number) && is_of_stack &&
           origin->reader == call->last_writers[number] && !(call->saved >> number & 1);
}

/* An undefined value from elsewhere may happen to equal the right one. */
static bool has_come_back(const Checker *checker, const ShadowCall *call, unsigned number) {
    const Origin *origin = &checker->registers[number].origin;
    bool is_newly_undefined = is_tainted(checker, number) && !(call->entry_tainted >> number & 1);
    if (is_newly_undefined && origin->kind == ORIGIN_REGISTER && origin->number != number)
        return false;
    if (is_restored_unsaved(checker, call, number))
        return false;
    return checker->machine->state.r[number] == call->entry_registers[number];
}

static bool has_been_blamed(const Checker *checker, const ShadowCall *call, unsigned number) {
    return finding_at(checker, CHECK_SAVED_REGISTER, call->first_writers[number]) ||
           finding_at(checker, CHECK_SAVED_REGISTER, call->last_writers[number]);
}

uint32_t source_of_target(const Checker *checker, const Instruction *jump) {
    if (jump->effect == EFFECT_LOAD_PC)
        return (checker->machine->state.r[jump->operands.b] + jump->operands.value) & ~3U;

    const ShadowCall *call = checker->call;
    return call->link_source == LINK_FROM_LOAD ? call->link_load_address : NOWHERE;
}

/* No line of the program will use the result, but the script that made the call does.  It may
 * only be looking at a register that was passed on, so R3 must have been worked out. */
static void check_result_for_command(Checker *checker, const Step *step) {
    Origin origin = checker->registers[3].origin;
    if (!is_tainted(checker, 3) || origin.kind > ORIGIN_CLOBBERED || origin.reader == NOWHERE)
        return;

    Instruction reader = machine_instruction_at(checker->machine, origin.reader);
    Instruction setter = machine_instruction_at(checker->machine, checker->setters[3]);
    bool computes = reader.effect == EFFECT_ADD || reader.effect == EFFECT_SUB ||
                    reader.effect == EFFECT_ADDSL || is_step(&reader);
    if (computes && is_users_line(checker, setter.address) &&
        feeds_only_itself(checker, &setter, 0))
        report_undefined(checker, step, origin, "the result");
}

void check_return(Checker *checker, const Step *step) {
    ShadowCall *call = checker->call, *caller = call - 1;

    /* A handler may stand just where the call would return to. */
    uint32_t source = source_of_target(checker, step->instruction);
    if (throws_through(checker, step->instruction, source)) {
        check_throw(checker, step, source);
        caller->blameless = UINT16_MAX;
        return;
    }

    if (call->frame.site == CALLED_BY_USER && checker->is_result_wanted)
        check_result_for_command(checker, step);

    caller->blameless |= call->blameless;
    for (unsigned set = call->written & KEPT_REGISTERS; set; set &= set - 1) {
        unsigned number = (unsigned)__builtin_ctz(set);
        if (has_come_back(checker, call, number)) {
            /* It may be the same wrong value as the time before. */
            if (is_tainted(checker, number) &&
                (call->has_broken_record || has_been_blamed(checker, call, number)))
                mark_as_reported(checker, number);
            continue;
        }
        if (number == 2 && !frame_is_trap(&call->frame) && is_meant_to_move_stack(checker, call))
            continue;

        if (number != 2 && steps_for_caller(checker, call, number)) {
            pass_change_to_caller(call, caller, number);
            continue;
        }

        caller->blameless |= (uint16_t)(1U << number); /* the fault is not also the caller's */
        if (number != 2 && has_saved_for_caller(checker, call, number))
            continue;
        if (call->has_broken_record || has_been_blamed(checker, call, number))
            mark_as_reported(checker, number);
        if (call->blameless >> number & 1 || frame_is_trap(&call->frame) || call->has_broken_record)
            continue;

        if (number != 2) {
            report_saved_register(checker, step, number);
            if (is_check_on(checker, CHECK_SAVED_REGISTER))
                mark_as_reported(checker, number);
        } else if (!may_move_stack(checker, call)) {
            report_stack_pointer(checker, step);
            call->has_broken_record = is_check_on(checker, CHECK_STACK_POINTER);
            caller->has_broken_record |= call->has_broken_record;
        }
    }
}
