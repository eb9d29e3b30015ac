/* The branches that should end a loop.  The loop's *body* is the instructions that it really ran.
 * An exit is a branch of the body that always went one way, and whose other way can lead, by the
 * program's text, to a return or out of the loop without meeting the body again. */
#include "debugger/diagnosis/loop_study.h"

#include "base/numbers.h"

enum { MAX_LOOKAHEAD = 128 }; /* instructions */

/* ---- The body ---- */

/* The address's own slot, or else the free one that it would take. */
static size_t slot_of(const LoopStudy *study, uint32_t address) {
    size_t slot = address / 2 % LOOP_SITE_SLOTS;
    while (study->sites[slot].is_used && study->sites[slot].address != address)
        slot = (slot + 1) % LOOP_SITE_SLOTS;
    return slot;
}

static bool is_in_body(const LoopStudy *study, uint32_t address) {
    return study->sites[slot_of(study, address)].is_used;
}

bool is_step_of_loop(const LoopStudy *study, const PastStep *step) {
    return step->is_live && step->has_run && step->owner != OWNER_SYSTEM &&
           step->depth >= study->least_depth && step->depth <= study->most_depth;
}

static void note_site(LoopStudy *study, const PastStep *step) {
    LoopSite *site = &study->sites[slot_of(study, step->address)];
    if (!site->is_used && study->site_count == LOOP_SITE_SLOTS / 2) {
        study->loop->may_have_other_exits = true;
        return;
    }

    study->site_count += !site->is_used;
    site->is_used = true;
    site->address = step->address;
    if (step->next_pc == step->operands.next)
        site->has_gone_on = true;
    else
        site->has_jumped = true;
}

bool note_loop_body(void *context, const PastStep *step) {
    LoopStudy *study = context;
    Loop *loop = study->loop;
    if (step->depth < study->least_depth) {
        loop->since = step->time;
        return false;
    }
    if (!is_step_of_loop(study, step))
        return true;

    /* What comes before the loop's first round is no part of it. */
    bool goes_round = step->next_pc == loop->entry && step->address >= loop->entry;
    if (loop->kind != LOOP_RECURSES && step->address < loop->entry && loop->rounds > 0 &&
        !is_in_body(study, step->address)) {
        loop->since = step->time;
        return false;
    }

    if (loop->kind != LOOP_RECURSES && goes_round)
        loop->rounds++;

    if (study->site_count == 0 || step->address < loop->first)
        loop->first = step->address;
    loop->last = (uint32_t)greater(loop->last, step->address);
    note_site(study, step);
    return true;
}

/* ---- The way that a branch did not take ---- */

typedef struct {
    uint32_t addresses[MAX_LOOKAHEAD];
    size_t count;
} Lookahead;

static void look_at(Lookahead *ahead, uint32_t address) {
    for (size_t i = 0; i < ahead->count; i++) {
        if (ahead->addresses[i] == address)
            return;
    }
    if (ahead->count < MAX_LOOKAHEAD)
        ahead->addresses[ahead->count++] = address;
}

static bool is_recursive_call(const Loop *loop, const Instruction *instruction) {
    return loop->kind == LOOP_RECURSES && instruction->effect == EFFECT_CALL &&
           instruction->operands.value == loop->entry;
}

/* EXIT is address 0. */
static bool leaves_for_good(const Instruction *instruction) {
    if (instruction->effect == EFFECT_CONSTANT)
        return instruction->written == 1 && instruction->operands.value == 0;
    if (instruction->effect == EFFECT_CALL || instruction->effect == EFFECT_CALL_REGISTER)
        return false;
    return instruction->traits & JUMPS && !(instruction->traits & FIXED_TARGET);
}

static bool can_lead_out(const LoopStudy *study, uint32_t start) {
    Lookahead ahead = {{start}, 1};
    for (size_t i = 0; i < ahead.count; i++) {
        uint32_t address = ahead.addresses[i];
        Instruction instruction = machine_instruction_at(study->session->machine, address);
        if (is_in_body(study, address) || is_recursive_call(study->loop, &instruction))
            continue;
        if (address < study->loop->first || leaves_for_good(&instruction) ||
            code_owner(study->session, study->lookup, address) != OWNER_USER)
            return true;

        if (instruction.traits & FIXED_TARGET && instruction.effect != EFFECT_CALL)
            look_at(&ahead, instruction.operands.value);
        if (instruction.effect != EFFECT_JUMP)
            look_at(&ahead, instruction.operands.next);
    }
    return ahead.count == MAX_LOOKAHEAD;
}

/* ---- The exits ---- */

static void add_exit(Loop *loop, const LoopSite *site) {
    size_t place = loop->exit_count;
    while (place > 0 && loop->exits[place - 1].branch > site->address)
        place--;

    if (loop->exit_count == MAX_LOOP_EXITS)
        loop->may_have_other_exits = true;
    else
        loop->exit_count++;
    if (place == MAX_LOOP_EXITS)
        return;

    for (size_t i = loop->exit_count - 1; i > place; i--)
        loop->exits[i] = loop->exits[i - 1];
    loop->exits[place] = (LoopExit){.branch = site->address, .is_always_taken = site->has_jumped};
}

static void consider_site(LoopStudy *study, const LoopSite *site) {
    Loop *loop = study->loop;
    Instruction branch = machine_instruction_at(study->session->machine, site->address);
    bool is_table = branch.effect == EFFECT_BTRUNC || branch.effect == EFFECT_JUMP_REGISTER ||
                    branch.effect == EFFECT_LOAD_PC;
    if (is_table)
        loop->may_have_other_exits = true;
    if ((branch.traits & BRANCHES) != BRANCHES || site->has_jumped == site->has_gone_on)
        return;

    if (can_lead_out(study, site->has_jumped ? branch.operands.next : branch.operands.value))
        add_exit(loop, site);
}

void find_loop_exits(LoopStudy *study) {
    for (size_t slot = 0; slot < LOOP_SITE_SLOTS; slot++) {
        if (study->sites[slot].is_used)
            consider_site(study, &study->sites[slot]);
    }
}
