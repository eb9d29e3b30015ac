/* hawk: the emulator. */
#include "front/cli/debug.h"
#include "front/cli/json_outcome.h"
#include "front/cli/measurements.h"
#include "front/cli/run.h"
#include "front/cli/stream_files.h"
#include "front/cli/test.h"
#include "report/diagnostics.h"
#include "report/program_source.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static bool was_written(FILE *stream) {
    return fflush(stream) == 0 && !ferror(stream);
}

/* The file of --out comes last, so that it is left alone if any other output fails. */
static int finish_outputs(const Options *options, Debugger *debugger, int status) {
    if (!stream_files_flush(debugger->setup.streams))
        status = STATUS_ERROR;
    if (!report_measurements(options, debugger) || !was_written(stdout) ||
        ((options->traces || options->prints_profile) && !was_written(stderr)))
        status = STATUS_ERROR;
    return stream_files_finish(options, debugger, status);
}

static int carry_out(const Options *options, Debugger *debugger) {
    if (options->subcommand == SUBCOMMAND_TEST)
        return test_command(options);
    const char *output = options->streams.output_path;
    if (options->subcommand != SUBCOMMAND_DEBUG &&
        (!debugger_build(debugger) || (output && !may_write(options, debugger, output))))
        return STATUS_ERROR;
    if (options->subcommand == SUBCOMMAND_DIS) {
        print_program_source(stdout, debugger->program);
        return STATUS_OK;
    }
    if (!may_write_measurements(options, debugger))
        return STATUS_ERROR;
    Streams *streams = debugger->setup.streams;
    int status = STATUS_ERROR;
    if (stream_files_open(streams)) {
        status = options->subcommand == SUBCOMMAND_DEBUG ? debug_command(options, debugger)
                                                         : run_command(options, debugger);
        status = finish_outputs(options, debugger, status);
    }
    streams_close(streams);
    return status;
}

int main(int argc, char **argv) {
    /* A closed pipe, or a limit on a file's size, is then an error like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    Options options;
    int status;
    if (options_parse(&options, argc, argv, &status)) {
        /* A trace has too many lines to write one at a time. */
        if (options.traces && options.subcommand == SUBCOMMAND_RUN && !options.setup.speed)
            setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
        Debugger *debugger = debugger_create(&options.setup, stdout, stderr);
        status = carry_out(&options, debugger);
        if (options.prints_json)
            print_json_outcome(stdout, debugger, status);
        debugger_destroy(debugger);
    }
    options_free(&options);
    if (!was_written(stdout)) {
        print_error_in(stderr, "hawk", "cannot write to standard output: %s", strerror(errno));
        return STATUS_ERROR;
    }
    return status;
}
