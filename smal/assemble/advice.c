/* Guesses at what the programmer meant, for the errors that beginners make most. */
#include "smal/assemble/assembler.h"

#include "smal/base/spelling.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { LONGEST_COMPARED = 40, MAX_SEARCHES = 100 };

static const char INCLUDE_ADVICE[] = "SMAL includes a file with USE, and its name in quotes";

static SmalAdvice advice_of(const Assembler *as) {
    if (!as->options->files.advice)
        return (SmalAdvice){0};
    return *as->options->files.advice;
}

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

static bool is_word(Span span, const char *word) {
    return span_size(span) == strlen(word) && strncasecmp(span.start, word, strlen(word)) == 0;
}

/* Either of its two characters may be the one that is unexpected. */
static bool is_c_comment(const Assembler *as) {
    const char *at = as->token.span.start;
    return !as->subject &&
           ((*at == '/' && (at[1] == '/' || at[1] == '*')) ||
            ((*at == '/' || *at == '*') && at > as->frame->line.start && at[-1] == '/'));
}

/* 0x1F or $1F */
static bool is_foreign_hex(const Assembler *as) {
    const char *start = as->token.span.start;
    if (*start == '$') {
        unsigned digit = lexer_digits[(unsigned char)start[1]];
        return digit && digit <= 16;
    }
    return as->token.kind == TOKEN_NAME && !as->subject && start > as->frame->line.start &&
           start[-1] == '0' && (*start == 'x' || *start == 'X');
}

void as_expected(Assembler *as, SmalProblem problem, const char *what) {
    Span span = as->token.span;
    int kind = as->token.kind;
    const char *advice = kind == TOKEN_FOREIGN ? advice_on_character(span) : NULL;
    bool ends_operand = problem == SMAL_COMMA_EXPECTED || problem == SMAL_END_OF_LINE_EXPECTED;
    bool is_include = is_word(span, "#include") ||
                      (problem == SMAL_INVALID_DIRECTIVE && is_word(span, "include"));
    if (as->pass == FINAL_PASS) {
        as->reported.lost_file |= is_include;
        as->reported.lost_bytes |= problem == SMAL_STRING_EXPECTED;
    }
    if (is_include)
        advice = INCLUDE_ADVICE;
    else if (kind != TOKEN_END && is_c_comment(as))
        advice = "a comment starts with ';'";
    if (advice)
        as_error(as, problem, span, "%s", advice);
    else if (kind == TOKEN_END)
        as_error(as, problem, span, "expected %s, but the line ends", what);
    else if (kind == TOKEN_FOREIGN && span_size(span) == 1)
        as_error(as, problem, span, "expected %s, not the byte #%02X", what,
                 (unsigned char)*span.start);
    else if (kind == ')' && ends_operand)
        as_error(as, SMAL_UNBALANCED, span, "this ')' has no '('");
    else if (kind == '(' && problem == SMAL_COMMA_EXPECTED && as_is_checked(as) &&
             advice_of(as).on_index_in_parentheses)
        as_error(as, problem, span, "expected a comma, not '('; %s",
                 advice_of(as).on_index_in_parentheses);
    else if (is_foreign_hex(as))
        as_error(as, problem, span, "a hexadecimal number is written with '#', as in #1F");
    else
        as_error(as, problem, span, "expected %s, not '%.*s'", what, SHOWN(span));
    as_abandon_line(as);
}

/* ---- Near names ---- */

static bool can_be(const Name *name, NameRole role) {
    if (is_private(name))
        return false;
    return role == AS_SYMBOL ? name->has_value : name->directive || name->macro;
}

/* Allows one slip for each three characters, and two at most. */
static const Name *nearest_name(const Assembler *as, const Name *name, NameRole role,
                                unsigned *distance) {
    const Name *nearest = NULL;
    *distance = (name->key.size < 6 ? name->key.size / 3 : 2) + 1;
    if (name->key.size > LONGEST_COMPARED)
        return NULL;
    for (const Name *other = as->names.first; other; other = other->key.next) {
        if (!can_be(other, role) || other->key.size > LONGEST_COMPARED || *distance == 0)
            continue;
        unsigned found =
            spelling_slips(name_key_span(&name->key), name_key_span(&other->key), *distance - 1);
        if (found < *distance) {
            *distance = found;
            nearest = other;
        }
    }
    return nearest;
}

/* ---- Missing headers ---- */

/* A standard header, assembled on its own to see what it defines. */
struct HeaderSurvey {
    HeaderSurvey *next;
    const char *name;
    Assembler *assembler;
    SmalOptions options;
    SmalResult result;
    bool is_needed; /* the program lacks a name that no header before this one has */
    bool was_suggested;
};

/* What a header declares may depend on the private symbols of the headers before it. */
static void copy_private_symbols(const Assembler *as, Assembler *other) {
    if (setjmp(other->escape))
        return;
    Buffer *text = &other->scratch;
    for (const Name *name = as->names.first; name; name = name->key.next)
        if (is_private(name) && name->is_standard && name->has_value &&
            name->value.base == SMAL_ABSOLUTE)
            buffer_print(&other->arena, text, "%s=%u\n", name->key.text, name->value.offset);
    if (!text->size)
        return;
    other->prelude = as_add_file(other, "<prelude>", text->data, text->size);
    other->prelude->is_standard = true;
}

static bool defines(const HeaderSurvey *header, const Name *name, NameRole role) {
    const Name *found = as_find(header->assembler, span_of(name->key.text), name->key.hash);
    return found && can_be(found, role);
}

static bool is_first_to_define(const Assembler *as, const HeaderSurvey *header, const Name *name,
                               NameRole role) {
    const HeaderSurvey *first = as->headers;
    while (first && !defines(first, name, role))
        first = first->next;
    return first == header;
}

static HeaderSurvey *survey(Assembler *as, HeaderSurvey **link, const char *name) {
    HeaderSurvey *header = *link = arena_allocate(&as->arena, sizeof *header);
    header->name = name;
    header->options.files = as->options->files;
    header->assembler = as_create(&header->options, &header->result);
    if (!header->assembler)
        as_out_of_memory(as);
    copy_private_symbols(as, header->assembler);
    as_survey(header->assembler, name);
    for (const Name *each = as->names.first; each; each = each->key.next)
        for (NameRole role = 0; role < ROLE_COUNT; role++)
            header->is_needed |= each->misses[role] && !can_be(each, role) &&
                                 is_first_to_define(as, header, each, role);
    return header;
}

/* A later header is chosen only if the program needs it in any case. */
static HeaderSurvey *header_defining(Assembler *as, const Name *name, NameRole role) {
    const char *const *names = advice_of(as).suggested_headers;
    HeaderSurvey *best = NULL;
    for (HeaderSurvey **link = &as->headers; names && *names; names++, link = &(*link)->next) {
        HeaderSurvey *header = *link ? *link : survey(as, link, *names);
        if (defines(header, name, role) && (!best || header->is_needed))
            best = header;
    }
    return best;
}

void as_free_headers(Assembler *as) {
    for (HeaderSurvey *header = as->headers; header; header = header->next)
        if (header->assembler)
            as_destroy(header->assembler);
}

static void excuse(Assembler *as, const Name *name) {
    as->excused_name = name;
    as->frame->user_frame->has_echo = true;
}

/* One missing USE is one mistake, however many names it leaves undefined. */
static bool blame_header(Assembler *as, Complaint complaint, NameRole role) {
    HeaderSurvey *header = header_defining(as, complaint.symbol, role);
    if (!header)
        return false;
    complaint.note = NULL;
    if (!header->was_suggested && !as->frame->user_frame->is_garbled)
        as_report(as, complaint, "'%s' is not defined; add USE \"%s\" at the top of the file",
                  complaint.symbol->key.text, header->name);
    header->was_suggested |= !as->frame->user_frame->is_garbled;
    excuse(as, complaint.symbol);
    return true;
}

/* ---- Unknown names ---- */

static UnknownUses *misses_of(Assembler *as, Name *name, NameRole role) {
    if (!name->misses[role])
        name->misses[role] = arena_allocate(&as->arena, sizeof(UnknownUses));
    return name->misses[role];
}

static void count_miss(Assembler *as, Name *name, NameRole role) {
    UnknownUses *misses = misses_of(as, name, role);
    FileLine here = as->frame->user_frame->here;
    if (same_line(misses->latest, here))
        return;
    misses->latest = here;
    if (++misses->count == 2)
        misses->second = here;
}

static const char *hint_for(const Assembler *as, const Name *name, NameRole role) {
    char word[LONGEST_COMPARED];
    snprintf(word, sizeof word, " %s ", name->key.text);
    for (const SmalHint *hint = advice_of(as).hints; hint && hint->names; hint++)
        if (as_is_checked(as) && hint->is_operation == (role == AS_OPERATION) &&
            strstr(hint->names, word))
            return hint->advice;
    return NULL;
}

static void suggest(Assembler *as, Complaint complaint, NameRole role, const char *fact) {
    const char *text = complaint.symbol->key.text;
    bool is_worth_a_search = !as->frame->user_frame->is_garbled && as->searches < MAX_SEARCHES;
    unsigned distance = 0;
    const Name *near =
        is_worth_a_search ? nearest_name(as, complaint.symbol, role, &distance) : NULL;
    as->searches++;
    if ((!near || distance) && blame_header(as, complaint, role))
        return;
    const char *hint = near && !distance ? NULL : hint_for(as, complaint.symbol, role);
    if (hint)
        as_report(as, complaint, "'%s' %s; %s", text, fact, hint);
    else if (!near)
        as_report(as, complaint, "'%s' %s", text, fact);
    else if (distance && near->is_register && !text[1 + strspn(text + 1, "0123456789")])
        as_report(as, complaint, "there is no register '%s'", text);
    else
        as_report(as, complaint, "'%s' %s; did you mean '%s'?%s", text, fact, near->key.text,
                  distance ? "" : " Upper and lower case differ");
}

/* However often a checked program uses a name, it gets one error, with a note of the other lines.
 */
static void explain_once(Assembler *as, Name *name, NameRole role, Span span) {
    UnknownUses *misses = misses_of(as, name, role);
    bool was_in_lost_file = as->reported.lost_file && !as->frame->use_depth;
    if ((misses->is_explained || was_in_lost_file) && as_is_checked(as)) {
        excuse(as, name);
        return;
    }
    char note[MESSAGE_SIZE] = "it is also used here";
    if (misses->count > 2)
        snprintf(note, sizeof note, "it is also used here, and on %u more line%s",
                 misses->count - 2, misses->count > 3 ? "s" : "");
    Complaint complaint = {role == AS_SYMBOL ? SMAL_UNDEFINED_SYMBOL : SMAL_INVALID_DIRECTIVE, span,
                           .symbol = name, .note_at = misses->second};
    if (as_is_checked(as) && !same_line(misses->second, as->frame->user_frame->here))
        complaint.note = note;
    size_t errors_before = as->result->error_count;
    suggest(as, complaint, role,
            role == AS_SYMBOL ? "is not defined" : "is not an instruction, a directive or a macro");
    misses->is_explained = as->result->error_count > errors_before;
}

static void explain_no_value(Assembler *as, const Name *name, Span span) {
    Complaint complaint = {SMAL_UNDEFINED_SYMBOL, span, .symbol = name,
                           .note = "it is defined here", .note_at = name->defined_at};
    as_report(as, complaint, "'%s' has no value yet, as its definition uses a name that %s",
              name->key.text, name->defined_in == as->pass ? "has none" : "comes later still");
}

void as_explain_undefined(Assembler *as, Name *name, Span span) {
    bool is_own_macro = name->macro && !name->macro->is_standard;
    if (as->pass != FINAL_PASS)
        count_miss(as, name, AS_SYMBOL);
    else if (as_is_checked(as) &&
             (name->waits_for ? !name->waits_for->defined_in : name->lacks_colon && !is_own_macro))
        excuse(as, name);
    else if (name->defined_in)
        explain_no_value(as, name, span);
    else
        explain_once(as, name, AS_SYMBOL, span);
}

void as_explain_operation(Assembler *as, Name *name, Span span) {
    if (as->pass != FINAL_PASS) {
        count_miss(as, name, AS_OPERATION);
        return;
    }
    if (is_word(span, "include") && as->token.kind == TOKEN_STRING)
        as_error(as, SMAL_INVALID_DIRECTIVE, span, "%s", INCLUDE_ADVICE);
    else
        explain_once(as, name, AS_OPERATION, span);
    as->reported.lost_bytes = true;
    as->reported.lost_file |= is_word(span, "use") || is_word(span, "include");
}

/* ---- Labels without their colons ---- */

/* The operation that the current token names, or null. */
static const Name *next_operation(const Assembler *as) {
    if (as->token.kind != TOKEN_NAME)
        return NULL;
    const Name *next = as_find(as, as->token.span, as->token.value);
    return next && can_be(next, AS_OPERATION) ? next : NULL;
}

/* An unknown name stands before an operation, or alone at the margin.  A label may also be spelt
 * like an operation, as B or S is; it shows by what could never be that one's operands. */
static bool looks_like_label(const Assembler *as, const Name *name, Span span) {
    bool is_at_margin = span.start == as->frame->line.start;
    bool is_known = name->macro || name->directive;
    bool takes_values =
        name->macro ? name->macro->is_checked && name->macro->is_standard : name->key.size == 1;
    if (is_known && !(is_at_margin && takes_values))
        return false;
    const Name *next = next_operation(as);
    if (!next)
        return !is_known && is_at_margin && as->token.kind == TOKEN_END;
    int after = token_after(&as->token).kind;
    if (is_known)
        return !next->has_value &&
               (after == TOKEN_NAME || after == TOKEN_NUMBER || after == TOKEN_STRING);
    return after != ',' && (after != TOKEN_END || is_at_margin);
}

/* As `nop` is, alone on its line, when nothing refers to it. */
static bool is_operation_in_wrong_case(Assembler *as, const Name *name) {
    unsigned distance = 0;
    return as->token.kind == TOKEN_END && !name->misses[AS_SYMBOL] &&
           as->searches++ < MAX_SEARCHES && nearest_name(as, name, AS_OPERATION, &distance) &&
           !distance;
}

static bool is_foreign_assignment(const Assembler *as, Span name) {
    const char *word = advice_of(as).mistaken_for_assignment;
    bool has_comma = memchr(name.end, ',', strcspn(name.end, ";\n")) != NULL;
    return word && span_is(as->token.span, word) && !has_comma;
}

bool as_blame_colon(Assembler *as, Name *name, Span span) {
    if (as->frame->is_standard || !looks_like_label(as, name, span))
        return false;
    Complaint complaint = {SMAL_INVALID_DIRECTIVE, span, .symbol = name};
    name->lacks_colon = true;
    if (is_foreign_assignment(as, span)) {
        as_report(as, complaint, "a constant is defined with '=', as in '%s = 1'", name->key.text);
        as_abandon_line(as);
    } else if (can_be(name, AS_OPERATION)) {
        as_report(as, complaint, "a label needs a colon, as in '%s:'", name->key.text);
    } else if (as->pass == FINAL_PASS && is_operation_in_wrong_case(as, name)) {
        explain_once(as, name, AS_OPERATION, span);
    } else if (as->pass == FINAL_PASS && !blame_header(as, complaint, AS_OPERATION)) {
        as_report(as, complaint, "'%s' is not an instruction; a label needs a colon, as in '%s:'",
                  name->key.text, name->key.text);
    }
    as->frame->is_garbled = true;
    return true;
}
