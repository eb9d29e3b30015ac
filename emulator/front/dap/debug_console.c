/* The command language in the debug console.
 *
 * A command is a job like any motion.  What it prints is the answer to its request, if it is soon
 * done.  Otherwise the request is answered early, so that the client is free to pause it, and the
 * rest is sent as output.  The client is told `continued` once the machine is seen to have moved,
 * and `stopped` when the command is over. */
#include "front/dap/parts.h"

#include <ctype.h>
#include <string.h>

enum { SLICES_BEFORE_ANSWER = 20 };

/* ---- What a command prints ---- */

static void start_printing(DebugConsole *debug) {
    Output output = {.stream = capture_start(&debug->printed)};
    console_settings(debug->console)->out = output;
    console_settings(debug->console)->err = output;
}

/* The caller frees it. */
static char *take_printed(DebugConsole *debug) {
    char *text = capture_finish(&debug->printed);
    start_printing(debug);
    return text;
}

/* The client shows the place itself, which for a fault is not yet the machine's. */
static void show_stop(void *context, Output out, const Stop *stop) {
    Adapter *adapter = context;
    DebugConsole *debug = &adapter->console;
    Debugger *debugger = adapter->debugger;
    if (stop != &debugger->stop) {
        print_present_place(out, debugger);
        return;
    }

    stop_notice_free(&debug->notice);
    debug->notice = notice_of_stop(debugger);
    debug->notice_moves = debugger->moves;
    debug->stop = *stop;

    fputs(debug->notice.report, out.stream);
    if (debug->notice.fault == FAULT_NONE && stop_has_place(stop))
        print_present_place(out, debugger);
}

/* An old console may have kept the old launch's setup, for a `case`.  A build's messages stay with
 * the adapter, which gives them their lines. */
void renew_debug_console(Adapter *adapter) {
    Reporter reporter = adapter->debugger->host.reporter;
    destroy_debug_console(adapter);
    adapter->console = (DebugConsole){0};

    ConsoleSettings settings = {.show_stop = show_stop, .context = adapter};
    adapter->console.console = console_create(adapter->debugger, &settings);
    adapter->debugger->host.reporter = reporter;
    start_printing(&adapter->console);
}

void destroy_debug_console(Adapter *adapter) {
    DebugConsole *debug = &adapter->console;
    if (!debug->console)
        return;

    console_destroy(debug->console);
    free(capture_finish(&debug->printed));
    stop_notice_free(&debug->notice);
    json_decref(debug->request);
}

static void drop_last_newline(char *text) {
    if (has_suffix(text, "\n"))
        text[strlen(text) - 1] = '\0';
}

static void set_result(json_t *body, const char *text) {
    set_json_member(body, "result", json_text(text));
    set_json_member(body, "variablesReference", json_integer(0));
}

static void send_printed(Adapter *adapter, bool has_succeeded) {
    DebugConsole *debug = &adapter->console;
    char *text = take_printed(debug);
    if (!debug->request) {
        send_output(adapter, "console", text);
        free(text);
        return;
    }

    drop_last_newline(text);
    if (has_succeeded) {
        json_t *body = must_have(json_object());
        set_result(body, text);
        send_answer(adapter, debug->request, body);
    } else {
        send_refusal(adapter, debug->request, text[0] != '\0' ? text : "the command failed");
    }

    json_decref(debug->request);
    debug->request = NULL;
    free(text);
}

/* ---- A command as a job ---- */

static void tell_of_running(Adapter *adapter) {
    if (!adapter->console.has_continued)
        send_continued(adapter);
    adapter->console.has_continued = true;
}

void follow_command(Adapter *adapter, Activity activity) {
    DebugConsole *debug = &adapter->console;
    if (debug->slices < SLICES_BEFORE_ANSWER)
        debug->slices++;

    bool wants_key = activity == ACTIVITY_POLLING || activity == ACTIVITY_IDLE;
    if (wants_key || debug->slices == SLICES_BEFORE_ANSWER) {
        if (adapter->needs_continued_first)
            tell_of_running(adapter);
        send_printed(adapter, true);
        tell_of_running(adapter);
    }
}

static void report_moving_command(Adapter *adapter) {
    DebugConsole *debug = &adapter->console;
    tell_of_running(adapter);
    adapter->shows_monitor = !adapter->job.is_paused;
    if (!debug->notice.report || debug->notice_moves != adapter->debugger->moves) {
        show_plain_stop(adapter);
        return;
    }

    StopNotice notice = debug->notice;
    debug->notice = (StopNotice){0};
    show_notice(adapter, notice, debug->stop);
}

void report_command(Adapter *adapter) {
    DebugConsole *debug = &adapter->console;
    Debugger *debugger = adapter->debugger;
    ConsoleResult result = console_result(debug->console);

    /* A command such as `machine` leaves the power off. */
    bool has_machine = console_ensure_machine(debug->console);
    bool has_moved = debugger->moves != debug->before.moves;
    if (adapter->needs_continued_first && has_moved)
        tell_of_running(adapter);

    send_printed(adapter, result.has_succeeded && has_machine);
    if (result.wants_quit || !has_machine) {
        end_session(adapter);
        return;
    }

    follow_breakpoints(adapter);
    if (debug->has_continued || has_moved) {
        report_moving_command(adapter);
        return;
    }

    adapter->phase = PHASE_STOPPED;
    adapter->job = (AdapterJob){.goal = "step"};
    debug->level = selected_frame(debugger);
    if (debugger->session->futures != debug->before.futures)
        announce_edit(adapter);
}

static void begin_command(Adapter *adapter, const char *text) {
    DebugConsole *debug = &adapter->console;
    debug->request = json_incref(adapter->request);
    adapter->request = NULL;
    debug->before = stamp_of(adapter->debugger);
    debug->slices = 0;
    debug->has_continued = false;
    stop_notice_free(&debug->notice);

    select_frame(adapter->debugger, debug->level);
    console_begin(debug->console, text);
    begin_job(adapter, PHASE_COMMANDING, "step");
}

/* ---- While the program runs ---- */

static bool run_aside(Adapter *adapter, const char *text, json_t *body) {
    if (kind_of_command_line(text) != LINE_CAN_RUN_ASIDE)
        return refuse(adapter, "this command needs the program to be stopped; pause it first");

    Capture capture;
    Output output = {.stream = capture_start(&capture)};
    Console *aside =
        console_create(adapter->debugger, &(ConsoleSettings){.out = output, .err = output});
    console_begin(aside, text);
    while (console_advance(aside, STEPS_PER_SLICE) != ACTIVITY_DONE)
        continue;
    bool has_succeeded = console_result(aside).has_succeeded;
    console_destroy(aside);
    wake_job(adapter);

    char *printed = capture_finish(&capture);
    drop_last_newline(printed);
    if (has_succeeded)
        set_result(body, printed);
    else
        refuse(adapter, "%s", printed);
    free(printed);
    return has_succeeded;
}

/* ---- Requests ---- */

/* A frame that a command chose stays chosen until the client picks another. */
static void follow_client_frame(DebugConsole *debug, size_t level) {
    if (level != debug->client_level)
        debug->level = level;
    debug->client_level = level;
}

/* A word in lower case was more likely meant for a command, and gets the error of one. */
static bool is_meant_as_command(const char *text) {
    char first = text[strspn(text, " \t")];
    return first == '\0' || first == ';' || islower((unsigned char)first);
}

bool handle_evaluate(Adapter *adapter, const json_t *arguments, json_t *body) {
    DebugConsole *debug = &adapter->console;
    const char *text = json_text_member(arguments, "expression", NULL);
    size_t level;
    if (!text)
        return refuse(adapter, "\"expression\" must be a string");
    if (!read_level(adapter, arguments, &level))
        return false;
    if (strcmp(json_text_member(arguments, "context", ""), "repl") != 0)
        return evaluate_expression(adapter, level, text, body);

    bool is_stopped = adapter->phase == PHASE_STOPPED;
    if (is_stopped) {
        follow_client_frame(debug, level);
        level = debug->level;
    }

    bool is_in_block = is_stopped && console_open_block_count(debug->console) > 0;
    if (!is_in_block && kind_of_command_line(text) == LINE_IS_NO_COMMAND) {
        if (evaluate_expression(adapter, level, text, body))
            return true;
        if (!is_stopped || !is_meant_as_command(text))
            return false;
    }

    if (!is_stopped)
        return run_aside(adapter, text, body);
    begin_command(adapter, text);
    return true;
}

/* How many bytes of a text come before a column, which counts UTF-16 units. */
static size_t bytes_before(const char *text, json_int_t units) {
    size_t size = strlen(text), at = 0;
    while (at < size && units > 0) {
        size_t length = (size_t)greater(utf8_length(text + at, size - at), 1);
        units -= length == 4 ? 2 : 1;
        at += length;
    }
    return at;
}

static const char *start_of_line(const char *text, json_int_t lines_above) {
    for (; lines_above > 0 && strchr(text, '\n'); lines_above--)
        text = strchr(text, '\n') + 1;
    return text;
}

/* The client's idea of a word may stop at the dash of reverse-step. */
static size_t length_typed_of(const char *line, const char *word) {
    size_t length = (size_t)lesser(strlen(line), strlen(word));
    while (strncmp(line + strlen(line) - length, word, length) != 0)
        length--;
    return length;
}

bool handle_completions(Adapter *adapter, const json_t *arguments, json_t *body) {
    json_int_t row = (json_int_t)count_member(arguments, "line", 0) - adapter->first_line;
    json_int_t column = (json_int_t)count_member(arguments, "column", 0) - adapter->first_column;
    const char *text = start_of_line(json_text_member(arguments, "text", ""), row);
    char *line = copy_prefix(text, bytes_before(text, column));

    Completion completion = console_complete(adapter->console.console, line);
    json_t *targets = json_array();
    for (size_t i = 0; i < completion.count; i++) {
        const char *word = completion.words[i];
        append_json(targets, json_pack("{so sI}", "label", json_text(word), "length",
                                       (json_int_t)length_typed_of(line, word)));
    }
    set_json_member(body, "targets", targets);

    free(completion.addition);
    free(completion.words);
    free(line);
    return true;
}
