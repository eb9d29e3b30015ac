#include "console/flow/script.h"

#include "console/commands.h"

#include <stdlib.h>
#include <string.h>

static ScriptLineKind kind_of_line(const char *text) {
    static CommandAction *const actions[] = {
        [SCRIPT_CALL] = command_call,     [SCRIPT_CASE] = command_case,
        [SCRIPT_SOURCE] = command_source, [SCRIPT_ELSE] = command_else,
        [SCRIPT_END] = command_end,       [SCRIPT_IF] = command_if,
        [SCRIPT_REPEAT] = command_repeat, [SCRIPT_WHILE] = command_while};

    Scanner line = scanner_on(text);
    const Command *command = read_command(&line);
    if (line.mistake) {
        scanner_forget_mistake(&line);
        return SCRIPT_UNKNOWN;
    }

    for (size_t kind = 0; command && kind < COUNT_OF(actions); kind++) {
        if (command->action == actions[kind])
            return (ScriptLineKind)kind;
    }
    return SCRIPT_PLAIN;
}

static void cut_into_lines(Script *script, size_t size) {
    char *next = script->text;
    while (next < script->text + size) {
        char *end = memchr(next, '\n', (size_t)(script->text + size - next));
        *end = '\0';
        APPEND(script->lines, script->line_count,
               (ScriptLine){next, kind_of_line(next), NO_LINE, .else_line = NO_LINE});
        next = end + 1;
    }
}

/* No block goes on past a `case`, so a missing `end` is blamed on the block that lacks it. */
static void match_blocks(Script *script) {
    size_t *open = allocate(script->line_count + 1, sizeof *open);
    size_t depth = 0;

    for (size_t i = 0; i < script->line_count; i++) {
        ScriptLine *line = &script->lines[i];
        ScriptLine *opener = depth > 0 ? &script->lines[open[depth - 1]] : NULL;
        bool may_have_else = opener && opener->kind == SCRIPT_IF && opener->else_line == NO_LINE;

        if (line->kind >= SCRIPT_IF) {
            open[depth++] = i;
        } else if (line->kind == SCRIPT_CASE) {
            depth = 0;
        } else if (line->kind == SCRIPT_ELSE && may_have_else) {
            opener->else_line = i;
            line->partner = open[depth - 1];
        } else if (line->kind == SCRIPT_END && opener) {
            opener->partner = i;
            line->partner = open[--depth];
        }
    }

    free(open);
}

Script script_of(const char *path, unsigned first_number, char *text, size_t size) {
    Script script = {.first_number = first_number};
    script.text = text;
    if (path)
        script.path = copy_text(path);

    cut_into_lines(&script, size);
    match_blocks(&script);
    return script;
}

void script_free(Script *script) {
    free(script->blocks);
    if (script->is_borrowed)
        return;

    free(script->path);
    free(script->text);
    free(script->lines);
}

bool check_partner(const ScriptLine *line, Scanner *scanner) {
    if (line->kind < SCRIPT_ELSE || line->partner != NO_LINE)
        return true;

    const char *place = scanner->line + strspn(scanner->line, " \t");
    if (line->kind == SCRIPT_ELSE)
        return scan_fail_at(scanner, place, "this `else` belongs to no `if`");
    if (line->kind == SCRIPT_END)
        return scan_fail_at(scanner, place, "this `end` belongs to no `repeat`, `while` or `if`");
    return scan_fail_at(scanner, place, "this block has no `end`");
}
