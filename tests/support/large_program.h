/* Seeded programs of any size, for the benchmark and for the tests of the engine.
 *
 *     LargeProgram shape = {.seed = 1, .pieces = PIECES_PLAIN | PIECES_CALLS, .bytes = 50000};
 *     write_text("main.a", large_program(shape));
 *
 * A program runs under the monitor, and goes through its *body* again and again, without end. */
#ifndef SUPPORT_LARGE_PROGRAM_H
#define SUPPORT_LARGE_PROGRAM_H

#include <stdint.h>

/* What the body may be made of. */
enum {
    PIECES_PLAIN = 1,     /* arithmetic, loads and stores */
    PIECES_TAKEN = 2,     /* branches and jumps that are always taken */
    PIECES_IF_ELSE = 4,   /* branches that go either way by chance, and short loops */
    PIECES_CALLS = 8,     /* small routines, and calls of them */
    PIECES_COMPUTED = 16, /* BTRUNC and other jumps to a place chosen by chance */
    PIECES_FPU = 32,
    PIECES_DEVICES = 64,    /* the display, the stream, the control registers and LOADL */
    PIECES_TRAPS = 128,     /* which a handler passes over */
    PIECES_REWRITING = 256, /* stores into the body itself, which must have `copies` */
    PIECES_OF_ANY_BRANCHING = 31,
    PIECES_FOR_ROM = 255,
    PIECES_FOR_RAM = 511
};

typedef struct {
    uint64_t seed;
    unsigned pieces;
    uint32_t bytes; /* of the body, at least; 56,000 fit in ROM beside the monitor */
    /* If not 0, the program copies the body into RAM this many times, `spacing` bytes apart, and
     * runs the copies in turn. */
    uint32_t copies, spacing;
} LargeProgram;

/* The source lasts until the end of the scratch test. */
const char *large_program(LargeProgram shape);

/* The RAM that it needs. */
uint32_t large_program_ram(LargeProgram shape);

#endif
