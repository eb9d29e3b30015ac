/* Has the debugger do something, and shows what it has to say. */
#include "front/tui/panel.h"

#include "checks/findings.h"
#include "debugger/motion.h"
#include "front/tui/terminal.h"
#include "posix/clock.h"
#include "report/stop_report.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Capture output;
    FILE *out, *err;
    Picture before;
} Action;

void panel_clear_message(Panel *panel) {
    free(panel->message);
    panel->message = NULL;
    overlay_close(&panel->overlay);
}

void panel_say(Panel *panel, const char *title, const char *text) {
    size_t length = strcspn(text, "\n");
    bool is_one_line = !text[length] || !text[length + 1];
    panel_clear_message(panel);
    if (!is_one_line || text_that_fits(text, length, room_after(terminal_columns(), 1)) < length)
        overlay_open(&panel->overlay, title, text);
    else if (length > 0)
        panel->message = copy_prefix(text, length);
}

static void begin(Panel *panel, Action *action) {
    Debugger *debugger = panel->debugger;
    *action = (Action){.out = debugger->out,
                       .err = debugger->err,
                       .before = picture_take(debugger->session, panel->window)};
    debugger->out = debugger->err = capture_start(&action->output);
    debugger->last_stop = STOP_NONE;
    panel->action_start = clock_ns();
}

/* The panel shows the present line already, so a stop's report can often do with one row. */
static void shorten_report(Debugger *debugger, char *text) {
    Capture capture;
    print_stop(debugger, capture_start(&capture), STOP_NONE);
    char *place = capture_finish(&capture);
    size_t size = strlen(text), place_size = strlen(place);
    if (size >= place_size && strcmp(text + size - place_size, place) == 0) {
        char *start = text + size - place_size, *first_end = text + strcspn(text, "\n");
        start[strcspn(start, "\n")] = '\0';
        if (first_end + 1 == start)
            *first_end = ' ';
        if (first_end + 1 == start && strlen(text) >= terminal_columns())
            *first_end = '\0';
    }
    free(place);
}

static void note_changes(Panel *panel, Picture *before) {
    if (picture_is_current(before, panel->debugger->session)) {
        picture_free(before);
        return;
    }
    picture_free(&panel->before);
    panel->before = *before;
    memory_window_follow_pc(panel);
}

static void conclude(Panel *panel, Action *action, const char *title) {
    Debugger *debugger = panel->debugger;
    char *text = capture_finish(&action->output);
    debugger->out = action->out;
    debugger->err = action->err;
    debugger->runs_past_end = false;
    if (debugger->last_stop == STOP_LIMIT)
        debugger->setup.max_steps = FOREVER; /* the user may choose to go on */
    panel->is_full_screen &= !panel->is_running;
    panel->is_running = false;
    panel->is_done |= debugger->wants_quit || !debugger->session;
    if (debugger->session) {
        note_changes(panel, &action->before);
        if (debugger->findings->printed_count == debugger->findings->count)
            shorten_report(debugger, text); /* which would swallow any that are yet to be shown */
    } else {
        picture_free(&action->before);
    }
    panel_say(panel, title, text);
    free(text);
}

void panel_move(Panel *panel, Motion *motion) {
    Action action;
    begin(panel, &action);
    Stop stop = motion(panel->debugger);
    if (stop != STOP_INTERRUPTED && stop != STOP_NONE)
        print_stop_reason(panel->debugger, action.output.stream, stop);
    else if (!panel->is_done)
        print_findings(panel->debugger, action.output.stream, panel->debugger->findings);
    conclude(panel, &action, "STOPPED");
}

/* As on the original, a program that waits in a branch to itself is shown as running. */
static bool waits_for_ever(const Debugger *debugger, Stop stop) {
    return stop == STOP_ENDED && present_pc(debugger) != 0 &&
           debugger->session->progress.failure.kind == FAILURE_NONE &&
           !breakpoints_include(&debugger->breakpoints, present_pc(debugger));
}

static bool ends_run(Stop stop) {
    return stop == STOP_ENDED || stop == STOP_LIMIT || stop == STOP_ENDLESS ||
           stop == STOP_HOST_FAILED;
}

static Stop run_freely(Debugger *debugger) {
    Panel *panel = debugger->front_end.context;
    debugger->runs_past_end = true;
    Stop stop = debugger_continue(debugger);
    if (panel->options.runs_at_once && panel->is_full_screen && ends_run(stop)) {
        panel->outcome = stop;
        panel->is_done = true;
        return STOP_NONE;
    }
    if (waits_for_ever(debugger, stop))
        panel_wait_for_halt(panel);
    panel->is_full_screen = false;
    return panel->is_done ? STOP_NONE : stop;
}

void panel_run(Panel *panel) {
    panel_move(panel, run_freely);
}

/* A breakpoint that came from the program's S line follows that line through a `reload`. */
void panel_execute(Panel *panel, const char *command) {
    Debugger *debugger = panel->debugger;
    bool is_at_start = debugger->program->image.has_start &&
                       debugger->breakpoints.panel_address == debugger->program->image.start;
    Action action;
    begin(panel, &action);
    debugger_execute(debugger, command);
    if (!debugger->session)
        debugger_start(debugger);
    if (debugger->session && is_at_start && debugger->program->image.has_start)
        breakpoints_set_panel_address(debugger, debugger->program->image.start);
    conclude(panel, &action, command);
}
