/* Each step is charged to its instruction and to the routine that is running.  To know which that
 * is, the profile keeps a stack of activations, one for each routine that has not returned.
 *
 * A call or a trap deepens the machine's own stack of calls, and pushes an activation here.  A tail
 * call reaches a routine's entry with no change of depth.  It also pushes an activation, at the
 * same depth as the one below, and a single return then ends them both.
 *
 * An activation notes the total cost when it starts, so its inclusive cost is what the total has
 * grown by when it ends.  Only a routine's outermost activation counts, or recursion would count
 * the same steps many times.
 *
 * The usual step is compiled into the observed loop.  It finds its site in a table by address, and
 * a call finds its edge in its site, so that nothing is hashed unless it differs from last time. */
#include "profile/profile.h"

#include "machine/engine/observed.h"

#include <stdlib.h>

#define NO_EDGE UINT32_MAX
#define NO_ROUTINE UINT32_MAX

/* A routine that has not returned.  Those that tail calls entered share their caller's depth. */
typedef struct Activation {
    uint32_t routine, edge;
    uint32_t running; /* differs from `routine` after a tail call of one below at the same depth */
    bool is_outermost;
    uint64_t depth;
    Cost since;
} Activation;

/* ---- Routines, sites and edges ---- */

static bool is_in_memory(const Profile *profile, uint32_t address) {
    return address < profile->machine->memory.size;
}

bool profile_is_entry(const Profile *profile, uint32_t address) {
    if (!is_in_memory(profile, address))
        return false;
    return profile->entries[address];
}

static void mark_entry(Profile *profile, uint32_t address) {
    if (!is_in_memory(profile, address))
        return;

    profile->entries[address & ~1U] = true;
    profile->entries[address | 1] = true;
}

static uint32_t routine_at(Profile *profile, uint32_t entry) {
    uint32_t number = number_of(&profile->routine_numbers, 0, entry);
    if (number == profile->routine_count) {
        APPEND(profile->routines, profile->routine_count, (ProfiledRoutine){.entry = entry});
        mark_entry(profile, entry);
    }
    return number;
}

static uint32_t site_at(Profile *profile, uint32_t address) {
    uint32_t routine = profile->innermost->running;
    uint32_t number = number_of(&profile->site_numbers, routine, address);
    if (number == profile->site_count)
        APPEND(profile->sites, profile->site_count,
               (ProfiledInstruction){routine, address, .quick_for = routine});

    if (is_in_memory(profile, address))
        profile->latest_sites[address] = (uint32_t)(number * sizeof(ProfiledInstruction));
    return number;
}

ALWAYS_INLINE void count_edge(Profile *profile, uint32_t edge, unsigned count) {
    profile->edges[edge].calls += count;
    profile->routines[profile->edges[edge].callee].calls += count;
}

static uint32_t count_calls(Profile *profile, uint32_t address, uint32_t callee, unsigned count) {
    uint32_t site = site_at(profile, address);
    uint32_t number = number_of(&profile->edge_numbers, site, callee);
    if (number == profile->edge_count)
        APPEND(profile->edges, profile->edge_count, (CallEdge){site, .callee = callee});

    profile->sites[site].latest_edge = number + 1;
    count_edge(profile, number, count);
    return number;
}

static ProfiledInstruction *charge(Profile *profile, uint32_t address, Cost cost) {
    uint32_t number = site_at(profile, address);
    add_cost(&profile->sites[number].cost, cost);
    add_cost(&profile->total, cost);
    return &profile->sites[number];
}

/* ---- The stack of activations ---- */

static size_t stack_height(const Profile *profile) {
    return (size_t)(profile->innermost + 1 - profile->stack);
}

static void grow_stack(Profile *profile) {
    size_t height = stack_height(profile);
    profile->stack = must_have(realloc(profile->stack, 2 * height * sizeof(Activation)));
    profile->innermost = profile->stack + height - 1;
    profile->stack_end = profile->stack + 2 * height;
}

ALWAYS_INLINE void enter(Profile *profile, uint32_t routine, uint32_t edge, uint64_t depth) {
    if (UNLIKELY(profile->innermost + 1 == profile->stack_end))
        grow_stack(profile);

    profile->innermost++;
    *profile->innermost = (Activation){.routine = routine,
                                       .edge = edge,
                                       .running = routine,
                                       .is_outermost = !profile->routines[routine].is_active,
                                       .depth = depth,
                                       .since = profile->total};
    profile->routines[routine].is_active = true;
}

/* For an outermost activation. */
static void settle(Profile *profile, Activation *activation) {
    Cost cost = {profile->total.steps - activation->since.steps,
                 profile->total.cycles - activation->since.cycles};
    activation->since = profile->total;
    add_cost(&profile->routines[activation->routine].inclusive, cost);
    if (activation->edge != NO_EDGE)
        add_cost(&profile->edges[activation->edge].cost, cost);
}

void profile_settle(Profile *profile) {
    for (Activation *each = profile->stack; each <= profile->innermost; each++) {
        if (each->is_outermost)
            settle(profile, each);
    }

    for (size_t i = 0; i < profile->routine_count; i++)
        profile->routines[i].own = (Cost){0};
    for (size_t i = 0; i < profile->site_count; i++)
        add_cost(&profile->routines[profile->sites[i].routine].own, profile->sites[i].cost);
}

ALWAYS_INLINE void leave(Profile *profile) {
    Activation *activation = profile->innermost;
    profile->innermost--;
    if (activation->is_outermost) {
        settle(profile, activation);
        profile->routines[activation->routine].is_active = false;
    }
}

ALWAYS_INLINE void unwind_to(Profile *profile, uint64_t depth) {
    while (profile->innermost->depth > depth)
        leave(profile);
}

/* A program that calls and never returns must not fill the host's memory. */
static void forget_with_machine(Profile *profile, uint64_t forgotten) {
    size_t kept = 0;
    for (size_t i = 0; i < stack_height(profile); i++) {
        if (profile->stack[i].is_outermost || profile->stack[i].depth >= forgotten)
            profile->stack[kept++] = profile->stack[i];
    }

    profile->innermost = profile->stack + kept - 1;
    profile->forgotten = forgotten;
}

/* Matches the machine's stack of calls.  Each frame that is new counts as `count` calls. */
static void follow_frames(Profile *profile, unsigned count) {
    const CallStack *calls = &profile->machine->calls;
    unwind_to(profile, calls_depth(calls));

    uint64_t depth = profile->innermost->depth;
    if (depth < calls->forgotten)
        depth = calls->forgotten;

    for (; depth < calls_depth(calls); depth++) {
        const CallFrame *frame = &calls->frames[depth - calls->forgotten];
        uint32_t callee = routine_at(profile, frame->entry);
        profile->routines[callee].is_vector |= frame_is_trap(frame);
        uint32_t edge = count_calls(profile, frame->site, callee, count);
        enter(profile, callee, edge, depth + 1);
    }

    if (calls->forgotten != profile->forgotten)
        forget_with_machine(profile, calls->forgotten);
}

static bool is_active_at_top_depth(const Profile *profile, uint32_t routine) {
    uint64_t depth = profile->innermost->depth;
    for (size_t i = stack_height(profile); i > 0 && profile->stack[i - 1].depth == depth; i--) {
        if (profile->stack[i - 1].routine == routine)
            return true;
    }
    return false;
}

/* Routines that tail-call each other in a ring take one activation each, however long it runs. */
static void follow_tail_call(Profile *profile, uint32_t address, uint32_t entry) {
    Activation *top = profile->innermost;
    if (entry == profile->routines[top->running].entry)
        return;

    uint32_t callee = routine_at(profile, entry);
    uint32_t edge = count_calls(profile, address, callee, 1);
    if (is_active_at_top_depth(profile, callee))
        top->running = callee;
    else
        enter(profile, callee, edge, top->depth);
}

/* ---- Observing ---- */

static bool has_set_cyc(const Step *step) {
    bool was_stopped =
        step->events & (EVENT_TRAP | EVENT_INTERRUPT) && step->access != ACCESS_FETCH;
    return step->instruction->effect == EFFECT_CPUSET &&
           step->instruction->operands.value == CONTROL_CYC && !was_stopped;
}

static void note_clocks(Profile *profile) {
    profile->time = session_time(profile->session);
    profile->cyc = profile->machine->state.cyc;
    profile->totalled_cyc = profile->cyc;
}

/* After a step that has been charged, and that did not end the run. */
static void follow_arrival(Profile *profile, uint32_t from) {
    const Machine *machine = profile->machine;
    if (calls_depth(&machine->calls) != profile->innermost->depth)
        follow_frames(profile, 1);
    else if (profile_is_entry(profile, machine->state.pc))
        follow_tail_call(profile, from, machine->state.pc);
}

static bool profile_step(void *context, const Step *step) {
    Profile *profile = context;
    const Machine *machine = profile->machine;
    if (machine_time(machine) != profile->time + 1)
        return false; /* a replay of what it has counted */

    const Instruction *instruction = step->instruction;
    uint32_t pc = machine->state.pc;
    uint32_t cycles = machine->state.cyc - profile->cyc;
    if (has_set_cyc(step))
        cycles = instruction->fetch_cycles;
    note_clocks(profile);

    if (step->events & EVENT_INTERRUPT) {
        follow_frames(profile, 1);
        charge(profile, pc, (Cost){0, cycles});
        return false;
    }

    ProfiledInstruction *site = charge(profile, instruction->address, (Cost){1, cycles});
    site->jumps += pc != instruction->operands.next;
    if (pc == 0)
        return false; /* the end, and no call of the start */

    if (step->events & EVENT_TRAP) /* it may have returned first */
        unwind_to(profile, calls_depth(&machine->calls) - 1);
    follow_arrival(profile, instruction->address);
    return false;
}

/* ---- The usual step, which has no events ---- */

/* What every step needs.  It is a local of the loop's, so that it can stay in registers. */
typedef struct {
    Profile *profile;
    const Machine *machine;
    const uint32_t *latest_sites;
    const bool *entries;
} ProfiledRun;

ALWAYS_INLINE ProfiledInstruction *usual_site_at(const ProfiledRun *run, uint32_t address) {
    Profile *profile = run->profile;
    ProfiledInstruction *site =
        (ProfiledInstruction *)((char *)profile->sites + run->latest_sites[address]);
    if (UNLIKELY(site->quick_for != profile->innermost->running)) {
        uint32_t number = site_at(profile, address);
        site = profile->sites + number;
    }
    return site;
}

/* Adds the usual steps up to `time` to the total, as they do not do that one by one. */
ALWAYS_INLINE void update_total(Profile *profile, uint64_t time) {
    add_cost(&profile->total, (Cost){time - profile->time, profile->cyc - profile->totalled_cyc});
    profile->time = time;
    profile->totalled_cyc = profile->cyc;
}

static inline bool profile_unusual_step(void *context, const Step *step) {
    const ProfiledRun *run = context;
    Profile *profile = run->profile;
    update_total(profile, machine_time(profile->machine) - 1);
    return profile_step(profile, step);
}

/* Nearly always it goes where it went last time. */
ALWAYS_INLINE void follow_usual_call(Profile *profile, const ProfiledInstruction *site) {
    const Machine *machine = profile->machine;
    if (UNLIKELY(site->latest_edge == 0 || machine->calls.forgotten != profile->forgotten)) {
        follow_arrival(profile, site->address);
        return;
    }

    uint32_t edge = site->latest_edge - 1;
    uint32_t callee = profile->edges[edge].callee;
    if (UNLIKELY(profile->routines[callee].entry != machine->state.pc)) {
        follow_arrival(profile, site->address);
        return;
    }

    count_edge(profile, edge, 1);
    enter(profile, callee, edge, calls_depth(&machine->calls));
}

ALWAYS_INLINE void follow_usual_return(Profile *profile, uint32_t from) {
    const Machine *machine = profile->machine;
    uint64_t depth = calls_depth(&machine->calls);
    if (UNLIKELY(depth >= profile->innermost->depth)) {
        follow_arrival(profile, from);
        return;
    }

    unwind_to(profile, depth);
    if (UNLIKELY(depth != profile->innermost->depth))
        follow_frames(profile, 1);
}

/* Does what profile_step would, but may leave the total behind. */
ALWAYS_INLINE bool profile_usual_step(void *context, const Step *step, Effect effect,
                                      unsigned traits) {
    if (traits & NEEDS_CARE)
        return profile_unusual_step(context, step);

    const ProfiledRun *run = context;
    Profile *profile = run->profile;
    const Machine *machine = run->machine;
    const Instruction *instruction = step->instruction;
    uint32_t pc = machine->state.pc, cyc = machine->state.cyc;
    ProfiledInstruction *site = usual_site_at(run, instruction->address);
    add_cost(&site->cost, (Cost){1, cyc - profile->cyc});
    profile->cyc = cyc;
    if (traits & (JUMPS | FIXED_TARGET))
        site->jumps += pc != instruction->operands.next;

    if (effect == EFFECT_CALL || effect == EFFECT_CALL_REGISTER) {
        update_total(profile, machine_time(machine));
        follow_usual_call(profile, site);
    } else if ((traits & JUMPS) && !(traits & FIXED_TARGET)) {
        update_total(profile, machine_time(machine));
        follow_usual_return(profile, instruction->address);
    } else if (UNLIKELY(run->entries[pc])) {
        update_total(profile, machine_time(machine));
        follow_tail_call(profile, instruction->address, pc);
    }
    return false;
}

static unsigned run_profiled(void *context, uint64_t limit) {
    Profile *profile = context;
    Machine *machine = profile->machine;

    /* In a replay, or just after a step to the end, which it has not followed. */
    bool is_behind = calls_depth(&machine->calls) != profile->innermost->depth ||
                     machine->calls.forgotten != profile->forgotten;
    if (machine_time(machine) != profile->time || is_behind)
        return machine_observe(machine, limit, profile_step, profile);

    ProfiledRun run = {profile, machine, profile->latest_sites, profile->entries};
    unsigned events =
        observe(machine, limit, &(Step){0}, profile_usual_step, profile_unusual_step, &run);
    update_total(profile, machine_time(machine));
    return events;
}

/* ---- Starting and ending ---- */

/* A future that the user gives up stays counted, but its calls are no longer under way. */
static void follow_change(void *context, bool is_edit) {
    Profile *profile = context;
    uint64_t now = session_time(profile->session);
    bool has_gone_back = now < profile->time;
    if (has_gone_back && is_edit)
        return; /* a replay */

    while (has_gone_back && profile->innermost > profile->stack)
        leave(profile);
    follow_frames(profile, has_gone_back ? 0 : 1);
    note_clocks(profile);
}

/* So that a tail call is known for one even before anything has called its routine. */
static void find_entries(Profile *profile, const SmalDebugTable *table) {
    for (size_t i = 0; i < table->symbol_count; i++) {
        if (table->symbols[i].exported && table->symbols[i].kind == SMAL_SYMBOL_LABEL)
            mark_entry(profile, table->symbols[i].value.offset);
    }

    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        if (span->kind != SMAL_SPAN_CODE)
            continue;

        for (uint32_t at = 0; at < span->size;) {
            Instruction instruction =
                machine_instruction_at(profile->machine, span->start.offset + at);
            if (instruction.effect == EFFECT_CALL)
                mark_entry(profile, instruction.operands.value);
            at += instruction.operands.length;
        }
    }
}

Profile *profile_create(Session *session) {
    Profile *profile = allocate(1, sizeof *profile);
    profile->session = session;
    profile->machine = session->machine;
    size_t size = session->machine->memory.size;
    profile->entries = allocate(size, sizeof *profile->entries);
    profile->latest_sites = allocate(size, sizeof *profile->latest_sites);
    find_entries(profile, &session->program->table);

    uint32_t first = routine_at(profile, 0);
    profile->routines[first].calls = 1;
    profile->routines[first].is_active = true;
    profile->stack = allocate(1, sizeof(Activation));
    profile->innermost = profile->stack;
    profile->stack_end = profile->stack + 1;
    *profile->innermost =
        (Activation){.routine = first, .edge = NO_EDGE, .running = first, .is_outermost = true};

    note_clocks(profile);
    charge(profile, 0, (Cost){0, profile->cyc}); /* the first fetch */
    profile->sites[0].quick_for = NO_ROUTINE;

    session_add_observer(session, (Observer){profile_step, profile, .after_change = follow_change,
                                             .run_alone = run_profiled});
    return profile;
}

void profile_free(Profile *profile) {
    if (!profile)
        return;

    session_remove_observer(profile->session,
                            &(Observer){.after_step = profile_step, .context = profile});
    numbering_free(&profile->routine_numbers);
    numbering_free(&profile->site_numbers);
    numbering_free(&profile->edge_numbers);
    free(profile->routines);
    free(profile->sites);
    free(profile->edges);
    free(profile->entries);
    free(profile->latest_sites);
    free(profile->stack);
    free(profile);
}

Phrase name_profiled(const Lookup *lookup, const ProfiledRoutine *routine) {
    if (routine->entry == 0)
        return phrase_of("(start)");
    if (!routine->is_vector || label_at(lookup, routine->entry))
        return name_address(lookup, routine->entry);
    if (routine->entry == VECTOR_KEYBOARD)
        return phrase_of("(interrupt)");
    return phrase_of("(trap-#%02X)", routine->entry);
}
