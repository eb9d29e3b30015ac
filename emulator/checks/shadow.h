/* The inside of the checker, shared by its parts.  The checker keeps a shadow of the machine: a
 * ShadowValue beside each register, a ShadowWord beside each word, and a ShadowCall beside each
 * call that has not returned.  step.c sees every step, and calls the other parts when it
 * must.
 *
 *   - A bit is undefined if the program has no right to rely on it.  A register is tainted if it
 *     has any such bit.
 *   - A site is the address of an instruction, and the link is a routine's return address.
 *   - A value's provenance is what it was made from; see provenance.h.
 *   - A value that has had a finding is made undefined, so that its further harm is not reported.
 *   - System code is that of the monitor and its libraries.  It is never blamed for a fault.
 *   - Control is lost after a fault such as a wild return.  What follows is only an echo of that
 *     fault, so nothing more is reported. */
#ifndef CHECKS_SHADOW_H
#define CHECKS_SHADOW_H

#include "checks/checker.h"
#include "checks/provenance.h"
#include "machine/devices.h"
#include "program/monitor.h"

#include <string.h>

/* Why some bits are undefined. */
typedef enum {
    ORIGIN_REGISTER,        /* it was never written */
    ORIGIN_CLOBBERED,       /* by the call or macro at the address */
    ORIGIN_STACK,           /* the word at the address was never written */
    ORIGIN_STACK_CLOBBERED, /* by the call at the address */
    ORIGIN_HEAP,            /* it was never written since the call of MALLOC at the address */
    ORIGIN_TABLE,           /* it was loaded from just outside the table at the address */
    ORIGIN_REPORTED         /* it has had its finding */
} OriginKind;

typedef struct {
    uint32_t reader;  /* the first line that used them, or NOWHERE */
    uint32_t address; /* what that is depends on the kind */
    uint8_t kind;
    uint8_t number;  /* of the register, or FLAGS; for the heap, of the word in its block */
    uint8_t routine; /* of the monitor; ROUTINE_UNKNOWN for the user's own, or a macro */
    uint8_t depth;   /* the low bits of the caller's */
} Origin;

enum { FAR_INTO_BLOCK = UINT8_MAX }; /* the number of that word, and of all the later ones */

/* The flags take R0's place, with N, Z, V and C as in the PSW. */
enum { FLAGS = 0 };

/* The set that a routine must give back: R2, and R8 to R15. */
enum { KEPT_REGISTERS = 0xFF04 };

/* R3 to R7, which hold arguments and results. */
enum { FIRST_SCRATCH = 3, LAST_SCRATCH = 7, SCRATCH_REGISTERS = 0xF8 };

typedef struct {
    uint32_t undefined;
    Origin origin;
} ShadowValue;

enum { HEAP_NONE, HEAP_LIVE, HEAP_FREED, HEAP_TAG };

typedef struct {
    ShadowValue shadow;
    bool is_written : 1, is_loaded : 1; /* by the program; from the image */
    bool has_odd_label : 1, is_declared_word : 1;
    bool is_beside_table : 1, is_after_open_text : 1; /* which has no zero at its end */
    uint8_t heap;
} ShadowWord;

/* A COMMON block or one of the heap's, kept at the index of its first word. */
typedef struct {
    Provenance provenance; /* of the pointers that may use it now */
    uint32_t size;
    uint32_t allocated_at, sized_at, freed_at, chosen_at; /* the last is for FREE */
    uint64_t freed_time;
    uint8_t state, generation; /* of a block of the heap */
    bool has_had_finding;
    bool was_freed_as_argument; /* by a routine that had not set R3 */
    const char *name;           /* of a COMMON block */
} ShadowBlock;

typedef enum { NOT_LOST, LOST_TO_CALLEE, LOST_TO_FIELD } WordLoss;

/* Field numbers are hashes of names, which are never these. */
enum { NO_FIELD, GUARD_FIELD, FIRST_NAMED_FIELD };

/* A word of the stack as part of an activation record, which data/records.c explains. */
typedef struct {
    uint32_t owner; /* the call's serial number; 0 for none */
    uint32_t depth; /* the owner's */
    uint32_t site, field;
    uint8_t loss;

    /* For LOST_TO_CALLEE: the owner's call, R2 then, and the line that had last moved R2. */
    uint32_t losing_call, losing_stack, losing_move;
} RecordWord;

/* Where the value in R1 last came from. */
typedef enum { LINK_FROM_ENTRY, LINK_FROM_CALL, LINK_FROM_LOAD, LINK_FROM_OTHER } LinkSource;

/* A change to R2 that its routine has not undone. */
typedef struct {
    uint32_t site, old_value;
} StackMove;

enum { MAX_STACK_MOVES = 4, MAX_PUSHED_BYTES = 64 };

typedef struct {
    CallFrame frame;
    uint64_t depth; /* of that frame in the machine */
    uint32_t serial;
    uint32_t entry_registers[16], entry_tainted;
    uint32_t first_writers[16], last_writers[16]; /* for the registers in `written` */
    uint16_t written, saved;                      /* sets of registers */
    uint16_t blameless;      /* the set that it is not to blame for, if they come back changed */
    uint32_t save_slots[16]; /* for the registers in `saved` */
    StackMove stack_moves[MAX_STACK_MOVES];
    unsigned stack_move_count;
    bool has_set_stack; /* it gave R2 a value, and did not just add to it */
    bool takes_stack_arguments;
    bool reads_pushed_arguments; /* just below its record */
    bool has_broken_record; /* that has been reported, so what it saved there is not looked at */

    uint32_t link_slot; /* where it saved its return address, or NOWHERE */
    uint32_t first_call, last_call;
    uint32_t open_jump; /* that went to the start of a routine with this record open, or NOWHERE */
    uint32_t callers_link_slot;
    uint32_t slot_breaking_call, slot_breaking_store; /* a callee stored there, through R2 */
    LinkSource link_source;
    uint32_t link_load_address;
    bool link_load_used_stack;

    uint32_t monitor_site; /* the user's line that led into the monitor, or NOWHERE */
    bool entered_monitor;  /* at this depth */
    uint8_t routine;
} ShadowCall;

/* How things stood when the user's code last entered the monitor; only R1 to R5 are kept. */
typedef struct {
    MonitorRoutineId routine;
    uint32_t registers[6], setters[6];
    uint64_t time;
    bool appends_to_nothing; /* STRCAT was given a buffer whose first byte has no value */
} MonitorEntry;

/* The register that an access came from, and the site that last wrote it, which may be NOWHERE. */
typedef struct {
    unsigned number;
    uint32_t setter, value;
    uint64_t time; /* of the step that used it */
} PointerSource;

/* The last load from an address that is not a multiple of 4. */
typedef struct {
    uint32_t site, address;
    Provenance base;
    PointerSource source;
} OddLoad;

/* The last load from just outside a table. */
typedef struct {
    uint32_t site, address, label;
    PointerSource source;
} StrayLoad;

/* A line that loads the first word of a table, and so may have been meant for LEA. */
typedef struct {
    uint32_t site, label, size;
} TableLoad;

enum { MAX_TABLE_LOADS = 16 };

/* A line that uses a name as an offset from R2, where others use it from other registers. */
typedef struct {
    uint32_t site, other_site;
    bool has_run;
    bool is_used_outside_stack, is_used_in_stack; /* by those others, so far */
} LoneField;

/* One of those others. */
typedef struct {
    uint32_t site;
    size_t lone_field;
} FieldUse;

/* A line that puts a routine's address in R1 for no call, and the identity of its finding. */
typedef struct {
    uint32_t site, identity;
} UnusedLink;

/* What a macro's body names, for a macro that is known by the checksum of its name. */
typedef struct {
    uint64_t checksum;
    uint32_t module;
    Provenance block;
} MacroBlock;

/* The last value that float-mixup found, and the identity of its finding. */
typedef struct {
    uint32_t value, identity;
} FloatMixup;

/* The last byte that a line stuffed which prints nothing, as a digit's value does. */
typedef struct {
    uint32_t site, address, setter;
} IdleByte;

/* The last time that one routine ran on into the next, which may have been meant. */
typedef struct {
    uint32_t site, entry; /* the last instruction of the one, and the first of the other; or 0 */
    uint32_t upper;       /* the entry of the one */
} Fall;

/* Marks on a halfword that may hold code. */
typedef uint32_t CodeMarks;
enum {
    IS_SYSTEM_CODE = 1,
    IS_PAST_CODE = 2,
    IS_FAILURE_EXIT = 4,
    IS_ROUTINE = 8,            /* it is called somewhere, and expects a return address in R1 */
    CAN_BE_FALLEN_INTO = 16,   /* what may be a routine, from the code above it */
    FOLLOWS_UNUSED_LINK = 32,  /* the instruction above puts a value in R1 that is never used */
    FOLLOWS_PC_READ = 64,      /* a JSR comes here that is no call */
    FOLLOWS_UNUSED_LOAD = 128, /* which the next branch may be meant to test */
    HAS_UNUSED_ARGUMENT = 256, /* a call of the monitor */
    IS_BYTE_SLIP = 512,
    MAY_TAKE_WRONG_BYTE = 1024,
    FOLLOWS_SPOILING = 2048,       /* the call or macro above may spoil a register that is wanted */
    USES_LONE_FIELD = 4096,        /* as a LoneField or a FieldUse */
    HAS_PRINTED_ZERO = 8192,       /* a call of PUTCHAR */
    TESTS_CALLEES_FLAGS = 16384,   /* a branch after a call, whose result in R3 is never read */
    FOLLOWS_GUARD_REMOVAL = 32768, /* and has a label, so it may be the handler */
    IS_UNINSPECTED = 65536,        /* a line of the user's that has yet to run; see slips/slips.h */
    HAS_ECHO = 131072,             /* its faults have been passed over, and will be again */
    ADDS_DIGIT = 262144,           /* to ten times a number */
    HOLDS_CODE_ADDRESS = 524288,   /* it starts a word of data */
    HAS_READ_COMMENT = 1048576,    /* an entry, whose next mark is known */
    SPEAKS_OF_FLAGS = 2097152,
    IS_EXCUSED =
        4194304, /* a slow question about this line has cleared it, and is not asked again */
    DIFFERS_FROM_COMMENT = 8388608, /* a branch, when it finds its two values equal */
    NEEDS_ARRIVAL_CHECK = IS_UNINSPECTED | IS_BYTE_SLIP | IS_PAST_CODE | IS_FAILURE_EXIT |
                          CAN_BE_FALLEN_INTO | FOLLOWS_UNUSED_LINK | FOLLOWS_UNUSED_LOAD |
                          MAY_TAKE_WRONG_BYTE | FOLLOWS_SPOILING | USES_LONE_FIELD |
                          TESTS_CALLEES_FLAGS | FOLLOWS_GUARD_REMOVAL | ADDS_DIGIT |
                          HOLDS_CODE_ADDRESS | DIFFERS_FROM_COMMENT
};

/* In place of the one instruction that names an address. */
enum { NOT_NAMED, OFTEN_NAMED };

enum { MAX_FAULTY_USERS = 32 };

/* One time that a value with a finding decided a branch. */
typedef struct {
    uint64_t time; /* 0 for never */
    uint32_t call; /* its serial number */
    uint32_t branch, other_way;
    bool guards_store; /* through a pointer, so its harm outlasts the call */
} FaultyTurn;

/* How far the faults that have been found have misled the run; see echoes.c. */
typedef struct {
    bool is_astray;
    bool has_passed_line;       /* over, without inspecting it */
    unsigned slipped_registers; /* the set that the slip's line names */
    FaultyTurn last_turn;
    uint32_t users[MAX_FAULTY_USERS]; /* sites where a value with a finding decided something */
    size_t user_count;
} Echoes;

/* The search for an endless loop, which flow/loops.c explains. */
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
    uint64_t time;
    bool is_through_null, seems_swapped, stores_pointer;
    Provenance provenance; /* of the pointer */
    PointerSource source;
    Instruction instruction;
    size_t depth;
} RefusedStore;

typedef enum { CATCH_UP_REWINDING, CATCH_UP_WATCHING, CATCH_UP_RETURNING } CatchUpPhase;

typedef struct {
    CatchUpPhase phase;
    uint64_t present, give_up_time;
} CatchUp;

/* There is only one, so it is laid out to be read. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding)
struct Checker {
    /* What it was given.  These outlast a new start of the shadow. */
    Session *session;
    const Lookup *lookup;
    Machine *machine;
    CheckSet checks;
    Findings *findings;
    bool has_step_limit, is_result_wanted;
    CatchUp catch_up;

    /* checker.c and step.c */
    uint64_t time; /* of the steps seen */
    bool is_stale; /* the run has taken another course from a time that it had seen */
    bool wants_stop;
    bool has_news;              /* it wants to stop, or control has been lost */
    uint64_t control_lost_time; /* or FOREVER */
    uint32_t control_lost_site;
    bool has_run_unchecked; /* some line of the user's has, since then */
    size_t last_met;        /* the finding that was last made, or met again */
    uint64_t last_met_time;
    uint64_t reported_time; /* when a load or store last had a finding, or an echo of one */

    /* edits.c */
    size_t edits_seen;
    unsigned users_registers; /* the set that the user has ever changed */

    /* provenance_step.h; by register, with a place for what is discarded */
    Provenance provenances[DISCARD_REGISTER + 1], flags_provenance;
    uint32_t setters[DISCARD_REGISTER + 1]; /* the site that last wrote each */
    OddLoad odd_load;

    /* undefined/values.c */
    uint32_t tainted; /* the set of registers that have undefined bits */
    ShadowValue registers[16], tsv;
    uint64_t undefined_use_time; /* when undefined bits last decided something */

    /* data/memory.c; each has an item for every word */
    ShadowWord *words;
    bool *needs_no_check; /* it is defined, and no access to it can be a fault */
    uint32_t *writers;    /* the user's line that last stored there */

    /* data/memory.c; of the last load that strayed to where a register was saved */
    uint32_t straying_site;
    PointerSource straying_pointer;

    /* data/blocks.c */
    ShadowBlock *blocks;                 /* for every word */
    Provenance *word_provenances;        /* the same */
    Provenance *constant_provenances;    /* for every halfword of code, once it is known */
    uint32_t commons_low, commons_reach; /* the values that may be addresses in COMMON blocks */

    /* data/block_names.c */
    MacroBlock *macro_blocks;
    size_t macro_block_count;

    /* arguments/strings.c */
    IdleByte idle_byte;

    /* data/tables.c */
    StrayLoad stray_load;

    /* mixups/floats.c */
    FloatMixup last_float_mixup;

    /* mixups/table_loads.c */
    TableLoad table_loads[MAX_TABLE_LOADS];
    size_t table_load_count;

    /* undefined/spoiling.c */
    uint8_t *spoilt_sets; /* for every halfword of code that is marked FOLLOWS_SPOILING */

    /* mixups/wrong_base.c */
    LoneField *lone_fields;
    FieldUse *field_uses;
    size_t lone_field_count, field_use_count;

    /* data/records.c */
    RecordWord *records; /* for every word */
    uint32_t *fields;    /* for every halfword of code: the field that its line names */

    /* data/wrong_words.c */
    uint32_t overrun_site; /* the first call that wrote a string past its record, or 0 */

    /* flow/code_marks.c */
    CodeMarks *code_marks; /* for every halfword */
    uint32_t *namers;      /* for every halfword of ROM: the one instruction that names it */

    /* flow/running_on.c */
    Fall last_fall;

    /* flow/throws.c */
    uint64_t throw_time; /* of the last jump to the handler of a guard */

    /* flow/uses.c */
    uint8_t *extra_results; /* for every halfword of ROM; NULL until it is needed */

    /* flow/missing_calls.c */
    UnusedLink *unused_links;
    size_t unused_link_count;

    /* flow/calls.c */
    uint32_t routine_addresses[MONITOR_ROUTINE_COUNT];
    ShadowCall *calls, *call;    /* the outermost stands for no call; `call` is the innermost */
    ShadowCall *last_call;       /* that there is room for */
    uint32_t monitor_stack_high; /* the highest word of the stack that this monitor call wrote */
    MonitorEntry monitor_entry;
    uint32_t last_serial;
    uint64_t forgotten_calls; /* the machine's count, when it was last seen */
    uint64_t dropped_depth;   /* the calls under way as far in as this have lost their shadows */
    bool has_dropped_calls;

    /* data/stack.c */
    uint32_t stack_base, stack_high; /* the base is 0 until the monitor has set the stack up */
    bool has_own_stack, has_sought_own_stack;
    uint32_t own_stack_start, own_stack_size; /* as far as its bounds are known */
    bool has_switched_stack;                  /* the user has given R2 a value, as a throw does */

    /* data/heap.c */
    uint32_t heap_low;

    /* data/null_pointers.c */
    RefusedStore refused_store;

    /* flow/loops.c */
    LoopWatch loop;

    /* slips/operands.c */
    unsigned aliased_registers; /* the set that the source is known to have other names for */

    /* echoes.c */
    Echoes echoes;
};

static inline Origin unwritten_origin(uint8_t number) {
    return (Origin){NOWHERE, NOWHERE, ORIGIN_REGISTER, .number = number};
}

static inline bool is_check_on(const Checker *checker, Check check) {
    return has_check(checker->checks, check);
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

static inline bool is_excused(const Checker *checker, uint32_t site) {
    return checker->code_marks[site / 2] & IS_EXCUSED;
}

static inline void excuse(const Checker *checker, uint32_t site) {
    checker->code_marks[site / 2] |= IS_EXCUSED;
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

static inline ShadowBlock *block_of(const Checker *checker, Provenance provenance) {
    return &checker->blocks[start_of_block(provenance) / 4];
}

/* Whether an access through a pointer is outside the block that it came from, or that is gone. */
static inline bool strays_from_block(const Checker *checker, Provenance base, uint32_t address) {
    if (kind_of(base) != KIND_BLOCK)
        return false;

    const ShadowBlock *block = block_of(checker, base);
    return block->provenance != base || address - start_of_block(base) >= block->size;
}

static inline void take_record_word(RecordWord *word, const ShadowCall *call, uint32_t site,
                                    uint32_t field) {
    word->owner = call->serial;
    word->depth = (uint32_t)call->depth;
    word->site = site;
    word->field = field;
    word->loss = NOT_LOST;
}

static inline void note_call(Checker *checker, const Step *step) {
    ShadowCall *caller = checker->call;
    if (checker->flags_provenance == FROM_ANYTHING)
        checker->flags_provenance = FROM_CALLER;
    if (step->instruction->written != 1)
        return;

    caller->last_call = step->instruction->address;
    if (caller->first_call == NOWHERE)
        caller->first_call = caller->last_call;
    caller->link_source = LINK_FROM_CALL;
}

/* There must be room for it. */
static inline void begin_shadow_call(Checker *checker, const CallFrame *frame, uint64_t depth,
                                     uint32_t monitor_site) {
    ShadowCall *call = ++checker->call;
    call->frame = *frame;
    call->depth = depth;
    call->serial = ++checker->last_serial;
    memcpy(call->entry_registers, checker->machine->state.r, sizeof call->entry_registers);
    call->entry_tainted = checker->tainted;

    call->written = 0;
    call->saved = 0;
    call->blameless = 0;
    call->stack_move_count = 0;
    call->has_set_stack = false;
    call->takes_stack_arguments = false;
    call->reads_pushed_arguments = false;
    call->has_broken_record = false;

    call->link_slot = NOWHERE;
    call->first_call = NOWHERE;
    call->open_jump = NOWHERE;
    call->slot_breaking_store = NOWHERE;
    call->link_source = LINK_FROM_ENTRY;
    call->callers_link_slot = call[-1].link_slot;

    call->monitor_site = monitor_site;
    call->entered_monitor = false;
}

/* Flags that a routine has left alone are its caller's own again. */
static inline void end_shadow_call(Checker *checker) {
    checker->call--;
    if (checker->flags_provenance == FROM_CALLER)
        checker->flags_provenance = FROM_ANYTHING;
}

#endif
