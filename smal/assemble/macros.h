/* Macros.  A body is cut up at its formals once, so that a call only has to paste:
 *
 *     MACRO PAIR x,y        text    "B " "," "+1\n"
 *     B x,y+1               pieces  {2, x}  {1, y}  {3, none}
 *     ENDMAC */
#ifndef SMAL_ASSEMBLE_MACROS_H
#define SMAL_ASSEMBLE_MACROS_H

#include "smal/assemble/input.h"

typedef struct Name Name;
typedef struct OperandKind OperandKind;

typedef enum { BY_TEXT, BY_VALUE, BY_LIST } ArgumentPassing;

typedef struct {
    Name *name;
    OperandKind *kind;
    ArgumentPassing passing;
    uint32_t entity; /* in the index */
} Formal;

/* Literal text, then the argument of formal number `formal`, counting from 1.  The last piece of
 * a line has formal 0, and its text ends with LF. */
typedef struct {
    uint32_t size, formal;
} BodyPiece;

typedef struct {
    FileLine written_at;
    size_t first_piece, text_offset;
} BodyLine;

struct Macro {
    Name *name;
    OperandKind *kind;
    Macro *other_form; /* of the same name, with another number of formals */
    const Formal *formals;
    const BodyLine *lines;
    const BodyPiece *pieces;
    const char *text;
    const TextOrigin *origins; /* of each byte of `text`; null unless there is an index */
    size_t formal_count, line_count;
    Arena *arena; /* it is not in this, but counts towards its limit */
    size_t size;
    size_t references; /* from its name, from a newer form, and from each call under way */
    int pass;          /* in which it was defined */
    uint32_t mention;  /* of its definition, in the index */
    bool is_standard;
    bool is_checked; /* its MACRO line names a kind */
};

/* The macro whose body is being read. */
typedef struct {
    Macro heading;
    Buffer formals, lines, pieces, text, origins;
    bool gives_way; /* it is weak, and the name already has a macro */
} MacroDraft;

/* ---- macro_definition.c ---- */

void as_begin_macro(Assembler *as);
void as_add_body_line(Assembler *as);
void as_end_macro(Assembler *as, bool is_complete);
void as_release_macro(Macro *macro); /* may be null */

/* ---- macro_call.c ---- */

void as_call_macro(Assembler *as, Macro *macro);

/* Whether the macro takes as many operands as the rest of the line has. */
bool as_operands_fit(const Assembler *as, Macro *macro);

#endif
