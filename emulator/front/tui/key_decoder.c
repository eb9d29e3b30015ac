/* A state machine that takes one byte at a time:
 *
 *     BETWEEN_KEYS --- ESC ---> AFTER_ESCAPE --- [ or O ---> IN_SEQUENCE
 *          |
 *          +--- the first byte of a UTF-8 character ---> IN_CHARACTER
 *
 * The last byte of a key leads back to BETWEEN_KEYS.  A byte that cannot be part of the unfinished
 * key drops that key, and starts another. */
#include "front/tui/key_decoder.h"

#include "base/terminal_text.h"

#include <stdlib.h>

/* ESC, and [ or O. */
enum { INTRODUCER_SIZE = 2 };

enum { FIRST_UTF8_LEAD = 0xC0 };

static int key_of_letter(int letter) {
    switch (letter) {
    case 'A':
        return PRESS_UP;
    case 'B':
        return PRESS_DOWN;
    case 'C':
        return PRESS_RIGHT;
    case 'D':
        return PRESS_LEFT;
    case 'H':
        return PRESS_HOME;
    case 'F':
        return PRESS_END;
    default:
        return PRESS_UNKNOWN;
    }
}

/* Terminals disagree about the numbers of Home and End. */
static int key_of_number(unsigned long number) {
    switch (number) {
    case 1:
    case 7:
        return PRESS_HOME;
    case 3:
        return PRESS_DELETE;
    case 4:
    case 8:
        return PRESS_END;
    case 5:
        return PRESS_PAGE_UP;
    case 6:
        return PRESS_PAGE_DOWN;
    default:
        return PRESS_UNKNOWN;
    }
}

/* sequence = ESC ( "[" | "O" ) ( number modifiers "~" | modifiers letter ) */
static int key_of_sequence(const KeyDecoder *decoder, int last_byte) {
    const char *body = decoder->bytes + INTRODUCER_SIZE;
    if (body[0] == '[')
        return PRESS_UNKNOWN; /* a function key of the Linux console */

    if (last_byte == '~')
        return key_of_number(strtoul(body, NULL, 10));
    return key_of_letter(last_byte);
}

/* The Linux console's function keys start with two brackets, and some of rxvt's end in `$`. */
static bool ends_sequence(const KeyDecoder *decoder, int byte) {
    if (byte == '[' && decoder->count == INTRODUCER_SIZE + 1)
        return false;
    return byte >= '@' || byte == '$';
}

static bool starts_new_key(const KeyDecoder *decoder, int byte) {
    if (decoder->state == BETWEEN_KEYS || byte < ' ')
        return true;
    return decoder->state == IN_CHARACTER && !is_utf8_continuation(byte);
}

static int finish_key(KeyDecoder *decoder, int key) {
    decoder->state = BETWEEN_KEYS;
    return key;
}

int key_decode(KeyDecoder *decoder, int byte) {
    if (starts_new_key(decoder, byte))
        *decoder = (KeyDecoder){.state = BETWEEN_KEYS};

    /* The last place stays 0, so that the bytes are a string. */
    if (decoder->count + 1 < sizeof decoder->bytes)
        decoder->bytes[decoder->count++] = (char)byte;

    switch (decoder->state) {
    case BETWEEN_KEYS:
        if (byte == PRESS_ESCAPE)
            decoder->state = AFTER_ESCAPE;
        else if (byte >= FIRST_UTF8_LEAD)
            decoder->state = IN_CHARACTER;
        else
            return byte;
        break;

    case AFTER_ESCAPE:
        if (byte != '[' && byte != 'O')
            return finish_key(decoder, PRESS_UNKNOWN);
        decoder->state = IN_SEQUENCE;
        break;

    case IN_SEQUENCE:
        if (ends_sequence(decoder, byte))
            return finish_key(decoder, key_of_sequence(decoder, byte));
        break;

    case IN_CHARACTER:
        if (utf8_length(decoder->bytes, decoder->count) > 0)
            return finish_key(decoder, PRESS_CHARACTER);
        break;
    }
    return PRESS_UNFINISHED;
}

int key_give_up(KeyDecoder *decoder) {
    if (decoder->state == AFTER_ESCAPE)
        return finish_key(decoder, PRESS_ESCAPE);
    return finish_key(decoder, PRESS_UNKNOWN);
}
