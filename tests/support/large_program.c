/* The body is a random sequence of pieces from the table below.  It refers to itself only by way of
 * the PC, so it can run anywhere.
 *
 *     R3 to R7   anything                   R10   the display
 *     R8         some data                  R11   the copy that is running
 *     R9         a random number            R12, R13   scratch, for a piece and for the handler
 *     R14        where the body ends up     R15   the stream */
#include "tests/support/large_program.h"

#include "machine/loader.h"
#include "tests/support/testing.h"

/* A call goes to one of the latest routines, so that JSR can reach it. */
enum { DATA_WORDS = 64, NEAR_ROUTINES = 40 };

/* In the text of a piece:
 *
 *     |  ends a line             @  one of R3 to R7           $  1 to 7
 *     ~  the offset of a word    ?  a conditional branch      &  the piece's number, for its labels
 *     !  a new routine's name    ^  an earlier one's */
typedef struct {
    unsigned kind;
    uint32_t bytes;
    const char *text;
} Piece;

/* R9 = 5 * R9 + 1, which leaves N random; and the same, with 0 to 3 by chance in R12. */
#define TOSS "ADDSL R9,R9,2|ADDSI R9,1|"
#define ROLL TOSS "MOVE R12,R9|SRU R12,16|SRU R12,14|"

static const Piece pieces[] = {
    {PIECES_PLAIN, 2, "ADD @,@,@"},
    {PIECES_PLAIN, 2, "ADD @,@,R9"},
    {PIECES_PLAIN, 2, "SUB @,@,@"},
    {PIECES_PLAIN, 2, "ADDSI @,$"},
    {PIECES_PLAIN, 2, "MOVE @,@"},
    {PIECES_PLAIN, 2, "LIS @,$"},
    {PIECES_PLAIN, 2, "AND @,@"},
    {PIECES_PLAIN, 2, "OR @,@"},
    {PIECES_PLAIN, 2, "EQU @,@"},
    {PIECES_PLAIN, 2, "MOVESL @,@,$"},
    {PIECES_PLAIN, 2, "ADDSL @,@,$"},
    {PIECES_PLAIN, 2, "SRU @,$"},
    {PIECES_PLAIN, 2, "EXTB @,@,@"},
    {PIECES_PLAIN, 2, "TRUNC @,$"},
    {PIECES_PLAIN, 4, "ADD @,@,@|ADDC @,@"},
    {PIECES_PLAIN, 4, "LEA @,@,~"},
    {PIECES_PLAIN, 4, "LOAD @,R8,~"},
    {PIECES_PLAIN, 4, "LOADCC @,R8,~"},
    {PIECES_PLAIN, 4, "STORE @,R8,~"},
    {PIECES_TAKEN, 6, "CMP R8,R10|BNE A&|ADDSI @,$|A&:"},
    {PIECES_TAKEN, 4, "BR A&|ADDSI @,$|A&:"},
    {PIECES_TAKEN, 6, "BR B&|A&: BR C&|B&: BR A&|C&:"},
    {PIECES_IF_ELSE, 8, TOSS "BNS A&|ADD @,@,R9|A&:"},
    {PIECES_IF_ELSE, 12, TOSS "BNR A&|SUB @,@,R9|BR B&|A&: ADDSI @,$|B&:"},
    {PIECES_IF_ELSE, 6, "CMP @,@|? A&|ADD @,@,R9|A&:"},
    {PIECES_IF_ELSE, 8, "LIS R12,$|A&: ADD @,@,@|ADDSI R12,-1|BGT A&"},
    {PIECES_CALLS, 10, "BR A&|!: ADD @,@,R9|JUMPS R1|A&: JSR R1,^"},
    {PIECES_CALLS, 20,
     "JSR R1,A&|BR B&|A&: STORES R1,R2|ADDSI R2,4|JSR R1,^|ADDSI R2,-4|LOADS PC,R2|B&:"},
    {PIECES_CALLS, 6, "LEA R1,^|JSRS R1,R1"},
    {PIECES_COMPUTED, 18, ROLL "BTRUNC R12,2|BR A&|ADDSI @,$|SUB @,@,R9|A&:"},
    {PIECES_COMPUTED, 24, ROLL "LEA R13,A&|ADDSL R12,R13,1|JUMPS R12|A&: BR B&|NOT @|NEG @,@|B&:"},
    {PIECES_COMPUTED, 16, "JSR R1,A&|BR C&|A&: LEA R7,B&|JUMPS R7|B&: ADDSI @,$|JUMPS R1|C&:"},
    {PIECES_FPU, 6, "COSET @,FPINT+FPA0|COSET @,FPMUL+FPA0|COGET @,FPA0"},
    {PIECES_FPU, 4, "COSET @,FPADD+FPA1|COGET @,FPA1"},
    {PIECES_DEVICES, 4, "STORE @,R10,~"},
    {PIECES_DEVICES, 4, "LOAD @,R10,~"},
    {PIECES_DEVICES, 4, "STORE @,R15,8"},
    {PIECES_DEVICES, 2, "CPUGET @,CYC"},
    {PIECES_DEVICES, 6, "LOADL R12,R8|ADDSI R12,1|STOREC R12,R8"},
    {PIECES_DEVICES, 8, "LOADL R12,R10|STORE @,R10,0|STOREC R12,R10"},
    {PIECES_TRAPS, 4, "LIS R12,64|STORES @,R12"},
    /* These change a constant, and swap ADDC, which reads the flags, with AND, which does not. */
    {PIECES_REWRITING, 18,
     "LEA R12,A&+1|LOADS R13,R12|STUFFB R13,R9,R12|STORES R13,R12|" TOSS "A&: LIS @,0|ADD @,@,@"},
    {PIECES_REWRITING, 28,
     "LEA R12,A&|LOADS R13,R12|EXTH R1,R13,R12|LIL R3,#C000|EQU R1,R3|NOT R1|STUFFH R13,R1,R12|"
     "STORES R13,R12|SUB @,@,R9|A&: ADDC R4,R5|CMP @,@"},
};

typedef struct {
    FILE *out;
    uint64_t seed;
    uint32_t piece_count, routine_count;
} Generator;

static uint32_t near_routine(Generator *generator) {
    uint32_t choices = generator->routine_count;
    if (choices > NEAR_ROUTINES)
        choices = NEAR_ROUTINES;
    return generator->routine_count - 1 - random_below(&generator->seed, choices);
}

static void print_symbol(Generator *generator, char symbol) {
    static const char *const branches[] = {"BEQ", "BNE",  "BLT", "BGE", "BLE",
                                           "BGT", "BLTU", "BVS", "BNS", "BGTU"};
    FILE *out = generator->out;
    uint64_t *seed = &generator->seed;

    if (symbol == '|')
        fputs("\n ", out);
    else if (symbol == '@')
        fprintf(out, "R%u", 3 + random_below(seed, 5));
    else if (symbol == '$')
        fprintf(out, "%u", 1 + random_below(seed, 7));
    else if (symbol == '~')
        fprintf(out, "%u", 4 * random_below(seed, DATA_WORDS));
    else if (symbol == '?')
        fputs(branches[random_below(seed, COUNT_OF(branches))], out);
    else if (symbol == '&')
        fprintf(out, "%u", generator->piece_count);
    else if (symbol == '!')
        fprintf(out, "F%u", generator->routine_count++);
    else if (symbol == '^')
        fprintf(out, "F%u", near_routine(generator));
    else
        fputc(symbol, out);
}

static void print_piece(Generator *generator, const char *text) {
    fputc(' ', generator->out);
    for (const char *at = text; *at; at++)
        print_symbol(generator, *at);
    fputc('\n', generator->out);
    generator->piece_count++;
}

static void print_body(Generator *generator, LargeProgram shape) {
    print_piece(generator, "ALIGN 4|BODY: BR A&|!: JUMPS R1|A&:");
    for (uint32_t bytes = 0; bytes < shape.bytes;) {
        const Piece *piece = &pieces[random_below(&generator->seed, COUNT_OF(pieces))];
        if (!(piece->kind & shape.pieces))
            continue;

        print_piece(generator, piece->text);
        bytes += piece->bytes;
    }
    print_piece(generator, "ADDSI R9,2|JUMPS R14|ALIGN 4|BODYEND:");
}

static const char start[] =
    "USE \"hawk.h\"|USE \"float.h\"|INT MAIN|COMMON DATA,256|"
    "MAIN: LIS R3,FPENAB|LIL R4,FPSEL|OR R3,R4|COSET R3,COSTAT|LIS R5,$|LIS R6,$|LIS R7,$|"
    "LIL R8,DATA|LIL R9,~|LIW R10,#FF000100|LIW R15,#FF200000|LIL R14,AGAIN";

static const char run_in_rom[] = "AGAIN:";

static const char run_copies[] =
    "COMMON AREA,COPIES*SPACING|LIL R11,AREA|LIW R1,COPIES*SPACING|ADD R1,R1,R11|"
    "COPY: LIL R12,BODY|MOVE R13,R11|LIL R4,BODYEND|"
    "WORD: LOADS R3,R12|STORES R3,R13|ADDSI R12,4|ADDSI R13,4|CMP R12,R4|BLTU WORD|"
    "LIL R12,SPACING|ADD R11,R11,R12|CMP R11,R1|BLTU COPY|"
    "FIRST: LIL R11,AREA|JUMPS R11|"
    "AGAIN: LIL R12,SPACING|ADD R11,R11,R12|LIL R12,AREA|SUB R12,R11,R12|"
    "LIW R13,COPIES*SPACING|CMP R12,R13|BEQ FIRST|JUMPS R11";

static const char trap_handler[] = ". = #10|CPUGET R13,TPC|ADDSI R13,2|CPUSET R13,TPC|RTT";

const char *large_program(LargeProgram shape) {
    Capture source;
    Generator generator = {.out = capture_start(&source), .seed = shape.seed};
    fprintf(generator.out, "COPIES = %u\nSPACING = %u\n", shape.copies, shape.spacing);

    print_piece(&generator, start);
    print_piece(&generator, shape.copies > 0 ? run_copies : run_in_rom);
    print_body(&generator, shape);
    if (shape.pieces & PIECES_TRAPS)
        print_piece(&generator, trap_handler);
    return keep(capture_finish(&source));
}

uint32_t large_program_ram(LargeProgram shape) {
    return STANDARD_RAM_SIZE + shape.copies * shape.spacing;
}
