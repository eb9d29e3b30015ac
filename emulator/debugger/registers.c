#include "debugger/registers.h"

#include "base/allocation.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *name;
    RegisterId id;
} special_names[] = {
    {"PC", REGISTER_PC},      {"PSW", REGISTER_PSW},     {"TPC", REGISTER_TPC},
    {"TMA", REGISTER_TMA},    {"TSV", REGISTER_TSV},     {"CYC", REGISTER_CYC},
    {"CYCLES", REGISTER_CYC}, {"STEPS", REGISTER_STEPS}, {"C", REGISTER_C},
    {"V", REGISTER_V},        {"Z", REGISTER_Z},         {"N", REGISTER_N},
};

static bool is_spelt(const char *name, size_t length, const char *spelling) {
    return strlen(spelling) == length && strncasecmp(name, spelling, length) == 0;
}

/* register = "R" ( hex digit | "1" digit from 0 to 5 ) */
static bool general_register_named(const char *name, size_t length, RegisterId *id) {
    static const char hex_digits[] = "0123456789ABCDEF";
    if (length < 2 || toupper((unsigned char)name[0]) != 'R')
        return false;

    if (length == 2 && isxdigit((unsigned char)name[1])) {
        *id = (RegisterId)(strchr(hex_digits, toupper((unsigned char)name[1])) - hex_digits);
        return true;
    }
    if (length == 3 && name[1] == '1' && name[2] >= '0' && name[2] <= '5') {
        *id = (RegisterId)(10 + name[2] - '0');
        return true;
    }
    return false;
}

bool register_named(const char *name, size_t length, RegisterId *id) {
    for (size_t i = 0; i < COUNT_OF(special_names); i++) {
        if (is_spelt(name, length, special_names[i].name)) {
            *id = special_names[i].id;
            return true;
        }
    }
    return general_register_named(name, length, id);
}

bool is_gdb_register(const char *name, size_t length) {
    RegisterId id;
    if (!register_named(name, length, &id) || !islower((unsigned char)name[0]))
        return false;
    return id == REGISTER_PC || isdigit((unsigned char)name[1]);
}

uint32_t register_value(const MachineState *state, RegisterId id) {
    switch (id) {
    case REGISTER_PC:
        return state->pc;
    case REGISTER_PSW:
        return machine_psw(state);
    case REGISTER_TPC:
        return state->tpc;
    case REGISTER_TMA:
        return state->tma;
    case REGISTER_TSV:
        return state->tsv;
    case REGISTER_CYC:
        return state->cyc;
    case REGISTER_STEPS:
        return (uint32_t)state->steps;
    case REGISTER_C:
    case REGISTER_V:
    case REGISTER_Z:
    case REGISTER_N:
        return machine_psw(state) >> (id - REGISTER_C) & 1;
    default:
        return state->r[id];
    }
}

static void write_flag(MachineState *state, uint32_t flag, bool is_set) {
    uint32_t psw = machine_psw(state) & ~flag;
    if (is_set)
        psw |= flag;
    state->flags = flags_with_nzvc(state->flags, psw);
}

bool register_write(MachineState *state, RegisterId id, uint32_t value) {
    if (id == 0 || id == REGISTER_STEPS)
        return false;

    if (id < REGISTER_PC)
        state->r[id] = value;
    else if (id == REGISTER_PC)
        state->pc = value;
    else if (id == REGISTER_PSW)
        machine_set_psw(state, value);
    else if (id == REGISTER_TPC)
        state->tpc = value;
    else if (id == REGISTER_TMA)
        state->tma = value;
    else if (id == REGISTER_TSV)
        state->tsv = value;
    else if (id == REGISTER_CYC)
        state->cyc = value;
    else
        write_flag(state, 1U << (id - REGISTER_C), value != 0);
    return true;
}
