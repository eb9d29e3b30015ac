/* The Hawk: a value that its state and its inputs decide completely.
 *
 *     Machine *machine = machine_create(&config, &image);
 *     unsigned events = machine_run(machine, 1000000, EVENT_STOP | EVENT_TRAP);
 *     machine_destroy(machine);
 *
 * machine_run is the fast loop.  machine_observe is the observed one, and tells what each step
 * did.  The two can be mixed freely, and give the same results. */
#ifndef MACHINE_MACHINE_H
#define MACHINE_MACHINE_H

#include "machine/calls.h"
#include "machine/flags.h"
#include "machine/fpu.h"
#include "machine/isa/instruction.h"
#include "machine/loader.h"
#include "machine/memory.h"

enum { MAX_DISPLAY_CELLS = 1000000 };

enum {
    VECTOR_BUS = 0x10,
    VECTOR_INSTRUCTION = 0x20,
    VECTOR_PRIVILEGE = 0x30,
    VECTOR_COPROCESSOR = 0x50,
    VECTOR_KEYBOARD = 0xF0
};

enum { CONTROL_PSW, CONTROL_TPC, CONTROL_TMA, CONTROL_TSV, CONTROL_CYC = 8 };
enum { KEYBOARD_READY = 0x01, KEYBOARD_ERROR = 0x40, KEYBOARD_INTERRUPTS = 0x80 };
enum { NO_LOCK = 1 };

typedef struct {
    uint32_t ram_size; /* a multiple of 4 */
    uint32_t rows, columns;
    bool sparrowhawk, no_fpu;
} MachineConfig;

typedef enum { STREAM_OUTPUT, STREAM_ERRORS } StreamChannel;

/* The host's end of the stream device.  Positions count bytes from power-on, so that a replay
 * reads the same bytes and is not written twice. */
typedef struct {
    void *context;
    int (*read)(void *context, uint64_t position); /* -1 at the end */
    /* Returns false if the host has failed, which raises EVENT_HOST_FAILED. */
    bool (*write)(void *context, StreamChannel channel, uint64_t position, uint8_t byte);
} StreamHost;

/* With memory and the call stack, this is all that a snapshot holds. */
typedef struct {
    uint32_t r[DISCARD_REGISTER + 1];
    uint32_t pc;
    Flags flags;
    uint32_t mode; /* the PSW, less the flags */
    uint32_t tpc, tma, tsv, cyc;
    uint32_t lock; /* the address of the word that LOADL reserved, or NO_LOCK */
    Fpu fpu;
    uint8_t key, keyboard_status;
    uint32_t stream_result;
    uint64_t stream_read, stream_written[2];
    uint64_t steps, interrupts;
    uint64_t cyc_reads, display_changes;
} MachineState;

/* What a step did that its caller may want to stop for. */
enum {
    EVENT_STOP = 1,      /* the PC is now 0, or an address given to machine_set_stop */
    EVENT_TRAP = 2,      /* the PC is now a trap's vector */
    EVENT_INTERRUPT = 4, /* the step was an interrupt's entry, and no instruction ran */
    EVENT_POLL = 8,      /* see `pauses_at_poll`; no step was taken */
    EVENT_SPIN = 16,     /* an unconditional branch to itself */
    EVENT_KEYBOARD = 32, /* READY, IE or the CPU's level may have changed */
    EVENT_RETURNED = 64, /* the depth of calls is below `return_depth` */
    EVENT_HOST_FAILED = 128,
    EVENT_WATCHER = 256,      /* a watcher asked to stop */
    EVENT_WATCHED_STORE = 512 /* it changed a word given to bus_set_watched; see `watched_store` */
};

typedef enum { ACCESS_NONE, ACCESS_LOAD, ACCESS_STORE, ACCESS_FETCH } Access;

typedef struct {
    const Instruction *instruction; /* valid until the next step; it did not run if interrupted */
    unsigned events;
    Access access;         /* attempted, if there was a trap */
    uint32_t address;      /* of the access, low bits included */
    uint32_t old_word;     /* what a store replaced */
    uint32_t old_register; /* what was in instruction->written */
} Step;

typedef struct Translator Translator;

/* The observed loop's cache has a slot for each halfword of memory, up to this many. */
enum { MAX_DECODED = 1 << 19, DECODED_GROUP_SIZE = 256 };

typedef struct {
    MachineState state;
    Memory memory;
    CallStack calls;
    MachineConfig config;
    StreamHost stream;

    /* If set, a load of the keyboard status that finds READY clear is not begun.  The host then
     * clears this and steps again, with a key on offer for that load to deliver if it has one. */
    bool pauses_at_poll;
    bool pauses_at_status; /* likewise for any load of the status, ready or not */
    bool offers_key;
    uint8_t offered_key;
    uint64_t return_depth;
    Step watched_store; /* the step that has just had EVENT_WATCHED_STORE */

    Translator *translator;
    uint32_t observed_stretch, observed_steps_left; /* of that loop's turn in machine_run */

    uint32_t decoded_mask; /* one less than the count of slots, which is a power of two */
    bool decoded_group_is_used[MAX_DECODED / DECODED_GROUP_SIZE];
    uint32_t decoded_addresses[MAX_DECODED];
    Instruction decoded[];
} Machine;

static inline size_t decoded_slot(const Machine *machine, uint32_t address) {
    return address / 2 & machine->decoded_mask;
}

/* What marks a slot of that cache as empty: an address that belongs in another. */
static inline uint32_t no_decoded_address(size_t slot) {
    return slot == 0 ? 2 : 0;
}

/* Returns NULL if memory runs out.  The image must fit the machine. */
Machine *machine_create(const MachineConfig *config, const Image *image);
void machine_destroy(Machine *machine);

/* One instruction with any trap that it causes, or the entry of an interrupt.  Returns events. */
unsigned machine_step(Machine *machine, Step *step);

/* Sees a step after it is taken.  Returns true to stop. */
typedef bool Watcher(void *context, const Step *step);

/* Takes `limit` such steps, at least one, or fewer if one has any events.  Returns the events of
 * the last. */
unsigned machine_observe(Machine *machine, uint64_t limit, Watcher *watcher, void *context);

/* Takes `limit` such steps, or fewer if one has any of the `wanted` events; returns the last
 * step's.  EVENT_POLL is always wanted.  A stop at the present PC is passed over. */
unsigned machine_run(Machine *machine, uint64_t limit, unsigned wanted);

void machine_set_stop(Machine *machine, uint32_t address, bool stops);

/* Steps and interrupt entries since power-on. */
static inline uint64_t machine_time(const Machine *machine) {
    return machine->state.steps + machine->state.interrupts;
}

uint32_t machine_psw(const MachineState *state);
void machine_set_psw(MachineState *state, uint32_t psw);

/* Whether the program could tell the two apart, short of reading CYC. */
bool machine_states_match(const MachineState *one, const MachineState *other);

/* The instruction that the CPU would find at an address. */
Instruction machine_instruction_at(const Machine *machine, uint32_t address);

/* The same, in place. */
static inline void machine_decode(const Machine *machine, uint32_t address,
                                  Instruction *instruction) {
    const Memory *memory = &machine->memory;
    if (address < memory->size) {
        instruction_decode_into(instruction, address, memory_code_at(memory, address),
                                machine->config.sparrowhawk);
        if ((instruction->operands.next & ~1U) <= memory->size)
            return;
    }
    *instruction = instruction_unfetchable(address, memory->size);
}

/* Changes a word of `memory.words` as a debugger or a snapshot does, ROM included. */
void machine_write_word(Machine *machine, uint32_t word, uint32_t value);

/* The keyboard can interrupt: IE is set, and the CPU's level lets its request through. */
static inline bool machine_hears_keyboard(const MachineState *state) {
    return (state->keyboard_status & KEYBOARD_INTERRUPTS) && (state->mode >> 28 & 7) == 7;
}

static inline bool machine_interrupt_is_due(const MachineState *state) {
    return (state->keyboard_status & KEYBOARD_READY) && machine_hears_keyboard(state);
}

#endif
