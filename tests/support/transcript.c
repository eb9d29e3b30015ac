/* A transcript is prose and exchanges, and an exchange is a command and the answer shown for it:
 *
 *     exchange = ( "$ " command { "> " more } | "(hawk) " input ) { answer }
 *
 * Each "$" command has a shell of its own.  For a line of input, the latest such command is run
 * afresh with all its input so far, and the answer is what the line adds to the output.  That needs
 * no marker between the lines, which might disturb the debugger. */
#include "tests/support/transcript.h"

#include "tests/support/lines.h"
#include "tests/support/testing.h"

#include <string.h>

#define INDENT "    "
#define SHELL_PROMPT INDENT "$ "
#define MORE_PROMPT INDENT "> "
#define DEBUGGER_PROMPT INDENT "(hawk) "

#define ERROR_PREFIX "2> "
#define STATUS_PREFIX "[status "

enum { SKIP_STATUS = 77 }; /* as in Automake and Meson */

typedef struct {
    bool is_input;
    const char *typed;              /* without prompts */
    const char *shown;              /* the answer, without its indent */
    const char *answer_start, *end; /* in the transcript */
} Exchange;

typedef struct {
    bool merges_streams;
    const char *folder, *next_folder; /* before and after the latest shell command */
    const char *command;              /* that command */
    const char *input;                /* all that it has been given */
    Outcome outcome;                  /* and all that it has printed */
} TranscriptShell;

static TranscriptShell new_shell(const char *folder, bool merges_streams) {
    return (TranscriptShell){merges_streams, folder, folder, "", "", {0, "", ""}};
}

static bool starts_exchange(const char *line) {
    return starts_with(line, SHELL_PROMPT) || starts_with(line, DEBUGGER_PROMPT);
}

/* Empty lines belong to an answer only if more of it follows them. */
static void read_answer(Exchange *exchange) {
    Capture shown;
    capture_start(&shown);
    exchange->end = exchange->answer_start;

    for (;;) {
        size_t empty_lines = strspn(exchange->end, "\n");
        const char *line = exchange->end + empty_lines;
        if (!starts_with(line, INDENT) || starts_exchange(line))
            break;

        fwrite(exchange->end, 1, empty_lines, shown.stream);
        fprintf(shown.stream, "%s\n", first_line(line + strlen(INDENT)));
        exchange->end = next_line(line);
    }
    exchange->shown = keep(capture_finish(&shown));
}

static Exchange read_exchange(const char *line) {
    Exchange exchange = {.is_input = starts_with(line, DEBUGGER_PROMPT)};
    const char *prompt = exchange.is_input ? DEBUGGER_PROMPT : SHELL_PROMPT;
    exchange.typed = text_of("%s\n", first_line(line + strlen(prompt)));
    line = next_line(line);

    while (!exchange.is_input && starts_with(line, MORE_PROMPT)) {
        const char *more = first_line(line + strlen(MORE_PROMPT));
        exchange.typed = text_of("%s%s\n", exchange.typed, more);
        line = next_line(line);
    }

    exchange.answer_start = line;
    read_answer(&exchange);
    return exchange;
}

static const char *added_to(const char *before, const char *after) {
    if (starts_with(after, before))
        return after + strlen(before);
    return after;
}

/* The two files that this keeps are in the working directory, which is not a case's folder. */
static Outcome run_exchange(TranscriptShell *runner, const Exchange *exchange) {
    if (exchange->is_input) {
        runner->input = text_of("%s%s", runner->input, exchange->typed);
    } else {
        runner->folder = runner->next_folder;
        runner->command = exchange->typed;
        runner->input = "";
        runner->outcome = (Outcome){0, "", ""};
    }

    write_text(".input", runner->input);
    write_text(".folder", runner->folder);
    Outcome before = runner->outcome;
    Outcome after = shell("exec <.input %s; _top=$PWD\n"
                          "IFS= read -r _folder <.folder; cd \"$_folder\" || exit\n"
                          "%s"
                          "_status=$?; printf %%s \"$PWD\" >\"$_top/.folder\"; exit $_status",
                          runner->merges_streams ? "2>&1" : "", runner->command);
    runner->outcome = after;
    runner->next_folder = read_text(".folder");

    return (Outcome){after.status, added_to(before.out, after.out),
                     added_to(before.err, after.err)};
}

static int line_number(const char *text, const char *line) {
    int number = 1;
    for (; text < line; text = next_line(text))
        number++;
    return number;
}

/* Returns NULL if there are exchanges, and the first is a shell command. */
static const char *opening_fault(const char *text) {
    for (const char *line = text; *line; line = next_line(line)) {
        if (starts_with(line, SHELL_PROMPT))
            return NULL;
        if (starts_with(line, DEBUGGER_PROMPT))
            return text_of("line %d: no debugger has been started", line_number(text, line));
    }
    return "there is no transcript";
}

/* ---- Pages of the manual */

const char *transcript_fault(const char *page) {
    const char *fault = opening_fault(page);
    if (fault)
        return fault;

    TranscriptShell runner = new_shell(".", true);
    for (const char *line = page; *line; line = next_line(line)) {
        if (!starts_exchange(line))
            continue;

        Exchange exchange = read_exchange(line);
        const char *printed = run_exchange(&runner, &exchange).out;
        if (!lines_match(exchange.shown, printed))
            return text_of("line %d shows:\n%sbut the command prints:\n%s", line_number(page, line),
                           exchange.shown, printed);
    }
    return NULL;
}

void assert_page_is_true(const char *path) {
    assert_outcome(shell("mkdir build && cp -R \"$ROOT/programs\" ."), 0, "", "");

    const char *fault = transcript_fault(read_text(project_path(path)));
    if (fault) {
        fprintf(stderr, "--- %s: %s\n", path, fault); /* cmocka would cut a long message short */
        fail();
    }
}

/* ---- Cases */

/* An answer as a case writes it.  The parts are compared one by one, so that a wildcard in one
 * cannot stand for another. */
typedef struct {
    const char *out, *err, *status;
} CaseAnswer;

static CaseAnswer split_answer(const char *shown) {
    CaseAnswer answer = {"", "", ""};
    for (; *shown; shown = next_line(shown)) {
        const char **part = &answer.out;
        if (starts_with(shown, ERROR_PREFIX))
            part = &answer.err;
        else if (starts_with(shown, STATUS_PREFIX))
            part = &answer.status;
        *part = text_of("%s%s\n", *part, first_line(shown));
    }
    return answer;
}

/* Marks the line ends that a reader could not see, or that an editor would trim. */
static const char *written_stream(const char *printed, const char *prefix) {
    Capture written;
    capture_start(&written);

    for (; *printed; printed = next_line(printed)) {
        const char *line = text_of("%s%s", prefix, first_line(printed));
        size_t length = strlen(line);
        bool is_last = *next_line(printed) == '\0';
        bool ends_in_blank = length > 0 && strchr(" \t\r", line[length - 1]);

        fputs(line, written.stream);
        if (!strchr(printed, '\n'))
            fputs("[no newline]", written.stream);
        else if (ends_in_blank || (length == 0 && is_last))
            fputs("[newline]", written.stream);
        fputc('\n', written.stream);
    }
    return keep(capture_finish(&written));
}

static CaseAnswer written_answer(Outcome outcome) {
    CaseAnswer answer = {written_stream(outcome.out, ""), written_stream(outcome.err, ERROR_PREFIX),
                         ""};
    if (outcome.status != 0)
        answer.status = text_of(STATUS_PREFIX "%d]\n", outcome.status);
    return answer;
}

static const char *without_prefix(const char *lines, const char *prefix) {
    const char *rest = "";
    for (; *lines; lines = next_line(lines))
        rest = text_of("%s%s\n", rest, first_line(lines + strlen(prefix)));
    return rest;
}

static bool part_matches(const char *shown, const char *printed, const char *prefix) {
    return lines_match(without_prefix(shown, prefix), without_prefix(printed, prefix));
}

/* The shown line that stands for a printed one, so that a correction keeps its wildcards. */
static const char *line_to_keep(const char *shown, const char *printed) {
    for (; *shown; shown = next_line(shown))
        if (first_lines_match(shown, printed))
            return first_line(shown);
    return first_line(printed);
}

static void write_part(FILE *out, const char *shown, const char *printed, const char *prefix) {
    bool is_right = part_matches(shown, printed, prefix);
    if (is_right)
        printed = shown;

    for (; *printed; printed = next_line(printed)) {
        const char *line = first_line(printed);
        if (!is_right)
            line = line_to_keep(shown, printed);
        if (*line)
            fprintf(out, INDENT "%s", line);
        fputc('\n', out);
    }
}

static void write_true_answer(FILE *out, const Exchange *exchange, Outcome outcome) {
    CaseAnswer shown = split_answer(exchange->shown);
    CaseAnswer printed = written_answer(outcome);
    bool is_right = part_matches(shown.out, printed.out, "") &&
                    part_matches(shown.err, printed.err, ERROR_PREFIX) &&
                    strcmp(shown.status, printed.status) == 0;
    if (is_right) {
        fwrite(exchange->answer_start, 1, (size_t)(exchange->end - exchange->answer_start), out);
        return;
    }

    write_part(out, shown.out, printed.out, "");
    write_part(out, shown.err, printed.err, ERROR_PREFIX);
    if (*printed.status)
        fprintf(out, INDENT "%s", printed.status);
}

/* A command with the wrong indent would otherwise pass for prose, and never be run. */
static const char *prose_fault(const char *text) {
    const char *line = text;
    while (*line) {
        if (starts_exchange(line)) {
            line = read_exchange(line).end;
            continue;
        }
        if (strchr(" \t$", *line) || starts_with(line, "(hawk)"))
            return text_of("line %d is not prose, a command or an answer", line_number(text, line));
        line = next_line(line);
    }
    return NULL;
}

CaseResult run_transcript_case(const char *text, const char *folder) {
    CaseResult result = {.fault = opening_fault(text)};
    if (!result.fault)
        result.fault = prose_fault(text);
    if (result.fault)
        return result;

    Capture corrected;
    FILE *out = capture_start(&corrected);
    TranscriptShell runner = new_shell(folder, false);
    const char *line = text;
    while (*line) {
        if (!starts_exchange(line)) {
            fwrite(line, 1, (size_t)(next_line(line) - line), out);
            line = next_line(line);
            continue;
        }

        Exchange exchange = read_exchange(line);
        Outcome outcome = run_exchange(&runner, &exchange);
        result.is_cut_short = outcome.status == SKIP_STATUS;
        if (result.is_cut_short)
            break;

        fwrite(line, 1, (size_t)(exchange.answer_start - line), out);
        write_true_answer(out, &exchange, outcome);
        line = exchange.end;
    }

    fputs(line, out);
    result.corrected = keep(capture_finish(&corrected));
    return result;
}
