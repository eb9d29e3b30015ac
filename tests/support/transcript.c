#include "tests/support/transcript.h"

#include "tests/support/testing.h"

#include <string.h>

#define INDENT "    "
#define SHELL_PROMPT INDENT "$ "
#define DEBUGGER_PROMPT INDENT "(hawk) "

typedef struct {
    const char *folder, *next_folder; /* before and after the latest shell command */
    const char *command;              /* that command */
    const char *input, *output;       /* all that it has been given, and has printed */
} Replay;

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static int line_length(const char *text) {
    return (int)strcspn(text, "\n");
}

static const char *next_line(const char *text) {
    const char *end = text + line_length(text);
    return *end ? end + 1 : end;
}

static bool is_command(const char *line) {
    return starts_with(line, SHELL_PROMPT) || starts_with(line, DEBUGGER_PROMPT);
}

/* Empty lines count only if more output follows them. */
static const char *shown_output(const char *line) {
    const char *output = "";
    for (;; line = next_line(line)) {
        const char *gap = line;
        line += strspn(line, "\n");
        if (!starts_with(line, INDENT) || is_command(line))
            return output;
        const char *text = line + strlen(INDENT);
        output = text_of("%s%.*s%.*s\n", output, (int)(line - gap), gap, line_length(text), text);
    }
}

static bool lines_match(const char *shown, const char *printed) {
    if (starts_with(shown, "...\n"))
        return lines_match(next_line(shown), printed) ||
               (*printed && lines_match(shown, next_line(printed)));
    if (!*shown || !*printed)
        return !*shown && !*printed;
    int length = line_length(shown);
    return length == line_length(printed) && strncmp(shown, printed, (size_t)length) == 0 &&
           lines_match(next_line(shown), next_line(printed));
}

/* Returns what the command on this line prints.  A debugger's answer is what one more line of
 * input adds to its output, which needs no marker that might disturb it. */
static const char *run_line(Replay *replay, const char *line) {
    bool is_input = starts_with(line, DEBUGGER_PROMPT);
    const char *typed = line + strlen(is_input ? DEBUGGER_PROMPT : SHELL_PROMPT);
    typed = text_of("%.*s\n", line_length(typed), typed);
    if (is_input)
        replay->input = text_of("%s%s", replay->input, typed);
    else
        *replay = (Replay){replay->next_folder, NULL, typed, "", ""};

    write_text(".input", replay->input);
    Outcome outcome = shell("exec <.input; cd '%s' && { %s} 2>&1; printf %%s \"$PWD\" >&2",
                            replay->folder, replay->command);
    const char *before = replay->output;
    replay->next_folder = outcome.err;
    replay->output = outcome.out;
    return starts_with(outcome.out, before) ? outcome.out + strlen(before) : outcome.out;
}

const char *transcript_fault(const char *page) {
    Replay replay = {.next_folder = ".", .output = ""};
    int number = 1;
    for (const char *line = page; *line; line = next_line(line), number++) {
        if (!is_command(line))
            continue;
        if (!replay.command && !starts_with(line, SHELL_PROMPT))
            return text_of("line %d: no debugger has been started", number);
        const char *shown = shown_output(next_line(line)), *printed = run_line(&replay, line);
        if (!lines_match(shown, printed))
            return text_of("line %d shows:\n%sbut the command prints:\n%s", number, shown, printed);
    }
    return replay.command ? NULL : "there is no transcript";
}

void assert_page_is_true(const char *path) {
    assert_outcome(shell("mkdir build && cp -R \"$ROOT/programs\" ."), 0, "", "");
    const char *fault = transcript_fault(read_text(project_path(path)));
    if (fault) {
        fprintf(stderr, "--- %s: %s\n", path, fault); /* cmocka would cut a long message short */
        fail();
    }
}
