/* What to say of a name that means nothing where it stands.  In order, it may be a known name in
 * the wrong case, a name from a header that is not in use, one that the machine's advice has a hint
 * for, or a slip away from a known name.  Or it may be a label that lacks its colon.
 *
 * Pass 1 counts the lines that use such a name, so that a checked program can get one error for
 * them all.  The other uses are excused: they are errors, but are not reported. */
#include "smal/assemble/macros.h"
#include "smal/base/spelling.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

#include <stdio.h>
#include <strings.h>

enum { LONGEST_COMPARED = 40, MAX_SEARCHES = 100 };

typedef struct {
    const Name *name; /* null if none is near */
    unsigned slips;
    bool has_same_letters;
} NearName;

/* How well an operation suits the operands on the line, from worst to best. */
typedef enum {
    DIRECTIVE_WITH_REGISTER,
    MACRO_WITH_WRONG_COUNT,
    MACRO_WITH_UNKNOWN_NAME,
    DIRECTIVE_WITHOUT_REGISTER,
    MACRO_THAT_FITS
} OperandFit;

static void excuse(Assembler *as, const Name *name) {
    as->excused_name = name;
    as->frame->user_frame->has_echo = true;
}

/* ---- Guesses ---- */

static OperandFit fit_of(const Assembler *as, const Name *operation) {
    bool starts_with_name = as->token.kind == TOKEN_NAME;
    const Name *first = NULL;
    if (starts_with_name)
        first = as_find(as, as->token.span, as->token.value);

    if (!operation->macro) {
        if (first && first->is_register)
            return DIRECTIVE_WITH_REGISTER;
        return DIRECTIVE_WITHOUT_REGISTER;
    }

    if (!as_operands_fit(as, operation->macro))
        return MACRO_WITH_WRONG_COUNT;
    if (starts_with_name && !(first && first->defined_in))
        return MACRO_WITH_UNKNOWN_NAME;
    return MACRO_THAT_FITS;
}

static bool is_better(const Assembler *as, NearName one, NearName other, NameRole role) {
    if (one.slips != other.slips || !other.name)
        return one.slips < other.slips;
    if (role == AS_OPERATION && fit_of(as, one.name) != fit_of(as, other.name))
        return fit_of(as, one.name) > fit_of(as, other.name);
    return one.has_same_letters && !other.has_same_letters;
}

/* Allows one slip for each three characters, and two at most.  Of operations that are equally near,
 * it takes the one that best suits the operands.  After that, it prefers the letters as typed. */
static NearName nearest_name(const Assembler *as, const Name *name, NameRole role) {
    unsigned allowed = name->key.size < 6 ? name->key.size / 3 : 2;
    NearName nearest = {.slips = allowed + 1};
    if (name->key.size > LONGEST_COMPARED)
        return nearest;

    Span typed = name_key_span(&name->key);
    for (const Name *other = as->names.first; other && nearest.slips > 0; other = other->key.next) {
        if (!can_serve_as(other, role) || other->key.size > LONGEST_COMPARED)
            continue;

        Span known = name_key_span(&other->key);
        NearName next = {other, spelling_slips(typed, known, allowed), false};
        if (next.slips > allowed)
            continue;

        next.has_same_letters = spelling_has_same_letters(typed, known);
        if (is_better(as, next, nearest, role))
            nearest = next;
    }
    return nearest;
}

static bool differs_only_in_case(NearName near) {
    return near.name && near.slips == 0;
}

static bool is_letter_and_digits(const char *text) {
    return text[1 + strspn(text + 1, "0123456789")] == '\0';
}

/* One missing USE is one mistake, however many names it leaves undefined.  If a file was not
 * found, that may be the one, and there is no telling which machine it was for. */
static void blame_header(Assembler *as, Complaint complaint, HeaderSurvey *header) {
    bool is_in_doubt = as->reported.lost_file && !as->machine.uses_machine_header;
    if (!header->was_suggested && !is_in_doubt && !as->frame->user_frame->is_garbled) {
        complaint.note = NULL;
        complaint.mend = (SmalMend){SMAL_MEND_USE, header->name};
        as_report(as, complaint, "'%s' is not defined; add USE \"%s\" at the top of the file",
                  complaint.symbol->key.text, header->name);
        header->was_suggested = true;
    }
    excuse(as, complaint.symbol);
}

static Complaint with_mend(Complaint complaint, SmalMendKind kind, const char *text) {
    complaint.mend = (SmalMend){kind, text};
    return complaint;
}

static void report_with_guess(Assembler *as, Complaint complaint, NameRole role) {
    const char *text = complaint.symbol->key.text;
    const char *fact = "is not defined";
    if (role == AS_OPERATION)
        fact = "is not an instruction, a directive or a macro";

    NearName near = {0};
    if (!as->frame->user_frame->is_garbled && as->searches < MAX_SEARCHES)
        near = nearest_name(as, complaint.symbol, role);
    as->searches++;

    /* A name that is also used as a symbol is more likely a label than another machine's word. */
    const char *hint = NULL;
    if (role == AS_SYMBOL || !complaint.symbol->unknown_uses[AS_SYMBOL])
        hint = as_hint_for(as, span_of(text), role);

    /* The b of other machines is a branch, and has nothing to do with the directive B. */
    if (differs_only_in_case(near) && !(hint && near.name->directive)) {
        as_report(as, with_mend(complaint, SMAL_MEND_NAME, near.name->key.text),
                  "'%s' %s; did you mean '%s'? Upper and lower case differ", text, fact,
                  near.name->key.text);
        return;
    }

    HeaderSurvey *header = as_header_defining(as, complaint.symbol, role);
    if (header)
        blame_header(as, complaint, header);
    else if (hint)
        as_report(as, complaint, "'%s' %s; %s", text, fact, hint);
    else if (!near.name)
        as_report(as, complaint, "'%s' %s", text, fact);
    else if (near.name->is_register && is_letter_and_digits(text))
        as_report(as, complaint, "there is no register '%s'", text);
    else
        as_report(as, with_mend(complaint, SMAL_MEND_NAME, near.name->key.text),
                  "'%s' %s; did you mean '%s'?", text, fact, near.name->key.text);
}

/* ---- Symbols and operations ---- */

static UnknownUses *unknown_uses_of(Assembler *as, Name *name, NameRole role) {
    if (!name->unknown_uses[role])
        name->unknown_uses[role] = arena_allocate(&as->arena, sizeof(UnknownUses));
    return name->unknown_uses[role];
}

static void count_unknown_use(Assembler *as, Name *name, NameRole role) {
    UnknownUses *uses = unknown_uses_of(as, name, role);
    FileLine here = as->frame->user_frame->here;
    if (same_line(uses->latest, here))
        return;

    uses->latest = here;
    uses->count++;
    if (uses->count == 2)
        uses->second = here;
}

static void explain_once(Assembler *as, Name *name, NameRole role, Span span) {
    UnknownUses *uses = unknown_uses_of(as, name, role);
    bool may_be_in_lost_file = as->reported.lost_file && as->frame->use_depth == 0;
    bool is_echo = as_is_checked(as) && (uses->is_explained || may_be_in_lost_file);
    if (is_echo || as->reported.guessed_file) {
        excuse(as, name);
        return;
    }

    char note[MESSAGE_SIZE] = "it is also used here";
    if (uses->count > 2)
        snprintf(note, sizeof note, "it is also used here, and on %u more line%s", uses->count - 2,
                 uses->count > 3 ? "s" : "");

    Complaint complaint = {SMAL_UNDEFINED_SYMBOL, span, .symbol = name, .note_at = uses->second};
    if (role == AS_OPERATION)
        complaint.problem = SMAL_INVALID_DIRECTIVE;
    if (as_is_checked(as) && !same_line(uses->second, as->frame->user_frame->here))
        complaint.note = note;

    size_t errors_before = as->result->error_count;
    report_with_guess(as, complaint, role);
    uses->is_explained = as->result->error_count > errors_before;
}

static void explain_no_value(Assembler *as, const Name *name, Span span) {
    Complaint complaint = {SMAL_UNDEFINED_SYMBOL, span, .symbol = name,
                           .note = "it is defined here", .note_at = name->defined_at};
    as_report(as, complaint, "'%s' has no value yet, as its definition uses a name that %s",
              name->key.text, name->defined_in == as->pass ? "has none" : "comes later still");
}

/* Whether the line that should have defined the name has an error of its own. */
static bool is_blamed_at_definition(const Name *name) {
    if (name->waits_for)
        return !name->waits_for->defined_in;

    bool is_own_macro = name->macro && !name->macro->is_standard;
    return name->lacks_colon && !is_own_macro;
}

void as_explain_undefined(Assembler *as, Name *name, Span span) {
    if (as->pass != FINAL_PASS)
        count_unknown_use(as, name, AS_SYMBOL);
    else if (as_is_checked(as) && is_blamed_at_definition(name))
        excuse(as, name);
    else if (name->defined_in)
        explain_no_value(as, name, span);
    else
        explain_once(as, name, AS_SYMBOL, span);
}

/* To other assemblers, b.eq is one name. */
static Span with_dotted_suffix(const Assembler *as, Span name) {
    if (name.end[0] != '.' || !starts_name(name.end[1]))
        return name;
    return (Span){name.start, token_after(&as->token).span.end};
}

static void explain_dotted_operation(Assembler *as, Span word) {
    const char *hint = as_hint_for(as, word, AS_OPERATION);
    if (!hint)
        hint = "no name has a dot in it";
    as_error(as, SMAL_INVALID_DIRECTIVE, word, "'%.*s' is not an instruction; %s", SHOWN(word),
             hint);
}

void as_explain_operation(Assembler *as, Name *name, Span span) {
    if (as->pass != FINAL_PASS) {
        count_unknown_use(as, name, AS_OPERATION);
        return;
    }

    Span word = with_dotted_suffix(as, span);
    if (is_include_word(span) && as->token.kind == TOKEN_STRING)
        as_explain_include(as, SMAL_INVALID_DIRECTIVE, span);
    else if (word.end != span.end && as->machine.uses_machine_header)
        explain_dotted_operation(as, word);
    else
        explain_once(as, name, AS_OPERATION, span);

    as->reported.lost_bytes = true;
    if (is_include_word(span) || strcasecmp(name->key.text, "use") == 0)
        as->reported.lost_file = true;
}

/* ---- Labels without their colons ---- */

/* The operation that the next token names, or null. */
static const Name *next_operation(const Assembler *as) {
    if (as->token.kind != TOKEN_NAME)
        return NULL;

    const Name *next = as_find(as, as->token.span, as->token.value);
    if (!next || !can_serve_as(next, AS_OPERATION))
        return NULL;
    return next;
}

/* The directives that do are B, H, T, W and S. */
static bool takes_only_values(const Name *operation) {
    if (operation->macro)
        return operation->macro->is_checked && operation->macro->is_standard;
    return operation->key.size == 1;
}

/* A label may be spelt like an operation.  It shows by what could never be that one's operands. */
static bool is_followed_by_statement(const Assembler *as) {
    const Name *next = next_operation(as);
    if (!next || next->has_value)
        return false;

    int after = token_after(&as->token).kind;
    return after == TOKEN_NAME || after == TOKEN_NUMBER || after == TOKEN_STRING;
}

bool as_lacks_colon(const Assembler *as, const Name *name, Span span) {
    if (as->frame->is_standard)
        return false;

    bool is_at_margin = span.start == as->frame->line.start;
    if (name->macro || name->directive)
        return is_at_margin && takes_only_values(name) && is_followed_by_statement(as);

    /* An unknown name stands alone at the margin, or before an operation. */
    if (!next_operation(as))
        return is_at_margin && as->token.kind == TOKEN_END;

    int after = token_after(&as->token).kind;
    return after != ',' && (after != TOKEN_END || is_at_margin);
}

static bool is_foreign_assignment(const Assembler *as, Span name) {
    const char *word = as_machine_advice(as).mistaken_for_assignment;
    if (!word || !span_is(as->token.span, word))
        return false;
    return !memchr(name.end, ',', strcspn(name.end, ";\n"));
}

/* It may be an operation after all: in the wrong case, or from a header that is not in use. */
static void explain_unknown_label(Assembler *as, Name *name, Complaint complaint) {
    NearName near = {0};
    bool is_alone_and_unused = as->token.kind == TOKEN_END && !name->unknown_uses[AS_SYMBOL];
    if (is_alone_and_unused) {
        if (as->searches < MAX_SEARCHES)
            near = nearest_name(as, name, AS_OPERATION);
        as->searches++;
    }
    if (differs_only_in_case(near)) {
        explain_once(as, name, AS_OPERATION, complaint.span);
        return;
    }

    HeaderSurvey *header = as_header_defining(as, name, AS_OPERATION);
    const char *hint = NULL;
    if (is_alone_and_unused)
        hint = as_hint_for(as, complaint.span, AS_OPERATION);

    complaint.mend.kind = SMAL_MEND_COLON;
    if (header)
        blame_header(as, complaint, header);
    else if (hint)
        as_report(as, complaint, "'%s' is not an instruction; %s; if it is a label, add a colon",
                  name->key.text, hint);
    else if (is_alone_and_unused && as->reported.guessed_file)
        excuse(as, name);
    else
        as_report(as, complaint, "'%s' is not an instruction; a label needs a colon, as in '%s:'",
                  name->key.text, name->key.text);
}

void as_explain_missing_colon(Assembler *as, Name *name, Span span) {
    Complaint complaint = {SMAL_INVALID_DIRECTIVE, span, .symbol = name};
    name->lacks_colon = true;

    if (is_foreign_assignment(as, span)) {
        as_report(as, complaint, "a constant is defined with '=', as in '%s = 1'", name->key.text);
        as_abandon_line(as);
    } else if (can_serve_as(name, AS_OPERATION)) {
        as_report(as, with_mend(complaint, SMAL_MEND_COLON, NULL),
                  "a label needs a colon, as in '%s:'", name->key.text);
    } else if (as->pass == FINAL_PASS) {
        explain_unknown_label(as, name, complaint);
    }
    as->frame->is_garbled = true;
}
