/* Whether undefined bits that have decided something get a finding, or are only the echo of one. */
#include "checks/undefined/uses.h"

#include "checks/source_text.h"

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

    /* An argument that is never set is whatever came before, which differs each time round. */
    const Finding *earlier = finding_at(checker, CHECK_BAD_ARGUMENT, reader);
    if (!finding && earlier && earlier->argument == number)
        return true;
    if (!finding || finding->time >= checker->time)
        return false;

    /* Each argument of a call is set by a line of its own.  The identity ends with the register. */
    Instruction line = machine_instruction_at(checker->machine, reader);
    return !is_call(&line) || (~finding->identity & 0xF) == number;
}

/* Another line of this call has read the same unwritten word, by an offset that has no name. */
static bool has_finding_for_offset(const Checker *checker, uint32_t reader) {
    Instruction load = machine_instruction_at(checker->machine, reader);
    for (size_t i = 0; i < checker->findings->count; i++) {
        const Finding *finding = &checker->findings->items[i];
        if (finding->check != CHECK_UNWRITTEN || finding->time >= checker->time)
            continue;

        Instruction other = machine_instruction_at(checker->machine, finding->cause.address);
        if (other.traits & USES_MEMORY && other.operands.b == 2 &&
            other.operands.value == load.operands.value &&
            finding->call_serial == users_call(checker)->serial &&
            nearest_return(checker, other.address).stack_change ==
                nearest_return(checker, reader).stack_change)
            return true;
    }
    return false;
}

/* A register or a field is named by its line, but where a pointer leads depends on the run. */
static bool is_echo_of_undefined(Checker *checker, Origin origin, uint32_t reader) {
    if (origin.kind <= ORIGIN_CLOBBERED) {
        bool has_slipped = checker->echoes.slipped_registers >> origin.number & 1;
        Instruction load = instruction_before(checker, reader);
        if (origin.number == FLAGS && has_finding(checker, CHECK_STALE_FLAGS, load.address))
            return true;

        bool came_by_pointer =
            load.effect == EFFECT_LOAD && load.operands.b != 2 && load.written == origin.number;
        return has_had_finding_for(checker, reader, origin.number) ||
               ((has_slipped || came_by_pointer) && is_echo(checker, reader, CHECK_UNWRITTEN));
    }

    if (origin.kind != ORIGIN_HEAP && has_wrong_stack(checker, reader))
        return true;
    if (checker->echoes.is_astray && store_passed_by(checker, reader) != NOWHERE)
        return true;
    if (!goes_by_pointer(checker, reader))
        return has_finding_at(checker, reader) || has_finding_for_offset(checker, reader);
    return is_echo(checker, reader, CHECK_UNWRITTEN);
}

static Remark note_on_monitor_call(const Checker *checker, Origin origin) {
    const MonitorRoutine *routine = &monitor_routines[origin.routine];
    if (origin.kind == ORIGIN_HEAP)
        return remark(origin.address, "%s does not clear the block that it gives here",
                      routine->name);

    const MonitorValue *results = routine->returns;
    uint32_t after = machine_instruction_at(checker->machine, origin.address).operands.next;
    bool is_in_main = is_system_code(checker, users_call(checker)->frame.site);
    bool has_unread_result =
        origin.kind == ORIGIN_CLOBBERED && origin.number != FLAGS && results[0].name &&
        !results[1].name && results[0].kind != MONITOR_STRING &&
        results[0].kind != MONITOR_BUFFER && origin.routine != ROUTINE_PUTCHAR &&
        is_unread_from(checker, after, results[0].number, is_in_main ? 0 : 1U << 3);
    if (has_unread_result)
        return remark(origin.address,
                      "this is the call of %s, whose result in R%u nothing reads; was that meant?",
                      routine->name, results[0].number);
    if (origin.kind != ORIGIN_CLOBBERED || !results[0].name || !results[1].name)
        return remark(origin.address, "this is the call of %s", routine->name);
    return remark(
        origin.address, "this is the call of %s, which gives the %s in R%u and the %s in R%u",
        routine->name, results[0].name, results[0].number, results[1].name, results[1].number);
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

    bool is_register = origin.kind <= ORIGIN_CLOBBERED;
    if (is_register)
        finding->cause = describe_undefined_register(checker, origin, reader);
    else
        finding->cause = describe_undefined_word(checker, origin, reader, use);

    if (is_spoilt_by_user(origin))
        finding->notes[0] = remark(origin.address, "this is what changed it");
    else if (origin.kind != ORIGIN_STACK && origin.address != NOWHERE)
        finding->notes[0] = note_on_monitor_call(checker, origin);
    if (site != reader)
        finding->notes[1] =
            remark(site, "the value decides %s%s", use,
                   site == step->instruction->address ? " here" : ", inside this call");

    if (is_register)
        note_undefined_register(checker, finding, origin);
    else
        note_undefined_word(checker, finding, origin);

    Instruction load = machine_instruction_at(checker->machine, reader);
    if (is_of_stack && loads_unsaved_link(checker, &load))
        lose_control(checker, step);
}
