/* The arguments of a macro call.  Their text stays where it is, in the caller's line, but an
 * argument that is passed by value is evaluated here and pasted as a number. */
#include "smal/assemble/kinds.h"
#include "smal/assemble/output.h"
#include "smal/assemble/parsing.h"
#include "smal/base/digits.h"
#include "smal/index/indexing.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

static size_t at_most(size_t value, size_t limit) {
    return value < limit ? value : limit;
}

static size_t distance(size_t a, size_t b) {
    return a > b ? a - b : b - a;
}

/* ---- Choosing a form ---- */

/* Counts without parsing, as the form must be chosen before any operand is evaluated. */
static size_t count_operands(const Assembler *as) {
    size_t commas = 0, depth = 0;
    char open_quote = 0, last_printable = ',';

    for (const char *at = as->token.span.start; *at != '\n'; at++) {
        if (open_quote) {
            if (*at == open_quote)
                open_quote = 0;
        } else if (*at == ';') {
            break;
        } else if (*at == '"' || *at == '\'') {
            open_quote = *at;
        } else if (*at == '(') {
            depth++;
        } else if (*at == ')' && depth > 0) {
            depth--;
        } else if (*at == ',' && depth == 0) {
            commas++;
        }

        if (*at > ' ' && *at <= '~')
            last_printable = *at;
    }

    if (last_printable == ',')
        return commas;
    return commas + 1;
}

static Macro *nearest_form(Macro *macro, size_t count) {
    Macro *nearest = macro;
    for (Macro *form = macro->other_form; form; form = form->other_form)
        if (distance(form->formal_count, count) < distance(nearest->formal_count, count))
            nearest = form;
    return nearest;
}

bool as_operands_fit(const Assembler *as, Macro *macro) {
    size_t count = count_operands(as);
    return nearest_form(macro, count)->formal_count == count;
}

static void report_wrong_count(Assembler *as, const Macro *macro, SmalProblem problem) {
    Buffer *usage = &as->scratch;
    usage->size = 0;
    for (const Macro *form = macro; form; form = form->other_form) {
        if (form != macro)
            buffer_print(&as->arena, usage, "' or '");
        buffer_print(&as->arena, usage, "%s", form->name->key.text);

        for (size_t i = 0; i < form->formal_count && usage->size < MESSAGE_SIZE; i++)
            buffer_print(&as->arena, usage, "%c%s", i ? ',' : ' ', form->formals[i].name->key.text);
    }
    buffer_print(&as->arena, usage, "'");

    const char *hint = as_hint_for_three_operands(as, as->frame->operation);
    if (hint && macro->is_standard && as->frame->commas + count_operands(as) == 3)
        buffer_print(&as->arena, usage, "; %s", hint);

    as_error(as, problem, as->token.span, "too %s operands for %s; it is written '%s",
             problem == SMAL_TOO_FEW_ARGUMENTS ? "few" : "many", macro->name->key.text,
             usage->data);
    as_abandon_line(as);
}

/* ---- One argument ---- */

/* A constant is spelt as 12, and an address as REL(0)+12 or NAME+12. */
static void spell_value(const Assembler *as, MacroArgument *argument, SmalValue value) {
    char *out = argument->digits;
    if (value.base != SMAL_ABSOLUTE) {
        argument->text = span_of(as_spell_base(as, value.base));
        *out++ = '+';
    }

    out = put_decimal(out, value.offset);
    argument->digit_count = (uint8_t)(out - argument->digits);
}

/* expr.  It is tested by `kind`, unless that is null. */
static void value_argument(Assembler *as, MacroArgument *argument, OperandKind *kind,
                           const Macro *macro) {
    Token first = as->token;
    Operand operand;
    as_expression(as, &operand);
    argument->value = operand.value;
    argument->lead = operand.lead;
    argument->has_value = !operand.is_faulty && !operand.is_incomplete;

    if (kind && as->reported.has_moved && operand.value.base != SMAL_ABSOLUTE)
        as->frame->user_frame->has_echo = true; /* labels have their values of pass 1 */
    else if (kind && argument->has_value && is_end_of_operand(as))
        as_check_operand(as, kind, macro->name, operand.value, &first);

    spell_value(as, argument, operand.value);
}

/* "(" balanced text ")" [ ":" [ start ] [ ":" count ] ] */
static Span list_argument(Assembler *as) {
    Span opening = as->token.span;
    if (!accept_token(as, '(')) {
        as_error(as, SMAL_LIST_EXPECTED, opening, "this operand must be a list in parentheses");
        return as_balanced_text(as, true);
    }

    Span text = as_balanced_text(as, false);
    as_expect_closing(as, opening);
    if (!accept_token(as, ':'))
        return text;

    if (as->token.kind != ':') {
        uint32_t start = as_absolute(as, "the start of a substring");
        if (start > 0)
            text.start += at_most(start - 1, span_size(text));
    }
    if (accept_token(as, ':')) {
        uint32_t count = as_absolute(as, "a substring's length");
        text.end = text.start + at_most(count, span_size(text));
    }
    return text;
}

/* A checked macro is given 0 for what is missing, so that its body takes up the usual space. */
static void missing_argument(Assembler *as, MacroArgument *argument, const Macro *macro) {
    if (!macro->is_checked)
        return;

    if (as->token.kind == TOKEN_END && !as->frame->is_garbled)
        report_wrong_count(as, macro, SMAL_TOO_FEW_ARGUMENTS);
    else
        as_expected(as, SMAL_BAD_EXPRESSION, "an operand");
    spell_value(as, argument, (SmalValue){0});
}

/* argument = [ expr | list | balanced text ], as the formal needs */
static void take_argument(Assembler *as, MacroArgument *argument, const Macro *macro,
                          const Formal *formal, bool tests_kinds) {
    const char *start = as->token.span.start;
    *argument = (MacroArgument){.text = {start, start}};

    if (is_end_of_operand(as))
        missing_argument(as, argument, macro);
    else if (formal->passing == BY_VALUE)
        value_argument(as, argument, tests_kinds ? formal->kind : NULL, macro);
    else if (formal->passing == BY_LIST)
        argument->text = list_argument(as);
    else
        argument->text = as_balanced_text(as, true);

    argument->source = span_since(as, start);
}

/* ---- The call ---- */

/* [ argument { "," argument } ] */
static void take_arguments(Assembler *as, Macro *macro, Macro *form, bool tests_kinds) {
    size_t most_operands = nearest_form(macro, SIZE_MAX)->formal_count;
    MacroArgument *arguments = as_prepare_call(as, form);

    for (size_t i = 0; i < form->formal_count; i++) {
        take_argument(as, &arguments[i], macro, &form->formals[i], tests_kinds);
        if (i + 1 == most_operands && !is_end_of_operand(as))
            as_expected(as, SMAL_COMMA_EXPECTED, "the end of the line, or ';' and a comment");
        as_list_continues(as);
    }

    if (as->token.kind != TOKEN_END)
        report_wrong_count(as, macro, SMAL_TOO_MANY_ARGUMENTS);

    if (form->formal_count > 0) {
        const MacroArgument *last = &arguments[form->formal_count - 1];
        if (last->lead)
            as_record_operand(as, (Operand){.value = last->value, .lead = last->lead}, NULL);
    }
}

void as_call_macro(Assembler *as, Macro *macro) {
    if (macro->kind && as->follows_label)
        as->latest_label->labels_code = true;

    bool is_checking = macro->is_checked && as->pass == FINAL_PASS;
    size_t count = macro->formal_count;
    if (is_checking || macro->other_form)
        count = count_operands(as);

    Macro *form = nearest_form(macro, count);
    if (as->indexer)
        as_index_operation(as, macro->name, form);
    if (is_checking && form->kind)
        as_check_location(as, form->kind, macro->name, true);

    /* With the wrong number of operands, there is no telling which kind each was meant for. */
    take_arguments(as, macro, form, is_checking && count == form->formal_count);
    if (as->indexer)
        as_index_call(as);
}
