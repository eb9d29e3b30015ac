/* Errors that come with a guess at what the programmer meant, for the mistakes that beginners make
 * most.  Call these in both passes, as the first gathers clues for the second.  Whatever depends
 * on a machine comes from the options' SmalAdvice. */
#ifndef SMAL_MESSAGES_ADVICE_H
#define SMAL_MESSAGES_ADVICE_H

#include "smal/assemble/assembler.h"

static inline SmalAdvice as_machine_advice(const Assembler *as) {
    if (!as->options->files.advice)
        return (SmalAdvice){0};
    return *as->options->files.advice;
}

/* Whether the name has that meaning so far, and is one that a message may suggest. */
static inline bool can_serve_as(const Name *name, NameRole role) {
    if (is_private(name))
        return false;
    if (role == AS_SYMBOL)
        return name->has_value;
    return name->directive || name->macro;
}

/* ---- which_machine.c ---- */

/* These gather the clues: from each file that is used, and each line of a macro's body. */
void as_note_header(Assembler *as, const InputFile *file);
void as_note_body_operation(Assembler *as, Span operation);

/* Whether the program has instructions of its own, in place of those that the advice is about. */
bool as_is_for_other_machine(const Assembler *as);

/* Each returns null if there is none, or the program may not be for the machine. */
const char *as_hint_for(const Assembler *as, Span name, NameRole role);
const char *as_hint_for_three_operands(const Assembler *as, Span operation);

/* Elsewhere, B LOOP is a branch; here it stores a byte, and the next instruction is misplaced.  The
 * first is for the start of a B's operands.  The second is for an instruction whose location is
 * refused, and returns whether it has blamed such a line. */
void as_note_branch_like_byte(Assembler *as);
bool as_blame_branch_like_byte(Assembler *as);

/* ---- backslashes.c ---- */

typedef enum { AS_TEXT, AS_NUMBER } StringUse;

/* The first is given the contents of a string, and the second is for the end of its line. */
void as_note_backslash(Assembler *as, Span text, StringUse use);
void as_warn_of_backslash(Assembler *as);

/* For a value that is refused.  If it came from a string such as '\n', reports that as the error
 * and returns true. */
bool as_blame_backslash(Assembler *as, SmalProblem problem, Span span, SmalValue value);

/* Whether the next token comes after a \" or \' that was meant not to end its string. */
bool as_follows_escaped_quote(const Assembler *as);

/* ---- relocation.c ---- */

/* The operator `sign` cannot work on an address that has this base, for the reason `why`. */
void as_explain_relocation(Assembler *as, uint32_t base, Span sign, const char *why);

/* ---- missing_files.c ---- */

/* Returns the file to read in its place, if there is little doubt; otherwise null. */
InputFile *as_explain_missing_file(Assembler *as, Span quoted, Span name);

/* ---- unexpected_tokens.c ---- */

/* Says what was expected in place of the next token, and abandons the line. */
void as_expected(Assembler *as, SmalProblem problem, const char *what);

/* Whether it is "include", in any case.  The second says how SMAL does that. */
bool is_include_word(Span span);
void as_explain_include(Assembler *as, SmalProblem problem, Span span);

/* For a dot and the next token, which together are `word`.  It abandons the line. */
void as_explain_dotted_word(Assembler *as, Span word);

/* ---- unknown_names.c ---- */

void as_explain_undefined(Assembler *as, Name *name, Span span);
void as_explain_operation(Assembler *as, Name *name, Span span);

/* Whether a name that stands where an operation would is more likely a label.  After the second,
 * the rest of the line is still to be done. */
bool as_lacks_colon(const Assembler *as, const Name *name, Span span);
void as_explain_missing_colon(Assembler *as, Name *name, Span span);

/* ---- missing_headers.c ---- */

/* A standard header, assembled on its own to see what it defines. */
struct HeaderSurvey {
    HeaderSurvey *next;
    const char *name;
    Assembler *assembler;
    SmalOptions options;
    SmalResult result;
    bool is_needed; /* the program lacks a name that no header before this one has */
    bool was_suggested;
};

/* The header that the program should USE to get a name, or null. */
HeaderSurvey *as_header_defining(Assembler *as, const Name *name, NameRole role);
void as_free_surveys(Assembler *as);

#endif
