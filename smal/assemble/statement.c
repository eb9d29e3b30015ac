/* One line that is assembled: its labels, and then an assignment or an operation. */
#include "smal/assemble/statement.h"

#include "smal/assemble/kinds.h"
#include "smal/assemble/output.h"
#include "smal/assemble/parsing.h"
#include "smal/index/indexing.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

/* ---- Assignments ---- */

/* name "=" [ ":" ] expr */
static void assignment(Assembler *as, Name *name, Span span) {
    bool is_fixed = accept_token(as, ':');
    Operand operand;
    as_expression(as, &operand);
    if (is_fixed)
        as_define_fixed(as, name, span, operand, SMAL_SYMBOL_CONSTANT);
    else
        as_assign(as, name, span, operand);

    const SmalObserver *observer = &as->options->observer;
    if (observer->assigned && as->pass == FINAL_PASS && !operand.is_incomplete) {
        FileLine here = as->frame->file_frame->here;
        observer->assigned(observer->context, name->key.text, operand.value, here.file->path,
                           here.line);
    }
}

/* "." "=" expr */
static void origin(Assembler *as) {
    if (as->token.kind == ':') {
        as_expected(as, SMAL_INVALID_DIRECTIVE, "a value ('.' is set with =, not =:)");
        return;
    }

    as->forward_name = NULL;
    Operand address;
    as_expression(as, &address);
    as->location = address.value;
    as_note_steering(as);
    as_note_import_use(as, as->location);

    as->follows_label = false;
    if (!as->frame->is_standard)
        as->follows_origin = true;
}

/* ---- Operations ---- */

static Directive *extension_named(Span name) {
    static const struct {
        const char *name;
        Directive *run;
    } extensions[] = {{".KIND", as_kind}, {".REJECT", as_reject},       {".WARN", as_warn},
                      {".SAY", as_say},   {".REGISTERS", as_registers}, {".LABELLED", as_labelled}};

    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++)
        if (span_is(name, extensions[i].name))
            return extensions[i].run;
    return NULL;
}

/* "." "=" expr | "." name operands */
static void dot_statement(Assembler *as) {
    as->frame->operation = as->token.span;
    take_token(as);
    if (accept_token(as, '=')) {
        origin(as);
        return;
    }

    Span word = {as->frame->operation.start, as->token.span.end};
    Directive *extension = extension_named(word);
    if (!extension) {
        as_explain_dotted_word(as, word);
        return;
    }

    as->frame->operation = word;
    take_token(as);
    extension(as);
}

/* Returns null if the name means a directive here, or nothing. */
static Macro *macro_in_force(const Assembler *as, const Name *name) {
    if (as->frame->is_standard && (name->directive || name->standard_macro))
        return name->standard_macro;

    /* A macro left from pass 1 serves only for a name that has no other meaning yet. */
    if (name->macro && name->directive && name->macro->pass != as->pass)
        return NULL;
    return name->macro;
}

/* One mend serves a whole run of data, so only its first label is blamed. */
static void run_labelled_directive(Assembler *as, const Name *name) {
    ReportedFaults *reported = &as->reported;
    if (!same_value(reported->run_end, as->location))
        reported->run_is_faulty = false;
    if (as->follows_label && !reported->run_is_faulty)
        reported->run_is_faulty = as_check_location(as, name->labelled_kind, name, false);

    name->directive(as);
    reported->run_end = as->location;
}

/* name operands */
static void operation(Assembler *as, Name *name, Span span) {
    Macro *macro = macro_in_force(as, name);
    if (macro) {
        if (macro->pass != as->pass) { /* it is defined further down, so pass 1 left it out */
            as->forward_name = name;
            as_note_steering(as);
        }
        as_call_macro(as, macro);
        return;
    }

    if (as->indexer)
        as_index_operation(as, name, NULL);

    if (!name->directive) {
        as_explain_operation(as, name, span);
        as_abandon_line(as);
    } else if (name->labelled_kind && as->pass == FINAL_PASS) {
        run_labelled_directive(as, name);
    } else {
        name->directive(as);
    }
}

/* ---- Lines ---- */

/* [ ".WEAK" ] */
bool as_accept_weak(Assembler *as) {
    if (as->token.kind != '.' || *as->token.span.end != 'W')
        return false;
    if (!span_is(token_after(&as->token).span, "WEAK"))
        return false;

    take_token(as);
    take_token(as);
    return true;
}

static void label(Assembler *as, Name *name, Span span) {
    as_define_fixed(as, name, span, (Operand){.value = as->location}, SMAL_SYMBOL_LABEL);
    as->follows_label = true;
    as->latest_label = name;
}

/* line = [ ".WEAK" ] { name ":" } [ statement ] [ comment ] */
static void assemble_line(Assembler *as) {
    SmalProblem problem_if_no_statement = SMAL_NOT_A_STATEMENT;
    as->line_is_weak = as_accept_weak(as);

    while (as->token.kind == TOKEN_NAME) {
        Span span = as->token.span;
        Name *name = as_intern(as, span, as->token.value);
        as->frame->operation = span;
        take_token(as);

        if (accept_token(as, '=')) {
            assignment(as, name, span);
            return;
        }
        if (accept_token(as, ':')) {
            label(as, name, span);
            problem_if_no_statement = SMAL_INVALID_DIRECTIVE;
        } else if (as_lacks_colon(as, name, span)) {
            as_explain_missing_colon(as, name, span);
        } else {
            operation(as, name, span);
            return;
        }
    }

    if (as->token.kind == '.')
        dot_statement(as);
    else if (as->token.kind != TOKEN_END)
        as_expected(as, problem_if_no_statement, "a label, an instruction or a directive");
}

void as_process_line(Assembler *as) {
    if (as->mode == ASSEMBLING && as->frame->is_supplied_end) {
        as->frame_change = LEAVE_FRAME;
        return;
    }

    start_tokens(as, as->frame->line.start);
    if (as->mode == ASSEMBLING) {
        assemble_line(as);
        as_expect_end_of_line(as);
    } else if (as->mode == DEFINING_MACRO) {
        as_record_line(as);
    } else {
        as_skip_line(as);
    }

    if (as->backslash.span.start)
        as_warn_of_backslash(as);
}
