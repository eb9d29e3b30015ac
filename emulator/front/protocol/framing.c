/*     message = { header line-end } line-end body
 *     header  = "Content-Length:" digits | any other text
 *
 * Only Content-Length is read, in any letter case, and a line may end in LF alone.  It is looked
 * for at the end of each line rather than the start.  So after a body with no length, or one longer
 * than it was said to be, the next message is found again: its header follows on from that body. */
#include "front/protocol/framing.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_LINE_KEPT = 256, MAX_LENGTH_DIGITS = 18 };

static const char length_name[] = "Content-Length:";

void framer_push(Framer *framer, const char *bytes, size_t size) {
    if (size == 0)
        return;

    if (framer->start > 0) {
        memmove(framer->bytes, framer->bytes + framer->start, framer->end - framer->start);
        framer->end -= framer->start;
        framer->start = 0;
    }
    if (size > framer->capacity - framer->end) {
        framer->capacity = 2 * (framer->end + size);
        framer->bytes = must_have(realloc(framer->bytes, framer->capacity));
    }

    memcpy(framer->bytes + framer->end, bytes, size);
    framer->end += size;
}

void framer_free(Framer *framer) {
    free(framer->bytes);
    *framer = (Framer){0};
}

/* ---- Headers ---- */

static size_t without_blanks(const char *line, size_t size) {
    while (size > 0 && (line[size - 1] == ' ' || line[size - 1] == '\t' || line[size - 1] == '\r'))
        size--;
    return size;
}

static bool read_length(const char *line, size_t size, uint64_t *length) {
    size_t digits = size;
    while (digits > 0 && isdigit((unsigned char)line[digits - 1]))
        digits--;
    if (digits == size || size - digits > MAX_LENGTH_DIGITS)
        return false;

    size_t name_end = without_blanks(line, digits);
    size_t name_size = strlen(length_name);
    if (name_end < name_size)
        return false;
    if (strncasecmp(line + name_end - name_size, length_name, name_size) != 0)
        return false;

    *length = 0;
    for (size_t i = digits; i < size; i++)
        *length = 10 * *length + (uint64_t)(line[i] - '0');
    return true;
}

static void end_headers(Framer *framer) {
    if (!framer->has_length) {
        if (!framer->is_lost)
            framer->fault = "the message has no Content-Length that is a number";
        framer->is_lost = true;
        return;
    }

    framer->has_length = false;
    if (framer->length > MAX_MESSAGE_SIZE) {
        framer->fault = "the message is longer than 64 MiB";
        framer->bytes_to_skip = framer->length;
        return;
    }
    framer->is_in_body = true;
}

static void take_line(Framer *framer, const char *line, size_t size) {
    if (size == 0 || (size == 1 && line[0] == '\r')) {
        end_headers(framer);
        return;
    }

    if (size > MAX_LINE_KEPT) {
        line += size - MAX_LINE_KEPT;
        size = MAX_LINE_KEPT;
    }
    if (read_length(line, without_blanks(line, size), &framer->length)) {
        framer->has_length = true;
        framer->is_lost = false;
    }
}

bool framer_has_message(Framer *framer) {
    for (;;) {
        size_t waiting = framer->end - framer->start;
        if (framer->fault)
            return true;
        if (framer->is_in_body)
            return waiting >= framer->length;
        if (waiting == 0)
            return false;

        if (framer->bytes_to_skip > 0) {
            size_t skipped = waiting;
            if (skipped > framer->bytes_to_skip)
                skipped = (size_t)framer->bytes_to_skip;
            framer->start += skipped;
            framer->bytes_to_skip -= skipped;
            continue;
        }

        const char *line = framer->bytes + framer->start;
        const char *line_end = memchr(line, '\n', waiting);
        if (!line_end) {
            if (waiting > MAX_LINE_KEPT)
                framer->start = framer->end - MAX_LINE_KEPT;
            return false;
        }

        framer->start += (size_t)(line_end - line) + 1;
        take_line(framer, line, (size_t)(line_end - line));
    }
}

/* ---- Bodies ---- */

enum { ESCAPE_SIZE = 6 }; /* as in \uD83D */

/* `thirds` are the digits that may follow the D. */
static bool is_surrogate_escape(const char *text, size_t size, const char *thirds) {
    if (size < ESCAPE_SIZE || text[0] != '\\' || text[1] != 'u')
        return false;
    if (text[2] != 'D' && text[2] != 'd')
        return false;
    return text[3] != '\0' && strchr(thirds, text[3]);
}

/* An editor's buffer may hold half of a surrogate pair, or bytes that are not UTF-8.  To refuse the
 * message would lose the whole text, so each becomes a `?`, which takes up the same one column. */
static void mend_characters(char *text, size_t size) {
    static const char high[] = "89abAB", low[] = "cdefCDEF";
    static const char question_mark[ESCAPE_SIZE] = {'\\', 'u', '0', '0', '3', 'F'};

    size_t at = 0;
    while (at < size) {
        char *here = text + at;
        size_t left = size - at;
        bool is_high = is_surrogate_escape(here, left, high);

        if (is_high && is_surrogate_escape(here + ESCAPE_SIZE, left - ESCAPE_SIZE, low)) {
            at += 2 * ESCAPE_SIZE;
        } else if (is_high || is_surrogate_escape(here, left, low)) {
            memcpy(here, question_mark, ESCAPE_SIZE);
        } else if (*here == '\\') {
            at += 2;
        } else if (utf8_length(here, left) == 0) {
            *here = '?';
        } else {
            at += utf8_length(here, left);
        }
    }
}

static Received read_body(char *text, size_t size) {
    json_t *json = json_loadb(text, size, JSON_ALLOW_NUL, NULL);
    if (!json) {
        mend_characters(text, size);
        json = json_loadb(text, size, JSON_ALLOW_NUL, NULL);
    }

    if (!json)
        return (Received){.fault = "the message is not valid JSON"};
    if (!json_is_object(json)) {
        json_decref(json);
        return (Received){.fault = "the message is not a JSON object"};
    }
    return (Received){.json = json};
}

Received framer_take(Framer *framer) {
    if (framer->fault) {
        Received received = {.fault = framer->fault};
        framer->fault = NULL;
        return received;
    }

    char *body = framer->bytes + framer->start;
    framer->start += (size_t)framer->length;
    framer->is_in_body = false;
    return read_body(body, (size_t)framer->length);
}

/* ---- Sending ---- */

char *frame_message(const json_t *message, size_t *size) {
    char *body = must_have(json_dumps(message, JSON_COMPACT));
    char *framed = format_text("%s %zu\r\n\r\n%s", length_name, strlen(body), body);
    free(body);

    *size = strlen(framed);
    return framed;
}

void send_message(const MessageSink *sink, json_t *message) {
    sink->send(sink->context, must_have(message));
    json_decref(message);
}
