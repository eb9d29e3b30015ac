/* Gathers the bytes of an escape sequence into one key, so that none of them acts by itself.
 *
 *     KeyDecoder decoder = {0};
 *     int key = key_decode(&decoder, byte);
 *
 * While the result is PRESS_UNFINISHED, give it the next byte.  If none comes soon, key_give_up
 * gives the key: only time tells the Escape key from the start of a sequence. */
#ifndef FRONT_TUI_KEY_DECODER_H
#define FRONT_TUI_KEY_DECODER_H

#include <stdbool.h>
#include <stddef.h>

#define CONTROL(letter) ((letter) - '@')

/* Any other key is its byte. */
enum {
    PRESS_UNFINISHED = -1,
    PRESS_ESCAPE = 27,
    PRESS_UNKNOWN = 0x200,
    PRESS_CHARACTER, /* one beyond ASCII */
    PRESS_UP,
    PRESS_DOWN,
    PRESS_RIGHT,
    PRESS_LEFT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_DELETE
};

typedef struct {
    enum { BETWEEN_KEYS, AFTER_ESCAPE, IN_SEQUENCE, IN_CHARACTER } state;
    char bytes[32]; /* of the latest key */
    size_t count;
} KeyDecoder;

int key_decode(KeyDecoder *decoder, int byte);

/* Ends a key whose next byte has not come in time. */
int key_give_up(KeyDecoder *decoder);

/* Whether a byte is part of a UTF-8 character, but not its first. */
static inline bool is_utf8_continuation(int byte) {
    return (byte & 0xC0) == 0x80;
}

#endif
