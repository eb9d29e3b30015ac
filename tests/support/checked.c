#include "tests/support/checked.h"

void write_checked_program(const char *source) {
    write_text("main.a",
               text_of("USE \"hawk.h\"\nUSE \"stdio.h\"\nUSE \"stdlib.h\"\nUSE \"string.h\"\n"
                       "USE \"exceptions.h\"\nINT MAIN\n%s",
                       source));
}

const char *assert_findings(const char *source, const char *options, int status) {
    write_checked_program(source);
    Outcome outcome = shell("hawk run -w --check main.a %s", options);
    assert_outcome(outcome, status, NULL, NULL);
    write_text("errors", outcome.err);
    const char *found =
        shell(
            "sed -n 's/^[^:]*:\\([0-9]*\\):.* error: .*\\[\\(.*\\)\\]$/\\1 \\2/p' errors | sort -n")
            .out;
    const char *marked = shell("grep -n '; <- ' main.a | sed 's/:.*; <- / /'").out;
    assert_outcome(((Outcome){status, found, outcome.err}), status, marked, NULL);
    return outcome.err;
}
