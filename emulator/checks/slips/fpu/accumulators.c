/* The wrong accumulator of the floating-point unit, one that was not read, and an
 * operation that the instruction does not have. */
#include "checks/slips/slips.h"

#include "checks/header_comments.h"
#include "checks/source_text.h"

bool is_for_accumulator(const Instruction *instruction, unsigned accumulator) {
    return instruction->traits & USES_FPU && instruction->operands.value >= FIRST_ACCUMULATOR &&
           accumulator_of(instruction) == accumulator;
}

static bool overwrites(const Instruction *instruction) {
    return instruction->effect == EFFECT_COSET &&
           instruction->operands.value / 2 < FIRST_TO_COMBINE;
}

/* ---- A name that belongs to the other instruction ---- */

static bool check_operation(const Inspection *inspection) {
    static const char *const for_coset[] = {"FPINT", "FPSQRT", "FPADD", "FPSUB",
                                            "FPMUL", "FPDIV",  NULL};
    static const char *const for_coget[] = {"FPNEG", "FPABS", NULL};

    uint32_t site = inspection->instruction.address;
    SmalLine line = parsed_line_at(inspection->checker->lookup, site);
    bool gets = has_operation(&line, "COGET");
    if (!gets && !has_operation(&line, "COSET"))
        return false;

    const char *const *name = gets ? for_coset : for_coget;
    while (*name && !has_operand_name(&line, *name))
        name++;
    if (!*name)
        return false;

    Finding *finding = new_slip(inspection, CHECK_FLOAT_MIXUP, site);
    if (finding)
        finding->cause =
            remark(site, "%s works only with %s, and means something else here%s", *name,
                   gets ? "COSET" : "COGET",
                   gets && name == for_coset ? "; FTOI turns a float into an integer" : "");
    return true;
}

/* ---- A result that is taken from the other accumulator ---- */

typedef enum { FATE_READ, FATE_OVERWRITTEN, FATE_RETURNED } AccumulatorFate;

/* It is returned if any path comes to a return with it, and none may read it. */
static AccumulatorFate fate_but_for(const Checker *checker, uint32_t start, unsigned accumulator,
                                    uint32_t ignored) {
    Paths paths = {.addresses = {start}, .count = 1};
    AccumulatorFate fate = FATE_OVERWRITTEN;
    for (size_t i = 0; i < paths.count; i++) {
        Instruction next = machine_instruction_at(checker->machine, paths.addresses[i]);
        if (next.address == ignored ||
            (is_for_accumulator(&next, accumulator) && overwrites(&next)))
            continue;
        if (is_for_accumulator(&next, accumulator) || !is_code(checker, next.address))
            return FATE_READ;
        if (can_return(next.effect))
            fate = FATE_RETURNED;

        uint32_t entry = is_call(&next) ? routine_called_by(checker, &next) : 0;
        if (entry == NOWHERE || !add_ways_on(&paths, &next))
            return FATE_READ;
        if (entry != 0 && !is_system_code(checker, entry) && !add_to_paths(&paths, entry))
            return FATE_READ;
    }
    return fate;
}

static AccumulatorFate fate_of(const Checker *checker, uint32_t start, unsigned accumulator) {
    return fate_but_for(checker, start, accumulator, NOWHERE);
}

/* By this routine, or by its present caller.  The line that is ignored may be NOWHERE. */
static bool may_be_read_but_for(const Checker *checker, uint32_t start, unsigned accumulator,
                                uint32_t ignored) {
    AccumulatorFate fate = fate_but_for(checker, start, accumulator, ignored);
    uint32_t caller = checker->call->frame.return_address;
    if (fate == FATE_RETURNED && is_users_line(checker, caller))
        fate = fate_but_for(checker, caller, accumulator, ignored);
    return fate == FATE_READ;
}

static bool may_be_read(const Checker *checker, uint32_t start, unsigned accumulator) {
    return may_be_read_but_for(checker, start, accumulator, NOWHERE);
}

/* The routine's nearest line above the address that uses the same accumulator as the work; an
 * illegal instruction if there is none near. */
static Instruction use_above(const Checker *checker, const Instruction *work, uint32_t address) {
    while (!(checker->code_marks[address / 2] & IS_ROUTINE) && work->address - address < MAX_WALK) {
        Instruction line = instruction_before(checker, address);
        if (line.effect == EFFECT_ILLEGAL || is_for_accumulator(&line, accumulator_of(work)))
            return line;
        address = line.address;
    }
    return (Instruction){.effect = EFFECT_ILLEGAL};
}

/* A line above does the same, and that is fetched, as in an unrolled loop, whose last round may be
 * spare. */
static bool is_repeat(const Checker *checker, const Instruction *work) {
    bool was_fetched = false;
    Instruction line = use_above(checker, work, work->address);
    for (; line.effect != EFFECT_ILLEGAL; line = use_above(checker, work, line.address)) {
        was_fetched |= line.effect == EFFECT_COGET;
        if (was_fetched && line.effect == EFFECT_COSET && line.operands.d == work->operands.d &&
            line.operands.value == work->operands.value)
            return !overwrites(work);
    }
    return false;
}

static void check_choice(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *get = &inspection->instruction;
    unsigned other = 1 - accumulator_of(get);
    Instruction work = instruction_before(checker, get->address);
    if (work.effect != EFFECT_COSET || !is_for_accumulator(&work, other) || work.reads == 0 ||
        label_at(checker->lookup, get->address) || is_repeat(checker, &work) ||
        may_be_read(checker, get->address, other))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, get->address);
    if (!finding)
        return;

    finding->cause = remark(get->address,
                            "this reads FPA%u, but the line above has worked in FPA%u, which "
                            "nothing reads; use the same accumulator in both",
                            1 - other, other);
    finding->notes[0] = remark(work.address, "this is that line");
}

/* ---- A result that is never fetched ---- */

static Finding *report_unfetched(const Inspection *inspection, const char *harm) {
    const Instruction *work = &inspection->instruction;
    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, work->address);
    if (finding)
        finding->cause = remark(work->address,
                                "this leaves its result in FPA%u, %s; fetch it with COGET R3,FPA%u",
                                accumulator_of(work), harm, accumulator_of(work));
    return finding;
}

/* The routine returns straight after its last operation, and its caller looks in R3. */
static void check_fetching(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *work = &inspection->instruction;
    const CallFrame *frame = &checker->call->frame;
    unsigned accumulator = accumulator_of(work);
    if (checker->call == checker->calls || !is_users_line(checker, frame->site))
        return;

    Instruction next = *work;
    do {
        next = machine_instruction_at(checker->machine, next.operands.next);
    } while (!may_jump(&next) && !(next.traits & USES_FPU) && next.written != 3 &&
             is_code(checker, next.address));

    HeaderComment comment = header_comment_of(checker->lookup, frame->entry);
    if (!is_return(&next) || !comment.promises_r3 ||
        is_unread_from(checker, frame->return_address, 3, 0) ||
        fate_of(checker, frame->return_address, accumulator) == FATE_READ)
        return;

    Finding *finding = report_unfetched(inspection, "where nothing reads it");
    if (finding)
        finding->notes[0] = remark(next.address, "this returns without it");
}

/* The lines above have started the accumulator afresh, so it is no running total. */
static bool is_started_above(const Checker *checker, const Instruction *work) {
    Instruction above = *work;
    while (!label_at(checker->lookup, above.address) && work->address - above.address < MAX_WALK) {
        above = instruction_before(checker, above.address);
        if (may_jump(&above))
            break;
        if (is_for_accumulator(&above, accumulator_of(work)) && overwrites(&above))
            return true;
    }
    return false;
}

/* FTOI is called straight after the last operation, on what R3 held before. */
static void check_fetching_for_call(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *work = &inspection->instruction;
    unsigned accumulator = accumulator_of(work);
    Instruction link = machine_instruction_at(checker->machine, work->operands.next);
    Instruction call = machine_instruction_at(checker->machine, link.operands.next);
    if (link.written != 1 || !is_call(&call) || overwrites(work) ||
        monitor_routine_at(checker, routine_called_by(checker, &call)) != ROUTINE_FTOI ||
        !is_started_above(checker, work) || may_be_read(checker, call.operands.next, accumulator))
        return;

    Finding *finding = report_unfetched(inspection, "but FTOI takes its number in R3");
    if (finding)
        finding->notes[0] = remark(call.address, "this is the call");
}

/* The operand was fetched from this accumulator.  Then the next line uses that old copy, or the
 * work goes on in the other accumulator. */
static void check_lost_operation(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *work = &inspection->instruction, *get = inspection->step->instruction;
    unsigned accumulator = accumulator_of(work);
    if (get->effect != EFFECT_COGET || !is_for_accumulator(get, accumulator) ||
        get->operands.next != work->address || !(work->reads & get->writes) ||
        may_be_read(checker, work->operands.next, accumulator) ||
        !is_written_by_itself(checker, work))
        return;

    Instruction next = machine_instruction_at(checker->machine, work->operands.next);
    bool uses_old_copy = next.reads & get->writes && !(next.traits & USES_FPU);
    bool is_overwritten = fate_of(checker, next.address, accumulator) == FATE_OVERWRITTEN;

    /* What a routine other than MAIN leaves there may be for its next call. */
    if (!is_overwritten && shadow_depth(checker) > 1)
        return;
    if (!uses_old_copy && !(is_overwritten && may_be_read(checker, next.address, 1 - accumulator)))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, work->address);
    if (!finding)
        return;

    Phrase mend = uses_old_copy
                      ? phrase_of("fetch it with COGET R%u,FPA%u", get->written, accumulator)
                      : phrase_of("was FPA%u meant?", 1 - accumulator);
    finding->cause =
        remark(work->address, "this leaves its result in FPA%u, where nothing reads it; %s",
               accumulator, mend.text);
    if (uses_old_copy)
        finding->notes[0] = remark(next.address, "this uses the value from before");
}

/* The nearest use of the unit in the straight run, up or down; an illegal instruction if none. */
static Instruction nearest_use_of_unit(const Checker *checker, const Instruction *from,
                                       bool goes_up) {
    Instruction line = *from;
    do {
        line = goes_up ? instruction_before(checker, line.address)
                       : machine_instruction_at(checker->machine, line.operands.next);
    } while (!(line.traits & (USES_FPU | JUMPS)) && is_code(checker, line.address) &&
             magnitude_of(line.address - from->address) < MAX_WALK);
    return line.traits & USES_FPU ? line : (Instruction){.effect = EFFECT_ILLEGAL};
}

static bool has_work_waiting(const Checker *checker, const Instruction *work) {
    return use_above(checker, work, work->address).effect == EFFECT_COSET;
}

/* The lines on either side work in the other accumulator, and nothing fetches this one's result. */
static void check_lone_operation(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *work = &inspection->instruction;
    unsigned accumulator = accumulator_of(work), other = 1 - accumulator;
    Instruction above = nearest_use_of_unit(checker, work, true);
    Instruction below = nearest_use_of_unit(checker, work, false);
    if (overwrites(work) || above.effect != EFFECT_COSET || !is_for_accumulator(&above, other) ||
        !is_for_accumulator(&below, other) || overwrites(&below) ||
        has_work_waiting(checker, work) || is_repeat(checker, work) ||
        !is_written_by_itself(checker, work))
        return;

    /* What a routine further in leaves there may be for any of its callers. */
    if (shadow_depth(checker) > 2 ||
        may_be_read_but_for(checker, work->operands.next, accumulator, work->address))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, work->address);
    if (finding)
        finding->cause = remark(work->address,
                                "this works in FPA%u, which nothing reads, but the lines above and "
                                "below use FPA%u; use the same accumulator here",
                                accumulator, other);
}

static bool is_reached_only_from(const Checker *checker, const Instruction *first,
                                 uint32_t address) {
    for (Instruction line = *first; line.address < address;) {
        line = machine_instruction_at(checker->machine, line.operands.next);
        if (may_jump(&line) || label_at(checker->lookup, line.address))
            return false;
    }
    return true;
}

/* The next use of the unit puts a new value over the result, before anything has fetched that. */
static void check_overwritten_work(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *work = &inspection->instruction;
    unsigned accumulator = accumulator_of(work);
    Instruction set = nearest_use_of_unit(checker, work, false);
    if (overwrites(work) || !is_for_accumulator(&set, accumulator) || set.effect != EFFECT_COSET ||
        set.operands.value / 2 != COPIES || set.reads == 0 ||
        !is_reached_only_from(checker, work, set.address) || is_repeat(checker, work) ||
        !is_written_by_itself(checker, work) || !is_written_by_itself(checker, &set))
        return;

    /* If a new calculation follows, the old one may only be left over. */
    Instruction next = nearest_use_of_unit(checker, &set, false);
    bool is_fetched = next.effect == EFFECT_COGET && next.operands.value == set.operands.value &&
                      is_reached_only_from(checker, &set, next.address);
    if (!is_fetched && return_after_restoring(checker, set.operands.next) == NOWHERE)
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, set.address);
    if (!finding)
        return;

    finding->cause = remark(set.address,
                            "this overwrites what has been worked out in FPA%u, which nothing has "
                            "fetched; to fetch it, write COGET, and to go on with it, add an "
                            "operation such as FPADD",
                            accumulator);
    finding->notes[0] = remark(work->address, "this is the last of that work");
}

/* The next line puts back the value that the sum began with, and the line after that stores it. */
static void check_set_for_get(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *work = &inspection->instruction, *start = inspection->step->instruction;
    Instruction set = machine_instruction_at(checker->machine, work->operands.next);
    Instruction store = machine_instruction_at(checker->machine, set.operands.next);
    unsigned accumulator = accumulator_of(work);
    if (!is_for_accumulator(&set, accumulator) || set.effect != EFFECT_COSET ||
        set.operands.value / 2 != COPIES || !is_for_accumulator(start, accumulator) ||
        !(start->reads & set.reads) || store.effect != EFFECT_STORE ||
        store.operands.d != set.operands.d || label_at(checker->lookup, set.address) ||
        !is_written_by_itself(checker, &set))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, set.address);
    if (!finding)
        return;

    finding->cause = remark(set.address,
                            "this overwrites what the line above has worked out in FPA%u; to fetch "
                            "that, write COGET R%u,FPA%u",
                            accumulator, set.operands.d, accumulator);
    finding->notes[0] = remark(store.address, "so this stores the old value");
}

/* Some line above has set the flags and no branch has tested them, so they may be for the next.
 * Those of a COGET or a move of R2 are there by the way. */
static bool has_flags_waiting(const Checker *checker, uint32_t address) {
    for (uint32_t at = address; address - at < MAX_WALK;) {
        Instruction line = instruction_before(checker, at);
        if (is_call(&line) || is_branch(&line))
            return false;
        if (line.traits & JUMPS || label_at(checker->lookup, at))
            return true;
        if (line.traits & SETS_FLAGS)
            return line.written != 2 && (line.effect != EFFECT_COGET || line.written == 0 ||
                                         !is_scratch_value(checker, line.address));
        at = line.address;
    }
    return true;
}

/* COSET sets no flags, so a branch straight after it does not test what it has worked out. */
static void check_branch_on_operation(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *work = &inspection->instruction;
    unsigned accumulator = accumulator_of(work);
    Instruction branch = machine_instruction_at(checker->machine, work->operands.next);
    if (!is_branch(&branch) || label_at(checker->lookup, branch.address) ||
        !is_written_by_itself(checker, work) || has_flags_waiting(checker, work->address) ||
        may_be_read(checker, branch.address, accumulator))
        return;

    Finding *finding = new_slip(inspection, CHECK_STALE_FLAGS, work->address);
    if (!finding)
        return;

    finding->cause = remark(work->address,
                            "COSET does not set the flags, so the branch after it does not test "
                            "this result; fetch it from FPA%u with COGET, which does",
                            accumulator);
    finding->notes[0] = remark(branch.address, "this is the branch");
}

void inspect_fpu_use(const Inspection *inspection) {
    const Instruction *instruction = &inspection->instruction;
    if (instruction->operands.value < FIRST_ACCUMULATOR || check_operation(inspection))
        return;

    if (instruction->effect == EFFECT_COGET) {
        check_choice(inspection);
        return;
    }

    unsigned operation = instruction->operands.value / 2;
    if (operation == COPIES)
        return;

    if (operation == ADDS)
        inspect_start_of_sum(inspection);

    static void (*const rules[])(const Inspection *) = {
        check_set_for_get,       check_branch_on_operation, check_fetching,
        check_fetching_for_call, check_lost_operation,      check_lone_operation,
        check_overwritten_work};
    for (size_t i = 0; i < COUNT_OF(rules) && !is_misled(inspection->checker); i++)
        rules[i](inspection);
}
