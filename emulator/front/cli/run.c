/* `hawk` and `hawk run`: on the terminal if there is one to use, and otherwise headless. */
#include "front/cli/errors.h"
#include "front/cli/invocation.h"
#include "front/tui/replay_progress.h"
#include "front/tui/terminal.h"
#include "front/tui/terminal_type.h"
#include "front/tui/tui.h"
#include "posix/clock.h"
#include "posix/posix_host.h"
#include "posix/signals.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

static void print_findings(Debugger *debugger) {
    if (debugger->checker && findings_have_news(&debugger->findings))
        print_new_findings(output_on(stderr), debugger->lookup, &debugger->findings);
}

/* ---- With a terminal ---- */

static StdinRole role_of_input(const Options *options) {
    if (options->setup.key_source.read)
        return STDIN_HAS_KEYS;
    if (is_standard_stream(options->streams.input_path))
        return STDIN_IS_TAKEN;
    return STDIN_IS_KEYBOARD;
}

/* Returns NULL if the terminal is open, or else why not. */
static const char *open_terminal(const Options *options) {
    if (options->headless || options->prints_json || (options->traces && isatty(STDERR_FILENO)))
        return "it was not asked for";

    bool reads_terminal = is_standard_stream(options->streams.input_path) && isatty(STDIN_FILENO);
    bool writes_terminal = stream_files_write_to_terminal(&options->streams);
    if (reads_terminal || writes_terminal || is_standard_stream(options->streams.output_path))
        return "the stream device has the terminal";
    if (!isatty(STDOUT_FILENO))
        return "standard output is not a terminal";

    settle_terminal_type();
    const char *lack = terminal_open(role_of_input(options));
    if (lack && options->subcommand == SUBCOMMAND_RUN)
        print_note_in("hawk", "%s, so the run is headless and takes no keys from the terminal",
                      lack);
    return lack;
}

static void print_held_errors(const HeldText *errors) {
    if (held_text_print(errors, stderr) > 0)
        print_note_in("hawk", "only the start and the end of the program's error stream were "
                              "kept; 2>FILE keeps it all");
}

static StopReason run_on_terminal(Invocation *invocation) {
    Options *options = invocation->options;
    Debugger *debugger = invocation->debugger;
    TuiOptions tui = {options->subcommand == SUBCOMMAND_RUN, options->redraw_cycles,
                      .chose_display = !options->has_display,
                      .has_wanted_input = &options->streams.has_wanted_input};

    if (tui.chose_display)
        tui_choose_display(&debugger->setup.machine, tui.runs_at_once);
    debugger->setup.key_source = (ByteSource){0}; /* the terminal reads it, without waiting */
    debugger->stops_at_findings = !tui.runs_at_once;
    debugger_start(debugger);

    /* What the program writes to the terminal would be lost with the screen. */
    HeldText *errors = allocate(1, sizeof *errors);
    if (isatty(STDERR_FILENO))
        options->streams.held_errors = errors;
    StopReason reason = tui_run(debugger, invocation->console, &invocation->pacer, &tui);
    terminal_close();
    options->streams.held_errors = NULL;

    print_held_errors(errors);
    free(errors);
    return reason;
}

/* ---- Without one ---- */

typedef struct {
    Debugger *debugger;
    ProgressLine progress;
} HeadlessJob;

static bool take_headless_turn(void *context, Activity activity, int delay_ms) {
    HeadlessJob *job = context;
    progress_line_update(&job->progress, job->debugger, activity);
    if (activity_is_in_present(activity))
        print_findings(job->debugger);
    sleep_ms(delay_ms);
    return !ending_signal();
}

static void move_headless(Invocation *invocation, MotionKind kind) {
    HeadlessJob job = {invocation->debugger, progress_line_start(stderr)};
    debugger_begin(job.debugger, &(Motion){.kind = kind});
    run_job(&(JobLoop){job.debugger, NULL, &invocation->pacer, take_headless_turn, &job});
    progress_line_erase(&job.progress);
}

static StopReason run_headless(Invocation *invocation) {
    debugger_start(invocation->debugger);
    move_headless(invocation, MOTION_CONTINUE);
    return invocation->debugger->stop.reason;
}

/* ---- Afterwards; the reason is STOP_NONE if the user left ---- */

static void print_results(const Options *options, const Machine *machine, StopReason reason) {
    fflush(stderr);
    if (reason != STOP_NONE && !is_standard_stream(options->streams.output_path)) {
        char *screen = screen_text(machine);
        fputs(screen, stdout);
        free(screen);
    }

    if (options->shows_registers)
        print_registers(stdout, &machine->state);
    fflush(stdout);
}

static int status_of(const Debugger *debugger, StopReason reason) {
    int status_of_checks = debugger_has_findings(debugger) ? STATUS_FINDING : STATUS_OK;
    if (reason == STOP_NONE)
        return status_of_checks;

    if (reason == STOP_HOST_FAILED || ferror(stdout))
        return STATUS_ERROR;
    if (session_has_failed(debugger->session))
        return STATUS_TRAP;
    if (reason == STOP_LIMIT)
        return STATUS_STEP_LIMIT;
    if (debugger->session->machine->state.stream_result != 0)
        return STATUS_PROGRAM_FAILED;
    return status_of_checks;
}

/* The crash comes first, as the user may not wait for the replay that looks for its causes.  But
 * only the replay can find the line that a stray run left from. */
static void report_crash(Invocation *invocation) {
    bool needs_line = may_have_strayed(invocation->debugger);
    if (needs_line)
        move_headless(invocation, MOTION_EXPLAIN);

    print_crash_report(output_on(stderr), invocation->debugger);
    fflush(stderr);

    if (!needs_line)
        move_headless(invocation, MOTION_EXPLAIN);
    print_causes(output_on(stderr), invocation->debugger);
}

static void report_endless_run(Invocation *invocation) {
    move_headless(invocation, MOTION_EXPLAIN);
    print_causes(output_on(stderr), invocation->debugger);
    print_note_in("hawk", "the program was stopped, as it would not have ended");
}

static void follow_finding(Invocation *invocation) {
    move_headless(invocation, MOTION_EXPLAIN);
    print_finding_trail(output_on(stderr), invocation->debugger);
}

/* A program that goes on to use the keyboard has found something to do without a file. */
static void note_missing_input(const Invocation *invocation, StopReason reason) {
    const Session *session = invocation->debugger->session;
    if (!invocation->options->streams.has_wanted_input || session->progress.keys_delivered > 0)
        return;

    if (session_has_ended(session) || reason == STOP_LIMIT || reason == STOP_ENDLESS)
        print_note_in("hawk", "the program's input was empty; --in FILE gives it a file to read, "
                              "and --in - standard input");
}

static void note_small_display(const Debugger *debugger) {
    DisplaySize size;
    if (debugger->session && find_display_needed(debugger, &size))
        print_note_in("hawk",
                      "the display was fitted to the terminal; if the program needs a larger one, "
                      "enlarge the terminal or give --display %ux%u",
                      size.rows, size.columns);
}

static int report_run(Invocation *invocation, StopReason reason) {
    Debugger *debugger = invocation->debugger;
    if (!debugger->session) {
        print_error_in("hawk", "the program could not be built again");
        return STATUS_ERROR;
    }

    print_findings(debugger);
    if (!invocation->options->prints_json)
        print_results(invocation->options, debugger->session->machine, reason);

    /* The signal has cut off the program's input, so what it did last may be no fault of its own.
     */
    if (ending_signal()) {
        print_note_in("hawk", "the run was interrupted after %" PRIu64 " steps",
                      debugger->session->machine->state.steps);
        return STATUS_SIGNAL_BASE + ending_signal();
    }

    int status = status_of(debugger, reason);
    if (status == STATUS_TRAP || status == STATUS_STEP_LIMIT)
        report_crash(invocation);
    else if (reason == STOP_ENDLESS)
        report_endless_run(invocation);
    else if (status == STATUS_FINDING && reason != STOP_NONE)
        follow_finding(invocation);
    note_missing_input(invocation, reason);
    return status;
}

int run_command(Invocation *invocation) {
    const char *lack = open_terminal(invocation->options);
    if (!lack) {
        int status = report_run(invocation, run_on_terminal(invocation));
        if (status == STATUS_TRAP && !invocation->options->has_display)
            note_small_display(invocation->debugger);
        return status;
    }

    if (invocation->options->subcommand == SUBCOMMAND_PANEL) {
        print_error_in("hawk", "cannot show the front panel: %s", lack);
        print_note_in("hawk", "`hawk run` needs no terminal");
        return STATUS_ERROR;
    }
    return report_run(invocation, run_headless(invocation));
}
