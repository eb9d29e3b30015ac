/* The command language.  Most commands are jobs.  But one that only looks is done *aside* while the
 * program runs, on a console of its own, and so are the two that need no program at all. */
#include "front/web/core/views/views.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ASIDE_BYTES = 1 << 15, MAX_COMPLETIONS = 40 };

/* A console that lasts for one request. */
typedef struct {
    Console *console;
    Debugger *own_debugger; /* if there was no other */
    Capture printed;
} AsideConsole;

static void open_aside(AsideConsole *aside, Debugger *debugger) {
    *aside = (AsideConsole){0};
    if (!debugger) {
        Host host = project_host();
        Setup setup = standard_setup();
        aside->own_debugger = debugger_create(&host, &setup);
        debugger = aside->own_debugger;
    }

    Output output = {.stream = capture_start(&aside->printed)};
    aside->console = console_create(debugger, &(ConsoleSettings){.out = output, .err = output});
}

/* The caller frees what it printed. */
static char *close_aside(AsideConsole *aside) {
    console_destroy(aside->console);
    if (aside->own_debugger)
        debugger_destroy(aside->own_debugger);
    return capture_finish(&aside->printed);
}

static void answer_result(const Console *console) {
    ConsoleResult result = console_result(console);
    answer_bool("hasSucceeded", result.has_succeeded);
    answer_bool("wantsQuit", result.wants_quit);
    answer_bool("isRepeatable", result.is_repeatable);
    answer_bool("awaitsEnd", console_open_block_count(console) > 0);
}

static void run_aside(Debugger *debugger, const char *line) {
    AsideConsole aside;
    open_aside(&aside, debugger);
    console_begin(aside.console, line);
    while (console_advance(aside.console, 1) != ACTIVITY_DONE)
        continue;
    answer_result(aside.console);

    char *printed = close_aside(&aside);
    size_t size = strlen(printed);
    answer_prefix("printed", printed, (size_t)lesser(size, MAX_ASIDE_BYTES));
    answer_bool("isCut", size > MAX_ASIDE_BYTES);
    free(printed);
}

/* The name may be cut short. */
static bool is_command(const char *line, const char *name) {
    const char *word = line + strspn(line, " \t");
    size_t length = strcspn(word, " \t");
    return length > 0 && strncmp(word, name, length) == 0;
}

/* Answers nothing if the line must be a job. */
REQUEST(commandAside) {
    if (shown_console() && console_open_block_count(shown_console()) > 0)
        return;

    char *line = argument_text("line");
    Debugger *debugger = shown_debugger();
    bool needs_no_program = is_command(line, "help") || is_command(line, "quit");
    bool can_look = debugger && kind_of_command_line(line) != LINE_NEEDS_HALT;
    if (needs_no_program || (can_look && job_is_under_way()))
        run_aside(debugger, line);
    free(line);
}

/* As at a prompt, the first command finds the machine at power-on. */
REQUEST(powerOn) {
    build_requested_program();
}

/* The findings are left as news, for the page to show at their lines. */
static void print_stop_for_page(void *context, Output out, const Stop *stop) {
    Debugger *debugger = context;
    Findings before = debugger->findings;
    if (stop == &debugger->stop)
        print_stop(out, debugger);
    else
        print_present_place(out, debugger);
    debugger->findings = before;
}

REQUEST(command) {
    Debugger *debugger = shown_debugger();
    if (!debugger)
        return;

    ConsoleSettings *settings = console_settings(shown_console());
    settings->show_stop = print_stop_for_page;
    settings->context = debugger;

    char *line = argument_text("line");
    select_frame(debugger, chosen_level(debugger));
    begin_command_job(line);
    free(line);
}

REQUEST(commandResult) {
    if (shown_console())
        answer_result(shown_console());
}

REQUEST(completeCommand) {
    AsideConsole aside;
    open_aside(&aside, held_debugger());
    char *line = argument_text("line");
    Completion completion = console_complete(aside.console, line);

    answer_text("addition", completion.addition);
    answer_number("count", (double)completion.count);
    answer_open_list("words");
    for (size_t i = 0; i < completion.count && i < MAX_COMPLETIONS; i++)
        answer_text(NULL, completion.words[i]);
    answer_close();

    free(completion.addition);
    free(completion.words);
    free(line);
    free(close_aside(&aside));
}
