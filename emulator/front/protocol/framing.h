/* The framing that the language server and the debug adapter share.  A message is some headers, an
 * empty line, and as many bytes of JSON as its Content-Length says.
 *
 *     Framer framer = {0};
 *     framer_push(&framer, bytes, size);
 *     while (framer_has_message(&framer)) {
 *         Received received = framer_take(&framer);
 *         ... answer received.json, or report received.fault ...
 *         json_decref(received.json);
 *     }
 *     framer_free(&framer);
 *
 * The messages are the same however the bytes are divided among the pushes.  connection.h puts a
 * framer on a pair of file descriptors. */
#ifndef FRONT_PROTOCOL_FRAMING_H
#define FRONT_PROTOCOL_FRAMING_H

#include "front/protocol/json_text.h"

/* A longer body is passed over, without being kept, and is taken as a fault. */
enum { MAX_MESSAGE_SIZE = 64 << 20 };

/* Exactly one of the two is not null. */
typedef struct {
    json_t *json;      /* an object, for the caller to release; its strings may hold zero bytes */
    const char *fault; /* why what came is not a message, as a phrase that lasts for ever */
} Received;

/* A zeroed one is ready.  All of it is private. */
typedef struct {
    char *bytes;
    size_t start, end, capacity; /* what is between the first two has yet to be read */

    bool has_length, is_in_body;
    bool is_lost; /* a fault has been reported, and there has been no Content-Length since */
    uint64_t length;
    uint64_t bytes_to_skip;
    const char *fault; /* that is next to be taken */
} Framer;

void framer_push(Framer *framer, const char *bytes, size_t size);
bool framer_has_message(Framer *framer);
Received framer_take(Framer *framer); /* it must have a message */
void framer_free(Framer *framer);

/* The message with its header, for the caller to free. */
char *frame_message(const json_t *message, size_t *size);

/* Where a server sends its messages: to a connection, or to a test. */
typedef struct {
    void (*send)(void *context, const json_t *message);
    void *context;
} MessageSink;

/* Sends the message, and releases it. */
void send_message(const MessageSink *sink, json_t *message);

#endif
