#include "front/protocol/connection.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16 };

Connection standard_connection(void) {
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    return (Connection){.input = STDIN_FILENO, .output = STDOUT_FILENO};
}

void connection_free(Connection *connection) {
    framer_free(&connection->framer);
}

/* A client may have left its pipes non-blocking. */
static bool is_worth_retrying(int error) {
    return error == EINTR || error == EAGAIN;
}

static void read_some(Connection *connection) {
    char bytes[READ_SIZE];
    ssize_t size = read(connection->input, bytes, sizeof bytes);
    if (size > 0)
        framer_push(&connection->framer, bytes, (size_t)size);
    else if (size == 0 || !is_worth_retrying(errno))
        connection->is_closed = true;
}

bool connection_wait(Connection *connection, int milliseconds) {
    while (!connection->is_closed) {
        if (framer_has_message(&connection->framer))
            return true;

        struct pollfd input = {.fd = connection->input, .events = POLLIN};
        int ready = poll(&input, 1, milliseconds);
        if (ready > 0)
            read_some(connection);
        else if (ready < 0 && !is_worth_retrying(errno))
            connection->is_closed = true;
        else if (milliseconds != WAIT_WITHOUT_LIMIT)
            return false;

        if (milliseconds != WAIT_WITHOUT_LIMIT)
            milliseconds = 0;
    }
    return false;
}

Received connection_take(Connection *connection) {
    return framer_take(&connection->framer);
}

static void write_message(void *context, const json_t *message) {
    Connection *connection = context;
    size_t size, written = 0;
    char *bytes = frame_message(message, &size);

    while (written < size && !connection->is_closed) {
        ssize_t count = write(connection->output, bytes + written, size - written);
        if (count >= 0)
            written += (size_t)count;
        else if (is_worth_retrying(errno))
            poll(&(struct pollfd){.fd = connection->output, .events = POLLOUT}, 1, -1);
        else
            connection->is_closed = true;
    }
    free(bytes);
}

MessageSink connection_sink(Connection *connection) {
    return (MessageSink){.send = write_message, .context = connection};
}
