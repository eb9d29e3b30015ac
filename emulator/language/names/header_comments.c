/* A *block* is a run of lines that have only a comment.  People head a routine in three ways:
 *
 *     ; SUM -- adds          ; Adds two numbers.       SUM:    ; adds two numbers
 *     ;   given R3, R4       RETAD = 0                         ; given R3, R4
 *     RETAD = 0              SUM:    ADD R3,R3,R4              ADD R3,R3,R4
 *     SUM:    ADD R3,R3,R4
 *
 * A block that opens with the name is surely its header, even if it is further off, as when
 * routines share one.  Failing that, it is the comment between the label and the first instruction,
 * or else the nearest block since the code above.  Any other name has the comment beside it, or the
 * block just above. */
#include "language/names/header_comments.h"

#include "base/allocation.h"

#include <stdlib.h>
#include <string.h>

/* Only so many lines are searched, which keeps an outline's time linear. */
enum { COMMENT_REACH = 300 };

typedef struct {
    uint32_t first, last; /* 0 if there is none */
} CommentBlock;

/* ---- Lines ---- */

static bool is_only_comment(const SmalLine *line) {
    return line && line->form == SMAL_LINE_NO_STATEMENT && extent_size(line->labels) == 0 &&
           extent_size(line->comment) > 0;
}

/* A bare semicolon or a ruled line has none. */
static bool comment_has_words(const SmalLine *line) {
    for (size_t at = line->comment.start; at < line->comment.end; at++) {
        char character = line->text[at];
        if ((is_name_character(character) && character != '_') || (unsigned char)character >= 0x80)
            return true;
    }
    return false;
}

static size_t comment_column(const SmalLine *line) {
    return column_after_text(line->text, line->comment.start, 0);
}

/* Whether the lower line carries on the comment beside the upper. */
static bool runs_on(const SmalLine *upper, const SmalLine *lower) {
    return upper && extent_size(upper->comment) > 0 && is_only_comment(lower) &&
           comment_column(lower) >= comment_column(upper);
}

/* opening = ";" name { ( "," | "/" | "and" ) name } */
static bool comment_opens_with(const SmalLine *line, const char *name) {
    bool expects_name = true;
    for (size_t at = line->comment.start; at < line->comment.end;) {
        SmalExtent word = {at, at};
        while (word.end < line->comment.end && is_name_character(line->text[word.end]))
            word.end++;

        if (word.end == at) {
            expects_name |= line->text[at] == ',' || line->text[at] == '/';
            at++;
            continue;
        }

        if (expects_name && extent_spells(line, word, name))
            return true;
        bool is_and = extent_spells(line, word, "and");
        if (!expects_name && !is_and)
            return false;
        expects_name = is_and;
        at = word.end;
    }
    return false;
}

/* ---- Blocks ---- */

uint32_t start_of_comment_above(const ParsedLines *lines, uint32_t number) {
    uint32_t first = number;
    while (is_only_comment(line_numbered(lines, first - 1)))
        first--;

    const SmalLine *above = line_numbered(lines, first - 1);
    while (first < number && runs_on(above, line_numbered(lines, first)))
        first++;
    return first;
}

static uint32_t first_line_with_words(const ParsedLines *lines, CommentBlock block) {
    for (uint32_t number = block.first; number && number <= block.last; number++) {
        if (comment_has_words(line_numbered(lines, number)))
            return number;
    }
    return 0;
}

static bool block_opens_with(const ParsedLines *lines, CommentBlock block, const char *name) {
    uint32_t number = first_line_with_words(lines, block);
    return number && comment_opens_with(line_numbered(lines, number), name);
}

static bool ends_search(const SmalLine *line) {
    return is_storing_line(line) || operation_is_one_of(line, "USE TITLE MACRO ENDMAC");
}

/* The nearest block with words that is above line `below`, and near the definition. */
static CommentBlock block_above(const ParsedLines *lines, uint32_t below, uint32_t definition,
                                bool passes_code) {
    for (uint32_t last = below - 1; last > 0 && definition - last < COMMENT_REACH; last--) {
        const SmalLine *line = line_numbered(lines, last);
        if (!passes_code && ends_search(line))
            break;
        if (!is_only_comment(line))
            continue;

        CommentBlock block = {start_of_comment_above(lines, last + 1), last};
        if (first_line_with_words(lines, block))
            return block;
    }
    return (CommentBlock){0};
}

static CommentBlock named_block(const ParsedLines *lines, uint32_t number, const char *name,
                                bool passes_code) {
    CommentBlock block = block_above(lines, number, number, passes_code);
    while (block.first && !block_opens_with(lines, block, name))
        block = block_above(lines, block.first, number, passes_code);
    return block;
}

uint32_t named_header_line(const ParsedLines *lines, uint32_t number, const char *name) {
    return named_block(lines, number, name, false).first;
}

/* One that heads assignments is likely to be about them, so it is the second choice. */
static CommentBlock unnamed_block(const ParsedLines *lines, uint32_t number) {
    CommentBlock nearest = block_above(lines, number, number, false);
    if (!nearest.first || line_numbered(lines, nearest.last + 1)->form != SMAL_LINE_ASSIGNMENT)
        return nearest;

    CommentBlock further = block_above(lines, nearest.first, number, false);
    if (further.first && line_numbered(lines, further.last + 1)->form != SMAL_LINE_ASSIGNMENT)
        return further;
    return nearest;
}

/* The comment of a label that stands alone, or of a MACRO line, and the lines of it below. */
static CommentBlock block_below(const ParsedLines *lines, uint32_t number) {
    const SmalLine *line = line_numbered(lines, number);
    if (line->form != SMAL_LINE_NO_STATEMENT && !operation_is_one_of(line, "MACRO"))
        return (CommentBlock){0};

    CommentBlock block = {number, number};
    while (is_only_comment(line_numbered(lines, block.last + 1)))
        block.last++;
    if (!first_line_with_words(lines, block))
        return (CommentBlock){0};
    return block;
}

static CommentBlock block_beside(const ParsedLines *lines, uint32_t number) {
    const SmalLine *line = line_numbered(lines, number);
    if (!comment_has_words(line))
        return (CommentBlock){0};

    CommentBlock block = {number, number};
    while (runs_on(line, line_numbered(lines, block.last + 1)))
        block.last++;
    return block;
}

static CommentBlock block_just_above(const ParsedLines *lines, uint32_t number) {
    CommentBlock block = {start_of_comment_above(lines, number), number - 1};
    if (!first_line_with_words(lines, block))
        return (CommentBlock){0};
    return block;
}

/* ---- As text ---- */

static SmalExtent words_of(const SmalLine *line) {
    SmalExtent words = line->comment;
    while (words.start < words.end && line->text[words.start] == ';')
        words.start++;
    while (words.end > words.start && strchr(" \t", line->text[words.end - 1]))
        words.end--;
    return words;
}

static size_t blanks_before(const SmalLine *line, SmalExtent words) {
    size_t count = 0;
    while (count < extent_size(words) && line->text[words.start + count] == ' ')
        count++;
    return count;
}

/* Leaves out the ruled lines round it, and the blanks that all its lines start with. */
static void print_block(FILE *stream, const ParsedLines *lines, CommentBlock block) {
    block.first = first_line_with_words(lines, block);
    if (!block.first)
        return;
    while (!comment_has_words(line_numbered(lines, block.last)))
        block.last--;

    size_t margin = SIZE_MAX;
    for (uint32_t number = block.first; number <= block.last; number++) {
        const SmalLine *line = line_numbered(lines, number);
        SmalExtent words = words_of(line);
        if (extent_size(words) > 0 && blanks_before(line, words) < margin)
            margin = blanks_before(line, words);
    }

    for (uint32_t number = block.first; number <= block.last; number++) {
        const SmalLine *line = line_numbered(lines, number);
        SmalExtent words = words_of(line);
        if (extent_size(words) > 0)
            fwrite(line->text + words.start + margin, 1, extent_size(words) - margin, stream);
        fputc('\n', stream);
    }
}

static char *text_of_blocks(const ParsedLines *lines, CommentBlock upper, CommentBlock lower) {
    Capture text;
    FILE *stream = capture_start(&text);
    print_block(stream, lines, upper);
    print_block(stream, lines, lower);

    char *comment = capture_finish(&text);
    if (text.size == 0) {
        free(comment);
        return NULL;
    }
    comment[text.size - 1] = '\0';
    return comment;
}

char *comment_on_definition(const ParsedLines *lines, uint32_t number, const char *name,
                            bool is_routine) {
    const SmalLine *line = line_numbered(lines, number);
    if (!line)
        return NULL;

    CommentBlock upper = {0}, lower;
    if (is_routine) {
        lower = block_below(lines, number);
        upper = named_block(lines, number, name, false);
        if (!upper.first && !lower.first)
            upper = unnamed_block(lines, number);
        if (!upper.first && !lower.first)
            upper = named_block(lines, number, name, true);
    } else if (operation_is_one_of(line, "MACRO")) {
        lower = block_below(lines, number);
        upper = named_block(lines, number, name, false);
        if (!upper.first)
            upper = block_just_above(lines, number);
    } else {
        lower = block_beside(lines, number);
        if (!lower.first)
            upper = block_just_above(lines, number);
    }
    return text_of_blocks(lines, upper, lower);
}

char *opening_comment(const ParsedLines *lines) {
    CommentBlock block = {1, 0};
    while (is_only_comment(line_numbered(lines, block.last + 1)))
        block.last++;

    block.first = first_line_with_words(lines, block);
    for (uint32_t number = block.first; number && number <= block.last; number++) {
        if (!comment_has_words(line_numbered(lines, number)))
            block.last = number - 1;
    }
    return text_of_blocks(lines, block, (CommentBlock){0});
}
