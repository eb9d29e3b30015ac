/* Lines that are not assembled: those in a branch of an IF that is not taken, and those in the
 * body of a macro.  Only their operations are looked at, to find where the block ends.
 * `as->nesting` counts the blocks of the same sort that are open inside it. */
#include "smal/assemble/parsing.h"
#include "smal/assemble/statement.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

/* [ ".WEAK" ] { name ":" } name, unless "=" follows.  Empty if the line has no operation. */
static Span take_operation(Assembler *as) {
    as_accept_weak(as);
    while (as->token.kind == TOKEN_NAME) {
        Span name = as->token.span;
        take_token(as);
        if (as->token.kind == '=')
            break;

        if (!accept_token(as, ':')) {
            as->frame->operation = name;
            return name;
        }
    }
    return span_of("");
}

static void end_too_soon(Assembler *as, SmalProblem problem, const char *closer, const char *note) {
    Complaint complaint = {problem, as->frame->operation, .note = note, .note_at = as->opened_at};
    as_report(as, complaint, "the %s ends with an %s missing", as->frame->macro ? "macro" : "file",
              closer);

    as->mode = ASSEMBLING;
    as->frame_change = LEAVE_FRAME;
}

/* ---- Conditionals ---- */

void as_note_steering(Assembler *as) {
    if (as->forward_name && !as->frame->is_standard) {
        as->steering_name = as->forward_name;
        as->steered_at = as_user_line(as);
    }
}

static bool evaluate_condition(Assembler *as) {
    as->forward_name = NULL;
    bool holds = as_absolute(as, "a condition") == SMAL_TRUE;
    as_note_steering(as);
    return holds;
}

static void begin_skipping(Assembler *as, LineMode mode) {
    as->mode = mode;
    as->nesting = 0;
    as->opened_at = as->frame->here;
}

/* "IF" expr */
void as_if(Assembler *as) {
    as->open_ifs++;
    if (!evaluate_condition(as))
        begin_skipping(as, SEEKING_BRANCH);
}

/* "ELSE" or "ELSEIF", met at the end of the branch that was taken */
void as_else(Assembler *as) {
    begin_skipping(as, SEEKING_ENDIF);
    as->token.kind = TOKEN_END;
}

/* "ENDIF".  Plain SMAL allows one that has no IF. */
void as_endif(Assembler *as) {
    if (as->open_ifs > 0)
        as->open_ifs--;
    else if (as_is_checked(as))
        as_warning(as, "stray-endif", as->frame->operation, "this ENDIF has no IF");
}

/* "ELSE" | "ELSEIF" expr */
static void try_branch(Assembler *as, Span operation) {
    if (span_is(operation, "ELSE")) {
        as->mode = ASSEMBLING;
    } else if (span_is(operation, "ELSEIF")) {
        if (evaluate_condition(as))
            as->mode = ASSEMBLING;
        as_expect_end_of_line(as);
    }
}

void as_skip_line(Assembler *as) {
    Span operation = take_operation(as);
    if (span_is(operation, "END")) {
        end_too_soon(as, SMAL_MISSING_ENDIF, "ENDIF", "lines have been skipped since here");
    } else if (span_is(operation, "IF")) {
        as->nesting++;
    } else if (as->nesting > 0) {
        if (span_is(operation, "ENDIF"))
            as->nesting--;
    } else if (span_is(operation, "ENDIF")) {
        if (as->open_ifs > 0)
            as->open_ifs--;
        as->mode = ASSEMBLING;
    } else if (as->mode == SEEKING_BRANCH) {
        try_branch(as, operation);
    }
}

/* ---- The body of a macro ---- */

void as_record_line(Assembler *as) {
    Span operation = take_operation(as);
    if (span_is(operation, "END")) {
        end_too_soon(as, SMAL_MISSING_ENDMAC, "ENDMAC", "the definition starts here");
        as_end_macro(as, false);
        return;
    }
    if (span_is(operation, "ENDMAC") && as->nesting == 0) {
        as_end_macro(as, true);
        return;
    }

    if (span_is(operation, "MACRO"))
        as->nesting++;
    else if (span_is(operation, "ENDMAC"))
        as->nesting--;
    as_note_body_operation(as, operation);
    as_add_body_line(as);
}
