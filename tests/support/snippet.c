#include "tests/support/snippet.h"

#include <stdlib.h>
#include <string.h>

void write_snippet(const char *lines) {
    const char *prologue = read_text(project_path("tests/support/snippet.inc"));
    write_text("main.a", text_of("%s%s HALT\n", prologue, lines));
}

Outcome run_snippet(const char *options, const char *lines) {
    write_snippet(lines);
    return shell("hawk run --max-steps 50000000 %s main.a", options);
}

uint32_t printed_register(Outcome outcome, const char *name) {
    const char *label = text_of("\n%s=", name);
    assert_contains(outcome.out, label);

    const char *line = must_have(strstr(outcome.out, label));
    int base = strcmp(name, "steps") == 0 ? 10 : 16;
    return (uint32_t)strtoul(line + strlen(label), NULL, base);
}
