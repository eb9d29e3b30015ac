/* What `random(N)` gives.  A generator with a state would not do: a submission that went round a
 * `while` once more would change every later number.  So a number depends only on where it is
 * drawn, which is
 *
 *     the name of the case
 *     which line it is, counting only those of the case that may draw
 *     the pass of each loop around that line
 *     the same for each `source` that led there
 *
 * Other lines can be added to a spec, and cases moved, without changing any number. */
#include "console/commands.h"

#include <strings.h>

static bool starts_with_draw(const char *text) {
    if (strncasecmp(text, "random", sizeof "random" - 1) != 0)
        return false;

    Scanner rest = scanner_on(text + sizeof "random" - 1);
    return scan_peek(&rest) == '(';
}

/* A semicolon after a quote may be inside it, and so is not taken to start a comment. */
static bool may_draw(const ScriptLine *line) {
    if (line->kind == SCRIPT_SOURCE)
        return true;

    bool has_quote = false;
    for (const char *at = line->text; *at && (*at != ';' || has_quote); at++) {
        if (starts_with_draw(at))
            return true;
        has_quote |= *at == '\'' || *at == '"';
    }
    return false;
}

void number_draws(Script *script, uint64_t *count) {
    for (size_t i = 0; i < script->line_count; i++) {
        ScriptLine *line = &script->lines[i];
        line->draw = *count;
        line->may_draw = may_draw(line);
        if (line->kind == SCRIPT_CASE)
            *count = 0;
        else if (line->may_draw)
            (*count)++;
    }
}

uint64_t random_seed_of(const char *case_name) {
    uint64_t seed = 0;
    for (const char *at = case_name; *at; at++)
        seed = scramble(seed, (unsigned char)*at);
    return seed;
}

uint64_t present_random_key(const Console *console) {
    uint64_t key = console->case_notes.random_seed;
    for (size_t level = 0; level < console->script_count; level++) {
        const Script *script = &console->scripts[level];
        key = scramble(key, script->lines[script->present].draw);

        for (size_t i = 0; i < script->block_count; i++) {
            if (script->lines[script->blocks[i].line].kind != SCRIPT_IF)
                key = scramble(key, script->blocks[i].pass);
        }
    }
    return key;
}
