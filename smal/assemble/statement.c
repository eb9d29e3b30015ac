/* One line: labels, assignments and operations, or else a line being skipped or recorded. */
#include "smal/assemble/assembler.h"

/* ---- What directives share ---- */

Name *as_expect_name(Assembler *as, const char *what) {
    if (as->token.kind != TOKEN_NAME) {
        as_expected(as, SMAL_NAME_EXPECTED, what);
        return NULL;
    }
    Name *name = as_intern(as, as->token.span, as->token.value);
    advance(as);
    return name;
}

bool as_expect_string(Assembler *as, const char *what, Span *contents) {
    if (as->token.kind != TOKEN_STRING) {
        as_expected(as, SMAL_STRING_EXPECTED, what);
        return false;
    }
    bool is_closed = !as->token.flaw;
    *contents = as_take_string(as);
    return is_closed;
}

bool as_expect_comma(Assembler *as) {
    if (accept_token(as, ','))
        return true;
    as_expected(as, SMAL_COMMA_EXPECTED, "a comma");
    return false;
}

bool as_list_continues(Assembler *as) {
    return as->token.kind != TOKEN_END && as_expect_comma(as);
}

static void expect_end_of_line(Assembler *as) {
    if (as->token.kind != TOKEN_END && !as->frame->problems)
        as_expected(as, SMAL_END_OF_LINE_EXPECTED, "a comment or the end of the line");
}

/* ---- Conditionals ---- */

/* A forward reference that decides what is assembled, or where, is the usual cause of a phase
 * error. */
static void note_steering(Assembler *as) {
    if (as->forward_name && !as->frame->is_standard) {
        as->steering_name = as->forward_name;
        as->steered_at = as_user_line(as);
    }
}

static bool condition_holds(Assembler *as) {
    as->forward_name = NULL;
    bool holds = as_absolute(as, "a condition") == SMAL_TRUE;
    note_steering(as);
    return holds;
}

static void begin_skip(Assembler *as, LineMode mode) {
    as->mode = mode;
    as->nesting = 0;
    as->opened_at = as->frame->here;
}

/* "IF" expr */
void as_if(Assembler *as) {
    as->open_ifs++;
    if (!condition_holds(as))
        begin_skip(as, SEEKING_BRANCH);
}

/* "ELSE" or "ELSEIF", met at the end of the branch that was taken */
void as_else(Assembler *as) {
    begin_skip(as, SEEKING_ENDIF);
    as->token.kind = TOKEN_END;
}

void as_endif(Assembler *as) {
    if (as->open_ifs)
        as->open_ifs--;
    else if (as_is_checked(as)) /* plain SMAL allows it */
        as_warning(as, "stray-endif", as->frame->operation, "this ENDIF has no IF");
}

/* ---- Lines that are not assembled ---- */

static bool accept_weak(Assembler *as) {
    if (as->token.kind != '.' || *as->token.span.end != 'W' ||
        !span_is(token_after(&as->token).span, "WEAK"))
        return false;
    advance(as);
    advance(as);
    return true;
}

/* { name ":" } name, unless "=" follows.  Empty if the line has no operation. */
static Span examine(Assembler *as) {
    accept_weak(as);
    while (as->token.kind == TOKEN_NAME) {
        Span name = as->token.span;
        advance(as);
        if (as->token.kind == '=')
            break;
        if (!accept_token(as, ':'))
            return as->frame->operation = name;
    }
    return span_of("");
}

static void end_too_soon(Assembler *as, SmalProblem problem, const char *opener) {
    const char *closer = problem == SMAL_MISSING_ENDIF ? "ENDIF" : "ENDMAC";
    Complaint complaint = {problem, as->frame->operation, .note = opener, .note_at = as->opened_at};
    as_report(as, complaint, "the %s ends with an %s missing", as->frame->macro ? "macro" : "file",
              closer);
    as->mode = ASSEMBLING;
    as->move = LEAVE_FRAME;
}

static void skip_line(Assembler *as) {
    Span operation = examine(as);
    if (span_is(operation, "END")) {
        end_too_soon(as, SMAL_MISSING_ENDIF, "lines have been skipped since here");
    } else if (span_is(operation, "IF")) {
        as->nesting++;
    } else if (as->nesting) {
        as->nesting -= span_is(operation, "ENDIF");
    } else if (span_is(operation, "ENDIF")) {
        as->open_ifs -= as->open_ifs > 0;
        as->mode = ASSEMBLING;
    } else if (as->mode == SEEKING_BRANCH && span_is(operation, "ELSE")) {
        as->mode = ASSEMBLING;
    } else if (as->mode == SEEKING_BRANCH && span_is(operation, "ELSEIF")) {
        if (condition_holds(as))
            as->mode = ASSEMBLING;
        expect_end_of_line(as);
    }
}

static void record_line(Assembler *as) {
    Span operation = examine(as);
    if (span_is(operation, "END")) {
        end_too_soon(as, SMAL_MISSING_ENDMAC, "the definition starts here");
        as_end_macro(as, false);
    } else if (span_is(operation, "ENDMAC") && !as->nesting) {
        as_end_macro(as, true);
    } else {
        as->nesting += span_is(operation, "MACRO");
        as->nesting -= span_is(operation, "ENDMAC");
        as_add_body_line(as);
    }
}

/* ---- Statements ---- */

/* name "=" [ ":" ] expr */
static void assignment(Assembler *as, Name *name, Span span) {
    bool is_fixed = accept_token(as, ':');
    Operand operand = as_expression(as);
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
    as->location = as_expression(as).value;
    note_steering(as);
    as_note_use(as, as->location);
    as->follows_label = false;
    as->follows_origin |= !as->frame->is_standard;
}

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

static void dot_statement(Assembler *as) {
    Span dot = as->frame->operation = as->token.span;
    advance(as);
    if (accept_token(as, '=')) {
        origin(as);
        return;
    }
    Span word = {dot.start, as->token.span.end};
    Directive *extension = extension_named(word);
    if (!extension) {
        as_expected(as, SMAL_INVALID_DIRECTIVE, "'=' after '.'");
        return;
    }
    as->frame->operation = word;
    advance(as);
    extension(as);
}

/* A macro left from pass 1 serves only for a name that has no other meaning yet. */
static Macro *macro_in_force(const Assembler *as, const Name *name) {
    if (as->frame->is_standard && (name->directive || name->standard_macro))
        return name->standard_macro;
    return name->macro && name->directive && name->macro->pass != as->pass ? NULL : name->macro;
}

/* One ALIGN mends a whole run of data, so only its first label is blamed. */
static void labelled_directive(Assembler *as, const Name *name) {
    ReportedFaults *reported = &as->reported;
    reported->run_is_faulty &= same_value(reported->run_end, as->location);
    if (as->follows_label && !reported->run_is_faulty)
        reported->run_is_faulty = as_check_location(as, name->labelled_kind, name, false);
    name->directive(as);
    reported->run_end = as->location;
}

static void operation(Assembler *as, Name *name, Span span) {
    Macro *macro = macro_in_force(as, name);
    if (macro) {
        if (macro->pass != as->pass) { /* it is defined further down, so pass 1 left it out */
            as->forward_name = name;
            note_steering(as);
        }
        as_call_macro(as, macro);
    } else if (name->directive && name->labelled_kind && as->pass == FINAL_PASS) {
        labelled_directive(as, name);
    } else if (name->directive) {
        name->directive(as);
        if (name->directive == as_use && as->pass == FINAL_PASS && as->frame->problems &&
            as->move != ENTER_CHILD)
            as->reported.lost_file = true;
    } else {
        as_explain_operation(as, name, span);
        as_abandon_line(as);
    }
}

/* line = [ ".WEAK" ] { name ":" } [ statement ] [ comment ] */
static void assemble_line(Assembler *as) {
    SmalProblem misfit = SMAL_NOT_A_STATEMENT;
    as->line_is_weak = accept_weak(as);
    while (as->token.kind == TOKEN_NAME) {
        Span span = as->frame->operation = as->token.span;
        Name *name = as_intern(as, span, as->token.value);
        advance(as);
        if (accept_token(as, '=')) {
            assignment(as, name, span);
            return;
        }
        if (!accept_token(as, ':')) {
            if (as_blame_colon(as, name, span))
                continue;
            operation(as, name, span);
            return;
        }
        as_define_fixed(as, name, span, (Operand){.value = as->location}, SMAL_SYMBOL_LABEL);
        as->follows_label = true;
        as->latest_label = name;
        misfit = SMAL_INVALID_DIRECTIVE;
    }
    if (as->token.kind == '.')
        dot_statement(as);
    else if (as->token.kind != TOKEN_END)
        as_expected(as, misfit, "a label, an instruction or a directive");
}

void as_process_line(Assembler *as) {
    if (as->mode == ASSEMBLING && as->frame->is_supplied_end) {
        as->move = LEAVE_FRAME;
        return;
    }
    as->previous_end = as->frame->line.start;
    lexer_scan(&as->token, as->frame->line.start);
    if (as->mode == ASSEMBLING) {
        assemble_line(as);
        expect_end_of_line(as);
    } else if (as->mode == DEFINING) {
        record_line(as);
    } else {
        skip_line(as);
    }
}
