/* The assembler for Douglas W. Jones's SMAL32: text in; object, listing, debug table and index out.
 *
 *     SmalOptions options = {.files = my_files, .report = print_diagnostic};
 *     SmalResult result;
 *     if (smal_assemble("main.a", text, size, &options, &result))
 *         save(result.object.text, result.object.size);
 *     smal_result_free(&result);
 *
 * It has no global state, and never prints, exits or opens a file.  Whatever it hands to a
 * callback lasts only for the call.  To link, assemble a control program that USEs the objects.
 *
 * Extensions.  Each begins with a dot, or puts a colon in a MACRO line, so that it is an error in
 * plain SMAL and no macro can take its name.
 *
 *     .WEAK line     What the line declares gives way, silently, to the program's own label, =, =:,
 *                    EXT, COMMON or MACRO of that name, whether that comes earlier or later.  Of
 *                    two weak declarations the first holds.  Data on the line is always stored.
 *                        .WEAK   EXT PUTAT,PUTCHAR
 *                        .WEAK   NULL = 0            ; as with plain =, holds until assigned again
 *                        .WEAK   TIMES = __TIMES45   ; an alias of an import
 *                        .WEAK   PEXIT: W EXIT
 *                        .WEAK   MACRO CALL name
 *
 *     .KIND name[,parent]      Starts a kind of operand, which has its parent's rules and then:
 *     .REJECT condition        an error if the condition is true;
 *     .WARN condition,"name"   a named warning if it is true;
 *     .SAY "text"              the message of the rule above; several are joined with blanks,
 *                              except before a comma or semicolon.
 *     .REGISTERS name,...      These symbols name registers, until they are assigned again.
 *     .LABELLED directive,kind The kind tests `.` wherever that directive follows a label.
 *                    The first rule that applies is reported, at the operand.  In a condition, ? is
 *                    the operand's value; ?NUMBER and ?REGISTER are true if the programmer wrote
 *                    just a number, or just a register's name, and not by way of a macro's
 *                    argument; ?LABEL if just a label, and ?CODE if just the label of a call of a
 *                    macro that has a kind.  A message may hold {expression}, {OPERAND}, {MACRO},
 *                    and {...} for the operands before this one, with their commas.
 *
 *     MACRO name:kind =formal:kind,...
 *                    A checked macro.  Every operand is required, and is tested by its kind, if it
 *                    has one.  The macro's own kind tests `.`, and is reported once for a run of
 *                    calls.  Checked macros of one name, defined one after another with different
 *                    numbers of formals, are forms of one macro.
 *
 * Lines of standard headers, and of their macros, go on meaning the directives and the standard
 * macros even if the program redefines those.  An error in them is reported at the program's line.
 * Their symbols that start with two underscores are private, and are not dumped or suggested.
 * A private COMMON of no size is a mark for the linker, and is left out of a load file. */
#ifndef SMAL_SMAL_H
#define SMAL_SMAL_H

#include "smal/debug_table.h"
#include "smal/index.h"

/* ---- Files ---- */

typedef enum { SMAL_FILE_READ, SMAL_FILE_MISSING, SMAL_FILE_UNREADABLE } SmalFileStatus;

/* Zeroed before a callback fills it in. */
typedef struct {
    const char *text; /* as it was saved; the assembler normalises a copy */
    size_t size;
    void *to_free;       /* if not null, given to free() once the text has been copied */
    const char *path;    /* what to call it, if not the name that was asked for */
    const char *problem; /* why it is unreadable, as a phrase */
    bool is_withheld;    /* it is unreadable only because this program may not see it */
} SmalFile;

typedef SmalFileStatus SmalReader(void *context, const char *name, SmalFile *file);

/* Calls `take` with each name in a folder, or with each standard header's if `folder` is null. */
typedef void SmalNameTaker(void *taker, const char *name);
typedef void SmalLister(void *context, const char *folder, SmalNameTaker *take, void *taker);

/* What to say of a name that no header defines, but that programmers are apt to try. */
typedef struct {
    const char *names; /* each between blanks, in upper case; an operation matches in any case */
    bool is_operation;
    const char *advice;
} SmalHint;

/* What messages should say that depends on the machine or its library.  Any member may be null.
 * A program that has a header for some other machine is told nothing of this one. */
typedef struct {
    /* A program that USEs a file with one of these names is for this machine.  Ends with null. */
    const char *const *machine_headers;

    /* The standard header that names LF and the like, which suits any machine. */
    const char *ascii_header;

    /* Standard headers to search, in order, for a name that is not defined, so that the message
     * can say which USE is missing.  The first has the instructions.  Ends with null. */
    const char *const *suggested_headers;

    /* Only programs that use one of the machine's headers get these three. */
    const SmalHint *hints;               /* ends with null names */
    const SmalHint *on_three_operands;   /* likewise; for an instruction that takes fewer */
    const char *on_index_in_parentheses; /* for an operand such as 4(X) */

    /* An instruction of several operands whose name, in other assemblers, defines a constant.
     * Between a name and one operand, it is taken for an attempt at that. */
    const char *mistaken_for_assignment;
} SmalAdvice;

/* USE tries the folder of the file being read, the use folders, and then the standard headers.
 * A standard header that USEs another tries the standard ones first.  A full path that does not
 * exist, or is withheld, is tried by its last name: as a standard header, and then in the use
 * folders.  Any callback may be null. */
typedef struct {
    SmalReader *read_path;
    SmalReader *read_standard; /* given a bare name, as "hawk.h" */
    void *context;
    const SmalAdvice *advice; /* may be null */
    SmalLister *list_folder;  /* for a guess at a missing file; only what can be read is offered */
} SmalFiles;

/* Returns a copy to free(), or null if memory runs out, in which UTF-16 has become UTF-8, a byte
 * order mark and trailing control-Zs are gone, and every line, the last too, ends with one LF.
 * A zero byte follows it. */
char *smal_normalise(const char *bytes, size_t size, size_t *new_size);

/* The same, but a last line that has no end is not given one. */
char *smal_normalise_as_ended(const char *bytes, size_t size, size_t *new_size);

/* Returns iconv's name for the text's form of UTF-16, or null if it is not UTF-16. */
const char *smal_utf16_form(const char *bytes, size_t size);

/* Between "UTF-8" and a form of UTF-16, either way.  `converted` must have room for twice `size`,
 * which becomes the new size.  Returns false if the text is not well formed. */
bool smal_convert_exactly(const char *from, const char *to, const char *bytes, size_t *size,
                          char *converted);

/* ---- Diagnostics ---- */

/* How near two names are, as "did you mean" reckons it: the fewest characters that must be added,
 * dropped, changed or swapped, in any case; or `limit` + 1 if that is more.  Keep the limit small.
 */
unsigned smal_spelling_slips(const char *one, const char *other, unsigned limit);

/* The assembler and linker give no SMAL_NOTE; it is for callers who have remarks of their own. */
typedef enum { SMAL_WARNING, SMAL_ERROR, SMAL_NOTE } SmalSeverity;

/* In the order in which a listing shows them. */
typedef enum {
    SMAL_BAD_DIGIT,
    SMAL_INVALID_DIRECTIVE,
    SMAL_BAD_RADIX,
    SMAL_MISUSE_OF_RELOCATION,
    SMAL_OUT_OF_BOUNDS,
    SMAL_COMMA_EXPECTED,
    SMAL_USED_BEFORE_DEFINED,
    SMAL_NAME_EXPECTED,
    SMAL_TOO_MANY_USE_LEVELS,
    SMAL_CANNOT_OPEN,
    SMAL_MISSING_ENDIF,
    SMAL_MISSING_ENDMAC,
    SMAL_MISSING_QUOTE,
    SMAL_MULTIPLE_DEFINITION,
    SMAL_MULTIPLE_STARTS,
    SMAL_NOT_A_STATEMENT,
    SMAL_BAD_EXPRESSION,
    SMAL_LIST_EXPECTED,
    SMAL_TOO_MANY_ARGUMENTS,
    SMAL_PHASE_ERROR,
    SMAL_STRING_EXPECTED,
    SMAL_UNBALANCED,
    SMAL_UNDEFINED_SYMBOL,
    SMAL_INVALID_FUNCTION,
    SMAL_ERROR_DIRECTIVE,
    SMAL_END_OF_LINE_EXPECTED,
    SMAL_TOO_FEW_ARGUMENTS,
    SMAL_BAD_OPERAND, /* refused by a .REJECT */
    SMAL_LIMIT,       /* ends the assembly, as does the next */
    SMAL_OUT_OF_MEMORY,
    SMAL_NAMED_WARNING,
    SMAL_PROBLEM_COUNT
} SmalProblem;

typedef struct {
    const char *file;
    uint32_t line;   /* from 1; 0 if it is about the whole file */
    uint32_t column; /* in bytes of `text`, from 1; 0 if there is nothing to point at */
    uint32_t length; /* in bytes; 0 at the end of the line */
    /* The normalised line, tabs and all, with no LF or terminator; may be null.  For a note
     * inside a macro, the line after substitution. */
    const char *text;
    size_t text_size;
} SmalPlace;

typedef struct {
    const char *message;
    SmalPlace place;
} SmalNote;

/* What a message advises, for a tool that would do it. */
typedef enum {
    SMAL_MEND_NONE,
    SMAL_MEND_NAME,     /* write the mend's text in place of the symbol */
    SMAL_MEND_FILE,     /* the place is a file's name in quotes; the text is the one meant */
    SMAL_MEND_COLON,    /* the symbol is a label, and needs one */
    SMAL_MEND_USE,      /* the text is a standard header that is lacking */
    SMAL_MEND_EXPORT,   /* the text is the path of the module that needs an INT for the symbol */
    SMAL_MEND_LOCATION, /* a kind's rule has refused `.`; only its header knows why */
    SMAL_MEND_OPERAND,  /* likewise, the operand at the place */
    SMAL_MEND_HEX,      /* the line has 0x or $ for # */
    SMAL_MEND_COMMENT,  /* it has one of C's comments */
    SMAL_MEND_QUOTE,    /* it has curly quotes */
    SMAL_MEND_DASH      /* it has a typographic dash */
} SmalMendKind;

typedef struct {
    SmalMendKind kind;
    const char *text; /* null if the kind has none */
} SmalMend;

typedef struct SmalDiagnostic {
    SmalSeverity severity;
    SmalProblem problem;
    const char *warning; /* its name, as in -Wno-NAME, even under -Werror; otherwise null */
    const char *symbol;  /* the name that is undefined, defined twice and so on; or null */
    const char *message;
    SmalPlace place;       /* in the innermost file being read that is not a standard header */
    const SmalNote *notes; /* related places, then macro calls and USE lines from the inside out */
    size_t note_count;
    SmalMend mend;
    /* If the faulty text is in the body of one of the program's own macros, and not in an argument
     * of the call at `place`, this is where.  Otherwise its file is null. */
    SmalPlace in_macro;
} SmalDiagnostic;

typedef void SmalReporter(void *context, const SmalDiagnostic *diagnostic);

/* ---- Assembling ---- */

/* Follows pass 2.  Any member may be null.  `file` and `line` are those of the innermost file. */
typedef struct {
    /* For = and =:, but not for `.`. */
    void (*assigned)(void *context, const char *name, SmalValue value, const char *file,
                     uint32_t line);
    /* One item of 1 to 4 bytes. */
    void (*stored)(void *context, SmalValue address, SmalValue value, unsigned size,
                   const char *file, uint32_t line);
    void *context;
} SmalObserver;

/* Tighter limits than the usual ones, for a grader.  Several assemblies may share one, in turn. */
typedef struct {
    uint64_t work; /* what is left: about 1 for each byte that is read or expanded, in either pass.
                      It is 0 once either limit has been reached */
    size_t memory; /* the most bytes for each assembly's symbols and macros */
} SmalAllowance;

/* All zero is a valid choice. */
typedef struct {
    SmalFiles files;
    const char *const *use_folders; /* in command-line order: the last is searched first */
    size_t use_folder_count;
    const char *prelude; /* source text that is read, as a standard header, before the file */

    SmalReporter *report;
    void *report_context;
    const char *const *disabled_warnings; /* names, without "-Wno-" */
    size_t disabled_warning_count;
    bool no_warnings, warnings_are_errors;
    bool warns_of_overlap; /* "overlap", for a byte that is stored twice, has to be asked for */
    size_t max_errors;     /* 0 means 100 */

    bool want_listing, want_dump, want_table;
    uint32_t page_length;    /* 0 means 60 */
    const char *time, *date; /* for page headers: "14:05:09" and "Thu Apr  4 2024" */

    /* The limit is on the bytes of its records, and 0 means 64 MiB.  Making it can take up to about
     * four times that, besides the sources. */
    bool want_index;
    size_t max_index_size;

    SmalAllowance *allowance; /* may be null */
    const char *work_message; /* for when its work runs out; if null, that speaks of a submission */
    SmalObserver observer;
} SmalOptions;

typedef struct {
    char *text; /* followed by a zero byte; null if it was not made */
    size_t size;
} SmalText;

typedef struct {
    SmalText object;      /* not made if there is an error */
    SmalText listing;     /* made in spite of errors */
    SmalText dump;        /* likewise; in order of first mention */
    SmalDebugTable table; /* of one module; empty if there is an error */
    SmalIndex index;      /* made in spite of errors */
    bool has_start;
    SmalValue start;
    size_t error_count, warning_count;

    /* It uses one of the advice's machine headers, or else has instructions of its own. */
    bool uses_machine_header, is_for_other_machine;
} SmalResult;

/* Assembles `text`, the contents of `path` as they were saved.  Returns whether there was no
 * error.  Either way, `result` is filled in and must be freed. */
bool smal_assemble(const char *path, const char *text, size_t size, const SmalOptions *options,
                   SmalResult *result);
void smal_result_free(SmalResult *result);

#endif
