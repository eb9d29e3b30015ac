#include "front/cli/stream_files.h"

#include "posix/files.h"
#include "report/diagnostics.h"

#include <string.h>

static int report_failure(const Streams *streams) {
    bool is_input = streams->failed_path == streams->input_path;
    const char *standard = is_input ? "standard input" : "standard output";
    print_error_in(stderr, "hawk", "cannot %s %s: %s", is_input ? "read" : "write to",
                   strcmp(streams->failed_path, "-") == 0 ? standard : streams->failed_path,
                   strerror(streams->error_number));
    clearerr(stdout);
    return STATUS_ERROR;
}

bool stream_files_open(Streams *streams) {
    return streams_open(streams) || !report_failure(streams);
}

bool stream_files_flush(Streams *streams) {
    return streams_flush(streams) || !report_failure(streams);
}

static bool is_an_input(const Options *options, const Debugger *debugger, const char *path) {
    for (size_t i = 0; i < options->input_count; i++)
        if (is_same_file(options->inputs[i], path))
            return true;
    for (size_t i = 0; i < debugger->named_file_count; i++)
        if (is_same_file(debugger->named_files[i].name, path))
            return true;
    return debugger->program && source_files_include(&debugger->program->sources, path);
}

bool refuse_to_overwrite(const char *path) {
    print_error_in(stderr, "hawk", "%s is an input, so it will not be overwritten", path);
    return false;
}

bool may_write(const Options *options, const Debugger *debugger, const char *path) {
    return !is_an_input(options, debugger, path) || refuse_to_overwrite(path);
}

int stream_files_finish(const Options *options, const Debugger *debugger, int status) {
    Streams *streams = debugger->setup.streams;
    const Session *session = debugger->session;
    if (streams->has_dropped_output)
        print_note_in(stderr, "hawk", "the program's output was dropped; --out FILE keeps it");
    if (!streams_hold_output(streams))
        return status;
    if (status != STATUS_OK && status != STATUS_FINDING)
        return status;
    if (!session || !session_has_ended(session) || session->progress.failure.kind ||
        session->machine->state.stream_result) {
        print_note_in(stderr, "hawk",
                      "%s was not written, as the program did not run to a good end",
                      streams->output_path);
        return status;
    }
    if (!may_write(options, debugger, streams->output_path))
        return STATUS_ERROR;
    return streams_commit(streams) ? status : report_failure(streams);
}
