/* Which loop is not ending.
 *
 * Only routines that have yet to return can be stuck, so only their jumps back are noted.  A loop
 * is *going* if its routine is now inside it, and its present round is not much longer than the
 * others were.  The outermost loop that is going is the one: those inside it must have ended each
 * time.
 *
 * A recursion is one call that is under way many times over, and has not been seen to return.
 *
 * A return that goes astray can make a loop too, across several routines, and leave calls behind
 * that look like a recursion.  So such jumps are counted apart. */
#include "debugger/diagnosis/loop_study.h"

#include "base/numbers.h"

enum {
    ROUND_TOLERANCE = 4,
    LEAST_RECURSION = 16,
    LEAST_SHORTCUTS = 16,
    FRAMES_TO_COMPARE = 32,
    LARGEST_RECORD = 1024,
    /* Inside a recursion, a loop must have filled this part of the time to be blamed instead. */
    LOOP_SHARE = 4
};

/* ---- Recursion ---- */

static const CallFrame *most_repeated_call(const LoopStudy *study, const Backtrace *backtrace) {
    size_t count = (size_t)lesser(backtrace->frame_count, FRAMES_TO_COMPARE);
    const CallFrame *chosen = NULL;
    size_t most = 0;

    for (size_t level = 0; level < count; level++) {
        const CallFrame *frame = backtrace_frame(backtrace, level);
        size_t repeats = 0;
        for (size_t other = 0; other < count; other++)
            repeats += backtrace_frame(backtrace, other)->site == frame->site;

        if (repeats > most && !frame_is_trap(frame) &&
            code_owner(study->session, study->lookup, frame->site) == OWNER_USER) {
            most = repeats;
            chosen = frame;
        }
    }
    return chosen;
}

static void note_recursion(LoopStudy *study, const Backtrace *backtrace) {
    const CallFrame *call = most_repeated_call(study, backtrace);
    if (!call)
        return;

    Loop *recursion = &study->recursion;
    for (size_t i = 0; i < backtrace->frame_count; i++) {
        if (backtrace->frames[i].site != call->site)
            continue;

        uint32_t callers_depth = (uint32_t)(backtrace->forgotten + i);
        if (recursion->rounds == 0)
            study->recursion_depths[0] = callers_depth + 1;
        study->recursion_depths[1] = callers_depth;
        recursion->rounds++;
    }

    recursion->closing = call->site;
    recursion->entry = call->entry;
    recursion->began_sooner = backtrace->forgotten > 0;
    if (recursion->rounds >= LEAST_RECURSION)
        recursion->kind = LOOP_RECURSES;
}

static bool has_filled_stack(const Session *session) {
    const Failure *failure = &session->progress.failure;
    return failure->kind == FAILURE_TRAP && failure->trap.access == ACCESS_STORE &&
           failure->trap.address - session->machine->memory.size < LARGEST_RECORD;
}

LoopStudy *loop_study_create(const Session *session, const Lookup *lookup,
                             const Backtrace *backtrace, uint64_t end, Loop *loop) {
    LoopStudy *study = allocate(1, sizeof *study);
    study->session = session;
    study->lookup = lookup;
    study->loop = loop;
    study->end = end;
    study->has_filled_stack = has_filled_stack(session);
    study->depth = UINT32_MAX;
    note_recursion(study, backtrace);
    return study;
}

/* ---- Jumps back ---- */

static JumpBack *find_jump(LoopStudy *study, const PastStep *step) {
    for (size_t i = study->jump_count; i-- > 0;) {
        if (study->jumps[i].depth != step->depth)
            break;
        if (study->jumps[i].target == step->next_pc)
            return &study->jumps[i];
    }

    if (study->jump_count == MAX_JUMPS_BACK)
        return NULL;

    JumpBack *jump = &study->jumps[study->jump_count++];
    *jump = (JumpBack){.depth = step->depth,
                       .target = step->next_pc,
                       .latest = step->time,
                       .earliest = step->time};
    return jump;
}

static bool is_going(const LoopStudy *study, const JumpBack *jump) {
    return jump->count >= 2 && study->end - jump->latest <= ROUND_TOLERANCE * jump->longest_round;
}

/* Once the reading leaves a routine, only the loops that it is now inside need be kept. */
static void leave_routine(LoopStudy *study) {
    size_t kept = 0;
    for (size_t i = 0; i < study->jump_count; i++) {
        const JumpBack *jump = &study->jumps[i];
        bool is_inside = jump->target <= study->position && study->position <= jump->farthest;
        if (jump->depth != study->depth || (is_inside && jump->count > 0))
            study->jumps[kept++] = *jump;
    }
    study->jump_count = kept;
}

static void count_round(JumpBack *jump, const PastStep *step) {
    jump->count++;
    jump->longest_round = greater(jump->longest_round, jump->earliest - step->time);
    jump->earliest = step->time;
}

static bool follows_call(const Machine *machine, uint32_t address) {
    for (uint32_t length = 2; length <= 4; length += 2) {
        Instruction before = machine_instruction_at(machine, address - length);
        bool calls = before.effect == EFFECT_CALL || before.effect == EFFECT_CALL_REGISTER;
        if (calls && before.operands.next == address)
            return true;
    }
    return false;
}

/* A jump table's jumps and tail calls do not. */
static bool goes_astray(const LoopStudy *study, const PastStep *step) {
    if (step->depth_after < step->depth || follows_call(study->session->machine, step->next_pc))
        return true;
    return code_owner(study->session, study->lookup, step->next_pc) != OWNER_USER &&
           monitor_call_of(study->lookup, step).routine == ROUTINE_UNKNOWN;
}

static void note_stray_jump(LoopStudy *study, const PastStep *step) {
    JumpBack *stray = &study->stray;
    bool unwinds = step->depth_after < step->depth;
    if (unwinds && step->next_pc - step->ended_site <= MAX_INLINE_DATA &&
        step->next_pc > step->ended_site)
        return;

    if (stray->count == 0 && goes_astray(study, step))
        *stray = (JumpBack){.depth = step->depth,
                            .target = step->next_pc,
                            .farthest = step->address,
                            .is_by_value = true,
                            .latest = step->time,
                            .earliest = step->time};
    if (step->address == stray->farthest && step->next_pc == stray->target)
        count_round(stray, step);
}

bool note_jump_back(void *context, const PastStep *step) {
    LoopStudy *study = context;
    /* One that has used up the stack is at fault, even if some of its calls did return. */
    if (step->depth_after < step->depth && step->ended_site == study->recursion.closing &&
        !study->has_filled_stack)
        study->recursion_returns = true;
    if (step->owner == OWNER_USER && step->has_run && effect_jumps_by_value(step->effect) &&
        !past_step_calls(step))
        note_stray_jump(study, step);
    if (!step->is_live || step->owner == OWNER_SYSTEM)
        return true;

    bool stays = step->has_run && step->depth_after == step->depth;
    if (step->depth != study->depth) {
        leave_routine(study);
        study->depth = step->depth;
        study->position = step->address;
    }

    if (!stays || step->next_pc > step->address || step->next_pc == 0 ||
        code_owner(study->session, study->lookup, step->next_pc) == OWNER_SYSTEM)
        return true;

    JumpBack *jump = find_jump(study, step);
    if (!jump)
        return true;

    if (step->address > jump->farthest && jump->count >= LEAST_SHORTCUTS) {
        jump->shortcut = jump->farthest;
        jump->shortcut_rounds = jump->count;
    }

    count_round(jump, step);
    if (step->address > jump->farthest) {
        jump->farthest = step->address;
        jump->is_by_value = effect_jumps_by_value(step->effect);
    }
    return true;
}

/* ---- The choice ---- */

static bool is_outside(const JumpBack *one, const JumpBack *other) {
    if (one->depth != other->depth)
        return one->depth < other->depth;
    return one->target < other->target;
}

static const JumpBack *outermost_going(const LoopStudy *study) {
    const JumpBack *chosen = NULL;
    for (size_t i = 0; i < study->jump_count; i++) {
        const JumpBack *jump = &study->jumps[i];
        if (is_going(study, jump) && jump->latest > study->must_turn_after &&
            (!chosen || is_outside(jump, chosen)))
            chosen = jump;
    }
    return chosen;
}

/* A loop may have run and ended in the earlier rounds of one around it. */
static uint64_t start_of_present_run(const LoopStudy *study, const JumpBack *loop) {
    uint64_t start = loop->earliest;
    for (size_t i = 0; i < study->jump_count; i++) {
        const JumpBack *jump = &study->jumps[i];
        if (jump->depth == loop->depth && is_outside(jump, loop))
            start = greater(start, jump->latest + 1);
    }
    return start;
}

/* The loop does end, but its routine's return comes back into it. */
static bool is_entered_astray(const LoopStudy *study, const JumpBack *loop) {
    const JumpBack *stray = &study->stray;
    return loop && stray->depth == loop->depth && stray->farthest > loop->farthest &&
           stray->target >= loop->target && stray->target <= loop->farthest;
}

bool choose_loop(LoopStudy *study, uint64_t earliest) {
    leave_routine(study);
    const JumpBack *jump = outermost_going(study);
    uint64_t start = jump ? start_of_present_run(study, jump) : study->end;

    bool is_brief = (study->end - start) * LOOP_SHARE < study->end - earliest;
    bool often_strays = is_brief && study->stray.count >= LEAST_RECURSION;
    if ((often_strays || is_entered_astray(study, jump)) && is_going(study, &study->stray)) {
        jump = &study->stray;
        start = jump->earliest;
    } else if (is_brief && study->recursion.kind != LOOP_NONE && !study->recursion_returns) {
        *study->loop = study->recursion;
        study->loop->since = earliest;
        study->least_depth = study->recursion_depths[0];
        study->most_depth = study->recursion_depths[1];
        return true;
    }
    if (!jump)
        return false;

    *study->loop = (Loop){.kind = jump->is_by_value ? LOOP_JUMPS_BACK : LOOP_BRANCHES,
                          .closing = jump->farthest,
                          .entry = jump->target,
                          .since = start - 1,
                          .began_sooner = earliest > 0 && start - earliest <= jump->longest_round};
    if (jump->is_by_value)
        study->loop->rounds = jump->count;
    if (!jump->is_by_value && jump->shortcut_rounds > jump->count / 2) {
        study->loop->shortcut = jump->shortcut;
        study->loop->shortcut_rounds = jump->shortcut_rounds;
    }
    study->least_depth = jump->depth;
    study->most_depth = jump->depth;
    return true;
}
