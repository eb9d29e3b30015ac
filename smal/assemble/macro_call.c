/* The arguments of a macro call.  Their text stays where it is, in the caller's line. */
#include "smal/assemble/assembler.h"

/* Counts without parsing, as the form must be chosen before any operand is evaluated. */
static size_t count_operands(const Assembler *as) {
    size_t commas = 0, depth = 0;
    char quote = 0, last = ',';
    for (const char *at = as->token.span.start; *at != '\n' && (quote || *at != ';'); at++) {
        if (quote)
            quote = (char)(*at == quote ? 0 : quote);
        else if (*at == '"' || *at == '\'')
            quote = *at;
        else if (*at == '(')
            depth++;
        else if (*at == ')')
            depth -= depth > 0;
        else if (*at == ',')
            commas += !depth;
        if (*at > ' ' && *at <= '~')
            last = *at;
    }
    return commas + (last != ',');
}

static size_t distance(size_t a, size_t b) {
    return a > b ? a - b : b - a;
}

static Macro *nearest_form(Macro *macro, size_t count) {
    Macro *nearest = macro;
    for (Macro *form = macro->other_form; form; form = form->other_form)
        if (distance(form->formal_count, count) < distance(nearest->formal_count, count))
            nearest = form;
    return nearest;
}

static void report_count(Assembler *as, const Macro *macro, SmalProblem problem) {
    Buffer *usage = &as->scratch;
    usage->size = 0;
    for (const Macro *form = macro; form; form = form->other_form) {
        buffer_print(&as->arena, usage, "%s%s", form == macro ? "'" : "' or '",
                     form->name->key.text);
        for (size_t i = 0; i < form->formal_count && usage->size < MESSAGE_SIZE; i++)
            buffer_print(&as->arena, usage, "%c%s", i ? ',' : ' ', form->formals[i].name->key.text);
    }
    as_error(as, problem, as->token.span, "too %s operands for %s; it is written %s'",
             problem == SMAL_TOO_FEW_ARGUMENTS ? "few" : "many", macro->name->key.text,
             usage->data);
    as_abandon_line(as);
}

static void spell_value(const Assembler *as, MacroArgument *argument, SmalValue value) {
    char reversed[sizeof argument->digits];
    uint8_t count = 0;
    do
        reversed[count++] = (char)('0' + value.offset % 10);
    while (value.offset /= 10);
    if (value.base != SMAL_ABSOLUTE) {
        reversed[count++] = '+';
        argument->text =
            span_of(value.base == SMAL_RELATIVE ? "REL(0)" : external_of(as, value.base)->key.text);
    }
    argument->digit_count = count;
    for (uint8_t i = 0; i < count; i++)
        argument->digits[i] = reversed[count - 1 - i];
}

static void value_argument(Assembler *as, MacroArgument *argument, OperandKind *kind,
                           const Macro *macro) {
    Token first = as->token;
    Operand operand = as_expression(as);
    bool is_whole = as->token.kind == ',' || as->token.kind == TOKEN_END;
    if (kind && as->reported.has_moved && operand.value.base != SMAL_ABSOLUTE)
        as->frame->user_frame->has_echo = true; /* labels have their values of pass 1 */
    else if (kind && is_whole && !operand.is_faulty && !operand.is_incomplete)
        as_check_operand(as, kind, macro->name, operand.value, &first);
    spell_value(as, argument, operand.value);
}

static size_t at_most(size_t value, size_t limit) {
    return value < limit ? value : limit;
}

/* "(" tokens ")" [ ":" [ start ] [ ":" count ] ] */
static Span list_argument(Assembler *as) {
    Span opening = as->token.span;
    if (!accept_token(as, '(')) {
        as_error(as, SMAL_LIST_EXPECTED, opening, "this operand must be a list in parentheses");
        return as_balanced_text(as, true);
    }
    Span text = as_balanced_text(as, false);
    as_close_parenthesis(as, opening);
    if (!accept_token(as, ':'))
        return text;
    uint32_t start = as->token.kind == ':' ? 1 : as_absolute(as, "the start of a substring");
    text.start += at_most(start ? start - 1 : 0, span_size(text));
    if (accept_token(as, ':'))
        text.end = text.start + at_most(as_absolute(as, "a substring's length"), span_size(text));
    return text;
}

/* A checked macro is given 0 for what is missing, so that its body takes up the usual space. */
static void missing_argument(Assembler *as, MacroArgument *argument, const Macro *macro) {
    if (!macro->is_checked)
        return;
    if (as->token.kind == TOKEN_END && !as->frame->is_garbled)
        report_count(as, macro, SMAL_TOO_FEW_ARGUMENTS);
    else
        as_expected(as, SMAL_BAD_EXPRESSION, "an operand");
    spell_value(as, argument, (SmalValue){0});
}

void as_call_macro(Assembler *as, Macro *macro) {
    Macro *form = macro;
    bool checking = macro->is_checked && as->pass == FINAL_PASS;
    if (macro->kind && as->follows_label)
        as->latest_label->labels_code = true;
    if (checking || macro->other_form) {
        size_t count = count_operands(as);
        form = nearest_form(macro, count);
        if (checking && form->kind)
            as_check_location(as, form->kind, macro->name, true);
        checking &= count == form->formal_count;
    }
    size_t most_operands = nearest_form(macro, SIZE_MAX)->formal_count;
    MacroArgument *arguments = as_prepare_call(as, form);
    for (size_t i = 0; i < form->formal_count; i++) {
        const Formal *formal = &form->formals[i];
        const char *start = as->token.span.start;
        MacroArgument *argument = &arguments[i];
        *argument = (MacroArgument){.text = {start, start}};
        if (as->token.kind == ',' || as->token.kind == TOKEN_END)
            missing_argument(as, argument, macro);
        else if (formal->passing == BY_VALUE)
            value_argument(as, argument, checking ? formal->kind : NULL, macro);
        else
            argument->text =
                formal->passing == BY_LIST ? list_argument(as) : as_balanced_text(as, true);
        argument->source = span_since(as, start);
        if (i + 1 == most_operands && as->token.kind != ',' && as->token.kind != TOKEN_END)
            as_expected(as, SMAL_COMMA_EXPECTED, "the end of the line, or ';' and a comment");
        as_list_continues(as);
    }
    if (as->token.kind != TOKEN_END)
        report_count(as, macro, SMAL_TOO_MANY_ARGUMENTS);
}
