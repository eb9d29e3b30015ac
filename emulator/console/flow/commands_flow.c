/* `repeat`, `while`, `if`, `else` and `end`.  Each only chooses the script's next line, so a loop
 * is resumed and cancelled like any other script.  The `end` of a `while` goes back to the `while`
 * itself, which finds its block already open. */
#include "console/operands.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <string.h>

/* A loop may run no steps, or restart the count of them, so the limit on steps cannot bound it. */
enum {
    MAX_PASSES = 1000000,
    MAX_STILL_PASSES = 100000, /* of a `while`, in which the program did not run */
    MAX_CHANGING_PASSES = 20000,
    MAX_BUILDS = 100,
    MAX_RESTARTED_STEPS = 500000000
};

static OpenBlock *innermost_block(Script *script) {
    return &script->blocks[script->block_count - 1];
}

static void enter_block(Script *script, uint64_t pass_count) {
    APPEND(script->blocks, script->block_count,
           (OpenBlock){script->present, .pass = 1, .pass_count = pass_count});
}

static void leave_block(Script *script) {
    script->next = script->lines[innermost_block(script)->line].partner + 1;
    script->block_count--;
}

void skip_block(Script *script) {
    const ScriptLine *line = &script->lines[script->present];
    if (script->block_count > 0 && innermost_block(script)->line == script->present)
        script->block_count--;

    if (line->partner != NO_LINE) {
        script->next = line->partner + 1;
        return;
    }
    while (script->next < script->line_count && script->lines[script->next].kind != SCRIPT_CASE)
        script->next++;
}

/* ---- The bounds on loops ---- */

/* Every change to the machine is kept in its history, so a pass that makes one costs far more. */
static void count_pass(LoopEffort *effort, const Debugger *debugger, bool is_while) {
    uint64_t changes = debugger->power_ons + debugger->breakpoints.last_number;
    if (debugger->session)
        changes += debugger->session->futures;

    if (effort->passes > 0) {
        effort->changing_passes += changes != effort->last_changes;
        effort->still_passes += is_while && debugger->steps_run == effort->last_steps_run;
        effort->steps += debugger->steps_run - effort->last_steps_run;
        effort->builds += debugger->builds - effort->last_builds;
    }

    effort->passes++;
    effort->last_changes = changes;
    effort->last_steps_run = debugger->steps_run;
    effort->last_builds = debugger->builds;
}

/* NULL if no bound has been passed. */
static const char *describe_excess(const LoopEffort *effort, uint64_t step_limit) {
    if (effort->passes > MAX_PASSES)
        return "gone round 1,000,000 times";
    if (effort->still_passes > MAX_STILL_PASSES)
        return "gone round 100,000 times without running the program";
    if (effort->changing_passes > MAX_CHANGING_PASSES)
        return "gone round 20,000 times with a call, a restart or another change to the machine";
    if (effort->builds > MAX_BUILDS)
        return "built the program 100 times";
    if (effort->steps > greater(step_limit, MAX_RESTARTED_STEPS))
        return "run over 500 million steps, across restarts";
    return NULL;
}

static bool may_go_round(Console *console, Scanner *line, bool is_while) {
    uint64_t step_limit = console->debugger->setup.max_steps;
    if (step_limit == FOREVER && !console->settings.is_grading)
        return true;

    count_pass(&console->case_notes.loops, console->debugger, is_while);
    const char *excess = describe_excess(&console->case_notes.loops, step_limit);
    if (!excess)
        return true;
    return scan_fail_at(line, line->line + strspn(line->line, " \t"),
                        "loops have %s, which is the limit", excess);
}

/* ---- The commands ---- */

/* repeat = count */
bool command_repeat(Console *console, Scanner *line) {
    if (!scan_peek(line))
        return scan_fail(line, "expected how many times to repeat");

    /* A plain number needs no machine, so the block may be the first to choose one. */
    uint64_t count;
    Scanner rest = *line;
    if (!read_number(&rest.at, 1000, &count) || scan_peek(&rest)) {
        if (!console_ensure_machine(console))
            return false;
        if (!read_last_count(console->debugger, line, &count))
            return false;
    }

    Script *script = console_script(console);
    enter_block(script, count);
    if (count == 0)
        leave_block(script);
    return true;
}

/* while = expression */
bool command_while(Console *console, Scanner *line) {
    Script *script = console_script(console);
    uint32_t condition;
    if (!read_last_value(console->debugger, line, &condition))
        return false;

    bool is_open = script->block_count > 0 && innermost_block(script)->line == script->present;
    if (!is_open)
        enter_block(script, 0);

    if (condition == 0)
        leave_block(script);
    else if (is_open)
        return may_go_round(console, line, true);
    return true;
}

/* if = expression */
bool command_if(Console *console, Scanner *line) {
    Script *script = console_script(console);
    uint32_t condition;
    if (!read_last_value(console->debugger, line, &condition))
        return false;

    enter_block(script, 1);
    if (condition != 0)
        return true;

    /* The `else` is carried out, for its mistakes, and knows by the pass that it is wanted. */
    const ScriptLine *opener = &script->lines[script->present];
    innermost_block(script)->pass = 0;
    script->next = opener->else_line != NO_LINE ? opener->else_line : opener->partner;
    return true;
}

bool read_else(Scanner *line) {
    const char *start = scan_next(line);
    if (scan_accept_word(line, "if"))
        return scan_fail_at(line, start, "put this `if` on a line of its own, with its own `end`");
    return scan_end(line);
}

bool command_else(Console *console, Scanner *line) {
    Script *script = console_script(console);
    bool is_right = read_else(line);
    if (!is_right || innermost_block(script)->pass > 0)
        script->next = script->lines[innermost_block(script)->line].partner;
    return is_right;
}

/* A loop in which something has failed does not go round again. */
bool command_end(Console *console, Scanner *line) {
    Script *script = console_script(console);
    OpenBlock *block = innermost_block(script);
    ScriptLineKind kind = script->lines[block->line].kind;

    bool is_right = scan_end(line);
    bool goes_on =
        kind == SCRIPT_WHILE || (kind == SCRIPT_REPEAT && block->pass < block->pass_count);
    if (is_right && goes_on && kind == SCRIPT_REPEAT && !block->has_failed)
        is_right = may_go_round(console, line, false);
    if (!is_right || !goes_on || block->has_failed) {
        leave_block(script);
        return is_right;
    }

    block->pass++;
    script->next = kind == SCRIPT_WHILE ? block->line : block->line + 1;
    return true;
}

void print_passes(const Console *console, FILE *stream) {
    for (size_t level = console->script_count; level-- > 0;) {
        const Script *script = &console->scripts[level];
        for (size_t i = script->block_count; i-- > 0;) {
            const OpenBlock *block = &script->blocks[i];
            if (script->lines[block->line].kind == SCRIPT_IF || !script->path)
                continue;
            print_safely(stream, "    in pass %" PRIu64 " of the loop at %s:%u\n", block->pass,
                         script->path, script_line_number(script, block->line));
        }
    }
}
