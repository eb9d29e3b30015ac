/* The inside of the checker, shared by its parts.  The checker keeps a shadow of the machine: a
 * ShadowValue beside each register, a ShadowWord beside each word, and a ShadowCall beside each
 * call that has not returned.  check_step.c sees every step, and calls the other parts when it
 * must.
 *
 *   - A bit is undefined if the program has no right to rely on it.  A register is tainted if it
 *     has any such bit.
 *   - A site is the address of an instruction, and the link is a routine's return address.
 *   - System code is that of the monitor and its libraries.  It is never blamed for a fault.
 *   - Control is lost after a fault such as a wild return.  What follows is only an echo of that
 *     fault, so nothing more is reported. */
#ifndef CHECKS_SHADOW_H
#define CHECKS_SHADOW_H

#include "checks/checker.h"
#include "machine/devices.h"
#include "program/monitor.h"

#include <string.h>

#define NOWHERE UINT32_MAX

/* Why some bits are undefined. */
typedef enum {
    ORIGIN_REGISTER,  /* it was never written */
    ORIGIN_CLOBBERED, /* by the monitor call at `call` */
    ORIGIN_STACK,     /* it was never written */
    ORIGIN_STACK_CLOBBERED,
    ORIGIN_HEAP /* it was never written since the call of MALLOC */
} OriginKind;

typedef struct {
    uint32_t reader; /* the first line that used them, or NOWHERE */
    uint32_t call;
    uint8_t kind;
    uint8_t number;  /* of the register; FLAGS for the flags */
    uint8_t routine; /* that was called */
} Origin;

/* The flags take R0's place, with N, Z, V and C as in the PSW. */
enum { FLAGS = 0 };

/* The set that a routine must give back: R2, and R8 to R15. */
enum { KEPT_REGISTERS = 0xFF04 };

typedef struct {
    uint32_t undefined;
    Origin origin;
} ShadowValue;

enum { HEAP_NONE, HEAP_LIVE, HEAP_FREED, HEAP_TAG };

typedef struct {
    ShadowValue shadow;
    bool is_written : 1, is_loaded : 1; /* by the program; from the image */
    bool has_odd_label;
    uint8_t heap;
} ShadowWord;

/* Kept at the index of a block's first word. */
typedef struct {
    uint32_t size, allocated_at, freed_at;
    uint8_t state;
} HeapBlock;

/* Where the value in R1 last came from. */
typedef enum { LINK_FROM_ENTRY, LINK_FROM_CALL, LINK_FROM_LOAD, LINK_FROM_OTHER } LinkSource;

/* A change to R2 that its routine has not undone. */
typedef struct {
    uint32_t site, old_value;
} StackMove;

enum { MAX_STACK_MOVES = 4 };

typedef struct {
    CallFrame frame;
    uint32_t entry_registers[16];
    uint32_t first_writers[16], last_writers[16]; /* for the registers in `written` */
    uint16_t written, saved;                      /* sets of registers */
    uint16_t blameless;      /* the set that it is not to blame for, if they come back changed */
    uint32_t save_slots[16]; /* for the registers in `saved` */
    StackMove stack_moves[MAX_STACK_MOVES];
    unsigned stack_move_count;
    bool has_set_stack; /* it gave R2 a value, and did not just add to it */

    uint32_t link_slot; /* where it saved its return address, or NOWHERE */
    uint32_t first_call, last_call;
    uint32_t callers_link_slot;
    uint32_t slot_breaking_call, slot_breaking_store; /* a callee stored there, through R2 */
    LinkSource link_source;
    uint32_t link_load_address;
    bool link_load_used_stack;

    uint32_t monitor_site; /* the user's line that led into the monitor, or NOWHERE */
    bool entered_monitor;  /* at this depth */
    uint8_t routine;
    uint32_t argument;
} ShadowCall;

/* Marks on a halfword that may hold code. */
enum { IS_SYSTEM_CODE = 1, IS_PAST_CODE = 2, IS_FAILURE_EXIT = 4 };

/* The search for an endless loop, which check_loops.c explains. */
typedef struct {
    MachineState noted;
    uint64_t memory_hash, noted_hash;
    uint64_t next_noting, period;
    unsigned telling_register; /* one that differed last time, and so is compared first */
    bool is_on_last_lap;       /* a cycle is known, and is run once more to find its jump */
    uint32_t closing_jump;     /* the outermost backward one */
    bool closing_is_fixed;
    uint64_t closing_depth;
    uint64_t found_time;
} LoopWatch;

/* A store to ROM is a fault only if its trap is not handled. */
typedef struct {
    uint32_t site; /* NOWHERE for none */
    uint32_t address;
    bool is_through_null;
    Instruction instruction;
    size_t depth;
} RefusedStore;

typedef enum { CATCH_UP_REWINDING, CATCH_UP_WATCHING, CATCH_UP_RETURNING } CatchUpPhase;

typedef struct {
    CatchUpPhase phase;
    uint64_t present, give_up_time;
} CatchUp;

struct Checker {
    /* What it was given.  These outlast a new start of the shadow. */
    Session *session;
    const Lookup *lookup;
    Machine *machine;
    unsigned checks;
    Findings *findings;
    bool has_step_limit;
    CatchUp catch_up;

    /* checker.c and check_step.c */
    uint64_t time; /* of the steps seen */
    bool is_stale; /* the run has taken another course from a time that it had seen */
    bool wants_stop;
    bool has_news;              /* it wants to stop, or control has been lost */
    uint64_t control_lost_time; /* or FOREVER */

    /* check_values.c */
    uint32_t tainted; /* the set of registers that have undefined bits */
    ShadowValue registers[16], tsv;
    uint64_t undefined_use_time; /* when undefined bits last decided something */

    /* check_memory.c; each has an item for every word */
    ShadowWord *words;
    bool *needs_no_check; /* it is defined, and no access to it can be a fault */
    uint32_t *writers;    /* the user's line that last stored there */

    /* check_running_on.c */
    uint8_t *code_marks; /* for every halfword */

    /* check_calls.c */
    uint32_t routine_addresses[MONITOR_ROUTINE_COUNT];
    ShadowCall *calls, *call;    /* the outermost stands for no call; `call` is the innermost */
    ShadowCall *last_call;       /* that there is room for */
    uint32_t monitor_stack_high; /* the highest word of the stack that this monitor call wrote */

    /* check_stack.c */
    uint32_t stack_base, stack_high; /* the base is 0 until the monitor has set the stack up */
    bool has_own_stack;

    /* check_heap.c */
    HeapBlock *blocks; /* for every word; NULL until the first MALLOC */
    uint32_t heap_low;

    /* check_pointers.c */
    RefusedStore refused_store;

    /* check_loops.c */
    LoopWatch loop;
};

static inline bool is_check_on(const Checker *checker, Check check) {
    return checker->checks >> check & 1;
}

/* For an operand, where 0 is R0 and not the flags. */
static inline bool is_tainted(const Checker *checker, unsigned number) {
    return number != 0 && checker->tainted >> number & 1;
}

static inline size_t shadow_depth(const Checker *checker) {
    return (size_t)(checker->call - checker->calls);
}

/* Whether it is a kind of jump that a routine can return by. */
static inline bool can_return(Effect effect) {
    return effect == EFFECT_JUMP_REGISTER || effect == EFFECT_LOAD_PC;
}

static inline bool is_system_code(const Checker *checker, uint32_t address) {
    return address < checker->machine->memory.size &&
           checker->code_marks[address / 2] & IS_SYSTEM_CODE;
}

/* What happens in the monitor is put down to the user's line that called it. */
static inline uint32_t user_site(const Checker *checker, const Step *step) {
    uint32_t site = checker->call->monitor_site;
    uint32_t address = step->instruction->address;
    if (site != NOWHERE && is_system_code(checker, address))
        return site;
    return address;
}

static inline uint32_t value_before(const Checker *checker, const Step *step, unsigned number) {
    if (number == step->instruction->written)
        return step->old_register;
    return checker->machine->state.r[number];
}

static inline bool is_control_lost(const Checker *checker) {
    return checker->control_lost_time != FOREVER;
}

/* Memory is compared by a sum of its words, each with its own large factor. */
static inline void hash_store(LoopWatch *loop, uint32_t address, uint32_t old_word, uint32_t word) {
    uint64_t factor = address * UINT64_C(0x9E3779B97F4A7C15);
    loop->memory_hash += ((uint64_t)word - old_word) * (factor ^ factor >> 32);
}

static inline void note_call(ShadowCall *caller, const Step *step) {
    if (step->instruction->written != 1)
        return;

    caller->last_call = step->instruction->address;
    if (caller->first_call == NOWHERE)
        caller->first_call = caller->last_call;
    caller->link_source = LINK_FROM_CALL;
}

/* There must be room for it. */
static inline void begin_shadow_call(Checker *checker, const CallFrame *frame,
                                     uint32_t monitor_site) {
    ShadowCall *call = ++checker->call;
    call->frame = *frame;
    memcpy(call->entry_registers, checker->machine->state.r, sizeof call->entry_registers);

    call->written = 0;
    call->saved = 0;
    call->blameless = 0;
    call->stack_move_count = 0;
    call->has_set_stack = false;

    call->link_slot = NOWHERE;
    call->first_call = NOWHERE;
    call->slot_breaking_store = NOWHERE;
    call->link_source = LINK_FROM_ENTRY;
    call->callers_link_slot = call[-1].link_slot;

    call->monitor_site = monitor_site;
    call->entered_monitor = false;
}

/* check_step.c: the checker as an Observer. */
bool check_step(void *context, const Step *step);
unsigned run_checked(void *context, uint64_t limit);

/* checker.c */

/* Makes the shadow that of a machine at power-on, where the session must be. */
void start_shadow(Checker *checker);
Observer checker_observer(Checker *checker);

/* Returns NULL if that check is off or has found this already.  The finding's time and
 * backtrace are those of `step`; the caller adds its messages. */
Finding *new_finding(Checker *checker, const Step *step, Check check, uint32_t identity);
Remark remark(uint32_t address, const char *format, ...) PRINTF_LIKE(2);
void lose_control(Checker *checker);
void follow_trap(Checker *checker, const Step *step);
void follow_arrival(Checker *checker, const Step *step, uint8_t marks);

/* check_values.c */
void follow_undefined(Checker *checker, const Step *step);
void load_shadow(Checker *checker, const Step *step, ShadowValue shadow);
void make_undefined(Checker *checker, unsigned number, Origin origin);
void report_undefined(Checker *checker, const Step *step, Origin origin, const char *use);

/* check_calls.c */
void start_calls(Checker *checker);
void follow_transfer(Checker *checker, const Step *step);
void match_call_depth(Checker *checker);
Phrase name_routine(const Checker *checker);

/* check_returns.c */
void check_return(Checker *checker, const Step *step);
void check_stray_jump(Checker *checker, const Step *step);

/* check_memory.c */
void start_memory(Checker *checker);
void follow_access(Checker *checker, const Step *step);

/* check_alignment.c */
void mark_odd_labels(Checker *checker);
void check_alignment(Checker *checker, const Step *step);

/* check_pointers.c */
enum { NULL_REACH = 0x1000 }; /* how far past a null pointer a field may be */
void check_null_load(Checker *checker, const Step *step);
void check_null_call(Checker *checker, const Step *step);
void note_refused_store(Checker *checker, const Step *step);
void report_refused_store(Checker *checker);

/* check_stack.c */
bool is_on_monitors_stack(const Checker *checker, uint32_t stack);
void report_stack_overflow(Checker *checker, const Step *step);
void check_stack_pointer(Checker *checker, const Step *step, bool is_set);

/* check_heap.c */
void follow_malloc(Checker *checker, const ShadowCall *call);
void follow_free(Checker *checker, const Step *step);
void check_heap_access(Checker *checker, const Step *step);
void check_leaks(Checker *checker, const Step *step);

/* check_running_on.c */
void start_code_marks(Checker *checker);
bool is_code(const Checker *checker, uint32_t address);
void check_running_on(Checker *checker, const Step *step);

/* check_loops.c */
void restart_loop_watch(Checker *checker);
void watch_access_for_cycle(Checker *checker, const Step *step);
void check_for_cycle(Checker *checker, const Step *step);

#endif
