/* A kind is a list of rules.  A rule keeps its condition as text, which is evaluated afresh, in the
 * middle of the caller's line, for each operand that is tested.  That is slow, and most operands
 * are registers and small numbers, so a kind remembers which of those have passed. */
#include "smal/assemble/kinds.h"

#include "smal/assemble/parsing.h"
#include "smal/index/indexing.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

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

    /* A bit for each small constant that is known to pass, by rules that depend on nothing else. */
    uint64_t passed[WRITTEN_AS_COUNT];
};

/* ---- Declarations ---- */

/* kind = name */
OperandKind *as_expect_kind(Assembler *as) {
    Span span = as->token.span;
    const Name *name = as_expect_name(as, "the name of a kind");
    if (!name)
        return NULL;

    if (!name->kind)
        as_error(as, SMAL_NAME_EXPECTED, span, "no .KIND above is called '%s'", name->key.text);
    return name->kind;
}

/* ".KIND" name [ "," kind ] */
void as_kind(Assembler *as) {
    Name *name = as_expect_name(as, "a name for the kind");
    OperandKind *kind = arena_allocate(&as->arena, sizeof *kind);
    if (accept_token(as, ','))
        kind->parent = as_expect_kind(as);

    if (kind->parent)
        kind->ancestors = kind->parent->ancestors + 1;
    if (kind->ancestors > MAX_ANCESTORS)
        as_give_up(as, SMAL_LIMIT, "kinds are derived deeper than the limit of 16");

    if (name)
        name->kind = kind;
    if (!as->frame->is_standard)
        as->machine.declares_kinds = true;
    as->latest_kind = kind;
    as->latest_rule = NULL;
}

/* condition = balanced text.  Returns null after an error. */
static KindRule *add_rule(Assembler *as) {
    Span condition = as_balanced_text(as, true);
    OperandKind *kind = as->latest_kind;
    if (!kind) {
        as_error(as, SMAL_INVALID_DIRECTIVE, as->frame->operation, "a rule needs a .KIND above it");
        return NULL;
    }

    KindRule *rule = arena_allocate(&as->arena, sizeof *rule);
    char *text = arena_copy(&as->arena, condition);
    text[span_size(condition)] = '\n';
    rule->condition = text;

    if (as->latest_rule)
        as->latest_rule->next = rule;
    else
        kind->rules = rule;
    as->latest_rule = rule;
    memset(kind->passed, 0, sizeof kind->passed);
    return rule;
}

/* ".REJECT" condition */
void as_reject(Assembler *as) {
    add_rule(as);
}

/* ".WARN" condition "," string */
void as_warn(Assembler *as) {
    KindRule *rule = add_rule(as);
    if (!rule)
        return;
    if (!as_expect_comma(as))
        return;

    Span name;
    if (as_expect_string(as, "the warning's name in quotes", &name))
        rule->warning = arena_copy(&as->arena, name);
}

static void add_to_message(Assembler *as, KindRule *rule, Span text) {
    size_t size = rule->message ? strlen(rule->message) : 0;
    if (size >= MESSAGE_SIZE || (size > 0 && span_size(text) == 0))
        return;

    char *message = arena_allocate(&as->arena, size + span_size(text) + 2);
    if (size > 0) {
        memcpy(message, rule->message, size + 1);
        if (*text.start != ',' && *text.start != ';')
            message[size++] = ' ';
    }
    memcpy(message + size, text.start, span_size(text));
    rule->message = message;
}

/* ".SAY" string */
void as_say(Assembler *as) {
    Span text;
    if (!as_expect_string(as, "a message in quotes", &text))
        return;

    if (as->latest_rule)
        add_to_message(as, as->latest_rule, text);
    else
        as_error(as, SMAL_INVALID_DIRECTIVE, as->frame->operation,
                 ".SAY needs a .REJECT or .WARN above it");
}

/* ".REGISTERS" name { "," name } */
void as_registers(Assembler *as) {
    do {
        Span span = as->token.span;
        Name *name = as_expect_name(as, "the name of a register");
        if (!name)
            return;

        name->is_register = true;
        if (as->indexer)
            as_index_symbol(as, name, span, SMAL_MENTION_USE);
    } while (as_list_continues(as));
}

/* ".LABELLED" directive "," kind */
void as_labelled(Assembler *as) {
    Name *name = as_expect_name(as, "the name of a directive");
    if (!name)
        return;
    if (as_expect_comma(as))
        name->labelled_kind = as_expect_kind(as);
}

/* ---- Rules ---- */

/* Evaluates text that ends with LF, and goes back to where the current line was. */
static uint32_t evaluate_for(Assembler *as, const RuleSubject *subject, const char *text) {
    Token token = as->token;
    const char *previous_end = as->previous_end;

    as->subject = subject;
    start_tokens(as, text);
    Operand result;
    as_expression(as, &result);
    if (as->token.kind != TOKEN_END)
        as_expected(as, SMAL_BAD_EXPRESSION, "the end of the kind's expression");

    as->subject = NULL;
    as->token = token;
    as->previous_end = previous_end;
    return result.is_faulty ? 0 : result.value.offset;
}

static const KindRule *first_broken_rule(Assembler *as, const OperandKind *kind,
                                         const RuleSubject *subject) {
    if (kind->parent) {
        const KindRule *inherited = first_broken_rule(as, kind->parent, subject);
        if (inherited)
            return inherited;
    }

    for (const KindRule *rule = kind->rules; rule; rule = rule->next) {
        if (as->options->allowance)
            as_spend_work(as, strcspn(rule->condition, "\n"));
        if (evaluate_for(as, subject, rule->condition) == SMAL_TRUE)
            return rule;
    }
    return NULL;
}

/* Empty for the first operand, and for the location. */
static Span operands_before(const Assembler *as, const RuleSubject *subject) {
    Span before = {as->frame->operation.end, subject->span.start};
    if (!before.start || before.start > before.end)
        return (Span){before.end, before.end};

    while (before.start < before.end && *before.start == ' ')
        before.start++;
    return before;
}

/* field = "MACRO" | "OPERAND" | "..." | expr.  Returns what snprintf does. */
static int print_field(Assembler *as, const RuleSubject *subject, Span field, char *out,
                       size_t room) {
    if (span_is(field, "MACRO"))
        return snprintf(out, room, "%s", subject->operation->key.text);
    if (span_is(field, "OPERAND"))
        return snprintf(out, room, "%.*s", SHOWN(subject->span));
    if (span_is(field, "...")) {
        Span before = operands_before(as, subject);
        return snprintf(out, room, "%.*s", SHOWN(before));
    }

    char expression[MESSAGE_SIZE];
    snprintf(expression, sizeof expression, "%.*s\n", SHOWN(field));
    return snprintf(out, room, "%d", (int32_t)evaluate_for(as, subject, expression));
}

/* message = { "{" field "}" | any other byte } */
static void report_rule(Assembler *as, const KindRule *rule, const RuleSubject *subject,
                        SmalMendKind mend) {
    if (!rule->warning) {
        if (as_blame_backslash(as, SMAL_BAD_OPERAND, subject->span, subject->value))
            return;
    }

    const char *at = rule->message;
    if (!at)
        at = "{MACRO} cannot take {OPERAND}";

    char message[MESSAGE_SIZE] = "";
    for (size_t size = 0; *at && size < sizeof message - 1; at++) {
        if (*at != '{' || !strchr(at, '}')) {
            message[size++] = *at;
            continue;
        }

        Span field = {at + 1, strchr(at, '}')};
        size += (size_t)print_field(as, subject, field, message + size, sizeof message - size);
        at = field.end;
    }

    Complaint complaint = {SMAL_BAD_OPERAND, subject->span, .warning = rule->warning,
                           .mend.kind = mend};
    if (rule->warning)
        complaint.problem = SMAL_NAMED_WARNING;
    as_report(as, complaint, "%s", message);
}

/* ---- Checks ---- */

static WrittenAs how_written(const Assembler *as, const Token *first) {
    size_t offset;
    bool is_one_token = first->span.end == as->previous_end;
    if (!is_one_token || as->frame->is_standard)
        return WRITTEN_OTHERWISE;
    if (as_argument_at(as->frame, first->span.start, &offset))
        return WRITTEN_OTHERWISE;

    if (first->kind == TOKEN_NUMBER)
        return WRITTEN_AS_NUMBER;
    if (first->kind != TOKEN_NAME)
        return WRITTEN_OTHERWISE;

    const Name *name = as_find(as, first->span, first->value);
    if (name && name->labels_code)
        return WRITTEN_AS_CODE;
    if (name && name->symbol_kind == SMAL_SYMBOL_LABEL)
        return WRITTEN_AS_LABEL;
    if (name && name->is_register)
        return WRITTEN_AS_REGISTER;
    return WRITTEN_OTHERWISE;
}

/* Returns 0 for a value that is not remembered. */
static uint64_t passed_bit(SmalValue value) {
    uint32_t position = value.offset - (uint32_t)SMALLEST_REMEMBERED;
    if (value.base != SMAL_ABSOLUTE || position >= REMEMBERED_VALUES)
        return 0;
    return UINT64_C(1) << position;
}

void as_check_operand(Assembler *as, OperandKind *kind, const Name *operation, SmalValue value,
                      const Token *first) {
    WrittenAs written = how_written(as, first);
    if (kind->passed[written] & passed_bit(value))
        return;

    RuleSubject subject = {value, written, span_since(as, first->span.start), operation};
    as->used_state = false;
    const KindRule *rule = first_broken_rule(as, kind, &subject);
    if (rule)
        report_rule(as, rule, &subject, SMAL_MEND_OPERAND);
    else if (!as->used_state)
        kind->passed[written] |= passed_bit(value);
}

bool as_check_location(Assembler *as, OperandKind *kind, const Name *operation,
                       bool once_for_a_run) {
    if (as->reported.lost_bytes)
        return false;

    RuleSubject subject = {as->location, WRITTEN_OTHERWISE, as->frame->operation, operation};
    const KindRule *rule = first_broken_rule(as, kind, &subject);
    bool is_repeat = once_for_a_run && rule == as->broken_rule;
    if (rule && !rule->warning) {
        if (as_blame_branch_like_byte(as))
            return true;
    }
    if (rule && !is_repeat)
        report_rule(as, rule, &subject, SMAL_MEND_LOCATION);

    if (once_for_a_run)
        as->broken_rule = rule;
    return rule != NULL;
}
