/* Names, and what using, defining, importing and exporting do to a symbol.  The same name may be a
 * symbol, an operation and a kind at once, and one record serves for all. */
#ifndef SMAL_ASSEMBLE_SYMBOLS_H
#define SMAL_ASSEMBLE_SYMBOLS_H

#include "smal/assemble/macros.h"
#include "smal/base/name_table.h"

/* It starts at the token after the directive's name. */
typedef void Directive(Assembler *as);

typedef enum { AS_SYMBOL, AS_OPERATION, ROLE_COUNT } NameRole;

/* The lines of pass 1 on which a name was used while it had no meaning. */
typedef struct {
    FileLine second, latest;
    uint32_t count;
    bool is_explained;
} UnknownUses;

struct Name {
    NameKey key;

    /* As a symbol */
    SmalValue value;
    SmalSymbolKind symbol_kind;
    uint32_t own_base; /* if it has been declared external */
    uint32_t common_size;
    uint32_t latest_assignment;       /* in the debug table, counting from 1 */
    uint8_t defined_in, evaluated_in; /* the latest pass */
    bool has_value;
    bool is_fixed;   /* it cannot be assigned again */
    bool is_weak;    /* so far in this pass only a weak declaration has defined it */
    bool is_claimed; /* a declaration that is not weak has defined it, in either pass */
    bool is_exported, is_standard, is_register;
    bool labels_code; /* a macro that has a kind is called just after it */
    FileLine defined_at, used_at;
    Name *next_export;

    /* As anything else */
    Directive *directive;
    Macro *macro, *standard_macro;
    OperandKind *kind;          /* the kind of this name */
    OperandKind *labelled_kind; /* tests `.` where this directive has a label */
    InputFile *file;            /* for a path */
    uint32_t formal;            /* its number in the macro being defined */

    /* Clues for messages */
    bool lacks_colon; /* it was seen where a label would be */
    UnknownUses *unknown_uses[ROLE_COUNT];
    const Name *waits_for; /* the name with no value that left its definition incomplete */
};

/* The result of an expression. */
typedef struct {
    SmalValue value;
    bool is_incomplete; /* a name in it has no value */
    bool is_faulty;     /* an error has been reported, so it needs no more checks */

    /* The first of the program's own numbers that is simply added in: X in X+4 or -ARSIZE+X. */
    const Name *lead;
} Operand;

static inline bool is_private(const Name *name) {
    return name->key.size > 2 && name->key.text[0] == '_' && name->key.text[1] == '_';
}

/* An empty common block by which a standard header tells the linker something. */
static inline bool is_linker_mark(const Name *name) {
    return name->symbol_kind == SMAL_SYMBOL_COMMON && name->is_standard && is_private(name) &&
           name->common_size == 0;
}

/* Each `span` is where the name stands in the current line. */
void as_evaluate(Assembler *as, Name *name, Span span, Operand *result);
void as_define_fixed(Assembler *as, Name *name, Span span, Operand operand, SmalSymbolKind kind);
void as_assign(Assembler *as, Name *name, Span span, Operand operand);
void as_export(Assembler *as, Name *name, Span span);

/* For EXT and COMMON.  Returns whether the declaration takes effect. */
bool as_import(Assembler *as, Name *name, Span span, SmalSymbolKind kind);

/* Reports errors that were put off, or passed over in favour of one that never came. */
void as_check_leftovers(Assembler *as);

#endif
