/* What to say of an address where only a constant will do.  If the operator is in the rule of a
 * kind, the programmer has never seen it, so the message is about the operand that they wrote. */
#include "smal/assemble/kinds.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

static void blame_operand(Assembler *as, const RuleSubject *subject) {
    const char *operation = subject->operation->key.text;
    if (subject->value.base == SMAL_RELATIVE) {
        as_error(as, SMAL_MISUSE_OF_RELOCATION, subject->span,
                 "%s needs an absolute value here, but %.*s is relocatable; to make labels "
                 "absolute, set an origin above them, as in '. = 0'",
                 operation, SHOWN(subject->span));
        return;
    }

    as_error(as, SMAL_MISUSE_OF_RELOCATION, subject->span,
             "%s needs an absolute value here, but %.*s is not known until the program is linked; "
             "define %s in this source, with = or as a label below an origin such as '. = 0'",
             operation, SHOWN(subject->span), external_of(as, subject->value.base)->key.text);
}

static void blame_location(Assembler *as, const RuleSubject *subject) {
    as_error(as, SMAL_MISUSE_OF_RELOCATION, subject->span,
             "this %s must be at an absolute address, but it is relocatable; set an origin above "
             "it, as in '. = 0'",
             subject->operation->key.text);
}

static bool is_in_body_of_macro(const Assembler *as, Span sign) {
    size_t offset;
    return as->frame->macro && !as_argument_at(as->frame, sign.start, &offset);
}

void as_explain_relocation(Assembler *as, uint32_t base, Span sign, const char *why) {
    const RuleSubject *subject = as->subject;
    if (subject) {
        bool is_operand = subject->span.start != as->frame->operation.start;
        if (is_operand && subject->value.base == base) {
            blame_operand(as, subject);
            return;
        }
        if (as->location.base == base) {
            blame_location(as, subject);
            return;
        }
    }

    /* A program that is to be linked would be harmed by an origin. */
    const char *mend = "";
    if (base == SMAL_RELATIVE && as_is_for_other_machine(as))
        mend = "; to make labels absolute, set an origin above them, as in '. = 0'";
    else if (base == SMAL_RELATIVE && !as->machine.uses_machine_header && !as->machine.uses_library)
        mend = "; if it will not be linked, set an origin above its labels, as in '. = 0'";

    if (subject)
        as_error(as, SMAL_MISUSE_OF_RELOCATION, sign, "in a rule for %s, '%.*s' %s%s",
                 subject->operation->key.text, SHOWN(sign), why, mend);
    else if (*mend && is_in_body_of_macro(as, sign))
        as_error(as, SMAL_MISUSE_OF_RELOCATION, sign,
                 "%s needs an absolute value, as its '%.*s' %s%s", as->frame->macro->name->key.text,
                 SHOWN(sign), why, mend);
    else
        as_error(as, SMAL_MISUSE_OF_RELOCATION, sign, "'%.*s' %s%s", SHOWN(sign), why, mend);
}
