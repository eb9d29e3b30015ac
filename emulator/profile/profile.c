/* Each step is charged to its instruction and to the routine that is running.  To know which that
 * is, the profile keeps a stack of activations, one for each routine that has not returned.
 *
 * A call or a trap deepens the machine's own stack of calls, and pushes an activation here.  A tail
 * call reaches a routine's entry with no change of depth.  It also pushes an activation, at the
 * same depth as the one below, and a single return then ends them both.
 *
 * An activation notes the total cost when it starts, so its inclusive cost is what the total has
 * grown by when it ends.  Only a routine's outermost activation counts, or recursion would count
 * the same steps many times. */
#include "profile/profile.h"

#include <stdlib.h>

#define NO_EDGE UINT32_MAX

/* A routine that has not returned.  Those that tail calls entered share their caller's depth. */
typedef struct Activation {
    uint32_t routine, edge;
    uint32_t running; /* differs from `routine` after a tail call of one below at the same depth */
    bool is_outermost;
    uint64_t depth;
    Cost since;
} Activation;

/* Routines, sites and edges */

static bool is_in_memory(const Profile *profile, uint32_t address) {
    return address < profile->session->machine->memory.size;
}

bool profile_is_entry(const Profile *profile, uint32_t address) {
    if (!is_in_memory(profile, address))
        return false;
    return (profile->entries[address / 16] >> (address / 2 % 8)) & 1;
}

static void mark_entry(Profile *profile, uint32_t address) {
    if (is_in_memory(profile, address))
        profile->entries[address / 16] |= (uint8_t)(1U << address / 2 % 8);
}

static uint32_t routine_at(Profile *profile, uint32_t entry) {
    uint32_t number = number_of(&profile->routine_numbers, 0, entry);
    if (number == profile->routine_count) {
        APPEND(profile->routines, profile->routine_count, (ProfiledRoutine){.entry = entry});
        mark_entry(profile, entry);
    }
    return number;
}

static Activation *innermost(const Profile *profile) {
    return &profile->stack[profile->height - 1];
}

static uint32_t site_at(Profile *profile, uint32_t address) {
    uint32_t routine = innermost(profile)->running;
    uint32_t number = number_of(&profile->site_numbers, routine, address);
    if (number == profile->site_count)
        APPEND(profile->sites, profile->site_count,
               (ProfiledInstruction){routine, .address = address});
    return number;
}

static uint32_t count_calls(Profile *profile, uint32_t address, uint32_t callee, unsigned count) {
    uint32_t site = site_at(profile, address);
    uint32_t number = number_of(&profile->edge_numbers, site, callee);
    if (number == profile->edge_count)
        APPEND(profile->edges, profile->edge_count, (CallEdge){site, .callee = callee});

    profile->edges[number].calls += count;
    profile->routines[callee].calls += count;
    return number;
}

static ProfiledInstruction *charge(Profile *profile, uint32_t address, Cost cost) {
    uint32_t number = site_at(profile, address);
    ProfiledInstruction *site = &profile->sites[number];
    add_cost(&site->cost, cost);
    add_cost(&profile->routines[site->routine].own, cost);
    add_cost(&profile->total, cost);
    return site;
}

/* The stack of activations */

static void enter(Profile *profile, uint32_t routine, uint32_t edge, uint64_t depth) {
    if (profile->height == profile->capacity) {
        profile->capacity = 2 * profile->capacity + 64;
        profile->stack = must_have(realloc(profile->stack, profile->capacity * sizeof(Activation)));
    }

    profile->stack[profile->height] =
        (Activation){.routine = routine,
                     .edge = edge,
                     .running = routine,
                     .is_outermost = !profile->routines[routine].is_active,
                     .depth = depth,
                     .since = profile->total};
    profile->height++;
    profile->routines[routine].is_active = true;
}

static void settle(Profile *profile, Activation *activation) {
    if (!activation->is_outermost)
        return;

    Cost cost = {profile->total.steps - activation->since.steps,
                 profile->total.cycles - activation->since.cycles};
    activation->since = profile->total;
    add_cost(&profile->routines[activation->routine].inclusive, cost);
    if (activation->edge != NO_EDGE)
        add_cost(&profile->edges[activation->edge].cost, cost);
}

void profile_settle(Profile *profile) {
    for (size_t i = 0; i < profile->height; i++)
        settle(profile, &profile->stack[i]);
}

static void leave(Profile *profile) {
    Activation *activation = innermost(profile);
    profile->height--;
    settle(profile, activation);
    profile->routines[activation->routine].is_active = !activation->is_outermost;
}

static void unwind_to(Profile *profile, uint64_t depth) {
    while (innermost(profile)->depth > depth)
        leave(profile);
}

/* A program that calls and never returns must not fill the host's memory. */
static void forget_with_machine(Profile *profile, uint64_t forgotten) {
    size_t kept = 0;
    for (size_t i = 0; i < profile->height; i++) {
        if (profile->stack[i].is_outermost || profile->stack[i].depth >= forgotten)
            profile->stack[kept++] = profile->stack[i];
    }

    profile->height = kept;
    profile->forgotten = forgotten;
}

/* Matches the machine's stack of calls.  Each frame that is new counts as `count` calls. */
static void follow_frames(Profile *profile, unsigned count) {
    const CallStack *calls = &profile->session->machine->calls;
    unwind_to(profile, calls_depth(calls));

    uint64_t depth = innermost(profile)->depth;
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
    uint64_t depth = innermost(profile)->depth;
    for (size_t i = profile->height; i > 0 && profile->stack[i - 1].depth == depth; i--) {
        if (profile->stack[i - 1].routine == routine)
            return true;
    }
    return false;
}

/* Routines that tail-call each other in a ring take one activation each, however long it runs. */
static void follow_tail_call(Profile *profile, uint32_t address, uint32_t entry) {
    uint32_t callee = routine_at(profile, entry);
    Activation *top = innermost(profile);
    if (callee == top->running)
        return;

    uint32_t edge = count_calls(profile, address, callee, 1);
    if (is_active_at_top_depth(profile, callee))
        top->running = callee;
    else
        enter(profile, callee, edge, top->depth);
}

/* Observing */

static bool has_set_cyc(const Step *step) {
    bool was_stopped =
        step->events & (EVENT_TRAP | EVENT_INTERRUPT) && step->access != ACCESS_FETCH;
    return step->instruction->effect == EFFECT_CPUSET &&
           step->instruction->operands.value == CONTROL_CYC && !was_stopped;
}

static void note_clocks(Profile *profile) {
    profile->time = session_time(profile->session);
    profile->cyc = profile->session->machine->state.cyc;
}

static bool profile_step(void *context, const Step *step) {
    Profile *profile = context;
    const Machine *machine = profile->session->machine;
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
    if (calls_depth(&machine->calls) != innermost(profile)->depth)
        follow_frames(profile, 1);
    else if (profile_is_entry(profile, pc))
        follow_tail_call(profile, instruction->address, pc);
    return false;
}

/* A future that the user gives up stays counted, but its calls are no longer under way. */
static void follow_change(void *context, bool is_edit) {
    Profile *profile = context;
    uint64_t now = session_time(profile->session);
    bool has_gone_back = now < profile->time;
    if (has_gone_back && is_edit)
        return; /* a replay */

    while (has_gone_back && profile->height > 1)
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
                machine_instruction_at(profile->session->machine, span->start.offset + at);
            if (instruction.effect == EFFECT_CALL)
                mark_entry(profile, instruction.operands.value);
            at += instruction.operands.length;
        }
    }
}

Profile *profile_create(Session *session) {
    Profile *profile = allocate(1, sizeof *profile);
    profile->session = session;
    profile->entries = allocate(session->machine->memory.size / 16 + 1, 1);
    find_entries(profile, &session->program->table);

    enter(profile, routine_at(profile, 0), NO_EDGE, 0);
    profile->routines[0].calls = 1;
    note_clocks(profile);
    charge(profile, 0, (Cost){0, profile->cyc}); /* the first fetch */

    session_add_observer(session, (Observer){profile_step, profile, .after_change = follow_change});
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
