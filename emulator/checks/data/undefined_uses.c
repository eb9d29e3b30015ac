/* The finding for undefined bits that have decided something.  It is at the line that first read
 * them, and its words and notes depend on their Origin. */
#include "checks/parts.h"

#include "base/numbers.h"
#include "checks/header_comments.h"
#include "checks/source_text.h"

enum { MAX_CALLS_TO_OWNER = 16 };

static bool is_spoilt_by_user(Origin origin) {
    return origin.kind == ORIGIN_CLOBBERED && origin.routine == ROUTINE_UNKNOWN;
}

static Remark describe_stack_word(const Checker *checker, Origin origin, uint32_t reader,
                                  const char *use) {
    if (is_guard_macro(checker, reader) && !goes_by_pointer(checker, reader))
        return remark(reader, "this removes a guard that was never installed; EXINSTALL must come "
                              "first, with the same field, and with R2 in the same place");

    if (origin.kind == ORIGIN_STACK && origin.number != 0)
        return remark(reader,
                      "this reads the word of the stack where R%u was saved; check where the "
                      "pointer came from, and how far it has gone",
                      origin.number);

    const char *mend = "store to it first";
    if (goes_by_pointer(checker, reader))
        mend = "store to it first, or check how far the pointer has gone";
    else if (strcmp(use, AS_ADDRESS) == 0)
        mend = "store to it first, or use LEA if you want its address";
    else if (origin.kind == ORIGIN_STACK_CLOBBERED)
        mend = "store to it first, and keep R2 above it during calls";

    if (origin.kind == ORIGIN_STACK)
        return remark(reader, "this reads a word of the stack that has never been written; %s",
                      mend);
    return remark(reader, "this reads a word of the stack that was last written by %s; %s",
                  monitor_routines[origin.routine].name, mend);
}

static const char *mend_for_clobbered(const Checker *checker, Origin origin, uint32_t reader) {
    if (origin.routine == ROUTINE_FREE && origin.number == 3)
        return "that block is gone, so take what you need from it before FREE, and set R3 afresh";

    /* The call was made by some earlier routine, so this one has never had a value there. */
    const ShadowCall *call = users_call(checker);
    Paths routine =
        call == checker->calls ? (Paths){0} : body_of_routine(checker, call->frame.entry);
    bool is_from_before = call->entry_tainted >> origin.number & 1 && reader <= call->first_call &&
                          paths_reach(&routine, reader) && !paths_reach(&routine, origin.address);
    if (is_from_before)
        return "set it in this routine before it is used, or if it is an argument, before the call";
    return "set it again after the call, or keep the value in R8 to R15";
}

static Remark describe_origin(const Checker *checker, Origin origin, uint32_t reader,
                              const char *use) {
    const char *routine = monitor_routines[origin.routine].name;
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
                      routine, mend_for_clobbered(checker, origin, reader));
    if (origin.kind == ORIGIN_REGISTER)
        return remark(reader, "this uses R%u, which has never been given a value; set it first",
                      origin.number);
    if (origin.kind == ORIGIN_HEAP)
        return remark(reader, "this reads a word of the heap that has never been written; store to "
                              "it first, or check "
                              "that the pointer leads to the block that you mean");
    return describe_stack_word(checker, origin, reader, use);
}

/* The routine that made the monitor call may have passed the register on to the one that uses it.
 */
static void note_passing_call(const Checker *checker, Finding *finding, Origin origin) {
    for (const ShadowCall *call = checker->call; call > checker->calls; call--) {
        bool is_made_at_that_depth = (uint8_t)(call - 1 - checker->calls) == origin.depth;
        if (!is_made_at_that_depth)
            continue;

        bool is_to_reader = !call->entered_monitor && !frame_is_trap(&call->frame) &&
                            call->frame.entry <= finding->cause.address;
        if (is_to_reader && is_users_line(checker, call->frame.site) &&
            call->frame.site > origin.address)
            add_note(checker, finding,
                     remark(call->frame.site, "this call passes R%u on, without setting it again",
                            origin.number));
        return;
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

        bool is_argument =
            header_comment_of(checker->lookup, call->frame.entry).given >> number & 1;
        if (is_argument && call->entry_tainted >> number & 1 &&
            is_users_line(checker, call->frame.site))
            add_note(checker, finding,
                     remark(call->frame.site, "this call does not set R%u, which is an argument",
                            number));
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

/* The routine whose record holds a word of the stack, or NOWHERE if that is far down. */
static uint32_t routine_with_word(const Checker *checker, uint32_t address) {
    size_t count = (size_t)lesser(shadow_depth(checker), MAX_CALLS_TO_OWNER);
    for (const ShadowCall *call = checker->call; call > checker->call - count; call--) {
        if (call->entry_registers[2] <= address)
            return call->frame.entry;
    }
    return NOWHERE;
}

/* One register, one field, or the buffer in one routine's record is one fault, however many lines
 * use it. */
static uint32_t identity_of(const Checker *checker, Origin origin, uint32_t reader) {
    Instruction spoiler = machine_instruction_at(checker->machine, origin.address);
    if (is_spoilt_by_user(origin) && origin.number == 3 && is_call(&spoiler))
        return routine_called_by(checker, &spoiler);
    if (origin.kind == ORIGIN_REGISTER || origin.kind == ORIGIN_CLOBBERED)
        return ~(origin.address << 4 | origin.number);

    if (origin.kind == ORIGIN_HEAP) {
        uint32_t offset = machine_instruction_at(checker->machine, reader).operands.value;
        return ~(origin.address << 12 ^ offset);
    }

    uint32_t field = checker->fields[reader / 2];
    if (field >= FIRST_NAMED_FIELD)
        return field + line_that_defines(checker->lookup, reader, name_field(checker, reader).text);

    const Finding *earlier = finding_at(checker, CHECK_UNWRITTEN, reader);
    if (earlier)
        return earlier->identity;

    if (origin.kind != ORIGIN_STACK || !goes_by_pointer(checker, reader))
        return reader;

    /* An odd number is no reader's address. */
    uint32_t routine = routine_with_word(checker, origin.address);
    return routine == NOWHERE ? reader : routine + 1;
}

/* While R2 is wrong, so is every field that is found through it.  A recursion meets that again. */
static bool has_wrong_stack(const Checker *checker, uint32_t reader) {
    for (size_t i = 0; i < checker->findings->count; i++) {
        const Finding *finding = &checker->findings->items[i];
        const Backtrace *calls = &finding->backtrace;
        if (finding->check != CHECK_STACK_POINTER || finding->time > checker->time ||
            calls->frame_count == 0)
            continue;

        Paths routine = body_of_routine(checker, backtrace_frame(calls, 0)->entry);
        if (checker->call->has_broken_record || paths_reach(&routine, reader))
            return true;
    }
    return false;
}

/* Different calls may spoil what one line reads. */
static bool has_had_finding_for(const Checker *checker, uint32_t reader, unsigned number) {
    const Finding *finding = finding_at(checker, CHECK_CLOBBERED, reader);
    if (!finding)
        finding = finding_at(checker, CHECK_UNWRITTEN, reader);

    if (!finding || finding->time >= checker->time)
        return false;

    /* Each argument of a call is set by a line of its own.  The identity ends with the register. */
    Instruction line = machine_instruction_at(checker->machine, reader);
    return !is_call(&line) || (~finding->identity & 0xF) == number;
}

/* A register or a field is named by its line, but where a pointer leads depends on the run. */
static bool is_echo_of_undefined(Checker *checker, Origin origin, uint32_t reader) {
    if (origin.kind <= ORIGIN_CLOBBERED) {
        bool has_slipped = checker->echoes.slipped_registers >> origin.number & 1;
        Instruction load = instruction_before(checker, reader);
        bool came_by_pointer =
            load.effect == EFFECT_LOAD && load.operands.b != 2 && load.written == origin.number;
        return has_had_finding_for(checker, reader, origin.number) ||
               ((has_slipped || came_by_pointer) && is_echo(checker, reader, CHECK_UNWRITTEN));
    }

    if (origin.kind != ORIGIN_HEAP && has_wrong_stack(checker, reader))
        return true;
    if (!goes_by_pointer(checker, reader))
        return has_finding_at(checker, reader);
    return is_echo(checker, reader, CHECK_UNWRITTEN);
}

void report_undefined(Checker *checker, const Step *step, Origin origin, const char *use) {
    uint32_t site = user_site(checker, step);
    if (origin.kind == ORIGIN_REPORTED || site == CALLED_BY_USER || is_system_code(checker, site) ||
        is_system_address(checker->lookup, site))
        return;

    /* FREE looks for a tag inside a block only if it was given a bad address. */
    if (origin.kind == ORIGIN_HEAP && is_heap_routine(checker, step))
        return;

    if (origin.kind == ORIGIN_TABLE) {
        report_table_overflow(checker, step, origin, use);
        return;
    }

    uint32_t reader = origin.reader == NOWHERE ? site : origin.reader;
    bool is_of_stack = origin.kind == ORIGIN_STACK || origin.kind == ORIGIN_STACK_CLOBBERED;
    if (is_of_stack && is_echo_of_overrun(checker, reader))
        return;

    uint32_t identity = identity_of(checker, origin, reader);
    Check check = origin.kind == ORIGIN_CLOBBERED ? CHECK_CLOBBERED : CHECK_UNWRITTEN;
    if (!has_finding(checker, check, identity) && is_echo_of_undefined(checker, origin, reader))
        return;

    Finding *finding = new_finding(checker, step, check, identity);

    /* R3 may be known to be spoilt only the first time that the call is made.  And a pointer that
     * has strayed among saved registers goes on to words that do have values. */
    bool will_mislead = (is_spoilt_by_user(origin) && origin.number == 3) ||
                        (origin.kind == ORIGIN_STACK && origin.number != 0);
    if (will_mislead && is_check_on(checker, check))
        go_astray(checker);
    if (!finding)
        return;

    finding->cause = describe_origin(checker, origin, reader, use);
    if (is_spoilt_by_user(origin))
        finding->notes[0] = remark(origin.address, "this is what changed it");
    else if (origin.kind != ORIGIN_STACK && origin.address != NOWHERE)
        finding->notes[0] =
            remark(origin.address,
                   origin.kind == ORIGIN_HEAP ? "%s does not clear the block that it gives here"
                                              : "this is the call of %s",
                   monitor_routines[origin.routine].name);
    if (site != reader)
        finding->notes[1] =
            remark(site, "the value decides %s%s", use,
                   site == step->instruction->address ? " here" : ", inside this call");

    if (origin.kind == ORIGIN_CLOBBERED && origin.number != FLAGS)
        note_passing_call(checker, finding, origin);
    if (origin.kind <= ORIGIN_CLOBBERED && origin.number != FLAGS)
        note_unset_argument(checker, finding, origin.number);
    if (origin.kind == ORIGIN_CLOBBERED && origin.number == 3)
        note_return_after(checker, finding, origin);
    if (is_spoilt_by_user(origin) && origin.number == 3)
        note_missing_result(checker, finding, origin);
    if (origin.kind <= ORIGIN_CLOBBERED && origin.number != FLAGS)
        note_unused_value(checker, finding, reader, origin.number);
    if (origin.kind == ORIGIN_CLOBBERED && origin.number == FLAGS)
        note_load_without_flags(checker, finding);
    if (is_of_stack)
        note_load_for_store(checker, finding);
    if (origin.kind >= ORIGIN_STACK)
        note_stepping(checker, finding);
    if (origin.kind == ORIGIN_STACK && origin.number != 0 && checker->straying_site == reader)
        note_pointer(checker, finding, checker->straying_pointer);
}
