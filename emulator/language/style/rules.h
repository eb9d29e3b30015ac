/* What the rules of style share.  apply_rules.c reads each file of a module into lines, code_list.c
 * lists the module's instructions, and then each rule makes one pass over the one or the other. */
#ifndef LANGUAGE_STYLE_RULES_H
#define LANGUAGE_STYLE_RULES_H

#include "language/format/placed_lines.h"
#include "language/style.h"

typedef struct {
    const char *path;
    PlacedLines lines; /* none for a standard header */
    bool gets_findings;
    bool is_machine_header; /* it has the Hawk's instructions: it is hawk.h, or a copy */
    StyleFindings *findings;
} StyleFile;

typedef enum {
    CODE_LABEL,
    CODE_INSTRUCTION, /* one of the Hawk's */
    CODE_DATA,
    CODE_BREAK /* what follows may be entered in some way that cannot be seen */
} CodeItemKind;

typedef struct {
    CodeItemKind kind;
    uint32_t line;       /* of the index */
    uint32_t outer_line; /* that line, or the one in a file that called its macro */
    uint32_t mention;    /* a label's definition */

    /* For an instruction, the symbol that is the whole of each operand, as a mention or none. */
    uint32_t operands[3];
    size_t operand_count;
    const char *operation;
} CodeItem;

/* One source, with all that it uses. */
typedef struct {
    const SmalIndex *index;
    StyleFile *files; /* as in the index */
    CodeItem *items;  /* in the order of assembly */
    size_t item_count;
    bool is_for_hawk, has_exports;
} StyleModule;

static inline uint32_t line_number(const StyleFile *file, const PlacedLine *line) {
    return (uint32_t)(line - file->lines.items) + 1;
}

/* ---- findings.c ---- */

/* A finding about the whole file has no line. */
void add_style_finding(const StyleFile *file, StyleRule rule, const PlacedLine *line,
                       SmalExtent extent, const char *format, ...) PRINTF_LIKE(5);
void add_style_notice(StyleFindings *findings, const char *path, const char *message);

/* ---- code_list.c ---- */

void list_code(StyleModule *module);

/* For a line of the index.  The second is null for a line of a standard header. */
const StyleFile *file_of_line(const StyleModule *module, uint32_t line);
const PlacedLine *source_of_line(const StyleModule *module, uint32_t line);

/* The nearest line above that has a statement, or null. */
const PlacedLine *statement_above(const StyleFile *file, const PlacedLine *line);

bool is_instruction_among(const CodeItem *item, const char *operations);

/* Operands count from 0.  A register must be given by some name. */
bool operand_is_register(const StyleModule *module, const CodeItem *item, size_t operand,
                         uint32_t number);

bool is_call_item(const StyleModule *module, const CodeItem *item);
bool never_goes_on(const StyleModule *module, const CodeItem *item);

/* Whether the last operand is where it leads, as in BEQ DONE and JSR R1,WORK. */
bool has_written_target(const StyleModule *module, const CodeItem *item);

/* The mention of the label that an item branches to, jumps to or calls, or none.  A LIL has one if
 * the next item calls through its register. */
uint32_t target_of_item(const StyleModule *module, const CodeItem *item);

/* The nearest instruction or data above, or null. */
const CodeItem *item_above(const StyleModule *module, const CodeItem *item);

/* The first from this item on, or null. */
const CodeItem *item_labelled(const StyleModule *module, const CodeItem *item);

/* ---- The rules ---- */

void check_title(const StyleModule *module); /* text_rules.c */
void check_line_lengths(const StyleFile *file);
void check_tabs(const StyleFile *file);
void check_columns(const StyleFile *file);              /* columns.c */
void check_routine_comments(const StyleModule *module); /* comments.c */
void check_code_comments(const StyleModule *module);
void check_offsets(const StyleModule *module); /* names.c */
void check_unused_names(const StyleModule *module);
void check_reachability(const StyleModule *module); /* reachability.c */

#endif
