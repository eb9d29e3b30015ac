/* `expect style`, which judges the program's own sources as `hawk style` does. */
#include "console/expecting/expectation.h"

#include "base/numbers.h"
#include "language/style.h"
#include "report/diagnostics.h"

#include <stdlib.h>
#include <string.h>

/* More would crowd out the rest of a student's feedback. */
enum { MAX_SHOWN_FINDINGS = 20 };

/* ---- Reading ---- */

/* The comma before a message is not part of the list. */
static bool accept_list_comma(Scanner *line) {
    Scanner rest = *line;
    if (!scan_accept(&rest, ",") || scan_peek(&rest) == '"')
        return false;

    *line = rest;
    return true;
}

/* style = [ "except" rule { "," rule } ] */
void read_style(Scanner *line, Expectation *expectation) {
    expectation->kind = EXPECT_STYLE;
    if (!scan_accept_word(line, "except")) {
        if (scan_name_length(line) > 0)
            scan_fail(line, "expected except, and then the rules to leave out");
        return;
    }

    do {
        const char *start = scan_next(line);
        line->at += strcspn(start, ",;\" \t\r");

        char *name = copy_prefix(start, (size_t)(line->at - start));
        char *problem = style_read_rules(name, &expectation->rules_left_out);
        if (problem)
            scan_fail_at(line, start, "%s", *name ? problem : "expected the name of a rule");
        free(problem);
        free(name);
    } while (!line->mistake && accept_list_comma(line));
}

void add_names_in(Scanner line, TextSet *names) {
    while (scan_peek(&line) != '\0' && !line.mistake) {
        size_t length = scan_name_length(&line);
        if (scan_peek(&line) == '"') {
            free(scan_string(&line, "a text", &length));
        } else if (length == 0) {
            line.at++;
        } else {
            text_set_add(names, line.at, length);
            line.at += length;
        }
    }
    scanner_forget_mistake(&line);
}

/* ---- Trying ---- */

/* The build has given any notes already. */
static void print_if_error(void *stream, const SmalDiagnostic *diagnostic) {
    if (diagnostic->severity == SMAL_ERROR)
        print_diagnostic((Output){.stream = stream}, diagnostic);
}

static void print_some_findings(Output output, const StyleFindings *findings) {
    StyleFindings shown = *findings;
    shown.count = (size_t)lesser(findings->count, MAX_SHOWN_FINDINGS);
    print_style_findings(output, &shown);

    if (shown.count < findings->count)
        fprintf(output.stream, "    and %zu more, which hawk style shows\n",
                findings->count - shown.count);
}

/* What has not been judged in full has not been shown to be in good style. */
bool try_style(const Trial *trial) {
    const Console *console = trial->console;
    Capture errors;
    Host host = console->debugger->host;
    host.reporter = (Reporter){print_if_error, capture_start(&errors)};

    StyleFindings findings = {.left_out = trial->expectation->rules_left_out,
                              .outside_names = console->spec_names};
    bool is_sound = style_check_program(&host, &console->debugger->setup.program, &findings);
    char *error_text = capture_finish(&errors);

    bool is_met = is_sound && findings.count == 0 && findings.notice_count == 0;
    if (findings.count > 0)
        fail_trial(trial, "expected good style, but there %s %zu finding%s",
                   findings.count == 1 ? "is" : "are", findings.count, plural(findings.count));
    else if (!is_met)
        fail_trial(trial, "expected good style, but not all of the program could be judged");

    if (!is_met) {
        fputs(error_text, console->settings.err.stream);
        print_some_findings(console->settings.err, &findings);
    }

    free(error_text);
    style_findings_free(&findings);
    return is_met;
}
