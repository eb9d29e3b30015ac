/* Encodings and line ends are dealt with here, once, on the way in. */
#include "smal/smal.h"

#include <stdlib.h>
#include <string.h>

enum { CONTROL_Z = 0x1A, REPLACEMENT_CHARACTER = 0xFFFD, SAMPLED_UNITS = 1024 };

typedef enum { BYTES, UTF16_LITTLE, UTF16_BIG } Encoding;

/* Without a mark, UTF-16 is known by the zero halves of most of its first characters. */
static Encoding encoding_of(const unsigned char *bytes, size_t size) {
    if (size >= 2 && bytes[0] == 0xFF && bytes[1] == 0xFE)
        return UTF16_LITTLE;
    if (size >= 2 && bytes[0] == 0xFE && bytes[1] == 0xFF)
        return UTF16_BIG;
    if (size < 4 || size % 2)
        return BYTES;
    size_t units = size / 2 < SAMPLED_UNITS ? size / 2 : SAMPLED_UNITS, little = 0, big = 0;
    for (size_t i = 0; i < units; i++) {
        little += bytes[2 * i] && !bytes[2 * i + 1];
        big += !bytes[2 * i] && bytes[2 * i + 1];
    }
    return 2 * little > units ? UTF16_LITTLE : 2 * big > units ? UTF16_BIG : BYTES;
}

static size_t put_utf8(char *out, uint32_t code) {
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    size_t extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    out[0] = (char)(leads[extra] | code >> 6 * extra);
    for (size_t i = 1; i <= extra; i++)
        out[i] = (char)(0x80 | (code >> 6 * (extra - i) & 0x3F));
    return extra + 1;
}

static uint32_t unit_at(const unsigned char *bytes, Encoding encoding) {
    return (uint32_t)(encoding == UTF16_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0]);
}

static size_t decode_utf16(char *out, const unsigned char *bytes, size_t size, Encoding encoding) {
    size_t length = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t code = unit_at(bytes + i, encoding);
        uint32_t next = i + 3 < size ? unit_at(bytes + i + 2, encoding) : 0;
        if ((code & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF));
            i += 2;
        } else if ((code & 0xF800) == 0xD800) {
            code = REPLACEMENT_CHARACTER;
        }
        length += put_utf8(out + length, code);
    }
    return length;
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

char *smal_normalise(const char *bytes, size_t size, size_t *new_size) {
    Encoding encoding = encoding_of((const unsigned char *)bytes, size);
    char *text = malloc((encoding == BYTES ? size : size / 2 * 3) + 2);
    if (!text)
        return NULL;
    if (encoding != BYTES)
        size = decode_utf16(text, (const unsigned char *)bytes, size, encoding);
    else if (size)
        memcpy(text, bytes, size);
    if (size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0) {
        size -= 3;
        memmove(text, text + 3, size);
    }
    size = drop_control_z(text, unify_line_ends(text, size));
    if (size && text[size - 1] != '\n')
        text[size++] = '\n';
    text[size] = '\0';
    *new_size = size;
    return text;
}
