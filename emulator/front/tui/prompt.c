#include "front/tui/prompt.h"

#include "base/terminal_text.h"
#include "posix/clock.h"

#include <histedit.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { HISTORY_LINES = 1000, MAX_LISTED = 100 };

static volatile sig_atomic_t is_interrupted;

static void note_interrupt(int number) {
    (void)number;
    is_interrupted = true;
}

static bool was_interrupted(void *context) {
    (void)context;
    return is_interrupted;
}

static bool attend(void *context, Stop why, int delay_ms) {
    sleep_ms(delay_ms);
    return why != STOP_IDLE && !was_interrupted(context);
}

static const char *prompt_text(EditLine *editor) {
    (void)editor;
    return "(hawk) ";
}

static void list_words(const char *const *words, size_t count) {
    for (size_t i = 0; i < count && i < MAX_LISTED; i++)
        print_safely(stdout, "%s%s", i ? "  " : "\n", words[i]);
    puts(count > MAX_LISTED ? "  ..." : "");
}

static unsigned char complete(EditLine *editor, int key) {
    (void)key;
    Debugger *debugger;
    el_get(editor, EL_CLIENTDATA, &debugger);
    const LineInfo *info = el_line(editor);
    char *line = copy_prefix(info->buffer, (size_t)(info->cursor - info->buffer));
    size_t count;
    const char **words;
    char *addition = debugger_complete(debugger, line, &words, &count);
    if (*addition)
        el_insertstr(editor, addition);
    else if (count > 0)
        list_words(words, count);
    unsigned char outcome = *addition ? CC_REFRESH : count > 0 ? CC_REDISPLAY : CC_REFRESH_BEEP;
    free(addition);
    free(words);
    free(line);
    return outcome;
}

/* As in gdb, an empty line does a step again. */
static void carry_out(Debugger *debugger, History *lines, const char *typed, char **last) {
    char *line = copy_prefix(typed, strcspn(typed, "\n"));
    HistEvent event;
    if (line[strspn(line, " \t")]) {
        history(lines, &event, H_ENTER, line);
        free(*last);
        *last =
            debugger_execute(debugger, line) && debugger->is_repeatable ? copy_text(line) : NULL;
    } else if (*last) {
        debugger_execute(debugger, *last);
    }
    free(line);
    fflush(stdout);
}

static void take_commands(Debugger *debugger, EditLine *editor, History *lines) {
    char *last = NULL;
    while (!debugger->wants_quit) {
        int length;
        is_interrupted = false;
        const char *typed = el_gets(editor, &length);
        if (typed && length > 0)
            carry_out(debugger, lines, typed, &last);
        else
            putchar('\n');
        debugger->wants_quit |= (!typed || length <= 0) && !is_interrupted;
    }
    free(last);
}

bool prompt_run(Debugger *debugger) {
    setlocale(LC_CTYPE, "");
    EditLine *editor = el_init("hawk", stdin, stdout, stderr);
    if (!editor)
        return false;
    History *lines = must_have(history_init());
    HistEvent event;
    history(lines, &event, H_SETSIZE, HISTORY_LINES);
    history(lines, &event, H_SETUNIQUE, 1);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_PROMPT, prompt_text);
    el_set(editor, EL_HIST, history, lines);
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_CLIENTDATA, debugger);
    /* The narrow form of this call leaks its strings. */
    el_wset(editor, EL_ADDFN, L"complete", L"Complete a command or a symbol", complete);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_source(editor, NULL);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, NULL);
    debugger->stops_at_findings = true;
    debugger->front_end = (FrontEnd){.attend = attend, .is_interrupted = was_interrupted};

    puts("Halted at address 0. `continue` runs the program, and `help` lists the commands.");
    take_commands(debugger, editor, lines);
    history_end(lines);
    el_end(editor);
    return true;
}
