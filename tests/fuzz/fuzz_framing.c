/* libFuzzer target: any bytes as what an editor sends.  They must give the same messages whole and
 * in pieces, and each message must come through being framed again. */
#include "front/protocol/framing.h"

#include "base/numbers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* An array of the messages, with a string for each fault. */
static json_t *messages_in(const char *bytes, size_t size, size_t piece_size) {
    json_t *messages = json_array();
    Framer framer = {0};
    for (size_t at = 0; at < size; at += piece_size) {
        framer_push(&framer, bytes + at, (size_t)lesser(piece_size, size - at));
        while (framer_has_message(&framer)) {
            Received received = framer_take(&framer);
            append_json(messages, received.json ? received.json : json_text(received.fault));
        }
    }
    framer_free(&framer);
    return messages;
}

static void check_round_trip(const json_t *message) {
    size_t size;
    char *framed = frame_message(message, &size);
    json_t *again = messages_in(framed, size, size);
    if (json_array_size(again) != 1 || !json_equal(json_array_get(again, 0), message))
        abort();

    json_decref(again);
    free(framed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = (const char *)data;
    json_t *whole = messages_in(bytes, size, size);
    json_t *in_pieces = messages_in(bytes, size, 1 + size % 7);
    if (!json_equal(whole, in_pieces))
        abort();

    for (size_t i = 0; i < json_array_size(whole); i++) {
        if (json_is_object(json_array_get(whole, i)))
            check_round_trip(json_array_get(whole, i));
    }
    json_decref(whole);
    json_decref(in_pieces);
    return 0;
}
