/* The framing that the language server and the debug adapter share. */
#include "tests/support/testing.h"

#include "base/numbers.h"
#include "front/protocol/connection.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#define EMPTY_MESSAGE "Content-Length: 2\r\n\r\n{}"

static void print_messages(FILE *stream, Framer *framer) {
    while (framer_has_message(framer)) {
        Received received = framer_take(framer);
        if (received.json)
            json_dumpf(received.json, stream, JSON_COMPACT);
        else
            fprintf(stream, "<%s>", received.fault);
        json_decref(received.json);
    }
}

/* However the bytes are divided. */
static void assert_messages(const char *bytes, const char *expected) {
    size_t size = strlen(bytes);
    for (size_t piece = 1; piece <= size; piece++) {
        Framer framer = {0};
        Capture capture;
        FILE *stream = capture_start(&capture);
        for (size_t at = 0; at < size; at += piece) {
            framer_push(&framer, bytes + at, (size_t)lesser(piece, size - at));
            print_messages(stream, &framer);
        }

        char *messages = capture_finish(&capture);
        assert_string_equal(messages, expected);
        free(messages);
        framer_free(&framer);
    }
}

static void reads_headers_in_any_order_and_case(void **state) {
    (void)state;
    assert_messages("Content-Type: x\r\nContent-Length: 7\r\n\r\n{\"a\":1}"
                    "content-length:2\nContent-Type: y\n\n{}Content-Length: 9\r\n\r\n{\"cut",
                    "{\"a\":1}{}");
}

static void goes_on_after_a_fault(void **state) {
    (void)state;
    assert_messages("Content-Length: -2\r\n\r\n{}\r\n\r\n" EMPTY_MESSAGE,
                    "<the message has no Content-Length that is a number>{}");
    assert_messages("Content-Length: 3\r\n\r\n{\"a\":1}" EMPTY_MESSAGE,
                    "<the message is not valid JSON>{}");
    assert_messages("Content-Length: 0\r\n\r\n" EMPTY_MESSAGE, "<the message is not valid JSON>{}");
    assert_messages("Content-Length: 2\r\n\r\n[]" EMPTY_MESSAGE,
                    "<the message is not a JSON object>{}");
}

static void mends_characters_that_json_forbids(void **state) {
    (void)state;
    assert_messages("Content-Length: 35\r\n\r\n{\"a\":\"\\ud83d\xE9\\\\ud83d\\ud83d\\ude00.\"}",
                    "{\"a\":\"??\\\\ud83d\xF0\x9F\x98\x80.\"}");
}

static void passes_over_a_message_that_is_too_long(void **state) {
    (void)state;
    static const char header[] = "Content-Length: 134217728\r\n\r\n", filling[1 << 16];
    Framer framer = {0};
    framer_push(&framer, header, strlen(header));
    assert_true(framer_has_message(&framer));
    assert_string_equal(framer_take(&framer).fault, "the message is longer than 64 MiB");

    for (size_t sent = 0; sent < 2 * MAX_MESSAGE_SIZE; sent += sizeof filling) {
        framer_push(&framer, filling, sizeof filling);
        assert_false(framer_has_message(&framer));
    }
    assert_true(framer.capacity < 4 * sizeof filling);

    framer_push(&framer, EMPTY_MESSAGE, strlen(EMPTY_MESSAGE));
    assert_true(framer_has_message(&framer));
    framer_free(&framer);
}

static void keeps_any_bytes_valid(void **state) {
    (void)state;
    json_t *shown = json_text("a\r\xE9"), *exact = json_exact_text("a\r\xE9\xC3\xA9", 5);
    assert_string_equal(json_string_value(shown), "a??");
    assert_string_equal(json_string_value(exact), "a\r?\xC3\xA9");
    json_decref(shown);
    json_decref(exact);
}

static void notices_either_pipe_closing(void **state) {
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    Connection connection = {.input = ends[0], .output = ends[1]};
    MessageSink sink = connection_sink(&connection);
    assert_false(connection_wait(&connection, 0));

    send_message(&sink, json_object());
    close(ends[1]);
    assert_true(connection_wait(&connection, WAIT_WITHOUT_LIMIT));
    json_decref(connection_take(&connection).json);
    assert_false(connection_wait(&connection, WAIT_WITHOUT_LIMIT));
    assert_true(connection.is_closed);
    close(ends[0]);
    connection_free(&connection);

    signal(SIGPIPE, SIG_IGN);
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    connection = (Connection){.output = ends[1]};
    send_message(&sink, json_object());
    assert_true(connection.is_closed);
    close(ends[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_headers_in_any_order_and_case),
        cmocka_unit_test(goes_on_after_a_fault),
        cmocka_unit_test(mends_characters_that_json_forbids),
        cmocka_unit_test(passes_over_a_message_that_is_too_long),
        cmocka_unit_test(keeps_any_bytes_valid),
        cmocka_unit_test(notices_either_pipe_closing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
