#include "front/tui/key_decoder.h"

#include "base/terminal_text.h"

#include <stdlib.h>
#include <string.h>

static int key_of_sequence(const KeyDecoder *decoder, int last) {
    static const char letters[] = "ABCDHF";
    static const int numbered[] = {PRESS_UNKNOWN,   PRESS_HOME, PRESS_UNKNOWN,
                                   PRESS_DELETE,    PRESS_END,  PRESS_PAGE_UP,
                                   PRESS_PAGE_DOWN, PRESS_HOME, PRESS_END};
    const char *letter = strchr(letters, last);
    if (letter && decoder->bytes[2] != '[')
        return PRESS_UP + (int)(letter - letters);
    unsigned long number = strtoul(decoder->bytes + 2, NULL, 10);
    return last == '~' && number < COUNT_OF(numbered) ? numbered[number] : PRESS_UNKNOWN;
}

static int finish(KeyDecoder *decoder, int key) {
    decoder->state = BETWEEN_KEYS;
    return key;
}

/* The Linux console's function keys start with two brackets, and some of rxvt's end in `$`. */
static bool ends_sequence(const KeyDecoder *decoder, int byte) {
    return byte == '$' || (byte >= '@' && !(byte == '[' && decoder->count == 3));
}

int key_decode(KeyDecoder *decoder, int byte) {
    if (byte < ' ' || (decoder->state == IN_CHARACTER && (byte & 0xC0) != 0x80))
        decoder->state = BETWEEN_KEYS;
    if (decoder->state == BETWEEN_KEYS)
        *decoder = (KeyDecoder){0};
    if (decoder->count + 1 < sizeof decoder->bytes)
        decoder->bytes[decoder->count++] = (char)byte;
    switch (decoder->state) {
    case BETWEEN_KEYS:
        if (byte != PRESS_ESCAPE && byte < 0xC0)
            return byte;
        decoder->state = byte == PRESS_ESCAPE ? AFTER_ESCAPE : IN_CHARACTER;
        break;
    case AFTER_ESCAPE:
        if (byte != '[' && byte != 'O')
            return finish(decoder, PRESS_UNKNOWN);
        decoder->state = IN_SEQUENCE;
        break;
    case IN_SEQUENCE:
        if (ends_sequence(decoder, byte))
            return finish(decoder, key_of_sequence(decoder, byte));
        break;
    case IN_CHARACTER:
        if (utf8_length(decoder->bytes, decoder->count))
            return finish(decoder, PRESS_CHARACTER);
        break;
    }
    return PRESS_UNFINISHED;
}

int key_give_up(KeyDecoder *decoder) {
    return finish(decoder, decoder->state == AFTER_ESCAPE ? PRESS_ESCAPE : PRESS_UNKNOWN);
}
