/* The inside of the assembler, shared by its parts.  Users of the library want smal.h.
 *
 * A stack of frames, one for each open file or macro call, supplies lines; each line is parsed
 * and acted on at once, in both passes.  Everything that is allocated hangs from the Assembler,
 * so a limit or a lack of memory can leave by longjmp from anywhere. */
#ifndef SMAL_ASSEMBLE_ASSEMBLER_H
#define SMAL_ASSEMBLE_ASSEMBLER_H

#include "smal/base/name_table.h"
#include "smal/smal.h"
#include "smal/syntax/lexer.h"

#include <setjmp.h>
#include <string.h>

/* The arguments for a "%.*s" that quotes a span in a message. */
#define SHOWN(span) (int)(span_size(span) < 80 ? span_size(span) : 80), (span).start

enum { MIB = 1 << 20, TAB_WIDTH = 8, MESSAGE_SIZE = 600, FINAL_PASS = 2, MAX_BODY_FAULTS = 200 };
#define SMAL_TRUE UINT32_MAX

typedef struct Assembler Assembler;
typedef struct Name Name;
typedef struct OperandKind OperandKind;
typedef struct KindRule KindRule;
typedef struct Listing Listing;
typedef struct HeaderSurvey HeaderSurvey;
typedef void Directive(Assembler *as);

typedef struct InputFile {
    struct InputFile *next;
    const char *path, *problem;
    char *text; /* normalised; null if it could not be read */
    size_t size;
    uint32_t table_index;
    bool is_standard, in_table;
} InputFile;

typedef struct {
    InputFile *file;
    uint32_t line;
} FileLine;

/* ---- Macros ---- */

typedef enum { BY_TEXT, BY_VALUE, BY_LIST } ArgumentPassing;

typedef struct {
    Name *name;
    OperandKind *kind;
    ArgumentPassing passing;
} Formal;

/* Literal text, then the argument of formal number `formal`, counting from 1.  The last piece of
 * a line has formal 0, and its text ends with LF. */
typedef struct {
    uint32_t size, formal;
} BodyPiece;

typedef struct {
    FileLine origin;
    size_t first_piece, text_offset;
} BodyLine;

typedef struct Macro {
    Name *name;
    OperandKind *kind;
    struct Macro *other_form;
    const Formal *formals;
    const BodyLine *lines;
    const BodyPiece *pieces;
    const char *text;
    size_t formal_count, line_count, references;
    int pass; /* in which it was defined */
    bool is_standard, is_checked;
} Macro;

/* What is pasted is `text`, then the digits of a value. */
typedef struct {
    Span text;
    Span source; /* in the caller's line */
    char digits[12];
    uint8_t digit_count;
} MacroArgument;

/* The macro whose body is being read. */
typedef struct {
    Macro heading;
    Buffer formals, lines, pieces, text;
    bool is_weak;
} MacroDraft;

/* ---- Names: one entry serves each name space ---- */

typedef enum { AS_SYMBOL, AS_OPERATION, ROLE_COUNT } NameRole;

/* The lines of pass 1 on which a name was used while it had no meaning. */
typedef struct {
    FileLine second, latest;
    uint32_t count;
    bool is_explained;
} UnknownUses;

struct Name {
    NameKey key;
    Name *next_export;

    SmalValue value;
    uint32_t own_base; /* if it has been declared external */
    uint32_t common_size;
    FileLine defined_at, used_at;
    SmalSymbolKind symbol_kind;
    uint8_t defined_in, evaluated_in; /* the latest pass */
    bool has_value, is_fixed, is_exported, is_standard, is_register;
    bool is_weak;     /* so far in this pass only a weak declaration has defined it */
    bool is_claimed;  /* a declaration that is not weak has defined it, in either pass */
    bool lacks_colon; /* it was seen where a label would be */
    bool labels_code; /* a macro that has a kind is called just after it */
    UnknownUses *misses[ROLE_COUNT];
    const Name *waits_for; /* the name with no value that left its definition incomplete */

    Directive *directive;
    Macro *macro, *standard_macro;
    OperandKind *kind;          /* the kind of this name */
    OperandKind *labelled_kind; /* tests `.` where this directive has a label */
    InputFile *file;            /* for a path */
    uint32_t formal;            /* its number in the macro being defined */
};

/* ---- The stack of files and macro calls ---- */

typedef struct InputFrame {
    struct InputFrame *parent, *child; /* a child is kept for reuse when it has ended */
    struct InputFrame *file_frame;     /* the innermost that reads a file */
    struct InputFrame *user_frame;     /* the innermost that is not standard, or else the root */
    Macro *macro;                      /* null for a file */
    size_t position;                   /* of the next line: a byte of a file, or a line of a body */
    unsigned call_depth, use_depth;
    bool is_standard;
    Buffer arguments, storage;

    /* The current line. */
    FileLine here;
    Span line;  /* tabs expanded and arguments pasted; an LF follows */
    Span saved; /* as it is in the file */
    Span operation;
    uint64_t serial;
    uint32_t problems; /* a bit for each SmalProblem */
    bool is_garbled;   /* after a syntax error nothing more is said about it */
    bool has_echo;     /* of an error elsewhere, which is not reported again */
    bool is_supplied_end;
} InputFrame;

typedef enum { ASSEMBLING, SEEKING_BRANCH, SEEKING_ENDIF, DEFINING } LineMode;
typedef enum { STAY, ENTER_CHILD, LEAVE_FRAME } FrameMove;

/* The result of an expression. */
typedef struct {
    SmalValue value;
    bool is_incomplete;
    bool is_faulty; /* an error has been reported, so it needs no more checks */
} Operand;

typedef enum {
    SPELT_OTHERWISE,
    SPELT_AS_NUMBER,
    SPELT_AS_REGISTER,
    SPELT_AS_CODE,
    SPELLING_COUNT
} OperandForm;

/* What `?` means while the rules of a kind are tried. */
typedef struct {
    SmalValue value;
    OperandForm spelling;
    Span span;
    const Name *operation;
} RuleSubject;

/* An error or warning in a macro's body, which every call would repeat. */
typedef struct {
    FileLine at;
    uint32_t message_hash;
} BodyFault;

/* What pass 2 has reported so far, so that it can keep quiet about the consequences. */
typedef struct {
    bool lost_file;  /* a USE failed, and might have defined anything */
    bool lost_bytes; /* a line stored nothing, so alignment is unknown */
    bool has_moved;  /* a phase error, by `shift` bytes and due to the line `moved_by` */
    uint32_t shift;
    FileLine moved_by;
    bool run_is_faulty; /* the labelled data that ends at `run_end` */
    SmalValue run_end;
    BodyFault body_faults[MAX_BODY_FAULTS];
    size_t body_fault_count;
} ReportedFaults;

struct Assembler {
    const SmalOptions *options;
    SmalResult *result;
    jmp_buf escape;
    Arena arena;
    int pass;

    NameTable names;
    Name *first_export, *last_export;
    Buffer externals; /* of Name *, by base */

    InputFile *files, *main_file, *prelude;
    InputFrame *root, *frame;
    FrameMove move; /* made when the current line is done */
    uint64_t line_count, expanded_lines, expanded_bytes;
    size_t frame_bytes, file_bytes;

    Token token;
    const char *previous_end; /* of the token before */
    unsigned parentheses;
    bool line_is_weak;

    LineMode mode;
    size_t nesting, open_ifs;
    FileLine opened_at; /* the IF or MACRO that began this mode */
    MacroDraft definition;
    const Macro *latest_macro;

    OperandKind *latest_kind;
    KindRule *latest_rule;
    const KindRule *broken_rule; /* by the previous call of a macro that has a kind */
    const RuleSubject *subject;
    bool used_state; /* an expression has read `.` or a symbol */

    SmalValue location, stream;
    bool needs_linking; /* the object so far has an import or a common block */
    uint32_t high_water;
    bool follows_origin, follows_label;
    FileLine start_at;
    Buffer object, scratch;
    Listing *listing;

    const Name *forward_name;  /* the latest to be used above its definition */
    const Name *steering_name; /* the latest such to decide an IF or set `.` */
    FileLine steered_at;
    const Name *excused_name; /* undefined, but passed over as the echo of another error */
    size_t searches;          /* for a name like one that is unknown */
    HeaderSurvey *headers;
    Name *latest_label;
    const Name *missing_name; /* the latest to be evaluated with no value */
    ReportedFaults reported;
};

static inline SmalText as_take_text(Assembler *as, Buffer *buffer) {
    buffer_append(&as->arena, buffer, "", 1);
    size_t size = buffer->size - 1;
    return (SmalText){buffer_take(buffer), size};
}

static inline Name *as_find(const Assembler *as, Span text, uint32_t hash) {
    return name_table_find(&as->names, text, hash);
}

static inline Name *as_intern(Assembler *as, Span text, uint32_t hash) {
    return name_table_intern(&as->names, text, hash);
}

static inline bool same_value(SmalValue a, SmalValue b) {
    return a.offset == b.offset && a.base == b.base;
}

static inline bool same_line(FileLine a, FileLine b) {
    return a.file == b.file && a.line == b.line;
}

static inline bool is_private(const Name *name) {
    return name->key.size > 2 && name->key.text[0] == '_' && name->key.text[1] == '_';
}

/* An empty common block by which a standard header tells the linker something. */
static inline bool is_mark(const Name *name) {
    return name->symbol_kind == SMAL_SYMBOL_COMMON && name->is_standard && is_private(name) &&
           name->common_size == 0;
}

static inline Name *external_of(const Assembler *as, uint32_t base) {
    return ((Name **)as->externals.data)[base - SMAL_FIRST_EXTERNAL];
}

/* ---- Reading tokens ---- */

static inline void advance(Assembler *as) {
    as->previous_end = as->token.span.end;
    lexer_scan(&as->token, as->token.span.end);
}

static inline bool accept_token(Assembler *as, int kind) {
    if (as->token.kind != kind)
        return false;
    advance(as);
    return true;
}

/* From `start` to the end of the last token that was taken. */
static inline Span span_since(const Assembler *as, const char *start) {
    return (Span){start, as->previous_end > start ? as->previous_end : start};
}

/* ---- assemble.c ---- */

Assembler *as_create(const SmalOptions *options, SmalResult *result);
void as_destroy(Assembler *as);
bool as_survey(Assembler *as, const char *standard_header); /* pass 1 of it alone */

/* ---- input.c ---- */

InputFile *as_add_file(Assembler *as, const char *path, const char *text, size_t size);
InputFile *as_standard_file(Assembler *as, Span name);
void as_use(Assembler *as);
void as_open_root(Assembler *as, InputFile *file);
MacroArgument *as_prepare_call(Assembler *as, Macro *macro); /* it starts when this line is done */
void as_read_line(Assembler *as);
void as_move(Assembler *as);
const MacroArgument *as_argument_at(const InputFrame *frame, const char *at, size_t *offset);
void as_free_input(Assembler *as);

/* ---- statement.c and directives.c ---- */

void as_process_line(Assembler *as);
void as_install_directives(Assembler *as);
Directive as_if, as_else, as_endif;
Name *as_expect_name(Assembler *as, const char *what); /* null after an error */
bool as_expect_string(Assembler *as, const char *what, Span *contents);
bool as_expect_comma(Assembler *as);
bool as_list_continues(Assembler *as);

/* ---- expression.c ---- */

Operand as_expression(Assembler *as);
uint32_t as_absolute(Assembler *as, const char *what); /* 0 if it is not */
Span as_balanced_text(Assembler *as, bool stop_at_comma);
void as_close_parenthesis(Assembler *as, Span opening);
Span as_take_string(Assembler *as); /* the contents of the string that is the current token */

/* ---- symbols.c ---- */

Operand as_evaluate(Assembler *as, Name *name, Span span);
void as_define_fixed(Assembler *as, Name *name, Span span, Operand operand, SmalSymbolKind kind);
void as_assign(Assembler *as, Name *name, Span span, Operand operand);
bool as_import(Assembler *as, Name *name, Span span, SmalSymbolKind kind);
void as_export(Assembler *as, Name *name, Span span);
void as_check_leftovers(Assembler *as);

/* ---- macro_definition.c and macro_call.c ---- */

void as_begin_macro(Assembler *as);
void as_add_body_line(Assembler *as);
void as_end_macro(Assembler *as, bool is_complete);
void as_release_macro(Macro *macro);
void as_call_macro(Assembler *as, Macro *macro);

/* ---- kinds.c ---- */

Directive as_kind, as_reject, as_warn, as_say, as_registers, as_labelled;
OperandKind *as_expect_kind(Assembler *as);
void as_check_operand(Assembler *as, OperandKind *kind, const Name *operation, SmalValue value,
                      const Token *first);
/* Returns whether a rule is broken. */
bool as_check_location(Assembler *as, OperandKind *kind, const Name *operation,
                       bool once_for_a_run);

/* ---- object.c and symbol_output.c ---- */

void as_begin_object(Assembler *as);
void as_store(Assembler *as, SmalValue value, unsigned size);
void as_write_common(Assembler *as, const Name *name);
void as_end_object(Assembler *as);
uint32_t as_module_size(const Assembler *as);
void as_note_use(Assembler *as, SmalValue value);
void as_record_span(Assembler *as, unsigned size);
void as_finish_table(Assembler *as);
void as_write_dump(Assembler *as);

/* ---- listing.c: call these only if there is a listing ---- */

void as_start_listing(Assembler *as, const char *path);
void as_list_begin_pass(Assembler *as);
void as_list_begin_line(Assembler *as);
void as_list_item(Assembler *as, SmalValue value, unsigned size);
void as_list_mark(Assembler *as, Span span);
void as_list_end_line(Assembler *as);
void as_list_end_pass(Assembler *as);
void as_list_adjust(Assembler *as, int32_t change);
void as_list_title(Assembler *as, Span text);
void as_list_subtitle(Assembler *as, Span text);
void as_list_page(Assembler *as);
void as_finish_listing(Assembler *as);

/* ---- report.c and advice.c ---- */

typedef struct {
    SmalProblem problem;
    Span span; /* in the current line */
    const Name *symbol;
    const char *warning;
    const char *note; /* about another line, if that is known */
    FileLine note_at;
    FileLine at; /* if it is not about the current line */
} Complaint;

/* Plain SMAL keeps the original's rule that every faulty line is reported.  Once a header has asked
 * for checks, by declaring a kind, the lines that only echo a mistake are passed over. */
static inline bool as_is_checked(const Assembler *as) {
    return as->latest_kind;
}

void as_report(Assembler *as, Complaint complaint, const char *format, ...) FORMAT_AT(3);
#define as_error(as, kind, where, ...)                                                             \
    as_report(as, (Complaint){.problem = (kind), .span = (where)}, __VA_ARGS__)
#define as_warning(as, name, where, ...)                                                           \
    as_report(as, (Complaint){.problem = SMAL_NAMED_WARNING, .span = (where), .warning = (name)},  \
              __VA_ARGS__)
_Noreturn void as_give_up(Assembler *as, SmalProblem problem, const char *message);
_Noreturn void as_out_of_memory(Assembler *as);
void as_abandon_line(Assembler *as);
FileLine as_user_line(const Assembler *as);

/* Says what was expected in place of the current token, and abandons the line. */
void as_expected(Assembler *as, SmalProblem problem, const char *what);
/* Call these in both passes. */
void as_explain_undefined(Assembler *as, Name *name, Span span);
void as_explain_operation(Assembler *as, Name *name, Span span);
/* Reports a label that lacks its colon, if `name` is one.  The rest of the line is left to do. */
bool as_blame_colon(Assembler *as, Name *name, Span span);
void as_free_headers(Assembler *as);

#endif
