#include "front/cli/stream_files.h"

#include "front/cli/errors.h"
#include "posix/files.h"
#include "posix/posix_host.h"
#include "posix/signals.h"

#include <errno.h>
#include <unistd.h>

/* ---- Failures ---- */

/* Returns false. */
static bool note_failure(StreamFiles *files, const char *path) {
    if (!files->failed_path) {
        files->failed_path = path;
        files->error_number = errno ? errno : EIO;
    }
    return false;
}

/* Prints the failure if there has been one, and returns whether all is well. */
static bool report_any_failure(const StreamFiles *files) {
    const char *path = files->failed_path;
    if (!path)
        return true;

    bool is_input = path == files->input_path;
    if (is_standard_stream(path))
        path = is_input ? "standard input" : "standard output";
    print_error_in("hawk", "cannot %s %s: %s", is_input ? "read" : "write to", path,
                   strerror(files->error_number));

    clearerr(stdout); /* so that it is not reported a second time */
    return false;
}

/* ---- During the run ---- */

static int read_byte(void *context) {
    StreamFiles *files = context;
    if (!files->input) {
        files->has_wanted_input = true;
        return END_OF_INPUT;
    }

    int byte = getc(files->input);
    if (byte != EOF)
        return byte;

    if (ferror(files->input))
        note_failure(files, files->input_path);
    return END_OF_INPUT;
}

static bool is_control(uint8_t previous, uint8_t byte) {
    if (byte < ' ')
        return !strchr("\t\n\r", byte);

    bool ends_utf8_control = previous == 0xC2 && byte >= 0x80 && byte < 0xA0;
    return byte == 0x7F || ends_utf8_control;
}

/* To ask the system costs as much as a hundred steps of the program. */
static bool is_terminal(StreamFiles *files, FILE *stream) {
    if (stream != files->asked_stream) {
        files->asked_stream = stream;
        files->asked_is_terminal = isatty(fileno(stream));
    }
    return files->asked_is_terminal;
}

/* The program's text is the user's, and must not act on their terminal. */
static bool put(StreamFiles *files, FILE *stream, const char *name, uint8_t byte) {
    bool must_hide = is_control(files->last_byte, byte) && is_terminal(files, stream);
    files->last_byte = byte;

    if (putc(must_hide ? '?' : byte, stream) == EOF)
        return note_failure(files, name);
    return true;
}

static bool put_error(StreamFiles *files, uint8_t byte) {
    if (!files->held_errors)
        return put(files, stderr, "standard error", byte);

    held_text_add(files->held_errors, byte);
    return true;
}

static bool write_byte(void *context, StreamChannel channel, uint64_t position, uint8_t byte) {
    StreamFiles *files = context;
    if (channel == STREAM_ERRORS)
        return put_error(files, byte);
    if (files->direct_output)
        return put(files, files->direct_output, files->output_path, byte);

    if (files->output_path) {
        spool_truncate(&files->held_output, position); /* of a future that was given up */
        spool_append(&files->held_output, &byte, 1);
    } else {
        files->has_dropped_output = true;
    }
    return true;
}

void stream_files_connect(StreamFiles *files, Setup *setup) {
    files->held_output.store = posix_host().spool_store;
    setup->stream_input = (ByteSource){read_byte, files};
    setup->stream_output = (ByteSink){write_byte, files};
}

/* ---- Before it ---- */

static void open_input(StreamFiles *files, const char *path) {
    if (is_standard_stream(path))
        files->input = stdin;
    else if (is_folder(path))
        errno = EISDIR;
    else
        files->input = fopen(path, "rb");

    if (files->input)
        end_input_on_signal(fileno(files->input));
    else
        note_failure(files, path);
}

static void open_output(StreamFiles *files, const char *path) {
    if (is_standard_stream(path)) {
        files->direct_output = stdout;
    } else if (is_written_in_place(path)) {
        if (replacement_begin(&files->in_place, path))
            note_failure(files, path);
        files->direct_output = files->in_place.stream;
    }
}

bool stream_files_open(StreamFiles *files) {
    if (files->input_path)
        open_input(files, files->input_path);
    if (files->output_path && !files->failed_path)
        open_output(files, files->output_path);
    return report_any_failure(files);
}

/* ---- After it ---- */

bool stream_files_flush(StreamFiles *files) {
    if (files->direct_output) {
        if (fflush(files->direct_output) != 0)
            note_failure(files, files->output_path);
    }
    return report_any_failure(files);
}

static void copy_held_output(const StreamFiles *files, uint64_t size, FILE *stream) {
    char block[1 << 14];
    for (uint64_t position = 0; position < size && !ferror(stream); position += sizeof block) {
        size_t count = (size_t)lesser(size - position, sizeof block);
        spool_read(&files->held_output, position, block, count);
        fwrite(block, 1, count, stream);
    }
}

bool stream_files_commit(StreamFiles *files, const Machine *machine) {
    Replacement file;
    const char *failure = replacement_begin(&file, files->output_path);
    if (!failure) {
        copy_held_output(files, machine->state.stream_written[STREAM_OUTPUT], file.stream);
        failure = replacement_commit(&file);
    }

    if (failure)
        note_failure(files, files->output_path);
    return report_any_failure(files);
}

void stream_files_close(StreamFiles *files) {
    end_input_on_signal(-1);
    if (files->input && files->input != stdin)
        fclose(files->input);
    replacement_abandon(&files->in_place);
    spool_free(&files->held_output);
}
