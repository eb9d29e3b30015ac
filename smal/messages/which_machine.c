/* Whether the advice about the machine fits the program.  There are three answers:
 *
 *     it uses one of the machine's headers      it gets all the advice
 *     it defines instructions of its own        it gets none
 *     neither                                   it may have forgotten a USE, and is told only that
 *
 * Clues are kept from pass 1, so it does not matter where in the program they are. */
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

#include <ctype.h>

enum { LONGEST_HINTED = 16 };

void as_note_header(Assembler *as, const InputFile *file) {
    SmalAdvice advice = as_machine_advice(as);
    Span name = last_name(span_of(file->path));

    for (const char *const *header = advice.machine_headers; header && *header; header++)
        if (span_is(name, *header))
            as->machine.uses_machine_header = true;

    bool is_ascii = advice.ascii_header && span_is(name, advice.ascii_header);
    if (file->is_standard && !is_ascii)
        as->machine.uses_library = true;
}

void as_note_body_operation(Assembler *as, Span operation) {
    if (!as->frame->is_standard && span_size(operation) == 1 && strchr("BHTW", *operation.start))
        as->machine.has_storing_macro = true;
}

bool as_is_for_other_machine(const Assembler *as) {
    const MachineClues *clues = &as->machine;
    if (clues->uses_machine_header)
        return false;

    /* A macro that stores may only be laying out a table. */
    return clues->declares_kinds || (clues->has_storing_macro && !clues->uses_library);
}

static const char *find_hint(const Assembler *as, const SmalHint *hints, Span name, NameRole role) {
    if (!as->machine.uses_machine_header || span_size(name) > LONGEST_HINTED)
        return NULL;

    char word[LONGEST_HINTED + sizeof "  "] = " ";
    size_t size = 1;
    for (const char *at = name.start; at < name.end; at++) {
        word[size] = *at;
        if (role == AS_OPERATION)
            word[size] = (char)toupper((unsigned char)*at);
        size++;
    }
    word[size] = ' ';

    for (const SmalHint *hint = hints; hint && hint->names; hint++)
        if (hint->is_operation == (role == AS_OPERATION) && strstr(hint->names, word))
            return hint->advice;
    return NULL;
}

const char *as_hint_for(const Assembler *as, Span name, NameRole role) {
    return find_hint(as, as_machine_advice(as).hints, name, role);
}

const char *as_hint_for_three_operands(const Assembler *as, Span operation) {
    return find_hint(as, as_machine_advice(as).on_three_operands, operation, AS_OPERATION);
}

void as_note_branch_like_byte(Assembler *as) {
    if (as->frame->is_standard || as->pass != FINAL_PASS || as->token.kind != TOKEN_NAME)
        return;

    const Name *name = as_find(as, as->token.span, as->token.value);
    if (!name || !name->labels_code || token_after(&as->token).kind != TOKEN_END)
        return;

    as->branch_like_at = as->frame->here;
    as->branch_like_end = (SmalValue){as->location.offset + 1, as->location.base};
}

bool as_blame_branch_like_byte(Assembler *as) {
    if (!as->branch_like_at.file || !same_value(as->branch_like_end, as->location))
        return false;

    const char *hint = as_hint_for(as, span_of("B"), AS_OPERATION);
    if (!hint)
        return false;

    Complaint complaint = {.problem = SMAL_BAD_OPERAND, .at = as->branch_like_at};
    as_report(as, complaint, "B stores a byte, and is not a branch; %s", hint);
    as->reported.lost_bytes = true;
    return true;
}
