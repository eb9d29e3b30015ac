/* Text on the way in.  Encodings and line ends are dealt with here, once, so that everything else
 * sees bytes in lines that end with LF. */
#include "smal/smal.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { CONTROL_Z = 0x1A, SAMPLED_UNITS = 1024 };

/* In UTF-8. */
static const char BYTE_ORDER_MARK[3] = {'\xEF', '\xBB', '\xBF'};
static const char REPLACEMENT_CHARACTER[3] = {'\xEF', '\xBF', '\xBD'};

/* Without a mark, UTF-16 is known by the zero halves of most of its first characters. */
const char *smal_utf16_form(const char *bytes, size_t size) {
    if (size >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)
        return "UTF-16LE";
    if (size >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0)
        return "UTF-16BE";
    if (size < 4 || size % 2 != 0)
        return NULL;

    size_t units = size / 2;
    if (units > SAMPLED_UNITS)
        units = SAMPLED_UNITS;

    size_t little = 0, big = 0;
    for (size_t i = 0; i < units; i++) {
        little += bytes[2 * i] && !bytes[2 * i + 1];
        big += !bytes[2 * i] && bytes[2 * i + 1];
    }
    if (2 * little > units)
        return "UTF-16LE";
    if (2 * big > units)
        return "UTF-16BE";
    return NULL;
}

/* `converted` has `room` bytes.  With `mends_utf16`, which is for UTF-16 on its way to UTF-8, half
 * of a surrogate pair becomes U+FFFD. */
static bool convert(const char *from, const char *to, const char *bytes, size_t *size,
                    char *converted, size_t room, bool mends_utf16) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;

    char *in = (char *)bytes, *out = converted;
    size_t unread = *size;
    while (iconv(converter, &in, &unread, &out, &room) == (size_t)-1) {
        if (!mends_utf16) {
            iconv_close(converter);
            return false;
        }

        memcpy(out, REPLACEMENT_CHARACTER, sizeof REPLACEMENT_CHARACTER);
        out += sizeof REPLACEMENT_CHARACTER;
        room -= sizeof REPLACEMENT_CHARACTER;
        in += 2;
        unread -= 2;
    }

    iconv_close(converter);
    *size = (size_t)(out - converted);
    return true;
}

bool smal_convert_exactly(const char *from, const char *to, const char *bytes, size_t *size,
                          char *converted) {
    return convert(from, to, bytes, size, converted, 2 * *size, false);
}

/* The copy has room for a last LF and a zero byte. */
static char *copy_as_bytes(const char *bytes, size_t *size) {
    const char *form = smal_utf16_form(bytes, *size);
    if (!form) {
        char *copy = malloc(*size + 2);
        if (copy && *size)
            memcpy(copy, bytes, *size);
        return copy;
    }

    *size -= *size % 2; /* half of a unit at the end is dropped */
    size_t room = *size / 2 * 3;
    char *text = malloc(room + 2);
    if (!text)
        return NULL;
    if (!convert(form, "UTF-8", bytes, size, text, room, true)) {
        free(text);
        return NULL;
    }
    return text;
}

static size_t drop_byte_order_mark(char *text, size_t size) {
    size_t mark_size = sizeof BYTE_ORDER_MARK;
    if (size < mark_size || memcmp(text, BYTE_ORDER_MARK, mark_size) != 0)
        return size;

    memmove(text, text + mark_size, size - mark_size);
    return size - mark_size;
}

static size_t unify_line_ends(char *text, size_t size) {
    if (!memchr(text, '\r', size))
        return size;

    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        if (text[i] != '\r')
            text[length++] = text[i];
        else if (i + 1 == size || text[i + 1] != '\n')
            text[length++] = '\n';
    }
    return length;
}

/* An editor may have put a line end after the control-Z. */
static size_t drop_control_z(const char *text, size_t size) {
    size_t kept = size;
    for (size_t i = size; i > 0 && (text[i - 1] == CONTROL_Z || text[i - 1] == '\n'); i--)
        if (text[i - 1] == CONTROL_Z)
            kept = i - 1;
    return kept;
}

char *smal_normalise_as_ended(const char *bytes, size_t size, size_t *new_size) {
    char *text = copy_as_bytes(bytes, &size);
    if (!text)
        return NULL;

    size = drop_byte_order_mark(text, size);
    size = unify_line_ends(text, size);
    size = drop_control_z(text, size);

    text[size] = '\0';
    *new_size = size;
    return text;
}

char *smal_normalise(const char *bytes, size_t size, size_t *new_size) {
    char *text = smal_normalise_as_ended(bytes, size, &size);
    if (!text)
        return NULL;

    if (size > 0 && text[size - 1] != '\n')
        text[size++] = '\n';

    text[size] = '\0';
    *new_size = size;
    return text;
}
