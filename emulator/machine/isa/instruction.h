/* The Hawk's instructions: how each is coded, and which effect it has.
 *
 *     Instruction instruction = instruction_decode(address, bits, false);
 *     puts(instruction_info[instruction.mnemonic].name);
 *     if (instruction.traits & JUMPS) ...
 *
 *       15   12 11    8 7     4 3     0
 *      +-------+-------+-------+-------+
 *      |   a   |   b   |  op   |   d   |     the first halfword; a long form has a second
 *      +-------+-------+-------+-------+
 *
 * An instruction has one row in INSTRUCTIONS.  Decoding, disassembly and the registers that it is
 * known to read and write all come from that.  The row names an *effect*, which is what the engine
 * carries out, and which several instructions may share.  An effect has its traits in EFFECTS, and
 * its code in engine/effects.h. */
#ifndef MACHINE_ISA_INSTRUCTION_H
#define MACHINE_ISA_INSTRUCTION_H

#include <stdbool.h>
#include <stdint.h>

/* How the operands are coded and written. */
typedef enum {
    FORM_NONE,
    FORM_SHORT_ADDRESS, /* Rd,Rb where b = 0 means PC */
    FORM_LONG_ADDRESS,  /* the same, and a displacement in a second halfword */
    FORM_LONG_CONSTANT, /* Rd and 24 signed bits */
    FORM_SIGNED_BYTE,
    FORM_BYTE,
    FORM_SHIFT, /* Rd,Ra and a count of 1 to 16 */
    FORM_THREE_REGISTERS,
    FORM_TWO_REGISTERS,
    FORM_COUNT,          /* Rd and a count of 1 to 16 */
    FORM_SMALL_CONSTANT, /* Rd and -8 to 8 */
    FORM_ADJUSTMENT,     /* Rd and a number of 0 to 15, which says what to add */
    FORM_COPROCESSOR,    /* the same, for a register of the coprocessor */
    FORM_CONTROL,        /* the same, for a control register */
    FORM_BRANCH
} OperandForm;

static inline bool form_is_long(OperandForm form) {
    return form == FORM_LONG_ADDRESS || form == FORM_LONG_CONSTANT;
}

/* Sets of an instruction's register fields. */
enum { FIELD_D = 1, FIELD_A = 2, FIELD_B = 4 };

/* Name, op, the a (or for branches d) that selects it, form, the fields that must not be 0, the
 * fields read, whether it writes Rd, its effect, and its effect when d is 0. */
// clang-format off
#define INSTRUCTIONS(X)                                                                            \
    X(MOVE,    0xF, 0xF, SHORT_ADDRESS,   D,   B,     1, LEA,           LEA)                       \
    X(MOVECC,  0xF, 0xE, SHORT_ADDRESS,   0,   B,     1, LEACC,         LEACC)                     \
    X(LOADS,   0xF, 0xD, SHORT_ADDRESS,   0,   B,     1, LOAD,          LOAD_PC)                   \
    X(LOADSCC, 0xF, 0xC, SHORT_ADDRESS,   0,   B,     1, LOADCC,        LOADCC)                    \
    X(JSRS,    0xF, 0xB, SHORT_ADDRESS,   0,   B,     1, CALL_REGISTER, JUMP_REGISTER)             \
    X(STORES,  0xF, 0xA, SHORT_ADDRESS,   B,   D|B,   0, STORE,         STORE)                     \
    X(LOADL,   0xF, 0x9, SHORT_ADDRESS,   B,   B,     1, LOADL,         LOADL)                     \
    X(STOREC,  0xF, 0x8, SHORT_ADDRESS,   B,   D|B,   0, STOREC,        STOREC)                    \
    X(LEA,     0xF, 0x7, LONG_ADDRESS,    D,   B,     1, LEA,           LEA)                       \
    X(LEACC,   0xF, 0x6, LONG_ADDRESS,    0,   B,     1, LEACC,         LEACC)                     \
    X(LOAD,    0xF, 0x5, LONG_ADDRESS,    0,   B,     1, LOAD,          LOAD_PC)                   \
    X(LOADCC,  0xF, 0x4, LONG_ADDRESS,    0,   B,     1, LOADCC,        LOADCC)                    \
    X(JSR,     0xF, 0x3, LONG_ADDRESS,    0,   B,     1, CALL_REGISTER, JUMP_REGISTER)             \
    X(STORE,   0xF, 0x2, LONG_ADDRESS,    0,   D|B,   0, STORE,         STORE)                     \
    X(LIL,     0xE, ANY, LONG_CONSTANT,   0,   0,     1, CONSTANT,      JUMP)                      \
    X(LIS,     0xD, ANY, SIGNED_BYTE,     D,   0,     1, CONSTANT,      CONSTANT)                  \
    X(ORIS,    0xC, ANY, BYTE,            D,   D,     1, ORIS,          ORIS)                      \
    X(MOVESL,  0xB, ANY, SHIFT,           A,   A,     1, MOVESL,        MOVESL)                    \
    X(ADDSL,   0xA, ANY, SHIFT,           D,   D|A,   1, ADDSL,         ADDSL)                     \
    X(ADDSR,   0x9, ANY, SHIFT,           0,   D|A,   1, ADDSR,         ADDSR)                     \
    X(ADDSRU,  0x8, ANY, SHIFT,           0,   D|A,   1, ADDSRU,        ADDSRU)                    \
    X(STUFFB,  0x7, ANY, THREE_REGISTERS, D,   D|A|B, 1, STUFFB,        STUFFB)                    \
    X(STUFFH,  0x6, ANY, THREE_REGISTERS, D,   D|A|B, 1, STUFFH,        STUFFH)                    \
    X(EXTB,    0x5, ANY, THREE_REGISTERS, A,   A|B,   1, EXTB,          EXTB)                      \
    X(EXTH,    0x4, ANY, THREE_REGISTERS, A,   A|B,   1, EXTH,          EXTH)                      \
    X(ADD,     0x3, ANY, THREE_REGISTERS, A|B, A|B,   1, ADD,           ADD)                       \
    X(SUB,     0x2, ANY, THREE_REGISTERS, B,   A|B,   1, SUB,           SUB)                       \
    X(TRUNC,   0x1, 0xF, COUNT,           D,   D,     1, TRUNC,         TRUNC)                     \
    X(SXT,     0x1, 0xE, COUNT,           D,   D,     1, SXT,           SXT)                       \
    X(BTRUNC,  0x1, 0xD, COUNT,           D,   D,     0, BTRUNC,        BTRUNC)                    \
    X(ADDSI,   0x1, 0xC, SMALL_CONSTANT,  D,   D,     1, LEACC,         LEACC)                     \
    X(AND,     0x1, 0xB, TWO_REGISTERS,   D|B, D|B,   1, AND,           AND)                       \
    X(OR,      0x1, 0xA, TWO_REGISTERS,   D|B, D|B,   1, OR,            OR)                        \
    X(EQU,     0x1, 0x9, TWO_REGISTERS,   D,   D|B,   1, EQU,           EQU)                       \
    X(ADDC,    0x1, 0x7, TWO_REGISTERS,   0,   D|B,   1, ADDC,          ADDC)                      \
    X(SUBB,    0x1, 0x6, TWO_REGISTERS,   0,   D|B,   1, SUBB,          SUBB)                      \
    X(ADJUST,  0x1, 0x5, ADJUSTMENT,      D,   D,     1, ADJUST,        ADJUST)                    \
    X(PLUS,    0x1, 0x4, SHORT_ADDRESS,   D,   D|B,   1, PLUS,          PLUS)                      \
    X(COGET,   0x1, 0x3, COPROCESSOR,     0,   0,     1, COGET,         COGET)                     \
    X(COSET,   0x1, 0x2, COPROCESSOR,     0,   D,     0, COSET,         COSET)                     \
    X(CPUGET,  0x1, 0x1, CONTROL,         0,   0,     1, CPUGET,        RTT)                       \
    X(CPUSET,  0x1, 0x0, CONTROL,         0,   D,     0, CPUSET,        CPUSET)                    \
    X(BR,      0x0, 0x0, BRANCH,          0,   0,     0, JUMP,          JUMP)                      \
    X(BNS,     0x0, 0x1, BRANCH,          0,   0,     0, BNS,           BNS)                       \
    X(BEQ,     0x0, 0x2, BRANCH,          0,   0,     0, BEQ,           BEQ)                       \
    X(BVS,     0x0, 0x3, BRANCH,          0,   0,     0, BVS,           BVS)                       \
    X(BCS,     0x0, 0x4, BRANCH,          0,   0,     0, BCS,           BCS)                       \
    X(BLT,     0x0, 0x5, BRANCH,          0,   0,     0, BLT,           BLT)                       \
    X(BLE,     0x0, 0x6, BRANCH,          0,   0,     0, BLE,           BLE)                       \
    X(BLEU,    0x0, 0x7, BRANCH,          0,   0,     0, BLEU,          BLEU)                      \
    X(BNR,     0x0, 0x9, BRANCH,          0,   0,     0, BNR,           BNR)                       \
    X(BNE,     0x0, 0xA, BRANCH,          0,   0,     0, BNE,           BNE)                       \
    X(BVR,     0x0, 0xB, BRANCH,          0,   0,     0, BVR,           BVR)                       \
    X(BCR,     0x0, 0xC, BRANCH,          0,   0,     0, BCR,           BCR)                       \
    X(BGE,     0x0, 0xD, BRANCH,          0,   0,     0, BGE,           BGE)                       \
    X(BGT,     0x0, 0xE, BRANCH,          0,   0,     0, BGT,           BGT)                       \
    X(BGTU,    0x0, 0xF, BRANCH,          0,   0,     0, BGTU,          BGTU)
// clang-format on

/* An effect's traits: what the loops and the translator must know of it. */
enum {
    SETS_FLAGS = 1,
    READS_FLAGS = 2,
    USES_MEMORY = 4,
    JUMPS = 8,         /* always */
    FIXED_TARGET = 16, /* where it jumps, if it does, is the operand `value` */
    NEEDS_CARE = 32,   /* left to the observed loop, as it may trap or change the CPU's mode */
    USES_FPU = 64,
    BRANCHES = READS_FLAGS | FIXED_TARGET
};

/* Each has a function in effects.h. */
// clang-format off
#define EFFECTS(X)                                                                                 \
    X(CONSTANT, 0) X(LEA, 0) X(PLUS, 0) X(ORIS, 0) X(STUFFB, 0) X(STUFFH, 0)                       \
    X(LEACC, SETS_FLAGS) X(LEACC_PC, SETS_FLAGS) X(ADD, SETS_FLAGS) X(SUB, SETS_FLAGS)             \
    X(MOVESL, SETS_FLAGS) X(ADDSL, SETS_FLAGS) X(ADDSR, SETS_FLAGS) X(ADDSRU, SETS_FLAGS)          \
    X(EXTB, SETS_FLAGS) X(EXTH, SETS_FLAGS) X(TRUNC, SETS_FLAGS) X(SXT, SETS_FLAGS)                \
    X(AND, SETS_FLAGS) X(OR, SETS_FLAGS) X(EQU, SETS_FLAGS)                                        \
    X(ADDC, SETS_FLAGS | READS_FLAGS) X(SUBB, SETS_FLAGS | READS_FLAGS) X(ADJUST, READS_FLAGS)     \
    X(LOAD, USES_MEMORY) X(LOADCC, USES_MEMORY | SETS_FLAGS) X(STORE, USES_MEMORY)                 \
    X(JUMP, JUMPS | FIXED_TARGET) X(CALL, JUMPS | FIXED_TARGET)                                    \
    X(JUMP_REGISTER, JUMPS) X(CALL_REGISTER, JUMPS) X(BTRUNC, JUMPS)                               \
    X(LOAD_PC, JUMPS | USES_MEMORY)                                                                \
    X(BNS, BRANCHES) X(BEQ, BRANCHES) X(BVS, BRANCHES) X(BCS, BRANCHES) X(BLT, BRANCHES)           \
    X(BLE, BRANCHES) X(BLEU, BRANCHES) X(BNR, BRANCHES) X(BNE, BRANCHES) X(BVR, BRANCHES)          \
    X(BCR, BRANCHES) X(BGE, BRANCHES) X(BGT, BRANCHES) X(BGTU, BRANCHES)                           \
    X(LOADL, NEEDS_CARE | USES_MEMORY | SETS_FLAGS)                                                \
    X(STOREC, NEEDS_CARE | USES_MEMORY | SETS_FLAGS)                                               \
    X(COGET, USES_FPU | SETS_FLAGS) X(COSET, USES_FPU)                                             \
    X(CPUGET, NEEDS_CARE) X(CPUSET, NEEDS_CARE) X(RTT, NEEDS_CARE | JUMPS)                         \
    X(SPIN, NEEDS_CARE | JUMPS) X(ILLEGAL, NEEDS_CARE) X(UNFETCHABLE, NEEDS_CARE)
// clang-format on

typedef enum {
    MNEMONIC_NONE,
#define X(name, ...) MNEMONIC_##name,
    INSTRUCTIONS(X)
#undef X
} Mnemonic;

typedef enum {
#define X(name, traits) EFFECT_##name,
    EFFECTS(X)
#undef X
        EFFECT_COUNT
} Effect;

enum {
#define X(name, traits) TRAITS_##name = (traits),
    EFFECTS(X)
#undef X
};

typedef struct {
    const char *name;
    OperandForm form;
    uint8_t nonzero_fields, read_fields;
    bool writes_d;
    Effect effect, effect_without_d;
} InstructionInfo;

extern const InstructionInfo instruction_info[]; /* by Mnemonic */

/* What a jump that is taken costs, besides its fetch. */
enum { JUMP_CYCLES = 1 };

/* Writes to R0 go to a seventeenth register, so that no effect need test for them. */
enum { DISCARD_REGISTER = 16 };

/* What an effect works on.  PC-relative addresses are worked out already, and have R0 as base. */
typedef struct {
    uint8_t d, a, b;
    uint8_t length;
    uint32_t value; /* the constant, displacement, count, selector or target */
    uint32_t next;  /* the address after the instruction */
} Operands;

typedef struct {
    uint32_t address;
    uint32_t bits; /* the 32 bits at that address, of which a short instruction uses half */
    Operands operands;
    uint8_t mnemonic, effect, traits;
    uint8_t fetch_cycles;
    uint16_t reads, writes; /* bit n stands for Rn; R0 is left out */
    uint8_t written;        /* the register, or 0 */
    bool needs_care_after;  /* for the observed loop: it may lead to a stop, or out of memory */
} Instruction;

/* The loops decode in place, since to copy the result costs as much again. */
void instruction_decode_into(Instruction *instruction, uint32_t address, uint32_t bits,
                             bool sparrowhawk);

static inline Instruction instruction_decode(uint32_t address, uint32_t bits, bool sparrowhawk) {
    Instruction instruction;
    instruction_decode_into(&instruction, address, bits, sparrowhawk);
    return instruction;
}

/* Stands in for an instruction that lies wholly or partly beyond the end of memory. */
Instruction instruction_unfetchable(uint32_t address, uint32_t memory_size);

static inline uint32_t sign_extend(uint32_t value, unsigned width) {
    uint32_t sign = 1U << (width - 1);
    return ((value & (2 * sign - 1)) ^ sign) - sign;
}

#endif
