/* A caller that takes R3 for a result, where the routine has not made one there.  R3 then holds
 * the routine's argument, or something that it has used and finished with.  The line after
 * the call is inspected, when the call that has just ended is still there, above the innermost. */
#include "checks/slips/slips.h"

#include "checks/header_comments.h"

enum { RESULT = 3, LOOK_AHEAD = 40 /* instructions */ };

/* ---- A result that is left in another register ---- */

/* Whether the last value in R3 was made only to be returned. */
static bool is_made_for_caller(const Checker *checker, const Paths *routine, uint32_t exit) {
    bool is_after_last_branch = true;
    for (uint32_t at = exit; !label_at(checker->lookup, at);) {
        Instruction before = instruction_before(checker, at);
        bool sets_it = before.written == RESULT || is_call(&before);
        if (sets_it && is_after_last_branch)
            return true;
        if (sets_it || before.traits & JUMPS)
            break;

        /* An argument that is given to the coprocessor has been used. */
        bool is_operand =
            before.effect == EFFECT_COSET && !paths_reach(routine, checker->setters[RESULT]);
        bool only_looks = before.written == 0 && !is_operand;
        if (before.reads >> RESULT & 1 && (is_after_last_branch || !only_looks))
            return only_looks;
        is_after_last_branch &= !is_branch(&before);
        at = before.address;
    }

    uint32_t site = checker->setters[RESULT];
    if (!paths_reach(routine, site))
        return checker->machine->state.r[RESULT] != checker->call[1].entry_registers[RESULT];

    Instruction setter = machine_instruction_at(checker->machine, site);
    return feeds_only_itself(checker, &setter, 0);
}

/* Beside a routine that works something out in R3, a spare count is no result. */
static bool is_count(const Checker *checker, const Instruction *work) {
    Instruction setter = machine_instruction_at(checker->machine, checker->setters[RESULT]);
    bool may_be_result = is_arithmetic(checker, &setter) && setter.effect != EFFECT_EXTB;
    return work->mnemonic == MNEMONIC_ADDSI && work->operands.value == 1 && !may_be_result &&
           loop_round(checker, work->address).end != 0;
}

static bool is_unused_work(const Checker *checker, const Instruction *work, unsigned results) {
    if (work->written <= RESULT || (!is_arithmetic(checker, work) && !is_count(checker, work)))
        return false;

    bool tests_flags = work->effect != EFFECT_COGET && work->traits & SETS_FLAGS &&
                       !are_flags_unread_from(checker, work->operands.next);
    Instruction next = machine_instruction_at(checker->machine, work->operands.next);
    return (!tests_flags || is_return(&next)) && !is_branch(&next) &&
           feeds_only_itself(checker, work, results);
}

/* The routine's last piece of work whose value nothing reads, or NOWHERE. */
static uint32_t find_unused_work(const Checker *checker, const Paths *routine, unsigned results) {
    uint32_t found = NOWHERE;
    for (size_t i = 0; i < routine->count; i++) {
        Instruction work = machine_instruction_at(checker->machine, routine->addresses[i]);
        if ((found == NOWHERE || work.address > found) && is_unused_work(checker, &work, results))
            found = work.address;
    }
    return found;
}

static bool leaves_r3_and_memory_alone(const Checker *checker, const Paths *routine) {
    for (size_t i = 0; i < routine->count; i++) {
        Instruction instruction = machine_instruction_at(checker->machine, routine->addresses[i]);
        bool stores = instruction.effect == EFFECT_STORE && instruction.operands.b != 2;
        if (instruction.written == RESULT || is_call(&instruction) || stores)
            return false;
    }
    return true;
}

static void report_unmoved_result(const Inspection *inspection, uint32_t work) {
    const Checker *checker = inspection->checker;
    uint32_t exit = inspection->step->instruction->address;

    /* This call may have been a base case, which leaves by a return of its own. */
    Paths after_work = work != NOWHERE ? body_of_routine(checker, work) : (Paths){0};
    bool misses_exit = after_work.count > 0 && !paths_reach(&after_work, exit);
    uint32_t own_exit = misses_exit ? nearest_return(checker, work).address : NOWHERE;
    if (own_exit != NOWHERE)
        exit = own_exit;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, exit);
    if (!finding)
        return;

    Phrase name = name_address(checker->lookup, checker->call[1].frame.entry);
    if (work == NOWHERE) {
        finding->cause = remark(exit,
                                "%s returns here, but none of its lines sets R3, which its comment "
                                "gives as the result; move the result to R3 first",
                                name.text);
    } else {
        unsigned number = machine_instruction_at(checker->machine, work).written;
        finding->cause = remark(exit,
                                "%s returns here with no result in R3, and nothing reads what it "
                                "has worked out in R%u; is MOVE R3,R%u missing?",
                                name.text, number, number);
        finding->notes[0] = remark(work, "R%u is worked out here", number);
    }
    add_note(checker, finding,
             remark(checker->call[1].frame.site, "the lines after this call rely on R3"));
}

static void check_unmoved_result(const Inspection *inspection, const Paths *routine) {
    Checker *checker = inspection->checker;
    if (may_test_flags(checker, inspection->instruction.address) ||
        is_made_for_caller(checker, routine, inspection->step->instruction->address))
        return;

    HeaderComment comment = header_comment_of(checker->lookup, checker->call[1].frame.entry);
    bool breaks_promise = comment.promises_r3 && comment.others == 1U << RESULT &&
                          !comment.speaks_of_flags && leaves_r3_and_memory_alone(checker, routine);
    if (comment.returns_nothing ||
        (!breaks_promise && find_unused_work(checker, routine, 0) == NOWHERE))
        return;

    unsigned results =
        extra_results_of(checker, routine->addresses[0]) |
        (scratch_read_from(checker, inspection->instruction.address) & ~(1U << RESULT));

    uint32_t work =
        find_unused_work(checker, routine, results | (comment.others & SCRATCH_REGISTERS));
    if (work != NOWHERE || (breaks_promise && results == 0))
        report_unmoved_result(inspection, work);
}

/* ---- A result that is put in another register ---- */

/* The step is a branch that has just found R3 to be 0. */
static bool has_found_r3_spent(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = inspection->step->instruction;
    Instruction test = instruction_before(checker, branch->address);
    return is_branch(branch) && inspection->registers[RESULT] == 0 && test.effect == EFFECT_LEACC &&
           test.reads == 1U << RESULT;
}

/* Each round starts from what the last left in R3. */
static bool is_running_total(const Checker *checker, CodeLoop loop) {
    return !is_unread_from(checker, loop.start, RESULT, 0);
}

/* The step has ended a loop, which stored its best so far in the word.  R3 is only its last try. */
static bool has_ended_search(const Inspection *inspection, uint32_t address) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = inspection->step->instruction;
    CodeLoop loop = {branch->operands.value, branch->operands.next};
    Instruction store = machine_instruction_at(checker->machine, checker->writers[address / 4]);
    Instruction guard = instruction_before(checker, store.address);
    return is_branch(branch) && loop.end == inspection->instruction.address &&
           is_in_loop(loop, store.address) && store.effect == EFFECT_STORE &&
           store.operands.d == RESULT && is_branch(&guard) &&
           is_in_loop(loop, guard.operands.value) && is_in_loop(loop, checker->setters[RESULT]) &&
           checker->setters[RESULT] < guard.address && !is_running_total(checker, loop) &&
           count_writers(checker, (CodeLoop){guard.address, loop.end}, RESULT) == 0;
}

static bool sets_r3(const Checker *checker, const Paths *routine) {
    for (size_t i = 0; i < routine->count; i++) {
        Instruction line = machine_instruction_at(checker->machine, routine->addresses[i]);
        if (line.written == RESULT || is_call(&line))
            return true;
    }
    return routine->count == 0;
}

/* MOVE R4,R8 just before the return, in a routine that promises R3 and never sets that. */
void inspect_last_move(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const ShadowCall *call = checker->call;
    const Instruction *move = &inspection->instruction;
    unsigned source = move->operands.b;
    if (move->mnemonic != MNEMONIC_MOVE || move->written <= RESULT ||
        move->written > LAST_SCRATCH || source == RESULT ||
        inspection->registers[source] == call->entry_registers[move->written] ||
        return_after_restoring(checker, move->operands.next) == NOWHERE ||
        possible_results(checker) & move->writes ||
        is_unread_from(checker, call->frame.return_address, RESULT, 0))
        return;

    Paths routine = present_routine(checker);
    if (sets_r3(checker, &routine) ||
        !header_comment_of(checker->lookup, call->frame.entry).promises_r3 ||
        extra_results_of(checker, call->frame.entry) & move->writes)
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, move->address);
    if (!finding)
        return;

    finding->cause = remark(move->address,
                            "this copies R%u to R%u, which nothing reads, and %s never sets R3, "
                            "which its comment gives as the result; was MOVE R3,R%u meant?",
                            source, move->written, name_routine(checker).text, source);
    finding->notes[0] = remark(call->frame.site, "the lines after this call rely on R3");
}

void inspect_last_load(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const ShadowCall *call = checker->call;
    const Instruction *load = &inspection->instruction;
    unsigned number = load->written;
    uint32_t address = inspection->registers[2] + load->operands.value;
    if (load->effect != EFFECT_LOAD || load->operands.b != 2 || number <= RESULT ||
        number > LAST_SCRATCH || address >= checker->machine->memory.size ||
        checker->fields[load->address / 2] < FIRST_NAMED_FIELD)
        return;

    uint32_t word = checker->machine->memory.words[address / 4];
    uint32_t exit = return_after_restoring(checker, load->operands.next);
    bool is_spent =
        word != call->entry_registers[number] && word != 0 && has_found_r3_spent(inspection);
    if (exit == NOWHERE || (!is_spent && !has_ended_search(inspection, address)) ||
        possible_results(checker) & load->writes ||
        is_unread_from(checker, call->frame.return_address, RESULT, 0) ||
        !header_comment_of(checker->lookup, call->frame.entry).promises_r3 ||
        extra_results_of(checker, call->frame.entry) & load->writes)
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, load->address);
    if (!finding)
        return;

    finding->cause =
        remark(load->address,
               "this loads %s into R%u, which nothing reads, just before %s returns; "
               "its result belongs in R3",
               name_field(checker, load->address).text, number, name_routine(checker).text);
    finding->notes[0] = remark(call->frame.site, "the lines after this call rely on R3");
}

/* ---- What printing leaves in R3 ---- */

/* The first line that reads R3 in a straight run of code, which may go into the user's routines.
 * It is an illegal instruction if there is none. */
static Instruction first_reader(const Checker *checker, uint32_t address) {
    for (int i = 0; i < LOOK_AHEAD && is_code(checker, address); i++) {
        Instruction next = machine_instruction_at(checker->machine, address);
        uint32_t entry = is_call(&next) ? routine_called_by(checker, &next) : NOWHERE;
        bool is_users_call = entry != NOWHERE && !is_system_code(checker, entry);
        bool is_idle_copy = next.mnemonic == MNEMONIC_MOVE && next.written != RESULT &&
                            makes_unused_value(checker, &next, possible_results(checker));
        if ((next.reads >> RESULT & 1 && !is_idle_copy) || (is_call(&next) && !is_users_call))
            return next;
        if (next.written == RESULT || (may_jump(&next) && !is_users_call))
            break;
        address = is_users_call ? entry : next.operands.next;
    }
    return (Instruction){.effect = EFFECT_ILLEGAL};
}

/* An address may be shifted by two bits to align it, but by one only as a number. */
static bool halves(const Instruction *line) {
    return (line->effect == EFFECT_ADDSR || line->effect == EFFECT_ADDSRU) &&
           line->reads == 1U << RESULT && line->operands.value == 1;
}

/* PUTSTR gives the address of its string's zero.  That may be stepped past, compared or added to,
 * and PUTS prints an empty line for it.  But it is no number, and no other string. */
static bool misuses_end_of_string(const Checker *checker, uint32_t address) {
    if (checker->monitor_entry.routine != ROUTINE_PUTSTR ||
        !is_system_code(checker, checker->setters[RESULT]))
        return false;

    Instruction reader = first_reader(checker, address);
    if (!is_call(&reader))
        return reader.effect == EFFECT_COSET || halves(&reader);

    MonitorRoutineId id = monitor_routine_at(checker, routine_called_by(checker, &reader));
    const MonitorValue *given = monitor_routines[id].given;
    return given->name && given->number == RESULT && given->kind != MONITOR_BUFFER &&
           id != ROUTINE_PUTS && id != ROUTINE_PUTHEX && id != ROUTINE_PUTDECU;
}

static bool saves_r3(const Checker *checker, const Paths *routine) {
    for (size_t i = 0; i < routine->count; i++) {
        Instruction store = machine_instruction_at(checker->machine, routine->addresses[i]);
        if (store.effect == EFFECT_STORE && store.operands.d == RESULT && store.operands.b == 2)
            return true;
    }
    return false;
}

/* R3 is the constant that the routine last gave to PUTCHAR, which leaves it alone. */
static bool holds_printed_character(const Checker *checker, const Paths *routine) {
    Instruction setter = machine_instruction_at(checker->machine, checker->setters[RESULT]);
    if (setter.effect != EFFECT_CONSTANT || !paths_reach(routine, setter.address))
        return false;

    /* The character may be the result, unless the routine has put another aside. */
    if (header_comment_of(checker->lookup, routine->addresses[0]).promises_r3 &&
        !saves_r3(checker, routine))
        return false;

    Instruction reader = first_reader(checker, setter.operands.next);
    return is_call(&reader) &&
           monitor_routine_at(checker, routine_called_by(checker, &reader)) == ROUTINE_PUTCHAR;
}

/* The routine has a line that sets its result, but this call has gone round that. */
static void report_skipped_result(const Inspection *inspection, const Paths *routine) {
    const Checker *checker = inspection->checker;
    const ShadowCall *callee = &checker->call[1];
    Instruction setter = {0};
    for (size_t i = 0; i < routine->count && setter.written != RESULT; i++)
        setter = machine_instruction_at(checker->machine, routine->addresses[i]);

    uint32_t exit = inspection->step->instruction->address;
    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, exit);
    if (!finding)
        return;

    finding->cause = remark(exit,
                            "%s returns here without having set R3, which still holds what "
                            "an earlier PUTSTR left",
                            name_address(checker->lookup, callee->frame.entry).text);
    finding->notes[0] = remark(callee->frame.site, "the lines after this call rely on R3");
    if (setter.written == RESULT)
        note_line_passed_by(checker, finding, setter.address);
}

void inspect_after_call(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    uint32_t address = inspection->instruction.address;
    if (!has_returned_to(checker, inspection->step->instruction, address) ||
        is_tainted(checker, RESULT) || is_unread_from(checker, address, RESULT, 0))
        return;

    const ShadowCall *callee = &checker->call[1];
    if (frame_is_trap(&callee->frame) || !is_users_line(checker, callee->frame.site))
        return;

    bool is_spoilt = misuses_end_of_string(checker, address);
    bool is_monitors = is_system_code(checker, callee->frame.entry);
    if (!is_monitors) {
        Paths routine = body_of_routine(checker, callee->frame.entry);
        if (routine.count > 0)
            check_unmoved_result(inspection, &routine);

        if (is_spoilt && callee->first_call == NOWHERE &&
            inspection->registers[RESULT] == callee->entry_registers[RESULT]) {
            if (!is_misled(checker))
                report_skipped_result(inspection, &routine);
            return;
        }
        is_spoilt |= holds_printed_character(checker, &routine);
    }

    if (is_spoilt)
        make_undefined(checker, RESULT,
                       (Origin){NOWHERE, callee->frame.site, ORIGIN_CLOBBERED, RESULT,
                                is_monitors ? ROUTINE_PUTSTR : ROUTINE_UNKNOWN,
                                (uint8_t)shadow_depth(checker)});
}
