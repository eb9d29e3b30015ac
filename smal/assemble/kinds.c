/* Kinds of operand: rules, written in SMAL, that let a header word its own errors and warnings. */
#include "smal/assemble/assembler.h"

#include <stdio.h>

enum { MAX_ANCESTORS = 16, SMALLEST_REMEMBERED = -16, REMEMBERED_VALUES = 64 };

struct KindRule {
    KindRule *next;
    const char *condition; /* ends with LF */
    const char *warning;   /* null for an error */
    char *message;
};

struct OperandKind {
    const OperandKind *parent;
    unsigned ancestors;
    KindRule *rules;
    /* Small constants that are known to pass, by rules that depend on nothing else. */
    uint64_t passed[SPELLING_COUNT];
};

/* ---- Declarations ---- */

OperandKind *as_expect_kind(Assembler *as) {
    Span span = as->token.span;
    const Name *name = as_expect_name(as, "the name of a kind");
    if (name && !name->kind)
        as_error(as, SMAL_NAME_EXPECTED, span, "no .KIND above is called '%s'", name->key.text);
    return name ? name->kind : NULL;
}

/* ".KIND" name [ "," kind ] */
void as_kind(Assembler *as) {
    Name *name = as_expect_name(as, "a name for the kind");
    OperandKind *kind = arena_allocate(&as->arena, sizeof *kind);
    if (accept_token(as, ','))
        kind->parent = as_expect_kind(as);
    kind->ancestors = kind->parent ? kind->parent->ancestors + 1 : 0;
    if (kind->ancestors > MAX_ANCESTORS)
        as_give_up(as, SMAL_LIMIT, "kinds are derived deeper than the limit of 16");
    if (name)
        name->kind = kind;
    as->latest_kind = kind;
    as->latest_rule = NULL;
}

static KindRule *add_rule(Assembler *as) {
    Span condition = as_balanced_text(as, true);
    if (!as->latest_kind) {
        as_error(as, SMAL_INVALID_DIRECTIVE, as->frame->operation, "a rule needs a .KIND above it");
        return NULL;
    }
    KindRule *rule = arena_allocate(&as->arena, sizeof *rule);
    char *text = arena_copy(&as->arena, condition);
    text[span_size(condition)] = '\n';
    rule->condition = text;
    *(as->latest_rule ? &as->latest_rule->next : &as->latest_kind->rules) = rule;
    memset(as->latest_kind->passed, 0, sizeof as->latest_kind->passed);
    return as->latest_rule = rule;
}

/* ".REJECT" expr */
void as_reject(Assembler *as) {
    add_rule(as);
}

/* ".WARN" expr "," string */
void as_warn(Assembler *as) {
    KindRule *rule = add_rule(as);
    Span name;
    if (rule && as_expect_comma(as) && as_expect_string(as, "the warning's name in quotes", &name))
        rule->warning = arena_copy(&as->arena, name);
}

/* ".SAY" string */
void as_say(Assembler *as) {
    KindRule *rule = as->latest_rule;
    Span text;
    if (!as_expect_string(as, "a message in quotes", &text))
        return;
    if (!rule) {
        as_error(as, SMAL_INVALID_DIRECTIVE, as->frame->operation,
                 ".SAY needs a .REJECT or .WARN above it");
        return;
    }
    size_t kept = rule->message ? strlen(rule->message) : 0;
    if (kept >= MESSAGE_SIZE)
        return;
    char *message = arena_allocate(&as->arena, kept + span_size(text) + 2);
    if (kept) {
        memcpy(message, rule->message, kept + 1);
        if (*text.start != ',' && *text.start != ';')
            message[kept++] = ' ';
    }
    memcpy(message + kept, text.start, span_size(text));
    rule->message = message;
}

/* ".REGISTERS" name { "," name } */
void as_registers(Assembler *as) {
    do {
        Name *name = as_expect_name(as, "the name of a register");
        if (name)
            name->is_register = true;
    } while (as_list_continues(as));
}

/* ".LABELLED" directive "," kind */
void as_labelled(Assembler *as) {
    Name *name = as_expect_name(as, "the name of a directive");
    if (name && as_expect_comma(as))
        name->labelled_kind = as_expect_kind(as);
}

/* ---- Checks ---- */

/* Evaluates a rule's text in the middle of the caller's line. */
static uint32_t evaluate(Assembler *as, const RuleSubject *subject, const char *text) {
    Token token = as->token;
    const char *previous_end = as->previous_end;
    as->subject = subject;
    as->previous_end = text;
    lexer_scan(&as->token, text);
    Operand result = as_expression(as);
    if (as->token.kind != TOKEN_END)
        as_expected(as, SMAL_BAD_EXPRESSION, "the end of the kind's expression");
    as->subject = NULL;
    as->token = token;
    as->previous_end = previous_end;
    return result.is_faulty ? 0 : result.value.offset;
}

static const KindRule *first_broken_rule(Assembler *as, const OperandKind *kind,
                                         const RuleSubject *subject) {
    const KindRule *rule = kind->parent ? first_broken_rule(as, kind->parent, subject) : NULL;
    if (rule)
        return rule;
    for (rule = kind->rules; rule; rule = rule->next)
        if (evaluate(as, subject, rule->condition) == SMAL_TRUE)
            break;
    return rule;
}

static int fill_in(Assembler *as, const RuleSubject *subject, Span field, char *out, size_t room) {
    if (span_is(field, "MACRO"))
        return snprintf(out, room, "%s", subject->operation->key.text);
    if (span_is(field, "OPERAND"))
        return snprintf(out, room, "%.*s", SHOWN(subject->span));
    char expression[MESSAGE_SIZE];
    snprintf(expression, sizeof expression, "%.*s\n", SHOWN(field));
    return snprintf(out, room, "%d", (int32_t)evaluate(as, subject, expression));
}

static void report_rule(Assembler *as, const KindRule *rule, const RuleSubject *subject) {
    char message[MESSAGE_SIZE] = "";
    size_t size = 0;
    const char *at = rule->message ? rule->message : "{MACRO} cannot take {OPERAND}";
    for (; *at && size < sizeof message - 1; at++) {
        const char *close = *at == '{' ? strchr(at, '}') : NULL;
        if (close) {
            Span field = {at + 1, close};
            size += (size_t)fill_in(as, subject, field, message + size, sizeof message - size);
            at = close;
        } else {
            message[size++] = *at;
        }
    }
    if (rule->warning)
        as_warning(as, rule->warning, subject->span, "%s", message);
    else
        as_error(as, SMAL_BAD_OPERAND, subject->span, "%s", message);
}

static OperandForm spelling_of(const Assembler *as, const Token *first) {
    size_t offset;
    if (first->span.end != as->previous_end || as->frame->is_standard ||
        as_argument_at(as->frame, first->span.start, &offset))
        return SPELT_OTHERWISE;
    if (first->kind == TOKEN_NUMBER)
        return SPELT_AS_NUMBER;
    const Name *name = first->kind == TOKEN_NAME ? as_find(as, first->span, first->value) : NULL;
    if (name && name->labels_code)
        return SPELT_AS_CODE;
    return name && name->is_register ? SPELT_AS_REGISTER : SPELT_OTHERWISE;
}

/* The operand runs from `first` to the last token taken. */
void as_check_operand(Assembler *as, OperandKind *kind, const Name *operation, SmalValue value,
                      const Token *first) {
    OperandForm spelling = spelling_of(as, first);
    uint32_t index = value.offset - (uint32_t)SMALLEST_REMEMBERED;
    uint64_t bit = value.base == SMAL_ABSOLUTE && index < REMEMBERED_VALUES ? 1ULL << index : 0;
    if (kind->passed[spelling] & bit)
        return;
    RuleSubject subject = {value, spelling, span_since(as, first->span.start), operation};
    as->used_state = false;
    const KindRule *rule = first_broken_rule(as, kind, &subject);
    if (rule)
        report_rule(as, rule, &subject);
    else if (!as->used_state)
        kind->passed[spelling] |= bit;
}

bool as_check_location(Assembler *as, OperandKind *kind, const Name *operation,
                       bool once_for_a_run) {
    if (as->reported.lost_bytes)
        return false;
    RuleSubject subject = {as->location, SPELT_OTHERWISE, as->frame->operation, operation};
    const KindRule *rule = first_broken_rule(as, kind, &subject);
    if (rule && !(once_for_a_run && rule == as->broken_rule))
        report_rule(as, rule, &subject);
    if (once_for_a_run)
        as->broken_rule = rule;
    return rule;
}
