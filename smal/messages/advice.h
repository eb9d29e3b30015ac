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

/* ---- unexpected_tokens.c ---- */

/* Says what was expected in place of the next token, and abandons the line. */
void as_expected(Assembler *as, SmalProblem problem, const char *what);

/* Whether it is "include", in any case.  The second says how SMAL does that. */
bool is_include_word(Span span);
void as_explain_include(Assembler *as, SmalProblem problem, Span span);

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
