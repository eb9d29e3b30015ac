/* The comment is read as a run of words.  Certain ones open a part, such as "uses", and each
 * register that is named belongs to the part that is open.  A sentence's end closes the part. */
#include "checks/header_comments.h"

#include "checks/source_text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_HEADER_LINES = 40, LAST_LINES = 3, LONGEST_WORD = 15, NO_REGISTER = 16 };

typedef enum {
    PART_OTHER,
    PART_GIVEN,
    PART_RETURNS,
    PART_SPOILT,
    PART_CHANGED,
    PART_KEPT
} CommentPart;

/* A word opens the part if it starts with the stem. */
// clang-format off
static const struct {
    const char *stem;
    CommentPart part;
} openings[] = {
    {"given", PART_GIVEN},    {"expect", PART_GIVEN},    {"takes", PART_GIVEN},
    {"input", PART_GIVEN},    {"param", PART_GIVEN},     {"receive", PART_GIVEN},
    {"return", PART_RETURNS}, {"result", PART_RETURNS},  {"gives", PART_RETURNS},
    {"use", PART_SPOILT},     {"change", PART_CHANGED},
    {"wipe", PART_SPOILT},    {"destroy", PART_SPOILT},  {"clobber", PART_SPOILT},
    {"trash", PART_SPOILT},   {"scratch", PART_SPOILT},
    {"save", PART_KEPT},      {"keep", PART_OTHER},      {"preserve", PART_KEPT},
    {"restore", PART_KEPT},   {"leav", PART_OTHER},      {"out", PART_OTHER},
    {"for", PART_OTHER},      {"but", PART_OTHER},       {"except", PART_OTHER}};
// clang-format on

typedef struct {
    HeaderComment comment;
    const char *name; /* of the routine, or NULL */
    CommentPart part;
    unsigned last_register; /* if a range could start from it; otherwise NO_REGISTER */
    bool is_in_range, has_just_opened, follows_in, is_in_signature;
    bool follows_to, may_open_results; /* the second is for "out:" */
} CommentReader;

static unsigned register_named(const char *word) {
    for (unsigned number = 0; number < NO_REGISTER; number++) {
        if (strcmp(word, phrase_of("r%u", number).text) == 0)
            return number;
    }
    return NO_REGISTER;
}

static void read_register(CommentReader *reader, unsigned number) {
    unsigned set = 1U << number;
    if (reader->is_in_range && reader->last_register < number)
        set = (2U << number) - (1U << reader->last_register);

    if (reader->part == PART_GIVEN)
        reader->comment.given |= set;
    else if (reader->part == PART_SPOILT || reader->part == PART_CHANGED)
        reader->comment.spoilt |= set;
    else
        reader->comment.others |= set;

    if (reader->part == PART_RETURNS)
        reader->comment.results |= set;
    else if (reader->part == PART_KEPT)
        reader->comment.kept |= set;

    if (reader->part == PART_RETURNS && number == 3 &&
        (reader->has_just_opened || reader->follows_in))
        reader->comment.promises_r3 = true;
}

/* "Changes R4 to the remainder" gives a result, where "changes R4 to R7" does not. */
static void take_change_for_result(CommentReader *reader) {
    unsigned set = 1U << reader->last_register;
    reader->comment.spoilt &= ~set;
    reader->comment.others |= set;
    reader->comment.results |= set;
}

static void open_part(CommentReader *reader, const char *word) {
    if (strncmp(word, "user", strlen("user")) == 0 || strcmp(word, "useful") == 0)
        return;

    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++) {
        if (strncmp(word, openings[i].stem, strlen(openings[i].stem)) == 0) {
            reader->part = openings[i].part;
            reader->has_just_opened = true;
        }
    }
}

static void read_word(CommentReader *reader, const char *word, bool has_colon) {
    if (has_colon && strcmp(word, "in") == 0)
        word = "given";
    if (has_colon && strcmp(word, "out") == 0 && reader->may_open_results)
        word = "returns";
    if (strcmp(word, "to") == 0 || strcmp(word, "through") == 0) {
        reader->is_in_range = true;
        reader->follows_to = true;
        return;
    }

    unsigned number =
        word[0] == 'r' && isdigit((unsigned char)word[1]) ? register_named(word) : NO_REGISTER;
    if (number != NO_REGISTER)
        read_register(reader, number);
    else if (reader->part == PART_CHANGED && reader->follows_to &&
             reader->last_register != NO_REGISTER)
        take_change_for_result(reader);
    else if (reader->part == PART_KEPT && strcmp(word, "and") != 0 &&
             strncmp(word, "reg", strlen("reg")) != 0)
        reader->part = PART_OTHER; /* as in "save R3 where R8 points" */
    reader->last_register = number;
    reader->follows_to = false;
    reader->is_in_range = false;
    reader->follows_in = strcmp(word, "in") == 0;
    if (reader->part == PART_RETURNS &&
        strstr(" unchanged same preserved kept intact untouched ", phrase_of(" %s ", word).text))
        reader->comment.promises_r3 = false;

    /* In "wipes out" the second word opens nothing. */
    bool follows_opening = reader->has_just_opened;
    reader->has_just_opened = false;
    if (follows_opening && strcmp(word, "out") == 0)
        return;

    if (strstr(" flag flags condition z cc cmp branch beq bne bzs bzr ",
               phrase_of(" %s ", word).text))
        reader->comment.speaks_of_flags = true;
    if (reader->part == PART_RETURNS && strcmp(word, "nothing") == 0)
        reader->comment.returns_nothing = true;
    open_part(reader, word);
}

static void read_line(CommentReader *reader, const SmalLine *line) {
    char word[LONGEST_WORD + 1];
    size_t length = 0;

    for (size_t at = line->comment.start; at <= line->comment.end; at++) {
        unsigned char next = at < line->comment.end ? (unsigned char)line->text[at] : ' ';
        if (next < 0x80 && isalnum(next)) {
            if (length < LONGEST_WORD)
                word[length++] = (char)tolower(next);
            continue;
        }

        word[length] = '\0';
        if (length > 0) {
            read_word(reader, word, next == ':');
            reader->may_open_results = false;
        }

        /* It starts a clause or a column, and is not the end of "prints out". */
        bool is_gap = next == ' ' && length == 0;
        if (is_gap || (next != ' ' && next != '\''))
            reader->may_open_results = true;

        /* As in SHOW(R3 = the disc, R4 = the peg). */
        if (next == '(' && length > 0 && reader->name && strcasecmp(word, reader->name) == 0) {
            reader->part = PART_GIVEN;
            reader->is_in_signature = true;
        } else if (next == ')' && reader->is_in_signature) {
            reader->part = PART_OTHER;
            reader->is_in_signature = false;
        }
        length = 0;

        if (next == '-')
            reader->is_in_range = true;
        else if (next == '.' || (next == ';' && at > line->comment.start))
            reader->part = PART_OTHER;
    }
}

/* A record's fields are often defined between the comment and the code. */
static bool can_be_in_header(const SmalLine *line) {
    return line->form == SMAL_LINE_NO_STATEMENT || line->form == SMAL_LINE_ASSIGNMENT ||
           has_operation(line, "INT");
}

static uint32_t first_line_of_header(const Lookup *lookup, const SmalSpan *span) {
    uint32_t first = span->line;
    while (first > 1 && span->line - first < MAX_HEADER_LINES) {
        SmalLine above = parsed_line(lookup, span->file, first - 1);
        if (!can_be_in_header(&above))
            break;
        first--;
    }
    return first;
}

HeaderComment header_comment_of(const Lookup *lookup, uint32_t entry) {
    CommentReader reader = {.name = label_at(lookup, entry), .last_register = NO_REGISTER};
    const SmalSpan *span = line_at(lookup, entry);
    if (!span)
        return reader.comment;

    for (uint32_t number = first_line_of_header(lookup, span); number < span->line; number++) {
        SmalLine line = parsed_line(lookup, span->file, number);
        if (line.form == SMAL_LINE_NO_STATEMENT)
            read_line(&reader, &line);
    }
    return reader.comment;
}

/* ---- Routines that are joined on purpose ---- */

/* Whether any comment on those lines has the text, in either case. */
static bool comments_have(const Lookup *lookup, uint32_t file, uint32_t first, uint32_t end,
                          const char *text) {
    for (uint32_t number = first; number < end; number++) {
        SmalLine line = parsed_line(lookup, file, number);
        if (has_text_in_either_case(line.text, line.comment, text))
            return true;
    }
    return false;
}

/* A routine's name may be a common word too, so it counts only in its own case. */
static bool comments_name(const Lookup *lookup, uint32_t file, uint32_t first, uint32_t end,
                          const char *name) {
    size_t size = strlen(name);
    for (uint32_t number = first; number < end; number++) {
        SmalLine line = parsed_line(lookup, file, number);
        for (size_t at = line.comment.start; at + size <= line.comment.end; at++) {
            if (memcmp(line.text + at, name, size) == 0)
                return true;
        }
    }
    return false;
}

static bool speaks_of_joining(const Lookup *lookup, uint32_t file, uint32_t first, uint32_t end,
                              const char *other_name) {
    static const char *const signs[] = {
        "fall",      "drop",     " on in",      " on to",      " on with", "continu", "tail call",
        "tail-call", "tail rec", "shared tail", "common tail", "s tail",   "entry",   "entries",
        "below",     "above",    "through",     "thru",        "final"};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (comments_have(lookup, file, first, end, signs[i]))
            return true;
    }
    return comments_name(lookup, file, first, end, other_name);
}

static bool defines_names(const Lookup *lookup, uint32_t file, uint32_t first, uint32_t end) {
    for (uint32_t number = first; number < end; number++) {
        if (parsed_line(lookup, file, number).form == SMAL_LINE_ASSIGNMENT)
            return true;
    }
    return false;
}

bool is_set_apart(const Lookup *lookup, uint32_t upper, uint32_t entry) {
    const SmalSpan *top = line_at(lookup, upper), *span = line_at(lookup, entry);
    const char *upper_name = label_at(lookup, upper), *name = label_at(lookup, entry);
    if (!top || !span || !upper_name || !name || top->file != span->file || top->line >= span->line)
        return false;

    uint32_t header = first_line_of_header(lookup, span), file = span->file;
    HeaderComment comment = header_comment_of(lookup, entry);
    bool has_header = comments_have(lookup, file, header, span->line, name) || comment.given ||
                      comment.others || defines_names(lookup, file, header, span->line);
    if (!has_header)
        return false;

    uint32_t upper_header = first_line_of_header(lookup, top);
    return !comments_have(lookup, file, upper_header, top->line, phrase_of("%s(", name).text) &&
           !speaks_of_joining(lookup, file, upper_header, top->line, name) &&
           !speaks_of_joining(lookup, file, header > LAST_LINES ? header - LAST_LINES : 1, header,
                              name) &&
           !speaks_of_joining(lookup, file, header, span->line, upper_name);
}

bool is_said_to_be_joined(const Lookup *lookup, uint32_t upper, uint32_t lower) {
    const SmalSpan *top = line_at(lookup, upper), *span = line_at(lookup, lower);
    const char *name = label_at(lookup, lower);
    if (!top || !span || !name || top->file != span->file)
        return false;
    return strncasecmp(name, "final", strlen("final")) == 0 ||
           speaks_of_joining(lookup, span->file, top->line, span->line + 1, "finally");
}

/* Its brace is still open at the line's end. */
static bool opens_handler(const Lookup *lookup, uint32_t file, uint32_t number) {
    SmalLine line = parsed_line(lookup, file, number);
    size_t at = line.comment.end;
    while (at > line.comment.start && line.text[at - 1] != '{' && line.text[at - 1] != '}')
        at--;
    return at > line.comment.start && line.text[at - 1] == '{' &&
           has_text_in_either_case(line.text, line.comment, "} catch");
}

bool is_said_to_be_else(const Lookup *lookup, uint32_t upper, uint32_t lower) {
    const SmalSpan *top = line_at(lookup, upper), *span = line_at(lookup, lower);
    if (!top || !span || top->file != span->file)
        return false;

    /* If the brace is closed again at once, the else part is empty. */
    for (uint32_t number = span->line; number > top->line; number--) {
        if (comments_have(lookup, span->file, number, number + 1, "}"))
            return comments_have(lookup, span->file, number, number + 1, "} else {") ||
                   opens_handler(lookup, span->file, number);
    }
    return false;
}
