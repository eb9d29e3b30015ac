/* SMAL has no escapes, so "\n" is a backslash and an n.  A string earns a warning only if every
 * backslash in it starts one of C's common escapes, which spares pictures and most paths.
 *
 * The warning waits for the end of the line.  If the two characters make a number that is too large
 * for its place, there is an error in its stead, which gives the same cause. */
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

#include <ctype.h>
#include <stdio.h>

typedef struct {
    const char *text; /* after the backslash */
    const char *meaning, *name;
    int code;
    bool is_common; /* a path or a picture is unlikely to have it */
} Escape;

static const Escape escapes[] = {
    {"n", "a line feed", "LF", 10, true},       {"t", "a tab", "HT", 9, true},
    {"r", "a carriage return", "CR", 13, true}, {"033", "an escape", "ESC", 27, true},
    {"x1b", "an escape", "ESC", 27, true},      {"x1B", "an escape", "ESC", 27, true},
    {"0", "a zero byte", "NUL", 0, true},       {"a", "a bell", "BEL", 7, false},
    {"b", "a backspace", "BS", 8, false},       {"e", "an escape", "ESC", 27, false},
    {"f", "a form feed", "FF", 12, false},      {"v", "a vertical tab", "VT", 11, false},
    {"\\", "one backslash", NULL, '\\', false}};

enum { ESCAPE_COUNT = sizeof escapes / sizeof *escapes, NAMED_CODE_SIZE = 80 };

/* ---- Finding one ---- */

/* `text` starts with a backslash. */
static const Escape *escape_at(Span text) {
    for (const Escape *escape = escapes; escape < escapes + ESCAPE_COUNT; escape++) {
        size_t size = strlen(escape->text);
        if (size < span_size(text) && memcmp(text.start + 1, escape->text, size) == 0)
            return escape;
    }
    return NULL;
}

static Span span_of_escape(const char *backslash, const Escape *escape) {
    return (Span){backslash, backslash + 1 + strlen(escape->text)};
}

/* As in C:\temp. */
static bool follows_drive(Span text, const char *at) {
    size_t before = (size_t)(at - text.start);
    if (before < 2 || at[-1] != ':' || !isalpha((unsigned char)at[-2]))
        return false;
    return before == 2 || at[-3] == ' ';
}

static bool is_likely_in_text(Span text, const char *at, const Escape *escape) {
    if (!escape || !escape->is_common)
        return false;

    const char *next = span_of_escape(at, escape).end;
    if (next == text.end || *next == '\\')
        return true;
    if (escape->code == 0) /* \0/ is a picture */
        return isalpha((unsigned char)*next);
    return !follows_drive(text, at) || !isalpha((unsigned char)*next);
}

static Span first_escape_in_text(Span text) {
    Span first = {0};
    for (const char *at = text.start; at < text.end; at++) {
        if (*at != '\\')
            continue;

        const Escape *escape = escape_at((Span){at, text.end});
        if (!is_likely_in_text(text, at, escape))
            return (Span){0};
        if (!first.start)
            first = span_of_escape(at, escape);
    }
    return first;
}

/* Returns null unless the whole of the text is one escape. */
static const Escape *lone_escape(Span text) {
    if (span_size(text) == 0 || *text.start != '\\')
        return NULL;

    const Escape *escape = escape_at(text);
    if (!escape || span_of_escape(text.start, escape).end != text.end)
        return NULL;
    return escape;
}

void as_note_backslash(Assembler *as, Span text, StringUse use) {
    BackslashClues *clues = &as->backslash;
    if (as->subject)
        return;

    const Escape *lone = NULL;
    if (use == AS_NUMBER)
        lone = lone_escape(text);
    if (lone)
        clues->values_seen |= 1U << (lone - escapes);

    if (clues->span.start)
        return;
    clues->is_whole_value = lone != NULL;
    clues->span = lone ? text : first_escape_in_text(text);
}

bool as_follows_escaped_quote(const Assembler *as) {
    const char *end = as->previous_end;
    if (as->subject || end - as->frame->line.start < 2)
        return false;

    /* After a blank, it is more likely a comma that is missing. */
    bool is_touching = as->token.span.start == end;
    return is_touching && end[-2] == '\\' && (end[-1] == '"' || end[-1] == '\'');
}

/* ---- Reporting it ---- */

static void report_escape(Assembler *as, Complaint complaint, const Escape *escape, bool is_value) {
    const char *header = as_machine_advice(as).ascii_header;
    char code[NAMED_CODE_SIZE];
    if (escape->name && header)
        snprintf(code, sizeof code, "%d (%s in %s)", escape->code, escape->name, header);
    else
        snprintf(code, sizeof code, "%d", escape->code);

    char mend[MESSAGE_SIZE];
    if (is_value)
        snprintf(mend, sizeof mend, "write %s, with no quotes", code);
    else
        snprintf(mend, sizeof mend, "put %s outside the quotes, as in \"text\",%d", code,
                 escape->code);

    as_report(as, complaint, "SMAL has no escapes, so \\%s is %zu characters, not %s; %s",
              escape->text, 1 + strlen(escape->text), escape->meaning, mend);
}

void as_warn_of_backslash(Assembler *as) {
    BackslashClues *clues = &as->backslash;
    Complaint complaint = {SMAL_NAMED_WARNING, clues->span, .warning = "backslash"};
    clues->span = (Span){0};
    report_escape(as, complaint, escape_at(complaint.span), clues->is_whole_value);
}

static uint32_t value_of(const Escape *escape) {
    uint32_t value = '\\';
    for (const char *at = escape->text; *at; at++)
        value = value << 8 | (unsigned char)*at;
    return value;
}

bool as_blame_backslash(Assembler *as, SmalProblem problem, Span span, SmalValue value) {
    for (unsigned i = 0; i < ESCAPE_COUNT; i++) {
        bool was_seen = as->backslash.values_seen >> i & 1;
        if (was_seen && same_value(value, (SmalValue){value_of(&escapes[i]), SMAL_ABSOLUTE})) {
            report_escape(as, (Complaint){.problem = problem, .span = span}, &escapes[i], true);
            return true;
        }
    }
    return false;
}
