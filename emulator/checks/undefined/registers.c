/* What to say of a register that was never set, or that a call has spoilt. */
#include "checks/undefined/uses.h"

#include "checks/header_comments.h"

/* ---- The advice ---- */

/* The reader's own last call, if that has led to the monitor's; otherwise NOWHERE. */
static uint32_t call_that_led_there(const Checker *checker, Origin origin, uint32_t reader) {
    const ShadowCall *call = users_call(checker);
    Paths routine = body_of_routine(checker, call->frame.entry);
    bool is_deeper = (int8_t)(origin.depth - (uint8_t)(call - checker->calls)) > 0;
    if (!is_deeper || call->first_call == NOWHERE || !paths_reach(&routine, reader) ||
        paths_reach(&routine, origin.address))
        return NOWHERE;

    Instruction last = machine_instruction_at(checker->machine, call->last_call);
    if (!may_lead_to(checker, routine_called_by(checker, &last), origin.address))
        return NOWHERE;
    return last.address;
}

/* The argument of the monitor's that the reader gives in that register, or NULL. */
static const MonitorValue *argument_in(const Checker *checker, uint32_t reader, unsigned number) {
    Instruction call = machine_instruction_at(checker->machine, reader);
    uint32_t entry = is_call(&call) ? routine_called_by(checker, &call) : NOWHERE;
    if (entry == NOWHERE)
        return NULL;

    MonitorRoutineId id = monitor_routine_at(checker, entry);
    for (const MonitorValue *given = monitor_routines[id].given; given->name; given++) {
        if (given->number == number)
            return given;
    }
    return NULL;
}

/* The call was made by some earlier routine, so the reader's has never had a value there.  That
 * routine may have returned by now. */
static bool is_spoilt_before_entry(const Checker *checker, Origin origin, uint32_t reader) {
    const ShadowCall *call = users_call(checker);
    Paths routine =
        call == checker->calls ? (Paths){0} : body_of_routine(checker, call->frame.entry);
    if (paths_reach(&routine, reader))
        return call->entry_tainted >> origin.number & 1 && reader <= call->first_call &&
               (!paths_reach(&routine, origin.address) ||
                (reader < origin.address && loop_round(checker, reader).end == 0));

    uint32_t entry = entry_above(checker, reader);
    uint32_t end = (uint32_t)greater(reader, loop_round(checker, reader).end);
    return entry != NOWHERE && !has_call_between(checker, entry, end);
}

static bool adds_up_in_loop(const Checker *checker, uint32_t site, unsigned number) {
    Instruction line = machine_instruction_at(checker->machine, site);
    return line.written == number && line.reads & line.writes &&
           count_writers(checker, loop_round(checker, site), number) == 1;
}

static Phrase mend_for_clobbered(const Checker *checker, Origin origin, uint32_t reader) {
    if (origin.routine == ROUTINE_FREE && origin.number == 3)
        return phrase_of(
            "that block is gone, so take what you need from it before FREE, and set R3 afresh");

    if (is_spoilt_before_entry(checker, origin, reader))
        return phrase_of("%s, or if it is an argument, before the call",
                         adds_up_in_loop(checker, reader, origin.number)
                             ? "give it its first value before this loop"
                             : "set it in this routine before it is used");

    const MonitorValue *argument = argument_in(checker, reader, origin.number);
    if (argument)
        return phrase_of("it is the %s here, so set it just before this call%s", argument->name,
                         argument->kind == MONITOR_WIDTH
                             ? ""
                             : ", from a value kept in the record or in R8 to R15");

    uint32_t site = call_that_led_there(checker, origin, reader);
    if (site == NOWHERE)
        return phrase_of("set it again after the call, or keep the value in R8 to R15");

    Instruction call = machine_instruction_at(checker->machine, site);
    return phrase_of("set it again after this routine's call of %s, or keep the value in R8 to R15",
                     name_address(checker->lookup, routine_called_by(checker, &call)).text);
}

Remark describe_undefined_register(const Checker *checker, Origin origin, uint32_t reader) {
    const char *routine = monitor_routines[origin.routine].name;
    if (is_spoilt_by_user(origin) && origin.number > LAST_SCRATCH)
        return remark(
            reader,
            "this relies on R%u, which %s had changed when a throw left it; a throw does not give "
            "back R8 to R15, so save it before the try, and load it in the handler",
            origin.number, name_spoiler(checker, origin).text);
    if (is_spoilt_by_user(origin))
        return remark(reader,
                      "this relies on R%u, which %s has changed for its own use; set it again "
                      "afterwards, or keep the value in R8 to R15",
                      origin.number, name_spoiler(checker, origin).text);
    if (origin.kind == ORIGIN_CLOBBERED && origin.routine == ROUTINE_PUTSTR && origin.number == 3)
        return remark(reader, "this relies on R3, which PUTSTR has moved to the end of its string; "
                              "set it again after the call");
    if (origin.kind == ORIGIN_CLOBBERED && origin.routine == ROUTINE_PUTCHAR && origin.number == 3)
        return remark(reader, "this relies on R3, which PUTCHAR changes when it is given a control "
                              "character such as LF; set it again after the call");
    if (origin.kind == ORIGIN_CLOBBERED && origin.number == FLAGS)
        return remark(reader,
                      "this tests the flags, which %s left undefined; first test the value that "
                      "you mean, with TESTR or CMP",
                      routine);
    if (origin.kind == ORIGIN_CLOBBERED)
        return remark(reader, "this relies on R%u, which %s left undefined; %s", origin.number,
                      routine, mend_for_clobbered(checker, origin, reader).text);

    Instruction line = machine_instruction_at(checker->machine, reader);
    if (!is_call(&line) && !(line.reads >> origin.number & 1) && origin.number != FLAGS)
        return remark(reader,
                      "this uses a copy of R%u, which has never been given a value; set that "
                      "first, or check the word that it was loaded from",
                      origin.number);
    return remark(reader, "this uses R%u, which has never been given a value; set it first",
                  origin.number);
}

/* ---- The notes ---- */

/* The routine that made the monitor call may have passed the register on to the one that uses it.
 */
static void note_passing_call(Checker *checker, Finding *finding, Origin origin) {
    for (const ShadowCall *call = checker->call; call > checker->calls; call--) {
        bool is_made_at_that_depth = (uint8_t)(call - 1 - checker->calls) == origin.depth;
        if (!is_made_at_that_depth)
            continue;

        bool is_to_reader = !call->entered_monitor && !frame_is_trap(&call->frame) &&
                            call->frame.entry <= finding->cause.address;
        if (!is_to_reader || !is_users_line(checker, call->frame.site) ||
            call->frame.site <= origin.address)
            return;

        add_note(checker, finding,
                 remark(call->frame.site, "this call passes R%u on, without setting it again",
                        origin.number));
        note_unused_value(checker, finding, call->frame.site, origin.number);
        return;
    }
}

/* Two lines just before the call set the same register, and nothing reads the first value. */
static void note_argument_set_twice(const Checker *checker, Finding *finding, uint32_t site,
                                    unsigned wanted) {
    for (unsigned number = FIRST_SCRATCH; number <= LAST_SCRATCH; number++) {
        uint32_t second = writer_before(checker, site, number);
        if (second == NOWHERE || number == wanted || wanted > LAST_SCRATCH)
            continue;

        Instruction first = instruction_before(checker, second);
        if (first.written == number && !(first.reads >> wanted & 1) &&
            makes_unused_value(checker, &first, 0))
            add_note(checker, finding,
                     remark(wanted > number ? second : first.address,
                            "two lines here set R%u for the call; was R%u meant in this one?",
                            number, wanted));
    }
}

/* The line that reads the register is in a routine that takes it as an argument. */
static void note_unset_argument(const Checker *checker, Finding *finding, unsigned number) {
    size_t count = (size_t)lesser(shadow_depth(checker), MAX_CALLS_TO_OWNER);
    for (const ShadowCall *call = checker->call; call > checker->call - count; call--) {
        Paths routine = is_users_line(checker, call->frame.entry)
                            ? body_of_routine(checker, call->frame.entry)
                            : (Paths){0};
        if (!paths_reach(&routine, finding->cause.address))
            continue;

        if (!(call->entry_tainted >> number & 1) || !is_users_line(checker, call->frame.site))
            return;

        unsigned given = header_comment_of(checker->lookup, call->frame.entry).given;
        if (given == 0 && number == 3 && !is_unread_from(checker, call->frame.entry, 3, 0))
            add_note(checker, finding,
                     remark(call->frame.site, "if R3 is an argument, this call does not set it"));
        if (given >> number & 1)
            add_note(checker, finding,
                     remark(call->frame.site, "this call does not set R%u, which is an argument",
                            number));
        note_argument_set_twice(checker, finding, call->frame.site, number);
        return;
    }
}

static void note_missing_result(const Checker *checker, Finding *finding, Origin origin) {
    Instruction call = machine_instruction_at(checker->machine, origin.address);
    uint32_t entry = is_call(&call) ? routine_called_by(checker, &call) : NOWHERE;
    if (entry == NOWHERE || header_comment_of(checker->lookup, entry).returns_nothing)
        return;

    uint32_t exit = nearest_return(checker, entry).address;
    if (exit != NOWHERE)
        add_note(checker, finding,
                 remark(exit, "if %s should give a result, put that in R3 before it returns",
                        name_address(checker->lookup, entry).text));
}

/* The line above the reader saves the register where it should have loaded it again. */
static void note_store_for_load(const Checker *checker, Finding *finding, Origin origin) {
    Instruction store = instruction_before(checker, finding->cause.address);
    if (store.effect == EFFECT_STORE && store.operands.d == origin.number &&
        store.operands.b == 2 && origin.address < store.address)
        add_note(checker, finding,
                 remark(store.address, "this stores R%u after the call; was LOAD meant?",
                        origin.number));
}

/* A line further up the routine overwrites an argument with the register that was never set. */
static void note_reversed_keeping(const Checker *checker, Finding *finding, unsigned number) {
    uint32_t reader = finding->cause.address, entry = entry_above(checker, reader);
    if (entry == NOWHERE || number <= LAST_SCRATCH)
        return;

    for (uint32_t at = entry; at < reader && at - entry < MAX_WALK;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        if (may_jump(&line) || line.written == number)
            return;

        if (line.mnemonic == MNEMONIC_MOVE && line.operands.b == number &&
            line.writes & SCRATCH_REGISTERS && makes_unused_value(checker, &line, 0))
            note_reversed_move(checker, finding, &line);
        at = line.operands.next;
    }
}

void note_undefined_register(Checker *checker, Finding *finding, Origin origin) {
    uint32_t reader = finding->cause.address;
    bool is_clobbered = origin.kind == ORIGIN_CLOBBERED;

    /* The other notes would send the reader after lines that are sound. */
    if (is_clobbered && origin.number == 3 && note_fall_before(checker, finding, origin.address))
        return;
    if (is_clobbered && origin.number != FLAGS)
        note_passing_call(checker, finding, origin);

    if (is_clobbered && !is_spoilt_by_user(origin)) {
        uint32_t own_call = call_that_led_there(checker, origin, reader);
        if (own_call != NOWHERE)
            add_note(checker, finding, remark(own_call, "this call has led to that one"));
    }

    if (origin.number == FLAGS) {
        if (is_clobbered)
            note_load_without_flags(checker, finding);
        return;
    }

    note_unset_argument(checker, finding, origin.number);
    if (is_clobbered)
        note_store_for_load(checker, finding, origin);
    else
        note_reversed_keeping(checker, finding, origin.number);
    if (is_clobbered && origin.number == 3)
        note_return_after(checker, finding, origin);
    if (is_spoilt_by_user(origin) && origin.number == 3)
        note_missing_result(checker, finding, origin);
    note_unused_value(checker, finding, reader, origin.number);
    if (!is_clobbered && adds_up_in_loop(checker, reader, origin.number))
        note_unused_value(checker, finding, loop_round(checker, reader).start, origin.number);
}
