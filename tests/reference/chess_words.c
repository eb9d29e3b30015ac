#include "tests/reference/chess_words.h"

#include "base/allocation.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { REPLACEMENT = 0xFFFD };

typedef struct {
    int *items;
    size_t count;
} Characters;

static void decode_utf16(Characters *text, const unsigned char *bytes, size_t size, size_t high) {
    for (size_t i = 0; i + 1 < size; i += 2)
        text->items[text->count++] = bytes[i + high] << 8 | bytes[i + 1 - high];
    if (size % 2)
        text->items[text->count++] = REPLACEMENT;
}

/* How many bytes make the next character of the mixed encoding. */
static size_t sequence_length(const unsigned char *bytes, size_t size) {
    if (bytes[0] < 0xC2 || bytes[0] > 0xEF)
        return 1;
    size_t length = bytes[0] < 0xE0 ? 2 : 3;
    for (size_t i = 1; i < length; i++)
        if (i >= size || (bytes[i] & 0xC0) != 0x80)
            return 1;
    return length;
}

static void decode_mixed(Characters *text, const unsigned char *bytes, size_t size) {
    for (size_t i = 0; i < size;) {
        size_t length = sequence_length(bytes + i, size - i);
        int code = length == 1 ? bytes[i] : bytes[i] & 0x7F >> length;
        for (size_t j = 1; j < length; j++)
            code = code << 6 | (bytes[i + j] & 0x3F);
        text->items[text->count++] = length == 3 && code < 0x800 ? REPLACEMENT : code;
        i += length;
    }
}

static Characters decode(const unsigned char *bytes, size_t size) {
    Characters text = {allocate(size + 1, sizeof(int)), 0};
    int first = size > 0 ? bytes[0] : -1, second = size > 1 ? bytes[1] : -1;
    if ((first == 0xFE && second == 0xFF) || first == 0)
        decode_utf16(&text, bytes, size, 0);
    else if ((first == 0xFF && second == 0xFE) || second == 0)
        decode_utf16(&text, bytes, size, 1);
    else
        decode_mixed(&text, bytes, size);
    return text;
}

static bool is_separator(int code) {
    static const int singles[] = {',',    ';',    '"',    ' ',    0x85,   0xA0,   0x1680,
                                  0x2028, 0x2029, 0x202F, 0x205F, 0x3000, 0x200B, 0xFEFF};
    for (size_t i = 0; i < COUNT_OF(singles); i++)
        if (code == singles[i])
            return true;
    return (code >= '\t' && code <= '\r') || (code >= 0x2000 && code <= 0x200A);
}

static int number_of(const int *codes, size_t length) {
    int number = 0;
    for (size_t i = 0; i < length; i++) {
        int digit = codes[i] - '0';
        if (digit < 0 || digit > 9)
            return CHESS_NOT_A_NUMBER;
        number = number > (INT_MAX - digit) / 10 ? INT_MAX : number * 10 + digit;
    }
    return number;
}

static ChessWord word_of(const int *codes, size_t length, int line) {
    ChessWord word = {.line = line, .number = number_of(codes, length)};
    for (size_t i = 0; i < length; i++) {
        word.holds_zero |= codes[i] == 0;
        if (i < CHESS_MAX_SHOWN)
            word.shown[i] = (char)(codes[i] >= ' ' && codes[i] <= '~' ? codes[i] : '?');
    }
    if (length > CHESS_MAX_SHOWN)
        memcpy(word.shown + CHESS_MAX_SHOWN, "...", sizeof "...");
    return word;
}

ChessWords chess_words(const char *bytes, size_t size) {
    Characters text = decode((const unsigned char *)bytes, size);
    ChessWords words = {0};
    ChessWord end = {.line = 1, .number = CHESS_NOT_A_NUMBER};
    int line = 1;
    for (size_t i = 0; i < text.count;) {
        size_t length = 0;
        while (i + length < text.count && !is_separator(text.items[i + length]))
            length++;
        if (length > 0) {
            APPEND(words.items, words.count, word_of(text.items + i, length, line));
            end.line = line;
            i += length;
        } else {
            int code = text.items[i++];
            line += code == '\n' || (code == '\r' && text.items[i] != '\n');
        }
    }
    APPEND(words.items, words.count, end);
    free(text.items);
    return words;
}
