/* hawk: the emulator. */
#include "front/cli/errors.h"
#include "front/cli/help.h"
#include "front/cli/outputs.h"
#include "front/cli/style.h"
#include "front/dap/adapter.h"
#include "front/json/json_outcome.h"
#include "front/lsp/serving.h"
#include "posix/posix_host.h"
#include "posix/signals.h"
#include "posix/standard_streams.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static int run_with_streams(Invocation *invocation) {
    if (!stream_files_open(&invocation->options->streams))
        return STATUS_ERROR;

    catch_ending_signals();
    if (invocation->options->subcommand == SUBCOMMAND_DEBUG)
        return finish_outputs(invocation, debug_command(invocation));
    return finish_outputs(invocation, run_command(invocation));
}

static int use_program(Invocation *invocation) {
    /* A debugger's script may have modules to add before the program is built. */
    Subcommand subcommand = invocation->options->subcommand;
    if (subcommand != SUBCOMMAND_DEBUG) {
        if (!debugger_build(invocation->debugger))
            return STATUS_ERROR;
    }

    if (subcommand == SUBCOMMAND_DIS) {
        Decoding decoding = invocation->options->decodes_data ? DECODE_ALL : DECODE_CODE;
        print_program_source(stdout, invocation->debugger->program, decoding);
        return STATUS_OK;
    }
    if (!may_write_outputs(invocation))
        return STATUS_ERROR;

    int status = run_with_streams(invocation);
    stream_files_close(&invocation->options->streams);
    return status;
}

static int lsp_command(const Options *options) {
    if (serve_language(options->use_folders, options->setup.program.use_folder_count))
        return STATUS_OK;
    return STATUS_ERROR;
}

static int dap_command(void) {
    Host host = posix_host();
    serve_debug_adapter(&host);
    return STATUS_OK;
}

static int carry_out(Options *options) {
    if (options->subcommand == SUBCOMMAND_TEST)
        return test_command(options);
    if (options->subcommand == SUBCOMMAND_STYLE)
        return style_command(options);
    if (options->subcommand == SUBCOMMAND_FMT)
        return fmt_command(options);
    if (options->subcommand == SUBCOMMAND_LSP)
        return lsp_command(options);
    if (options->subcommand == SUBCOMMAND_DAP)
        return dap_command();
    if (options->subcommand == SUBCOMMAND_HELP)
        return help_command(options);

    /* A trace has too many lines to write one at a time. */
    if (options->traces && options->subcommand == SUBCOMMAND_RUN && options->speed == 0)
        setvbuf(stderr, NULL, _IOFBF, BUFSIZ);

    Host host = standard_host();
    Debugger *debugger = debugger_create(&host, &options->setup);
    ConsoleSettings settings = {.out = output_on(stdout), .err = output_on(stderr)};
    Invocation invocation = {options, debugger, console_create(debugger, &settings),
                             .pacer.speed = options->speed};

    int status = use_program(&invocation);
    if (options->prints_json)
        print_json_outcome(stdout, debugger, status);

    console_destroy(invocation.console);
    debugger_destroy(debugger);
    return status;
}

int main(int argc, char **argv) {
    /* A closed pipe, or a limit on a file's size, is then an error like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    reserve_standard_streams();

    Options options;
    int status;
    if (options_parse(&options, argc, argv, &status))
        status = carry_out(&options);
    options_free(&options);

    die_of_ending_signal();
    if (!was_written(stdout) || reader_has_gone()) {
        int cause = errno;
        if (is_pipe(stdout)) /* the write may have failed long ago */
            cause = EPIPE;
        print_error_in("hawk", "cannot write to standard output: %s", strerror(cause));
        return STATUS_ERROR;
    }
    return status;
}
