/* Has the debugger or the console do something, and shows what there is to say of it. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"
#include "posix/clock.h"

#include <stdlib.h>
#include <string.h>

/* One key's or one command's worth of work. */
typedef struct {
    Capture text;
    Output output;
    Picture before;
    uint64_t moves; /* the debugger's, before */
} PanelAction;

/* ---- Messages ---- */

void panel_clear_message(Panel *panel) {
    free(panel->message);
    panel->message = NULL;
    overlay_close(&panel->overlay);
}

void panel_say(Panel *panel, const char *title, const char *text) {
    size_t length = strcspn(text, "\n");
    bool is_one_line = text[length] == '\0' || text[length + 1] == '\0';
    bool fits = text_that_fits(text, length, room_after(terminal_columns(), 1)) == length;

    panel_clear_message(panel);
    if (!is_one_line || !fits)
        overlay_open(&panel->overlay, title, text);
    else if (length > 0)
        panel->message = copy_prefix(text, length);
}

/* ---- Before and after ---- */

void panel_follow_machine(Panel *panel) {
    panel->source.chosen = (SourceLine){0};
    panel->stack.bottom = (StackPlace){0, 0};
}

static void begin_action(Panel *panel, PanelAction *action) {
    action->output = (Output){.stream = capture_start(&action->text)};
    action->before = picture_take(panel->debugger->session, panel->window);
    action->moves = panel->debugger->moves;
    panel->action_start = clock_ns();
    panel->has_met_limit = false;
    panel->is_cancelled = false;
    panel->key_wait = (KeyWait){0};
}

static void note_changes(Panel *panel, Picture *before) {
    const Session *session = panel->debugger->session;
    if (!session || picture_is_current(before, session)) {
        picture_free(before);
        return;
    }

    picture_free(&panel->before);
    panel->before = *before;
    memory_window_follow_pc(panel);
    panel_follow_machine(panel);

    /* What is left to see then is what the program printed. */
    if (session_has_ended(session) && !session_has_failed(session))
        panel->focus = FOCUS_DISPLAY;
}

static void end_action(Panel *panel, PanelAction *action, const char *title) {
    if (panel->has_met_limit)
        panel->debugger->setup.max_steps = FOREVER; /* the user may choose to go on */
    if (panel->is_running)
        panel->is_full_screen = false;
    panel->is_running = false;
    note_changes(panel, &action->before);
    if (panel->debugger->moves != action->moves)
        panel_follow_machine(panel);

    char *text = capture_finish(&action->text);
    panel_say(panel, title, text);
    free(text);
}

/* ---- Motions ---- */

/* These pass over code that the user has not asked to watch, so the speed does not apply. */
static bool is_unpaced(MotionKind kind) {
    return kind == MOTION_START || kind == MOTION_STEP_LINE || kind == MOTION_NEXT;
}

static void carry_out(Panel *panel, const Motion *motion) {
    Pacer no_limit = {0};
    Pacer *pacer = is_unpaced(motion->kind) ? &no_limit : panel->pacer;
    debugger_begin(panel->debugger, motion);
    run_job(&(JobLoop){panel->debugger, NULL, pacer, panel_take_turn, panel});
    panel->has_met_limit = panel->debugger->stop.reason == STOP_LIMIT;
}

static bool lacks_input(const Panel *panel) {
    const Debugger *debugger = panel->debugger;
    return debugger->stop.reason == STOP_ENDED && *panel->options.has_wanted_input &&
           debugger->session->progress.keys_delivered == 0;
}

/* What the user could change, if the run went badly for want of a display or an input. */
static void print_advice(const Panel *panel, Output output) {
    const Debugger *debugger = panel->debugger;
    DisplaySize size;
    if (find_display_needed(debugger, &size))
        fprintf(output.stream,
                "If the program needs a larger display, `:display %ux%u` starts it again on one.\n",
                size.rows, size.columns);

    if (lacks_input(panel))
        fputs("Its input was empty.  To give it a file, start hawk with --in FILE.\n",
              output.stream);
}

/* Someone who has pressed control-C need not be told so. */
static void report_stop(const Panel *panel, Output output) {
    Debugger *debugger = panel->debugger;
    if (panel->is_done)
        return;

    if (error_of_stop(&debugger->stop))
        print_safely(output.stream, "error: %s\n", error_of_stop(&debugger->stop));
    if (debugger->stop.reason == STOP_CANCELLED)
        print_new_findings(output, debugger->lookup, &debugger->findings);
    else if (debugger->stop.reason == STOP_LIMIT)
        print_stop(output, debugger);
    else
        print_stop_reason(output, debugger);
    print_advice(panel, output);
}

void panel_move(Panel *panel, MotionKind kind) {
    Motion motion = {kind, .count = 1, .runs_past_end = kind == MOTION_STEP,
                     .explains_crash = true};
    PanelAction action;
    begin_action(panel, &action);
    carry_out(panel, &motion);
    report_stop(panel, action.output);
    end_action(panel, &action, "STOPPED");
}

/* As on the original, a program that waits in a branch to itself is shown as running. */
static bool waits_for_ever(const Debugger *debugger) {
    uint32_t pc = session_pc(debugger->session);
    return debugger->stop.reason == STOP_ENDED && pc != 0 &&
           !session_has_failed(debugger->session) &&
           !breakpoints_include(&debugger->breakpoints, pc);
}

static bool ends_run(StopReason reason) {
    return reason == STOP_ENDED || reason == STOP_LIMIT || reason == STOP_ENDLESS ||
           reason == STOP_HOST_FAILED;
}

void panel_run(Panel *panel) {
    /* `hawk run` leaves the terminal when the program ends, and reports a crash after that. */
    bool leaves_at_end = panel->options.runs_at_once && panel->is_full_screen;
    Motion motion = {MOTION_CONTINUE, .runs_past_end = true, .explains_crash = !leaves_at_end};
    PanelAction action;
    begin_action(panel, &action);
    carry_out(panel, &motion);

    StopReason reason = panel->debugger->stop.reason;
    if (leaves_at_end && ends_run(reason)) {
        panel->outcome = reason;
        panel->is_done = true;
    } else if (waits_for_ever(panel->debugger)) {
        panel_wait_for_halt(panel);
    }

    panel->is_full_screen = false;
    report_stop(panel, action.output);
    end_action(panel, &action, "STOPPED");
}

/* ---- Commands ---- */

/* The panel shows the present line already, so most stops can do with one row. */
static void show_stop(void *context, Output output, const Stop *stop) {
    Panel *panel = context;
    Debugger *debugger = panel->debugger;
    Phrase place = describe_present_place(debugger);
    if (!stop) {
        print_new_findings(output, debugger->lookup, &debugger->findings);
        print_safely(output.stream, "%s\n", place.text);
        return;
    }

    /* This page may cover the panel's own line. */
    if (stop->reason == STOP_LIMIT) {
        panel->has_met_limit = true;
        print_stop(output, debugger);
        return;
    }

    Phrase reason = describe_stop(debugger);
    bool has_findings = findings_have_news(&debugger->findings);
    if (reason.text[0] == '\0' || has_findings || !stop_has_place(stop)) {
        print_stop_reason(output, debugger);
        print_advice(panel, output);
        if (stop_has_place(stop))
            print_safely(output.stream, "%s\n", place.text);
    } else if (strlen(reason.text) + 1 + strlen(place.text) < terminal_columns()) {
        print_safely(output.stream, "%s %s\n", reason.text, place.text);
    } else {
        print_safely(output.stream, "%s\n", reason.text);
    }
}

/* Returns whether there is still a machine to show. */
static bool run_command(Panel *panel, const char *command, Output output) {
    ConsoleSettings *settings = console_settings(panel->console);
    ConsoleSettings usual = *settings;
    *settings = (ConsoleSettings){output, output, .show_stop = show_stop, .context = panel};

    console_begin(panel->console, command);
    run_job(&(JobLoop){panel->debugger, panel->console, panel->pacer, panel_take_turn, panel});
    bool has_machine = console_ensure_machine(panel->console);

    *settings = usual;
    return has_machine;
}

/* After `up`, `down` or `frame`. */
static void show_selected_frame(Panel *panel) {
    Debugger *debugger = panel->debugger;
    size_t level = selected_frame(debugger);
    panel_follow_machine(panel);
    panel->stack.bottom.level = level;

    Record record = record_of_frame(debugger, level);
    const SmalSpan *span = line_at(debugger->lookup, record.pc);
    if (span && level > 0)
        panel->source.chosen = (SourceLine){span->file, span->line};
    record_free(&record);
}

/* A breakpoint that came from the program's S line follows that line through a `reload`. */
void panel_execute(Panel *panel, const char *command) {
    Debugger *debugger = panel->debugger;
    bool is_at_start = debugger->program->image.has_start &&
                       debugger->breakpoints.panel_address == debugger->program->image.start;

    size_t level = selected_frame(debugger);
    PanelAction action;
    begin_action(panel, &action);
    bool has_machine = run_command(panel, command, action.output);

    if (has_machine && is_at_start && debugger->program->image.has_start)
        debugger_set_panel_breakpoint(debugger, debugger->program->image.start);
    if (!has_machine || console_result(panel->console).wants_quit)
        panel->is_done = true;
    end_action(panel, &action, command);
    if (has_machine && selected_frame(debugger) != level)
        show_selected_frame(panel);
}
