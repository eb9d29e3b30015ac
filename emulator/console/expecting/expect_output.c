/* The forms of `expect output`, which is what the program has written to the stream device. */
#include "console/expecting/expectation.h"

#include "base/numbers.h"
#include "smal/smal.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LINES_SHOWN = 20, MAX_BYTES_SHOWN = 100, BYTES_BEFORE_DIFFERENCE = 60 };

typedef struct {
    const char *bytes;
    size_t size;
} ByteRange;

static bool are_equal(ByteRange one, ByteRange other) {
    return one.size == other.size && memcmp(one.bytes, other.bytes, one.size) == 0;
}

/* With its newline, if it has one. */
static size_t line_size_at(ByteRange text, size_t start) {
    const char *end = memchr(text.bytes + start, '\n', text.size - start);
    return end ? (size_t)(end + 1 - text.bytes) - start : text.size - start;
}

/* In quotes, so that blanks at its end and a missing newline can be seen. */
static void print_line_from(FILE *stream, ByteRange text, size_t start) {
    size_t size = line_size_at(text, start);
    if (size == 0)
        fputs("nothing more", stream);
    else
        print_quoted(stream, text.bytes + start, (size_t)lesser(size, MAX_BYTES_SHOWN));
    fputs(size > MAX_BYTES_SHOWN ? "...\n" : "\n", stream);
}

/* ---- expect output FILE ---- */

static void fail_for_difference(const Trial *trial, ByteRange expected, ByteRange actual) {
    size_t same = 0, line_start = 0, line_number = 1;
    for (; same < lesser(expected.size, actual.size); same++) {
        if (expected.bytes[same] != actual.bytes[same])
            break;
        if (actual.bytes[same] == '\n') {
            line_start = same + 1;
            line_number++;
        }
    }

    FILE *stream = fail_trial(trial, "the output differs from %s at line %zu, column %zu",
                              trial->expectation->operand, line_number, same - line_start + 1);
    size_t start = same - (size_t)lesser(same - line_start, BYTES_BEFORE_DIFFERENCE);
    const char *gap = start > line_start ? "..." : "";
    fprintf(stream, "    expected: %s", gap);
    print_line_from(stream, expected, start);
    fprintf(stream, "    actual:   %s", gap);
    print_line_from(stream, actual, start);
}

/* An editor may have given a file of text other line ends, or another encoding. */
static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

static bool try_file(const Trial *trial, ByteRange actual) {
    FileContents file = read_expected_file(trial, actual.bytes, actual.size);
    if (!file.bytes)
        return false;

    size_t size;
    char *text = must_have(smal_normalise(file.bytes, file.size, &size));
    ByteRange exact = {file.bytes, file.size}, tidied = {text, size};
    if (memchr(text, '\0', size))
        tidied = exact;

    /* The newline that normalising adds at the end is allowed, but not demanded. */
    bool lacks_newline = file.size > 0 && !is_line_end(file.bytes[file.size - 1]) &&
                         tidied.bytes == text && size > 0 && !memchr(file.bytes, '\0', file.size);
    ByteRange as_written = {tidied.bytes, tidied.size - lacks_newline};

    bool is_met =
        are_equal(exact, actual) || are_equal(tidied, actual) || are_equal(as_written, actual);
    if (!is_met)
        fail_for_difference(trial, as_written, actual);

    free(text);
    free(file.bytes);
    return is_met;
}

/* ---- expect output contains ---- */

static bool contains(ByteRange whole, ByteRange part) {
    for (size_t start = 0; start + part.size <= whole.size; start++) {
        if (memcmp(whole.bytes + start, part.bytes, part.size) == 0)
            return true;
    }
    return false;
}

static bool try_contains(const Trial *trial, ByteRange actual) {
    ByteRange wanted = {trial->expectation->operand, trial->expectation->operand_size};
    if (contains(actual, wanted))
        return true;

    Capture capture;
    print_quoted(capture_start(&capture), wanted.bytes, wanted.size);
    char *quoted = capture_finish(&capture);
    FILE *stream = fail_trial(trial, "the output does not contain %s; it is%s", quoted,
                              actual.size > 0 ? ":" : " empty");
    free(quoted);

    size_t start = 0;
    for (int shown = 0; shown < MAX_LINES_SHOWN && start < actual.size; shown++) {
        fputs("    ", stream);
        print_line_from(stream, actual, start);
        start += line_size_at(actual, start);
    }
    if (start < actual.size)
        fprintf(stream, "    and %zu more byte%s\n", actual.size - start,
                plural(actual.size - start));
    return false;
}

bool try_output(const Trial *trial) {
    trial->console->has_read_output = true;
    ByteRange actual = {0};
    actual.bytes = streams_output(&trial->console->debugger->streams, &actual.size);
    if (!actual.bytes) {
        fail_trial(trial, "the output is over 16 MiB, which is more than can be compared");
        return false;
    }

    if (trial->expectation->kind == EXPECT_OUTPUT_FILE)
        return try_file(trial, actual);
    return try_contains(trial, actual);
}
