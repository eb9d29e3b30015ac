/* What the checker does at every step.  It is compiled into the observed loop, once for each
 * effect, so whatever is usual is inline here, and the other parts are called only for what is not.
 */
#include "checks/parts.h"

#include "checks/provenance_step.h"
#include "machine/engine/observed.h"

/* A rise and the fall that undoes it cancel out, so that neither is blamed for another's fault. */
ALWAYS_INLINE void note_stack_move(ShadowCall *call, const Step *step, uint32_t stack) {
    unsigned count = call->stack_move_count;
    if (count > 0 && stack < step->old_register &&
        stack == call->stack_moves[count - 1].old_value) {
        call->stack_move_count = count - 1;
        return;
    }

    if (count < MAX_STACK_MOVES)
        count++;
    call->stack_move_count = count;
    call->stack_moves[count - 1] = (StackMove){step->instruction->address, step->old_register};
}

ALWAYS_INLINE void note_register_write(Checker *checker, const Step *step, unsigned traits) {
    const Instruction *instruction = step->instruction;
    ShadowCall *call = checker->call;
    unsigned number = instruction->written;
    if (!(call->written & instruction->writes))
        call->first_writers[number] = instruction->address;
    call->last_writers[number] = instruction->address;
    call->written |= instruction->writes;

    if (number == 1 && traits & USES_MEMORY) {
        call->link_source = LINK_FROM_LOAD;
        call->link_load_address = step->address & ~3U;
        call->link_load_used_stack = instruction->operands.b == 2;
    } else if (number == 1) {
        call->link_source = LINK_FROM_OTHER;
    } else if (number == 2) {
        uint32_t stack = checker->machine->state.r[2];
        bool is_set = traits & USES_MEMORY || !(instruction->reads & 1U << 2);
        note_stack_move(call, step, stack);
        if (traits & SETS_FLAGS && !is_set && checker->stack_base && !checker->has_own_stack)
            checker->flags_provenance = provenance_of_site(KIND_STACK_MOVE, instruction->address);
        if (UNLIKELY(is_set || stack < checker->stack_base || stack > checker->stack_high))
            check_stack_pointer(checker, step, is_set);
    }
}

/* Nearly every store to the stack is to a routine's own record, over what nobody still wants. */
ALWAYS_INLINE void note_record_store(Checker *checker, const Step *step, uint32_t site) {
    const ShadowCall *call = checker->call;
    RecordWord *word = &checker->records[step->address / 4];
    uint32_t field = checker->fields[step->instruction->address / 2];

    bool is_free = word->owner == call->serial ? word->field == field
                                               : word->owner == 0 || word->depth >= call->depth;
    bool is_in_record = step->instruction->operands.b == 2 && step->address >= call->frame.stack;
    if (is_free && is_in_record && step->address % 4 == 0)
        take_record_word(word, call, site, field);
    else
        follow_record_store(checker, step);
}

ALWAYS_INLINE bool is_in_stack(const Checker *checker, uint32_t address) {
    if (address - checker->own_stack_start < checker->own_stack_size)
        return true;
    return checker->stack_base && address >= checker->stack_base && address < checker->heap_low;
}

/* Keeps track of where a routine saves things, and of who overwrites them. */
ALWAYS_INLINE void note_store(Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    ShadowCall *call = checker->call;
    unsigned number = instruction->operands.d;
    uint32_t address = step->address & ~3U, value = checker->machine->state.r[number];
    uint32_t site = user_site(checker, step);
    checker->writers[address / 4] = site;
    checker->word_provenances[address / 4] = checker->provenances[number];
    hash_store(&checker->loop, address, step->old_word, value);
    if (is_in_stack(checker, address))
        note_record_store(checker, step, site);

    if (value == call->frame.return_address)
        call->link_slot = address;

    bool is_first_save = 1U << number & KEPT_REGISTERS & ~(unsigned)(call->written | call->saved);
    if (UNLIKELY(is_first_save)) {
        call->saved |= (uint16_t)(1U << number);
        call->save_slots[number] = address;
    }

    if (UNLIKELY(address == call->callers_link_slot) && instruction->operands.b == 2) {
        call[-1].slot_breaking_call = call->frame.site;
        call[-1].slot_breaking_store = site;
    }

    if (UNLIKELY(call->monitor_site != NOWHERE) && instruction->operands.b == 2 &&
        address > checker->monitor_stack_high)
        checker->monitor_stack_high = address;
}

/* A load through R2 of what another routine put in this one's record. */
ALWAYS_INLINE bool may_load_argument(const Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    return step->instruction->operands.b == 2 && step->address >= call->frame.stack &&
           checker->records[step->address / 4].owner != call->serial;
}

ALWAYS_INLINE bool needs_access_check(const Checker *checker, const Step *step, bool stores) {
    const Instruction *instruction = step->instruction;
    Provenance base = checker->provenances[instruction->operands.b];
    if (!checker->needs_no_check[step->address / 4] || kind_of(base) == KIND_ODD_LOAD ||
        strays_from_block(checker, base, step->address))
        return true;
    if (!stores)
        return false;

    bool is_byte_work = checker->provenances[instruction->operands.d] == FROM_BYTE_WORK;
    return checker->tainted & instruction->reads || (step->address % 4 != 0 && !is_byte_work);
}

ALWAYS_INLINE void follow_memory(Checker *checker, const Step *step, Effect effect) {
    bool stores = effect == EFFECT_STORE || effect == EFFECT_STOREC;
    bool is_in_memory = step->address < checker->machine->memory.size;
    if (UNLIKELY(!is_in_memory || needs_access_check(checker, step, stores)))
        follow_access(checker, step);

    ShadowCall *call = checker->call;
    if (!stores && UNLIKELY(call->frame.stack - step->address - 1 < MAX_PUSHED_BYTES))
        call->reads_pushed_arguments |= checker->machine->state.r[2] >= call->frame.stack;

    if (is_in_memory && stores)
        note_store(checker, step);
    else if (is_in_memory && UNLIKELY(may_load_argument(checker, step)))
        follow_argument_load(checker, step);
}

ALWAYS_INLINE void follow_values(Checker *checker, const Step *step, Effect effect,
                                 unsigned traits) {
    const Instruction *instruction = step->instruction;
    unsigned flags = 1U << FLAGS, reads = instruction->reads;
    if (effect == EFFECT_STORE)
        reads &= 1U << instruction->operands.b; /* what is stored is only copied */
    if (traits & READS_FLAGS)
        reads |= flags;

    unsigned writes = 0;
    if (effect != EFFECT_STORE && (traits & BRANCHES) != BRANCHES)
        writes = instruction->writes | (traits & SETS_FLAGS ? flags : 0);

    if (!UNLIKELY(traits & NEEDS_CARE || checker->tainted & (reads | writes)))
        return;

    if (traits & NEEDS_CARE || checker->tainted & reads)
        follow_undefined(checker, step);
    else
        checker->tainted &= ~writes;
}

/* The call is not the outermost, there is room for it, and the machine has forgotten no more. */
ALWAYS_INLINE bool can_push_quickly(const Checker *checker) {
    return checker->call > checker->calls && checker->call < checker->last_call &&
           checker->machine->calls.forgotten == checker->forgotten_calls;
}

ALWAYS_INLINE bool needs_return_check(const Checker *checker, const Step *step,
                                      const ShadowCall *call) {
    if (call->written & KEPT_REGISTERS & ~(1U << 2) || call->blameless ||
        call->frame.site == CALLED_BY_USER)
        return true;
    if (step->instruction->effect == EFFECT_LOAD_PC && step->instruction->operands.b != 2)
        return true; /* it may be a throw */
    return checker->machine->state.r[2] != call->entry_registers[2];
}

ALWAYS_INLINE bool may_be_faulty_call(const Checker *checker, const Step *step, Effect effect) {
    /* It may be going to the return address that R1 was last given. */
    if (effect == EFFECT_CALL_REGISTER && (checker->call->link_source == LINK_FROM_CALL ||
                                           checker->machine->state.pc - checker->setters[1] <= 4))
        return true;
    return (effect == EFFECT_CALL || effect == EFFECT_CALL_REGISTER) &&
           step->instruction->written != 1;
}

/* Calls and returns between the user's own routines are done here. */
ALWAYS_INLINE void follow_jump(Checker *checker, const Step *step, Effect effect, CodeMarks marks) {
    const Machine *machine = checker->machine;
    ShadowCall *call = checker->call;
    bool is_users = !(marks & IS_SYSTEM_CODE) && call->monitor_site == NOWHERE;
    bool calls = effect == EFFECT_CALL || effect == EFFECT_CALL_REGISTER;

    if (calls && is_users && !(marks & FOLLOWS_PC_READ) && can_push_quickly(checker)) {
        note_call(checker, step);
        begin_shadow_call(checker, machine->calls.top - 1, calls_depth(&machine->calls), NOWHERE);
    } else if (can_return(effect) && is_users && machine->state.pc == call->frame.return_address) {
        if (needs_return_check(checker, step, call))
            check_return(checker, step);
        end_shadow_call(checker);
    } else if (effect != EFFECT_JUMP || marks & IS_SYSTEM_CODE) {
        follow_transfer(checker, step);
    } else if (UNLIKELY(marks & IS_ROUTINE)) {
        note_jump_to_routine(checker, step);
    }
}

ALWAYS_INLINE void follow_instruction(Checker *checker, const Step *step, Effect effect,
                                      unsigned traits) {
    uint32_t pc = checker->machine->state.pc;
    if (can_return(effect) && UNLIKELY(pc != checker->call->frame.return_address)) {
        check_stray_jump(checker, step);
        if (is_control_lost(checker))
            return;
    }

    if (effect == EFFECT_CALL_REGISTER && UNLIKELY(pc == 0))
        check_null_call(checker, step);
    if (UNLIKELY(may_be_faulty_call(checker, step, effect)))
        check_call(checker, step);

    follow_values(checker, step, effect, traits);
    if (traits & USES_MEMORY && (effect != EFFECT_STOREC || step->access != ACCESS_NONE))
        follow_memory(checker, step, effect);
    follow_provenance(checker, step, effect, traits);

    bool may_write = effect != EFFECT_STORE && (traits & BRANCHES) != BRANCHES;
    if (may_write && step->instruction->writes & (KEPT_REGISTERS | 1U << 1))
        note_register_write(checker, step, traits);

    CodeMarks marks = checker->code_marks[pc / 2];
    if (traits & JUMPS)
        follow_jump(checker, step, effect, marks);
    if (UNLIKELY(marks & NEEDS_ARRIVAL_CHECK))
        follow_arrival(checker, step, marks);
}

ALWAYS_INLINE bool resembles_noted(const LoopWatch *loop, const MachineState *state) {
    return state->pc == loop->noted.pc &&
           state->r[loop->telling_register] == loop->noted.r[loop->telling_register];
}

/* Every cycle has a backward jump, so states are noted and compared only after those. */
ALWAYS_INLINE void follow_cycle(Checker *checker, const Step *step) {
    const MachineState *state = &checker->machine->state;
    const LoopWatch *loop = &checker->loop;
    if (state->pc > step->instruction->address)
        return;

    if (UNLIKELY(checker->time >= loop->next_noting || resembles_noted(loop, state)))
        check_for_cycle(checker, step);
}

ALWAYS_INLINE bool check_usual_step(void *context, const Step *step, Effect effect,
                                    unsigned traits) {
    Checker *checker = context;
    checker->time++;
    follow_instruction(checker, step, effect, traits);
    if (traits & (JUMPS | FIXED_TARGET))
        follow_cycle(checker, step);
    return checker->has_news;
}

bool check_step(void *context, const Step *step) {
    Checker *checker = context;
    if (machine_time(checker->machine) != checker->time + 1 || checker->is_stale)
        return false; /* a replay of what it has seen */

    checker->time++;
    checker->wants_stop = false;
    checker->has_news = false;
    if (is_control_lost(checker)) {
        follow_lost_step(checker, step);
    } else if (step->events & (EVENT_TRAP | EVENT_INTERRUPT)) {
        follow_trap(checker, step);
    } else {
        follow_instruction(checker, step, step->instruction->effect, step->instruction->traits);
    }

    const MachineState *state = &checker->machine->state;
    if (step->events & EVENT_SPIN || state->pc == 0 || machine_hears_keyboard(state))
        restart_loop_watch(checker);
    follow_cycle(checker, step);
    return checker->wants_stop;
}

static bool check_unusual_step(void *context, const Step *step) {
    const Checker *checker = context;
    bool wants_stop = check_step(context, step);
    return wants_stop || checker->has_news;
}

unsigned run_checked(void *context, uint64_t limit) {
    Checker *checker = context;
    Machine *machine = checker->machine;
    if (checker->is_stale || is_control_lost(checker) || machine_time(machine) != checker->time)
        return machine_observe(machine, limit, check_step, checker);

    checker->wants_stop = false;
    checker->has_news = false;
    unsigned events =
        observe(machine, limit, &(Step){0}, check_usual_step, check_unusual_step, checker);
    if (!checker->wants_stop)
        events &= ~(unsigned)EVENT_WATCHER;
    return events;
}
