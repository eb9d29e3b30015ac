#include "front/tui/prompt.h"

#include "front/tui/replay_progress.h"
#include "front/tui/terminal_type.h"
#include "posix/clock.h"
#include "posix/signals.h"
#include "posix/standard_streams.h"

#include <histedit.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HISTORY_LINES = 1000, MAX_LISTED = 100 };

typedef struct {
    JobLoop loop;
    ProgressLine progress;
    int keyboard;     /* a copy of standard input */
    EditLine *editor; /* null if standard output is not a terminal */
    History *history;
    char *repeatable;   /* the line that an empty one stands for, or null */
    uint64_t next_look; /* for the reader of standard output */
    bool is_done;
} Prompt;

/* ---- Control-C ---- */

/* The signal makes no call fail, as a failed write would spoil its stream for good.  Nor would a
 * failed read do to end a line, since Apple's libedit then tries again.  So the input is cut off,
 * and is put back once the line has ended. */
static volatile sig_atomic_t is_interrupted, is_reading;

static void note_interrupt(int number) {
    (void)number;
    is_interrupted = true;
    if (is_reading)
        cut_off_input(STDIN_FILENO);
}

static bool must_leave(void) {
    return ending_signal() || output_is_lost();
}

static bool take_turn(void *context, Activity activity, int delay_ms) {
    Prompt *prompt = context;
    progress_line_update(&prompt->progress, prompt->loop.debugger, activity);

    /* The command prints its answer with no turn first.  So the erasing waits in the buffer of
     * standard output, and reaches the terminal just ahead of whatever is printed next. */
    progress_line_erase(&prompt->progress);
    sleep_ms(delay_ms);
    look_for_reader(&prompt->next_look);
    return !is_interrupted && !must_leave();
}

/* ---- Editing ---- */

static const char *text_of_prompt(const Prompt *prompt) {
    return console_open_block_count(prompt->loop.console) > 0 ? "     > " : "(hawk) ";
}

static const char *give_prompt(EditLine *editor) {
    Prompt *prompt;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return text_of_prompt(prompt);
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
    settle_terminal_type();
    prompt->editor = must_have(el_init("hawk", stdin, stdout, stderr));

    HistEvent event;
    prompt->history = must_have(history_init());
    history(prompt->history, &event, H_SETSIZE, HISTORY_LINES);
    history(prompt->history, &event, H_SETUNIQUE, 1);

    EditLine *editor = prompt->editor;
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_PROMPT, give_prompt);
    el_set(editor, EL_HIST, history, prompt->history);
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_CLIENTDATA, prompt);
#ifdef EL_SAFEREAD
    el_set(editor, EL_SAFEREAD, 1); /* as Apple's always is, so that all systems behave alike */
#endif

    /* The narrow form of this call leaks its strings. */
    el_wset(editor, EL_ADDFN, L"complete", L"Complete a command or a symbol", complete);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_source(editor, NULL);
}

/* ---- Reading a line; the caller frees it, and it is null at the end of the input ---- */

static char *read_edited_line(Prompt *prompt) {
    /* Left to itself, libedit shows the prompt first.  A key in between would be echoed twice, and
     * control-D would be lost. */
    el_set(prompt->editor, EL_PREP_TERM, 1);

    int length;
    const char *typed = el_gets(prompt->editor, &length);
    if (!typed || length <= 0)
        return NULL;
    return copy_text(typed);
}

/* Through a pipe, as to `tee`, the prompt must go the same way as the answers or it would overtake
 * them.  In a file nobody would see it. */
static FILE *stream_for_prompt(const Prompt *prompt) {
    if (prompt->editor || is_pipe(stdout))
        return stdout;
    return stderr;
}

static char *read_plain_line(const Prompt *prompt) {
    FILE *stream = stream_for_prompt(prompt);
    fflush(stdout);
    fputs(text_of_prompt(prompt), stream);
    fflush(stream);
    if (must_leave())
        return NULL;

    char *line = NULL;
    size_t capacity = 0;
    if (getline(&line, &capacity, stdin) > 0)
        return line;

    free(line);
    return NULL;
}

static char *read_line(Prompt *prompt) {
    is_interrupted = false;
    is_reading = true;
    char *line;
    if (prompt->editor)
        line = read_edited_line(prompt);
    else
        line = read_plain_line(prompt);
    is_reading = false;

    if (is_interrupted) {
        dup2(prompt->keyboard, STDIN_FILENO);
        clearerr(stdin);
    }
    if (line)
        line[strcspn(line, "\n")] = '\0';
    return line;
}

/* ---- Commands ---- */

static ConsoleResult execute(Prompt *prompt, const char *line) {
    prompt->progress = progress_line_start(stdout);
    prompt->next_look = 0;
    console_begin(prompt->loop.console, line);
    run_job(&prompt->loop);
    fflush(stdout);

    ConsoleResult result = console_result(prompt->loop.console);
    prompt->is_done = result.wants_quit;
    return result;
}

static void execute_new_line(Prompt *prompt, const char *line) {
    HistEvent event;
    if (prompt->editor)
        history(prompt->history, &event, H_ENTER, line);
    free(prompt->repeatable);
    prompt->repeatable = NULL;

    ConsoleResult result = execute(prompt, line);
    if (result.has_succeeded && result.is_repeatable)
        prompt->repeatable = copy_text(line);
}

static void take_line(Prompt *prompt) {
    char *line = read_line(prompt);
    if (!line) {
        fputc('\n', stream_for_prompt(prompt));
        prompt->is_done = !is_interrupted; /* then it is the end of input */
        if (console_open_block_count(prompt->loop.console) > 0)
            puts("The block had no `end`, and was not carried out.");
        console_drop_block(prompt->loop.console);
        return;
    }

    /* As in gdb, an empty line does a step again. */
    if (line[strspn(line, " \t")] != '\0')
        execute_new_line(prompt, line);
    else if (prompt->repeatable)
        execute(prompt, prompt->repeatable);
    free(line);
}

bool prompt_run(Debugger *debugger, Console *console, Pacer *pacer) {
    setlocale(LC_CTYPE, "");
    Prompt prompt = {.loop = {debugger, console, pacer, .take_turn = take_turn},
                     .keyboard = dup(STDIN_FILENO)};
    if (prompt.keyboard < 0)
        return false;

    prompt.loop.context = &prompt;
    if (isatty(STDOUT_FILENO))
        set_up_editor(&prompt);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESTART},
              NULL);
    debugger->stops_at_findings = true;

    if (machine_time(debugger->session->machine) == 0)
        fputs("Halted at address 0. ", stdout);
    puts("`continue` runs the program, and `help` lists the commands.");
    while (!prompt.is_done && !must_leave())
        take_line(&prompt);

    free(prompt.repeatable);
    dup2(prompt.keyboard, STDIN_FILENO); /* for libedit to restore the terminal */
    close(prompt.keyboard);
    if (prompt.editor) {
        history_end(prompt.history);
        el_end(prompt.editor);
    }
    return true;
}
