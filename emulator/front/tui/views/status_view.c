/* The rows that say what the machine is doing, and which keys may be pressed. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"

#include <inttypes.h>
#include <string.h>

enum { HINT_COLUMN = 13 };

static const char waiting_words[] = "waiting for a key";

/* The first six are the original's, in its order. */
static const char *const hints[] = {
    "r(run) s(step) q(quit) ?(help)",
    "0-9/A-F(number) m(show memory there) +-(move it) h(all keys) ?",
    "t(switch memory between code and hex) ?(help)",
    "0-9/A-F(type a number) p(run to there) <>(move the breakpoint) ?",
    "n(run to the next instruction) i(run once round a loop) ?(help)",
    "0-9/A-F(type a number) z(redraw once in that many cycles) ?(help)",
    "g(go to MAIN) l(step a line) j(a line, over calls) LJ(back) ?",
    "Tab(source, stack, display) x(decimal, characters, hex) ?(help)",
    "u(step back) U(run backwards) o(step out) O(back to the call) ?",
    ":(command) k(queue a key) v(display alone) wW(slower, faster) ?",
};

static bool fits(unsigned column, const char *text) {
    return column + strlen(text) <= terminal_columns();
}

/* ---- The status row ---- */

/* Adds a key's hint to the row, unless it would be cut short. */
static unsigned offer(unsigned column, unsigned right_edge, const char *hint) {
    if (column + 1 + strlen(hint) > right_edge)
        return column;
    return paint(STATUS_ROW, column + 1, INK_PLAIN, "%s", hint);
}

static void draw_first_hint(const Panel *panel, unsigned right_edge) {
    const Debugger *debugger = panel->debugger;
    bool knows_lines = lookup_table(debugger->lookup)->span_count > 0;
    unsigned end = paint(STATUS_ROW, HINT_COLUMN, INK_PLAIN, "%s", hints[0]);

    if (main_line(debugger))
        end = offer(end, right_edge, "g(MAIN)");
    if (knows_lines) {
        end = offer(end, right_edge, "l(line)");
        end = offer(end, right_edge, "Tab(source,stack)");
    }

    if (right_edge > PANEL_COLUMNS) {
        end = offer(end, right_edge, "h(keys)");
        end = offer(end, right_edge, "u(back)");
        end = offer(end, right_edge, "o(out)");
        offer(end, right_edge, ":(command)");
    }
}

static void draw_running(const Panel *panel) {
    unsigned end = paint(STATUS_ROW, 3, INK_STRONG, "RUNNING");
    end = paint(STATUS_ROW, end, INK_PLAIN, "   control c - halt");
    if (panel->key_wait.is_waiting)
        end = paint(STATUS_ROW, end, INK_STRONG, "   %s", waiting_words);
    if (panel->pacer->speed)
        paint(STATUS_ROW, end, INK_QUIET, "   speed: %" PRIu64 " a second", panel->pacer->speed);
}

void status_draw(const Panel *panel, const Layout *layout) {
    if (panel->is_running) {
        draw_running(panel);
        return;
    }

    unsigned right_edge = terminal_columns();
    if (layout->source.top <= STATUS_ROW && layout->source.top + layout->source.rows > STATUS_ROW)
        right_edge = layout->source.left - 1;

    size_t line = panel->help_line % COUNT_OF(hints);
    paint(STATUS_ROW, 1, INK_STRONG, "**HALTED**");
    if (line == 0)
        draw_first_hint(panel, right_edge);
    else
        paint(STATUS_ROW, HINT_COLUMN, INK_PLAIN, "%s", hints[line]);
}

/* ---- The terminal's last row ---- */

static void draw_foot(const char *text, const char *short_text) {
    paint(terminal_rows() - 1, 1, INK_QUIET, "%s", fits(1, text) ? text : short_text);
}

/* Before a run, the size can still be changed at no cost.  After one, it may be what went wrong. */
static bool is_time_to_speak_of_size(const Panel *panel) {
    const Session *session = panel->debugger->session;
    return !panel->is_running && (session_time(session) == 0 || session_has_ended(session));
}

static void draw_display_size(const Panel *panel) {
    const MachineConfig *config = &panel_machine(panel)->config;
    DisplaySize usual = display_size_for_terminal(true);
    if (!display_is_panels_choice(panel))
        return;

    Phrase command = phrase_of(":display %ux%u", usual.rows, usual.columns);
    draw_foot(phrase_of("The display is %ux%u here. For the size that `hawk run` has, type %s",
                        config->rows, config->columns, command.text)
                  .text,
              phrase_of("For `hawk run`'s size: %s", command.text).text);
}

void foot_draw(const Panel *panel, const Layout *layout) {
    bool is_halted = !panel->is_running;
    if (is_halted && layout->focus == FOCUS_SOURCE)
        draw_foot("Up,Down(choose a line) Space(breakpoint) Left,Right(other files) Tab(stack)",
                  "arrows(choose) Space(break) Tab(stack)");
    else if (is_halted && layout->focus == FOCUS_STACK)
        draw_foot("Up,Down(scroll the stack) Tab(display)", "arrows(scroll) Tab(display)");
    else if (layout->focus == FOCUS_DISPLAY && !display_is_whole(panel, layout->display))
        display_draw_position(panel, layout->display);
    else if (is_time_to_speak_of_size(panel))
        draw_display_size(panel);
}

/* ---- The bar under the display, when that is shown alone ---- */

static void draw_bar(const char *text) {
    paint_fill(terminal_rows() - 1, 0, terminal_columns(), INK_BAR, ' ');
    paint(terminal_rows() - 1, 1, INK_BAR, "%s", text);
}

static Phrase describe_hidden_display(const Panel *panel) {
    const MachineConfig *config = &panel_machine(panel)->config;
    return phrase_of("control-C halts; the display needs a terminal of %ux%u", config->rows + 1,
                     config->columns);
}

void bar_draw(const Panel *panel, const Layout *layout) {
    if (!panel->is_running) {
        draw_bar("HALTED   r(run) s(step) u(back) v(front panel) arrows(scroll)");
        return;
    }

    Phrase advice = phrase_of("control-C opens the front panel; then q quits");
    if (!display_is_whole(panel, layout->display))
        advice = describe_hidden_display(panel);

    Phrase text = phrase_of("RUNNING   %s", advice.text);
    if (panel->key_wait.is_waiting) {
        text = phrase_of("%s   (%s)", text.text, waiting_words);
        if (!fits(1, text.text))
            text = phrase_of("%s; %s", waiting_words, advice.text);
    }
    draw_bar(text.text);
}

/* ---- During a replay ---- */

/* The machine is somewhere in its past, so the rest of the screen is left as it was. */
void panel_draw_replay(const Panel *panel, Activity activity) {
    const char *what = "REPLAYING WITH THE CHECKS ON";
    if (activity == ACTIVITY_SEARCHING)
        what = "SEARCHING BACKWARDS";

    Phrase progress = describe_replay_progress(panel->debugger);
    const char *key = panel->is_cancelled ? "halting" : "control c - halt";
    Phrase status = phrase_of("%s   %s   %s", what, key, progress.text);
    if (!fits(3, status.text))
        status = phrase_of("%s   %s", key, progress.text);

    if (panel->is_full_screen || terminal_is_tiny()) {
        draw_bar(status.text);
    } else {
        paint_fill(STATUS_ROW, 0, terminal_columns(), INK_PLAIN, ' ');
        paint(STATUS_ROW, 3, INK_STRONG, "%s", status.text);
    }
    paint_end();
}
