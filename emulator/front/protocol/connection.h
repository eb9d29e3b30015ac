/* Framed messages on a pair of file descriptors.
 *
 *     Connection connection = standard_connection();
 *     MessageSink sink = connection_sink(&connection);
 *     while (connection_wait(&connection, WAIT_WITHOUT_LIMIT)) {
 *         Received received = connection_take(&connection);
 *         ... send_message(&sink, answer) ...
 *         json_decref(received.json);
 *     }
 *     connection_free(&connection);
 *
 * When the client goes away, by either pipe, nothing is printed and `is_closed` is set. */
#ifndef FRONT_PROTOCOL_CONNECTION_H
#define FRONT_PROTOCOL_CONNECTION_H

#include "front/protocol/framing.h"

enum { WAIT_WITHOUT_LIMIT = -1 };

typedef struct {
    int input, output;
    bool is_closed; /* every message that came has been taken, or there is nobody to answer */
    Framer framer;
} Connection;

/* Standard input and output.  From now on the process ignores SIGPIPE. */
Connection standard_connection(void);
void connection_free(Connection *connection);

/* Whether there is a message to take.  With 0 ms, this only looks.  With a limit it may return
 * false early; with none it returns false only once the connection is closed. */
bool connection_wait(Connection *connection, int milliseconds);
Received connection_take(Connection *connection);

/* The connection must not move while this is in use. */
MessageSink connection_sink(Connection *connection);

#endif
