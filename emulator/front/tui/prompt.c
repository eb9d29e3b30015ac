#include "front/tui/prompt.h"

#include "front/tui/replay_progress.h"
#include "posix/clock.h"

#include <histedit.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { HISTORY_LINES = 1000, MAX_LISTED = 100 };

typedef struct {
    JobLoop loop;
    ProgressLine progress;
    EditLine *editor;
    History *history;
    char *repeatable; /* the line that an empty one stands for, or null */
    bool is_done;
} Prompt;

/* ---- Control-C ---- */

static volatile sig_atomic_t is_interrupted;

static void note_interrupt(int number) {
    (void)number;
    is_interrupted = true;
}

static bool take_turn(void *context, Activity activity, int delay_ms) {
    Prompt *prompt = context;
    progress_line_update(&prompt->progress, prompt->loop.debugger, activity);

    /* The command prints its answer with no turn first.  So the erasing waits in the buffer of
     * standard output, and reaches the terminal just ahead of whatever is printed next. */
    progress_line_erase(&prompt->progress);
    sleep_ms(delay_ms);
    return !is_interrupted;
}

/* ---- Editing ---- */

static const char *prompt_text(EditLine *editor) {
    Prompt *prompt;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return console_open_block_count(prompt->loop.console) > 0 ? "     > " : "(hawk) ";
}

static void list_words(const Completion *completion) {
    for (size_t i = 0; i < completion->count && i < MAX_LISTED; i++)
        print_safely(stdout, "%s%s", i == 0 ? "\n" : "  ", completion->words[i]);
    puts(completion->count > MAX_LISTED ? "  ..." : "");
}

static unsigned char complete(EditLine *editor, int key) {
    (void)key;
    Prompt *prompt;
    el_get(editor, EL_CLIENTDATA, &prompt);

    const LineInfo *info = el_line(editor);
    char *line = copy_prefix(info->buffer, (size_t)(info->cursor - info->buffer));
    Completion completion = console_complete(prompt->loop.console, line);
    free(line);

    unsigned char outcome = CC_REFRESH_BEEP;
    if (*completion.addition) {
        el_insertstr(editor, completion.addition);
        outcome = CC_REFRESH;
    } else if (completion.count > 0) {
        list_words(&completion);
        outcome = CC_REDISPLAY;
    }

    free(completion.addition);
    free(completion.words);
    return outcome;
}

static void set_up_editor(Prompt *prompt) {
    HistEvent event;
    prompt->history = must_have(history_init());
    history(prompt->history, &event, H_SETSIZE, HISTORY_LINES);
    history(prompt->history, &event, H_SETUNIQUE, 1);

    EditLine *editor = prompt->editor;
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_PROMPT, prompt_text);
    el_set(editor, EL_HIST, history, prompt->history);
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_CLIENTDATA, prompt);

    /* The narrow form of this call leaks its strings. */
    el_wset(editor, EL_ADDFN, L"complete", L"Complete a command or a symbol", complete);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_source(editor, NULL);
}

/* ---- Commands ---- */

static ConsoleResult execute(Prompt *prompt, const char *line) {
    prompt->progress = progress_line_start(stdout);
    console_begin(prompt->loop.console, line);
    run_job(&prompt->loop);
    fflush(stdout);

    ConsoleResult result = console_result(prompt->loop.console);
    prompt->is_done = result.wants_quit;
    return result;
}

static void execute_new_line(Prompt *prompt, const char *line) {
    HistEvent event;
    history(prompt->history, &event, H_ENTER, line);
    free(prompt->repeatable);
    prompt->repeatable = NULL;

    ConsoleResult result = execute(prompt, line);
    if (result.has_succeeded && result.is_repeatable)
        prompt->repeatable = copy_text(line);
}

static void take_line(Prompt *prompt) {
    int length;
    is_interrupted = false;
    const char *typed = el_gets(prompt->editor, &length);
    if (!typed || length <= 0) {
        putchar('\n');
        prompt->is_done = !is_interrupted; /* then it is the end of input */
        if (console_open_block_count(prompt->loop.console) > 0)
            puts("The block had no `end`, and was not carried out.");
        console_drop_block(prompt->loop.console);
        return;
    }

    /* As in gdb, an empty line does a step again. */
    char *line = copy_prefix(typed, strcspn(typed, "\n"));
    if (line[strspn(line, " \t")] != '\0')
        execute_new_line(prompt, line);
    else if (prompt->repeatable)
        execute(prompt, prompt->repeatable);
    free(line);
}

bool prompt_run(Debugger *debugger, Console *console, Pacer *pacer) {
    setlocale(LC_CTYPE, "");
    Prompt prompt = {.loop = {debugger, console, pacer, .take_turn = take_turn},
                     .editor = el_init("hawk", stdin, stdout, stderr)};
    if (!prompt.editor)
        return false;

    prompt.loop.context = &prompt;
    set_up_editor(&prompt);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, NULL);
    debugger->stops_at_findings = true;

    if (machine_time(debugger->session->machine) == 0)
        fputs("Halted at address 0. ", stdout);
    puts("`continue` runs the program, and `help` lists the commands.");
    while (!prompt.is_done)
        take_line(&prompt);

    free(prompt.repeatable);
    history_end(prompt.history);
    el_end(prompt.editor);
    return true;
}
