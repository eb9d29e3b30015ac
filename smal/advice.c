/* Guesses at what the programmer meant, for the errors that beginners make most. */
#include "smal/assembler.h"

#include <stdlib.h>

enum { LONGEST_COMPARED = 40, MAX_SEARCHES = 100 };

typedef enum { AS_SYMBOL, AS_OPERATION } Role;

/* ---- Unexpected tokens ---- */

static const char *advice_on_character(Span span) {
    static const char QUOTE[] = "this is a curly quote; SMAL needs a plain ' or \"";
    static const char DASH[] = "this is a typographic dash; SMAL needs a plain -";
    static const struct {
        const char *utf8, *windows, *advice;
    } characters[] = {{"\xE2\x80\x98", "\x91", QUOTE}, {"\xE2\x80\x99", "\x92", QUOTE},
                      {"\xE2\x80\x9C", "\x93", QUOTE}, {"\xE2\x80\x9D", "\x94", QUOTE},
                      {"\xE2\x80\x93", "\x96", DASH},  {"\xE2\x80\x94", "\x97", DASH},
                      {"\xE2\x88\x92", "\x96", DASH},  {"\xE2\x80\x90", "\x96", DASH},
                      {"\xE2\x80\x91", "\x96", DASH}};
    for (size_t i = 0; i < sizeof characters / sizeof *characters; i++)
        if (span_is(span, characters[i].utf8) || span_is(span, characters[i].windows))
            return characters[i].advice;
    return NULL;
}

static bool follows_zero_as_hex(const Assembler *as) {
    const char *start = as->token.span.start;
    return as->token.kind == TOKEN_NAME && !as->subject && start > as->frame->line.start &&
           start[-1] == '0' && (*start == 'x' || *start == 'X');
}

void as_expected(Assembler *as, SmalProblem problem, const char *what) {
    Span span = as->token.span;
    int kind = as->token.kind;
    const char *advice = kind == TOKEN_FOREIGN ? advice_on_character(span) : NULL;
    bool ends_operand = problem == SMAL_COMMA_EXPECTED || problem == SMAL_END_OF_LINE_EXPECTED;
    if (advice)
        as_error(as, problem, span, "%s", advice);
    else if (kind == TOKEN_END)
        as_error(as, problem, span, "expected %s, but the line ends", what);
    else if (kind == TOKEN_FOREIGN && span_size(span) == 1)
        as_error(as, problem, span, "expected %s, not the byte #%02X", what,
                 (unsigned char)*span.start);
    else if (kind == ')' && ends_operand)
        as_error(as, SMAL_UNBALANCED, span, "this ')' has no '('");
    else if (follows_zero_as_hex(as))
        as_error(as, problem, span, "a hexadecimal number is written with '#', as in #1F");
    else
        as_error(as, problem, span, "expected %s, not '%.*s'", what, SHOWN(span));
    as_abandon_line(as);
}

/* ---- Near names ---- */

static bool can_be(const Name *name, Role role) {
    if (is_private(name))
        return false;
    return role == AS_SYMBOL ? name->has_value : name->directive || name->macro;
}

static bool same_letter(char a, char b) {
    return a == b ||
           (starts_name(a) && lexer_digits[(unsigned char)a] == lexer_digits[(unsigned char)b]);
}

static unsigned smaller(unsigned a, unsigned b) {
    return a < b ? a : b;
}

/* Insertions, deletions, changes and swaps of neighbours.  Case does not count. */
static unsigned edit_distance(const Name *a, const Name *b) {
    unsigned cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (unsigned i = 0; i <= a->size; i++) {
        for (unsigned j = 0; j <= b->size; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + !same_letter(a->text[i - 1], b->text[j - 1]));
            if (i > 1 && j > 1 && same_letter(a->text[i - 1], b->text[j - 2]) &&
                same_letter(a->text[i - 2], b->text[j - 1]))
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a->size][b->size];
}

/* Allows one slip for each three characters, and two at most. */
static const Name *nearest_name(const Assembler *as, const Name *name, Role role,
                                unsigned *distance) {
    const Name *nearest = NULL;
    *distance = smaller(name->size / 3, 2) + 1;
    if (name->size > LONGEST_COMPARED)
        return NULL;
    for (const Name *other = as->first_name; other; other = other->next) {
        if (!can_be(other, role) || other->size > LONGEST_COMPARED ||
            other->size >= name->size + *distance || name->size >= other->size + *distance)
            continue;
        unsigned found = edit_distance(name, other);
        if (found < *distance) {
            *distance = found;
            nearest = other;
        }
    }
    return nearest;
}

/* ---- Missing headers ---- */

/* A standard header, assembled on its own to see what it defines. */
struct Header {
    Header *next;
    const char *name;
    Assembler *assembler;
    SmalOptions options;
    SmalResult result;
    bool was_suggested;
};

static Header *survey(Assembler *as, Header **link, const char *name) {
    Header *header = *link = as_allocate(as, sizeof *header);
    header->name = name;
    header->options.files = as->options->files;
    header->assembler = as_create(&header->options, &header->result);
    if (!header->assembler)
        as_out_of_memory(as);
    as_survey(header->assembler, name);
    return header;
}

static Header *header_defining(Assembler *as, const Name *name, Role role) {
    const char *const *names = as->options->files.suggested_headers;
    for (Header **link = &as->headers; names && *names; names++, link = &(*link)->next) {
        Header *header = *link ? *link : survey(as, link, *names);
        const Name *found = as_find(header->assembler, span_of(name->text), name->hash);
        if (found && can_be(found, role))
            return header;
    }
    return NULL;
}

void as_free_headers(Assembler *as) {
    for (Header *header = as->headers; header; header = header->next)
        if (header->assembler)
            as_destroy(header->assembler);
}

static void excuse(Assembler *as, const Name *name) {
    as->excused_name = name;
    as->frame->user_frame->has_echo = true;
}

/* One missing USE is one mistake, however many names it leaves undefined. */
static bool blame_header(Assembler *as, Complaint complaint, Role role) {
    Header *header = header_defining(as, complaint.symbol, role);
    if (!header)
        return false;
    if (!header->was_suggested)
        as_report(as, complaint, "'%s' is not defined; add USE \"%s\" at the top of the file",
                  complaint.symbol->text, header->name);
    header->was_suggested = true;
    excuse(as, complaint.symbol);
    return true;
}

/* ---- Unknown names ---- */

static void suggest(Assembler *as, Complaint complaint, Role role, const char *fact) {
    const char *text = complaint.symbol->text;
    bool is_worth_a_search = !as->frame->user_frame->is_garbled && as->searches++ < MAX_SEARCHES;
    unsigned distance = 0;
    const Name *near =
        is_worth_a_search ? nearest_name(as, complaint.symbol, role, &distance) : NULL;
    if (!near)
        as_report(as, complaint, "'%s' %s", text, fact);
    else
        as_report(as, complaint, "'%s' %s; did you mean '%s'?%s", text, fact, near->text,
                  distance ? "" : " Upper and lower case differ");
}

void as_explain_undefined(Assembler *as, const Name *name, Span span) {
    Complaint complaint = {SMAL_UNDEFINED_SYMBOL, span, .symbol = name};
    if (name->defined_in) {
        complaint.note = "it is defined here";
        complaint.note_at = name->defined_at;
        as_report(as, complaint, "'%s' has no value yet, as its definition uses a name that %s",
                  name->text, name->defined_in == as->pass ? "has none" : "comes later still");
    } else if (name->lacks_colon && !name->macro) {
        excuse(as, name);
    } else if (!blame_header(as, complaint, AS_SYMBOL)) {
        suggest(as, complaint, AS_SYMBOL, "is not defined");
    }
}

/* It stands before an operation, or alone at the margin. */
static bool looks_like_label(const Assembler *as, Span span) {
    if (as->token.kind == TOKEN_END)
        return span.start == as->frame->line.start;
    if (as->token.kind != TOKEN_NAME)
        return false;
    const Name *next = as_find(as, as->token.span, as->token.value);
    int after = token_after(&as->token).kind;
    return next && can_be(next, AS_OPERATION) && after != ',' &&
           (after != TOKEN_END || span.start == as->frame->line.start);
}

void as_explain_operation(Assembler *as, Name *name, Span span) {
    Complaint complaint = {SMAL_INVALID_DIRECTIVE, span, .symbol = name};
    bool is_label = looks_like_label(as, span);
    name->lacks_colon |= is_label;
    if (as->pass != FINAL_PASS || blame_header(as, complaint, AS_OPERATION))
        return;
    if (is_label)
        as_report(as, complaint, "'%s' is not an instruction; a label needs a colon, as in '%s:'",
                  name->text, name->text);
    else
        suggest(as, complaint, AS_OPERATION, "is not an instruction, a directive or a macro");
}
