/* The registers, flags and counters that a user can name. */
#ifndef DEBUGGER_REGISTERS_H
#define DEBUGGER_REGISTERS_H

#include "machine/machine.h"

/* 0 to 15 are R0 to R15.  The flags are in the order of their bits in the PSW. */
typedef enum {
    REGISTER_PC = 16,
    REGISTER_PSW,
    REGISTER_TPC,
    REGISTER_TMA,
    REGISTER_TSV,
    REGISTER_CYC,
    REGISTER_STEPS,
    REGISTER_C,
    REGISTER_V,
    REGISTER_Z,
    REGISTER_N
} RegisterId;

/* In any letter case.  R10 to R15 may also be written RA to RF. */
bool register_named(const char *name, size_t length, RegisterId *id);

/* Whether $NAME is a register, as $pc and $r3 are in gdb, and so cannot be a variable. */
bool is_gdb_register(const char *name, size_t length);

uint32_t register_value(const MachineState *state, RegisterId id);

/* Returns false for R0 and STEPS, which cannot be changed. */
bool register_write(MachineState *state, RegisterId id, uint32_t value);

#endif
