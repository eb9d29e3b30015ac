#include "tests/support/snippet.h"

Outcome run_snippet(const char *options, const char *lines) {
    copy_from_tests("support/snippet.inc", "snippet.inc");
    write_text("main.a", text_of(" USE \"snippet.inc\"\n%s HALT\n", lines));
    return shell("hawk run --max-steps 50M %s main.a", options);
}
