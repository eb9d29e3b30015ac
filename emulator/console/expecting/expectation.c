#include "console/expecting/expectation.h"

#include <stdlib.h>
#include <string.h>

static bool starts_message(const char *text) {
    return text[0] == ',' && text[1 + strspn(text + 1, " \t")] == '"';
}

/* A name may have commas in it, but not the one before the message. */
static char *read_name(Scanner *line, const char *what) {
    if (scan_peek(line) == '"')
        return scan_word(line, what);

    const char *start = line->at;
    while (*line->at && !strchr(" \t\r;", *line->at) && !starts_message(line->at))
        line->at++;
    if (line->at > start)
        return copy_prefix(start, (size_t)(line->at - start));

    scan_fail(line, "expected %s", what);
    return NULL;
}

static void read_file(Scanner *line, const char *script_path, Expectation *expectation) {
    expectation->operand_place = scan_next(line);
    char *name = read_name(line, "the name of a file");
    if (name)
        expectation->operand = path_from_script(script_path, name);
    free(name);
}

static void read_text(Scanner *line, Expectation *expectation) {
    expectation->operand_place = scan_next(line);
    expectation->operand = scan_string(line, "the text", &expectation->operand_size);
}

static void read_screen_name(Scanner *line, Expectation *expectation) {
    expectation->operand_place = scan_next(line);
    expectation->operand = read_name(line, "the name of a saved screen");
}

/* screen = "contains" string | "same" word | "changed" word | path */
static void read_screen(Scanner *line, const char *script_path, Expectation *expectation) {
    if (scan_accept_word(line, "contains")) {
        expectation->kind = EXPECT_SCREEN_CONTAINS;
        read_text(line, expectation);
    } else if (scan_accept_word(line, "same")) {
        expectation->kind = EXPECT_SCREEN_SAME;
        read_screen_name(line, expectation);
    } else if (scan_accept_word(line, "changed")) {
        expectation->kind = EXPECT_SCREEN_CHANGED;
        read_screen_name(line, expectation);
    } else {
        expectation->kind = EXPECT_SCREEN_FILE;
        read_file(line, script_path, expectation);
    }
}

/* output = "contains" string | path */
static void read_output(Scanner *line, const char *script_path, Expectation *expectation) {
    if (scan_accept_word(line, "contains")) {
        expectation->kind = EXPECT_OUTPUT_CONTAINS;
        read_text(line, expectation);
    } else {
        expectation->kind = EXPECT_OUTPUT_FILE;
        read_file(line, script_path, expectation);
    }
}

/* Before an operator, the word is a program's symbol.  A path may start with a slash. */
static bool accept_keyword(Scanner *line, const char *word) {
    Scanner rest = *line;
    if (!scan_accept_word(&rest, word))
        return false;

    const char *word_end = rest.at;
    char next = scan_peek(&rest);
    bool starts_path = next == '/' && rest.at > word_end && rest.at[1] != ' ';
    if (next != '\0' && strchr("=!<>&|^+-*/%?", next) && !starts_path)
        return false;

    *line = rest;
    return true;
}

/* claim = "screen" screen | "output" output | "ended" | "idle" | "running" | "trap"
 *       | "style" style | expression */
static void read_claim(Scanner *line, const char *script_path, Expectation *expectation) {
    if (scan_accept_word(line, "screen"))
        read_screen(line, script_path, expectation);
    else if (accept_keyword(line, "output"))
        read_output(line, script_path, expectation);
    else if (scan_accept_word(line, "ended"))
        expectation->kind = EXPECT_ENDED;
    else if (scan_accept_word(line, "idle"))
        expectation->kind = EXPECT_IDLE;
    else if (accept_keyword(line, "running"))
        expectation->kind = EXPECT_RUNNING;
    else if (accept_keyword(line, "trap"))
        expectation->kind = EXPECT_TRAP;
    else if (accept_keyword(line, "style"))
        read_style(line, expectation);
    else
        expectation->expression = expression_read(NULL, line, NO_MODULE, USE_INTEGER);
}

/* expect = claim [ "," string ] */
bool read_expectation(Scanner *line, const char *script_path, Expectation *expectation) {
    *expectation = (Expectation){.kind = EXPECT_TRUE, .place = scan_next(line)};
    read_claim(line, script_path, expectation);
    if (line->mistake)
        return false;

    ExpectationKind kind = expectation->kind;
    if (scan_peek(line) == '"' && (kind == EXPECT_SCREEN_FILE || kind == EXPECT_OUTPUT_FILE))
        return scan_fail(line, "expected `contains` before a text, or a comma before a message");
    if (scan_peek(line) == '"')
        return scan_fail(line, "expected a comma before the message");
    if (scan_accept(line, ",")) {
        size_t size;
        expectation->message = scan_string(line, "a message", &size);
        if (!expectation->message)
            return false;
    }
    return scan_end(line);
}

bool is_about_what_is_shown(ExpectationKind kind) {
    return kind >= EXPECT_SCREEN_FILE && kind <= EXPECT_OUTPUT_CONTAINS;
}

void expectation_free(Expectation *expectation) {
    expression_free(expectation->expression);
    free(expectation->operand);
    free(expectation->message);
}
