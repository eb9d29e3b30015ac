/* Where lines come from.  Each open file or macro call has a frame on a stack:
 *
 *     as->root: main.a  -->  USE "defs.h"  -->  a call of PUSH  -->  as->frame: a call of STORE
 *
 *     as_open_root(as, file);
 *     while (as->frame) {
 *         as_read_line(as);
 *         ... a USE or a call prepares a child frame, and END asks to leave ...
 *         if (as->frame_change != STAY_IN_FRAME)
 *             as_change_frame(as);
 *     }
 *
 * A frame's line stays as it is while its child runs, so arguments and messages can point into it.
 * A frame is standard if it reads a standard header, or expands a macro that one defined. */
#ifndef SMAL_ASSEMBLE_INPUT_H
#define SMAL_ASSEMBLE_INPUT_H

#include "smal/base/arena.h"
#include "smal/debug_table.h"
#include "smal/line.h"

typedef struct Assembler Assembler;
typedef struct Macro Macro;
struct Name;

/* Where a byte was written; see ../index/origins.c. */
typedef uint32_t TextOrigin;

typedef struct InputFile {
    struct InputFile *next;
    const char *path;
    const char *problem; /* why it could not be read, if it exists */
    char *text;          /* normalised; null if it could not be read */
    size_t size;
    bool is_standard, is_withheld;

    bool is_in_table, is_indexed;
    uint32_t table_position, index_position;
    TextOrigin origin;
} InputFile;

typedef struct {
    InputFile *file;
    uint32_t line;
} FileLine;

/* What is pasted is `text`, and then the digits if it is passed by value. */
typedef struct {
    Span text;
    Span source; /* the whole operand, in the caller's line */
    char digits[12];
    uint8_t digit_count;
    bool has_value;
    SmalValue value;
    const struct Name *lead; /* as in an Operand */
} MacroArgument;

/* What the index keeps with a frame.  Each serial says which line the next member is about. */
typedef struct {
    uint64_t origins_serial;
    Buffer origins;
    uint64_t line_serial;
    uint32_t line;
    uint32_t expansion;
} FrameIndexing;

typedef struct InputFrame {
    struct InputFrame *parent, *child; /* a child is kept for reuse when it has ended */
    struct InputFrame *file_frame;     /* the innermost that reads a file */
    struct InputFrame *user_frame;     /* the innermost that is not standard, or else the root */
    Macro *macro;                      /* null for a file */
    size_t position;                   /* of the next line: a byte of a file, or a line of a body */
    unsigned call_depth, use_depth;
    bool is_standard;
    Buffer arguments; /* of MacroArgument */
    Buffer storage;   /* for a line that is not as it was saved */
    FrameIndexing indexing;

    /* The current line */
    FileLine here;
    uint64_t serial; /* no other line of the assembly has the same */
    Span line;       /* tabs expanded and arguments pasted; an LF follows */
    Span saved;      /* as it is in the file */
    Span operation;
    uint32_t commas;      /* between operands, so far */
    uint32_t problems;    /* a bit for each SmalProblem */
    bool is_garbled;      /* after a syntax error nothing more is said about it */
    bool has_echo;        /* of an error elsewhere, which is not reported again */
    bool is_supplied_end; /* the END that stands after the last line */
} InputFrame;

typedef enum { STAY_IN_FRAME, ENTER_CHILD, LEAVE_FRAME } FrameChange;

static inline bool same_line(FileLine a, FileLine b) {
    return a.file == b.file && a.line == b.line;
}

/* Columns count from 0. */
static inline size_t column_after(char byte, size_t column) {
    if (byte == '\t')
        return column + SMAL_TAB_WIDTH - column % SMAL_TAB_WIDTH;
    return column + 1;
}

/* A path is its folder, with the last slash, and then its last name. */
static inline Span folder_part(Span path) {
    while (path.end > path.start && path.end[-1] != '/')
        path.end--;
    return path;
}

static inline Span last_name(Span path) {
    return (Span){folder_part(path).end, path.end};
}

static inline size_t pasted_size(const MacroArgument *argument) {
    return span_size(argument->text) + argument->digit_count;
}

/* ---- files.c.  A file that cannot be had comes back with no text. ---- */

InputFile *as_add_file(Assembler *as, const char *path, const char *text, size_t size);
InputFile *as_standard_file(Assembler *as, Span name);
InputFile *as_file_in(Assembler *as, Span folder, Span name);
void as_use(Assembler *as);
void as_free_files(Assembler *as);

/* ---- frames.c ---- */

void as_open_root(Assembler *as, InputFile *file);

/* The child starts when the current line is done.  The caller fills in a call's arguments. */
void as_prepare_use(Assembler *as, InputFile *file);
MacroArgument *as_prepare_call(Assembler *as, Macro *macro);

void as_read_line(Assembler *as);

/* Takes the reading of one line, of that many bytes, from any allowance. */
void as_spend_work(Assembler *as, size_t size);
void as_change_frame(Assembler *as);

/* The argument that was pasted at a place in the frame's line, and how far into it; or null. */
const MacroArgument *as_argument_at(const InputFrame *frame, const char *at, size_t *offset);

/* The line of the programmer's own file that led to the current one. */
FileLine as_user_line(const Assembler *as);

void as_free_frames(Assembler *as);

#endif
