#include "history/streams.h"

#include "posix/files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(Streams *streams, const char *path) {
    if (!streams->failed_path) {
        streams->failed_path = path;
        streams->error_number = errno ? errno : EIO;
    }
    return false;
}

static bool open_input(Streams *streams, const char *path) {
    errno = EISDIR;
    if (!is_folder(path))
        streams->input = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    return streams->input || fail(streams, path);
}

/* A file is tried now, so that a long run is not wasted on a name that cannot be written. */
static bool open_output(Streams *streams, const char *path) {
    struct stat status;
    if (strcmp(path, "-") == 0) {
        streams->direct_output = stdout;
    } else if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        streams->direct_output = fopen(path, "wb");
    } else {
        Replacement trial;
        if (replacement_begin(&trial, path))
            return fail(streams, path);
        replacement_abandon(&trial);
        return true;
    }
    return streams->direct_output || fail(streams, path);
}

bool streams_open(Streams *streams) {
    return (!streams->input_path || open_input(streams, streams->input_path)) &&
           (!streams->output_path || open_output(streams, streams->output_path));
}

static int read_byte(void *context, uint64_t position) {
    Streams *streams = context;
    uint8_t byte;
    if (position < streams->input_log.size) {
        spool_read(&streams->input_log, position, &byte, 1);
        return byte;
    }
    int next = streams->input && !streams->input_has_ended ? getc(streams->input) : EOF;
    if (next == EOF) {
        streams->input_has_ended = true;
        if (streams->input && ferror(streams->input))
            fail(streams, streams->input_path);
        return -1;
    }
    spool_append(&streams->input_log, &(uint8_t){(uint8_t)next}, 1);
    return next;
}

/* The program's text is the user's, and must not act on their terminal. */
static bool put(Streams *streams, FILE *stream, uint8_t byte) {
    bool is_control = (byte < ' ' && !strchr("\t\n\r", byte)) || byte == 0x7F ||
                      (streams->last_byte == 0xC2 && byte >= 0x80 && byte < 0xA0);
    streams->last_byte = byte;
    return putc(is_control && isatty(fileno(stream)) ? '?' : byte, stream) != EOF;
}

static bool write_byte(void *context, StreamChannel channel, uint64_t position, uint8_t byte) {
    Streams *streams = context;
    if (session_time(streams->session) < streams->session->frontier)
        return true;
    if (channel == STREAM_ERRORS)
        return put(streams, streams->errors, byte) || fail(streams, "standard error");
    if (streams->direct_output)
        return put(streams, streams->direct_output, byte) || fail(streams, streams->output_path);
    if (streams->output_path) {
        spool_truncate(&streams->held_output, position); /* of a future that was given up */
        spool_append(&streams->held_output, &byte, 1);
    } else {
        streams->has_dropped_output = true;
    }
    return true;
}

void streams_attach(Streams *streams, Session *session) {
    streams->session = session;
    session->machine->stream = (StreamHost){streams, read_byte, write_byte};
}

bool streams_flush(Streams *streams) {
    if (streams->direct_output && fflush(streams->direct_output) != 0)
        fail(streams, streams->output_path);
    return !streams->failed_path;
}

bool streams_commit(Streams *streams) {
    Replacement file;
    if (replacement_begin(&file, streams->output_path))
        return fail(streams, streams->output_path);
    uint64_t size = streams->session->machine->state.stream_written[STREAM_OUTPUT];
    char block[1 << 14];
    for (uint64_t position = 0; position < size && !ferror(file.stream); position += sizeof block) {
        size_t count = (size_t)lesser(size - position, sizeof block);
        spool_read(&streams->held_output, position, block, count);
        fwrite(block, 1, count, file.stream);
    }
    return !replacement_commit(&file) || fail(streams, streams->output_path);
}

void streams_close(Streams *streams) {
    if (streams->input && streams->input != stdin)
        fclose(streams->input);
    if (streams->direct_output && streams->direct_output != stdout)
        fclose(streams->direct_output);
    spool_free(&streams->input_log);
    spool_free(&streams->held_output);
}
