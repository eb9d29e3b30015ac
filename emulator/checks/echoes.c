/* One mistake gives one finding.  A faulty value is marked, so its own later uses are passed over.
 * But a fault may also change the program's course, and then sound lines meet values that were
 * never meant.  What they do wrong is an *echo*, and gets no finding.
 *
 * A run is *astray* for good once a faulty value has decided a branch in a loop or a recursion;
 * once one line has used such a value twice, or a stray load or store has come round again; or once
 * some work has been lost.  After any other faulty branch, only the next few steps on its way can
 * be echoes, and if it decided a store, the bad links that later calls meet.
 *
 * A fault in the shape of the code, such as a missing call, is no echo whatever the values are. Nor
 * is one whose values are all made on the spot. */
#include "checks/parts.h"

enum {
    MAX_STEPS_ASTRAY = 16, /* after one faulty branch */
    LATELY = 1000          /* steps */
};

/* A checker that is catching up again still has its later findings. */
bool has_found_fault(const Checker *checker) {
    return checker->last_met_time != 0 || is_control_lost(checker);
}

void go_astray(Checker *checker) {
    if (checker->last_met >= checker->findings->count)
        return;

    checker->findings->items[checker->last_met].has_misled = true;
    checker->echoes.is_astray = true;
}

/* ---- Uses of faulty values ---- */

static bool has_used_faulty_value(const Echoes *echoes, uint32_t site) {
    for (size_t i = 0; i < echoes->user_count; i++) {
        if (echoes->users[i] == site)
            return true;
    }
    return false;
}

void note_faulty_use(Checker *checker, const Step *step) {
    Echoes *echoes = &checker->echoes;
    uint32_t site = step->instruction->address;
    if (is_system_code(checker, site))
        return;

    if (echoes->user_count == MAX_FAULTY_USERS || has_used_faulty_value(echoes, site))
        go_astray(checker);
    else
        echoes->users[echoes->user_count++] = site;
}

/* The branch goes round a few lines, which leave their mark in a structure or a variable. */
static bool guards_store(const Checker *checker, const Instruction *branch) {
    uint32_t at = branch->operands.next, target = branch->operands.value;
    while (at < target && target - at <= MAX_WALK) {
        Instruction skipped = machine_instruction_at(checker->machine, at);
        if (skipped.effect == EFFECT_STORE && skipped.operands.b != 2)
            return true;
        at = skipped.operands.next;
    }
    return false;
}

void note_faulty_branch(Checker *checker, const Step *step) {
    const Instruction *branch = step->instruction;
    note_faulty_use(checker, step);
    if (is_system_code(checker, branch->address))
        return;

    const ShadowCall *call = checker->call;
    bool is_recursive = call > checker->calls && call->frame.entry == call[-1].frame.entry;
    if (!checker->echoes.is_astray &&
        (is_recursive || loop_round(checker, branch->address).end != 0))
        go_astray(checker);

    bool was_taken = checker->machine->state.pc != branch->operands.next;
    checker->echoes.last_turn =
        (FaultyTurn){checker->time, checker->call->serial, branch->address,
                     was_taken ? branch->operands.next : branch->operands.value,
                     !checker->echoes.is_astray && guards_store(checker, branch)};
}

/* Short of coming back to the branch.  Where there are too many paths to tell, it may. */
static bool may_other_way_reach(const Checker *checker, const FaultyTurn *turn, uint32_t site) {
    Paths paths = {.addresses = {turn->other_way}, .count = 1};
    for (size_t i = 0; i < paths.count; i++) {
        Instruction instruction = machine_instruction_at(checker->machine, paths.addresses[i]);
        if (instruction.address == site)
            return true;
        if (instruction.address == turn->branch || !is_code(checker, instruction.address))
            continue;

        if (!add_ways_on(&paths, &instruction))
            return true;
    }
    return false;
}

static bool follows_wrong_turn(const Checker *checker, uint32_t site) {
    const FaultyTurn *turn = &checker->echoes.last_turn;
    const RefusedStore *store = &checker->refused_store;
    uint64_t time = store->site == site ? store->time : checker->time;

    return turn->time != 0 && turn->time < time && time - turn->time <= MAX_STEPS_ASTRAY &&
           turn->call == checker->call->serial && !may_other_way_reach(checker, turn, site);
}

/* ---- Echoes ---- */

bool has_finding_at(const Checker *checker, uint32_t site) {
    for (size_t i = 0; i < checker->findings->count; i++) {
        const Finding *finding = &checker->findings->items[i];
        if (finding->cause.address == site && finding->time < checker->time)
            return true;
    }
    return false;
}

/* The registers that a site, or the loop round it, depends on; all of them if it depends on more.
 */
static unsigned inputs_of(const Checker *checker, uint32_t site, CodeLoop loop) {
    unsigned inputs = 0;
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        at = instruction.operands.next;

        /* What is stored decides nothing. */
        bool stores = instruction.effect == EFFECT_STORE;
        inputs |= instruction.reads & (stores ? 1U << instruction.operands.b : UINT16_MAX);

        bool loads = instruction.traits & USES_MEMORY && !stores;
        if (instruction.address != site && (loads || is_call(&instruction)))
            return UINT16_MAX;
        if (is_call(&instruction))
            inputs |= monitor_registers_of(monitor_routines[checker->monitor_entry.routine].given);
    }
    return inputs & ~(1U << 2);
}

static bool gives_string_in_ram(const Checker *checker) {
    const MonitorEntry *entry = &checker->monitor_entry;
    for (const MonitorValue *given = monitor_routines[entry->routine].given; given->name; given++) {
        bool is_string = given->kind == MONITOR_STRING || given->kind == MONITOR_BUFFER;
        if (is_string && entry->registers[given->number] >= ROM_SIZE)
            return true;
    }
    return false;
}

/* It gives a new block, or is the monitor's and leaves those registers alone. */
static bool is_harmless_call(const Checker *checker, const Instruction *call, unsigned registers) {
    uint32_t entry = is_call(call) ? routine_called_by(checker, call) : NOWHERE;
    if (entry == NOWHERE || !is_system_code(checker, entry))
        return false;
    return entry == checker->routine_addresses[ROUTINE_MALLOC] || !(registers & SCRATCH_REGISTERS);
}

/* The lines just above make all that the site works with from constants, so no fault can reach it.
 */
static bool starts_afresh(const Checker *checker, uint32_t site) {
    Instruction instruction = machine_instruction_at(checker->machine, site);
    bool uses_pointer = instruction.traits & USES_MEMORY && instruction.operands.b != 2;
    if (is_call(&instruction) ? gives_string_in_ram(checker) : !uses_pointer)
        return false;

    CodeLoop loop = loop_round(checker, site);
    if (loop.end == 0)
        loop = (CodeLoop){site, instruction.operands.next};

    unsigned wanted = inputs_of(checker, site, loop);
    for (uint32_t at = loop.start; wanted != 0; at = instruction.address) {
        if (loop.start - at > MAX_WALK || (at != loop.start && label_at(checker->lookup, at)))
            return false;

        instruction = instruction_before(checker, at);
        if (may_jump(&instruction) && !is_harmless_call(checker, &instruction, wanted))
            return false;
        if (!(instruction.writes & wanted))
            continue;

        if (instruction.traits & (USES_MEMORY | USES_FPU) || instruction.reads & 1U << 2)
            return false;
        wanted = (wanted & ~(unsigned)instruction.writes) | instruction.reads;
    }
    return true;
}

/* A loop may ask this millions of times, so the answer is kept. */
static bool depends_on_course(Checker *checker, uint32_t site) {
    if (site >= checker->machine->memory.size)
        return true;

    CodeMarks *marks = &checker->code_marks[site / 2];
    if (!(*marks & HAS_ECHO) && !starts_afresh(checker, site))
        *marks |= HAS_ECHO;
    return *marks & HAS_ECHO;
}

bool was_found_in(const Finding *finding, CodeLoop loop) {
    for (size_t i = 0; i < finding->backtrace.frame_count; i++) {
        if (is_in_loop(loop, finding->backtrace.frames[i].site))
            return true;
    }
    return is_in_loop(loop, finding->cause.address);
}

/* A faulty value is what keeps the loop or the recursion going. */
static bool is_kept_going(const Checker *checker, uint32_t site, Check check) {
    const Echoes *echoes = &checker->echoes;
    if (check == CHECK_STACK_OVERFLOW)
        return echoes->is_astray && checker->time - checker->undefined_use_time <= LATELY;

    CodeLoop loop = loop_round(checker, site);
    for (size_t i = 0; i < echoes->user_count; i++) {
        if (is_in_loop(loop, echoes->users[i]))
            return true;
    }

    const Findings *findings = checker->findings;
    return echoes->is_astray && checker->last_met < findings->count &&
           was_found_in(&findings->items[checker->last_met], loop);
}

/* A faulty branch in an earlier call has left a linked structure in a state that was never meant.
 */
static bool follows_wrong_link(Checker *checker, uint32_t site, Check check) {
    const FaultyTurn *turn = &checker->echoes.last_turn;
    bool follows_links =
        check == CHECK_NULL_POINTER || check == CHECK_USE_AFTER_FREE || check == CHECK_BAD_FREE;
    return follows_links && turn->guards_store && turn->call != checker->call->serial &&
           depends_on_course(checker, site);
}

void give_notice_of_echo(Checker *checker, uint32_t site, Check check) {
    if (is_check_on(checker, check))
        give_notice(checker, NOTICE_ECHO, site,
                    "this line may be right, but it meets a bad value after the error above, so "
                    "such faults are not reported; mend that error first");
}

void give_notice_of_passed_lines(Checker *checker) {
    if (checker->echoes.has_passed_line && checker->findings->notice_count == 0)
        give_notice(checker, NOTICE_PASSED_LINES, NOWHERE,
                    "the run went on with wrong values, so later lines were only partly checked; "
                    "mend what was found, and run it again");
}

bool is_echo(Checker *checker, uint32_t site, Check check) {
    /* One finding is enough for a line, whatever it is given next. */
    if (has_finding_at(checker, site))
        return true;

    /* These end the run, and the account of that says more than a notice would. */
    const Echoes *echoes = &checker->echoes;
    bool ends_run = check == CHECK_ENDLESS_LOOP || check == CHECK_STACK_OVERFLOW;
    bool is_sure =
        ends_run ? is_kept_going(checker, site, check)
                 : follows_wrong_turn(checker, site) || follows_wrong_link(checker, site, check);

    /* If the run is lost here, the earlier fault is then known to have led there. */
    if (is_sure)
        checker->last_met_time = checker->time;
    if (ends_run)
        return is_sure || (check == CHECK_STACK_OVERFLOW && echoes->is_astray);
    if (!is_sure && (!echoes->is_astray || !depends_on_course(checker, site)))
        return false;

    give_notice_of_echo(checker, site, check);
    return true;
}
