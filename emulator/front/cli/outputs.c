#include "front/cli/outputs.h"

#include "front/cli/errors.h"
#include "posix/files.h"
#include "posix/signals.h"

#include <stdlib.h>
#include <string.h>

bool was_written(FILE *stream) {
    fflush(stream);
    return !ferror(stream);
}

/* ---- Keeping outputs off inputs, and off each other ---- */

bool refuse_to_overwrite(const char *path) {
    print_error_in("hawk", "%s is an input, so it will not be overwritten", path);
    return false;
}

static bool is_an_input(const Invocation *invocation, const char *path) {
    const Options *options = invocation->options;
    for (size_t i = 0; i < options->input_count; i++) {
        if (is_same_file(options->inputs[i], path))
            return true;
    }

    const Program *program = invocation->debugger->program;
    if (program && source_files_include(&program->sources, path))
        return true;
    return console_has_named(invocation->console, path);
}

static bool may_write(const Invocation *invocation, const char *path) {
    if (path && is_an_input(invocation, path))
        return refuse_to_overwrite(path);
    return true;
}

/* Neither file need exist yet.  Several outputs may follow each other to a place that is not
 * replaced, such as /dev/null or /dev/stdout. */
static bool is_same_output(const char *one, const char *other) {
    if (is_written_in_place(one) && is_written_in_place(other))
        return false;
    if (is_same_file(one, other))
        return true;

    char *place = place_of_output(one);
    char *other_place = place_of_output(other);
    bool is_same = place && other_place && strcmp(place, other_place) == 0;
    free(place);
    free(other_place);
    return is_same;
}

static bool are_apart(const char *earlier, const char *path) {
    if (!earlier || !path || !is_same_output(earlier, path))
        return true;

    print_error_in("hawk", "%s is named for two outputs", path);
    return false;
}

static bool may_write_measurements(const Invocation *invocation) {
    const Options *options = invocation->options;
    const char *paths[] = {options->streams.output_path, options->callgrind_path,
                           options->coverage_path};

    for (size_t i = 1; i < COUNT_OF(paths); i++) {
        if (!may_write(invocation, paths[i]))
            return false;
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (!are_apart(paths[earlier], paths[i]))
                return false;
        }
    }
    return true;
}

bool can_write(const char *path) {
    const char *failure = path ? check_output(path) : NULL;
    if (failure)
        print_error_in("hawk", "cannot write to %s: %s", path, failure);
    return !failure;
}

/* In the debugger, --out overwrites an input only if the program is run to its end. */
bool may_write_outputs(const Invocation *invocation) {
    const Options *options = invocation->options;
    const char *stream_path = options->streams.output_path;
    if (options->subcommand != SUBCOMMAND_DEBUG && !may_write(invocation, stream_path))
        return false;
    if (!may_write_measurements(invocation))
        return false;

    if (!is_standard_stream(stream_path) && !can_write(stream_path))
        return false;
    return can_write(options->callgrind_path) && can_write(options->coverage_path);
}

/* ---- Measurements ---- */

static bool save(const char *path, Capture *contents) {
    char *text = capture_finish(contents);
    const char *failure = replace_file(path, text, contents->size);
    free(text);

    if (failure)
        print_error_in("hawk", "cannot write to %s: %s", path, failure);
    return !failure;
}

bool save_coverage(const char *path, Coverage *coverage) {
    if (coverage->count == 0)
        print_note_in("hawk", "no source lines of yours are known, so %s lists none", path);

    Capture contents;
    coverage_combine(coverage);
    print_lcov(capture_start(&contents), coverage);
    return save(path, &contents);
}

static bool save_callgrind(const char *path, const Debugger *debugger) {
    Capture contents;
    print_callgrind(capture_start(&contents), debugger->lookup, debugger->profile,
                    debugger->setup.program.paths[0]);
    return save(path, &contents);
}

static bool save_measurements(const Options *options, Debugger *debugger) {
    bool all_are_saved = true;
    if (options->callgrind_path)
        all_are_saved = save_callgrind(options->callgrind_path, debugger);

    debugger_collect_coverage(debugger);
    if (options->coverage_path) {
        if (!save_coverage(options->coverage_path, debugger->setup.coverage))
            all_are_saved = false;
    }
    return all_are_saved;
}

static bool report_measurements(const Invocation *invocation) {
    /* Without a program, the command has failed already. */
    Debugger *debugger = invocation->debugger;
    if (!debugger->setup.is_profiled || !debugger->program)
        return true;
    if (!console_ensure_machine(invocation->console))
        return false;

    fflush(stdout);
    profile_settle(debugger->profile);
    if (invocation->options->prints_profile)
        print_profile(stderr, debugger->lookup, debugger->profile);

    if (!may_write_measurements(invocation))
        return false;
    return save_measurements(invocation->options, debugger);
}

/* ---- The stream device's output ---- */

static bool has_ended_well(const Session *session) {
    return session && session_has_ended(session) && !session_has_failed(session) &&
           session->machine->state.stream_result == 0;
}

static bool commit_stream(const Invocation *invocation) {
    StreamFiles *streams = &invocation->options->streams;
    const Session *session = invocation->debugger->session;
    if (!has_ended_well(session)) {
        print_note_in("hawk", "%s was not written, as the program did not run to a good end",
                      streams->output_path);
        return true;
    }

    if (!may_write(invocation, streams->output_path))
        return false;
    return stream_files_commit(streams, session->machine);
}

/* The file of --out comes last, so that it is left alone if any other output fails. */
int finish_outputs(Invocation *invocation, int status) {
    Options *options = invocation->options;
    if (!stream_files_flush(&options->streams))
        status = STATUS_ERROR;
    if (!report_measurements(invocation))
        status = STATUS_ERROR;
    if (!was_written(stdout))
        status = STATUS_ERROR;
    if (options->traces || options->prints_profile) {
        if (!was_written(stderr))
            status = STATUS_ERROR;
    }

    if (options->streams.has_dropped_output && !console_has_read_output(invocation->console))
        print_note_in("hawk", "the program's output was dropped; --out FILE keeps it");

    if (ending_signal())
        status = STATUS_SIGNAL_BASE + ending_signal();

    bool has_gone_well = status == STATUS_OK || status == STATUS_FINDING;
    if (!has_gone_well || !stream_files_hold_output(&options->streams))
        return status;
    return commit_stream(invocation) ? status : STATUS_ERROR;
}
