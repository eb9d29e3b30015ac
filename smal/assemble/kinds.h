/* Kinds of operand: rules, written in SMAL, that let a header word its own errors and warnings.
 * smal.h describes their directives. */
#ifndef SMAL_ASSEMBLE_KINDS_H
#define SMAL_ASSEMBLE_KINDS_H

#include "smal/assemble/assembler.h"

/* How the programmer wrote an operand, for ?NUMBER, ?REGISTER, ?LABEL and ?CODE. */
typedef enum {
    WRITTEN_OTHERWISE,
    WRITTEN_AS_NUMBER,
    WRITTEN_AS_REGISTER,
    WRITTEN_AS_LABEL, /* of anything but code */
    WRITTEN_AS_CODE,
    WRITTEN_AS_COUNT
} WrittenAs;

/* What `?` means while the rules of a kind are tried. */
struct RuleSubject {
    SmalValue value;
    WrittenAs written;
    Span span;
    const Name *operation;
};

Directive as_kind, as_reject, as_warn, as_say, as_registers, as_labelled;

OperandKind *as_expect_kind(Assembler *as); /* null after an error */

/* The operand runs from `first` to the last token taken. */
void as_check_operand(Assembler *as, OperandKind *kind, const Name *operation, SmalValue value,
                      const Token *first);

/* Tests `.`, and returns whether a rule is broken. */
bool as_check_location(Assembler *as, OperandKind *kind, const Name *operation,
                       bool once_for_a_run);

#endif
