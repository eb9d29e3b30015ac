/* What the keys do while the machine is halted. */
#include "front/tui/panel.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

enum { MAX_REDRAW_CYCLES = 0x20000, FASTEST_LIMIT = 1000000 };

static const char help_page[] =
    "BY SOURCE LINE                         LOOKING\n"
    "  g  go to MAIN                        Tab  the source, the stack, the display\n"
    "  l  step a line; L goes back               (arrow keys scroll each)\n"
    "  j  a line, over calls; J goes back     x  registers: decimal, characters, hex\n"
    "  Space  a breakpoint, in the source     t  memory as code or in hex\n"
    "                                       + -  move the memory window\n"
    "FORWARDS                                 v  the display alone, and back\n"
    "  r  run; control-C halts\n"
    "  s  step one instruction              BACKWARDS\n"
    "  n  run to the next one, over a call    u  undo one step\n"
    "  o  step out of this routine            U  back to a breakpoint or power-on\n"
    "  i  run once round a loop               O  back to this call, or to the trap\n"
    "  w  run slower; W faster\n"
    "                                       OTHER KEYS\n"
    "AFTER A NUMBER, TYPED IN HEX             k  queue the next key for the program\n"
    "  p  run to that address               < >  move the breakpoint\n"
    "  m  show memory there                   ?  the next line of hints\n"
    "  z  redraw once in that many cycles     q  quit\n"
    "\n"
    "-> marks the PC and * a breakpoint.  COMMANDS follow a colon; Tab completes.\n"
    "  :break LOOP if R3 == 0    :watch COUNT    :last-write R9    :print M[R2+4]\n"
    "  :reload assembles your edited sources again.  :help lists every command.\n";

static uint32_t take_number(Panel *panel) {
    uint32_t number = panel->number;
    panel->number = 0;
    return number;
}

static void run_to(Panel *panel, uint32_t address) {
    debugger_set_panel_breakpoint(panel->debugger, address);
    panel_run(panel);
}

static uint32_t next_address(const Machine *machine) {
    uint32_t pc = machine->state.pc;
    return pc + disassemble(pc, machine_instruction_at(machine, pc).bits, STYLE_PANEL, NULL).length;
}

static uint64_t slower(uint64_t speed) {
    return speed == 0 ? FASTEST_LIMIT : (speed + 9) / 10;
}

static uint64_t faster(uint64_t speed) {
    return speed >= FASTEST_LIMIT ? 0 : speed * 10;
}

static void set_speed(Panel *panel, uint64_t speed) {
    *panel->pacer = (Pacer){.speed = speed};
    if (speed == 0)
        panel_say(panel, "SPEED", "Speed: no limit.");
    else
        panel_say(panel, "SPEED",
                  phrase_of("Speed: %" PRIu64 " a second.  w is slower, W faster.", speed).text);
}

static bool press_motion_key(Panel *panel, int key) {
    switch (key) {
    case 'r':
        panel->is_full_screen |= panel->options.runs_at_once;
        panel_run(panel);
        break;
    case 'n':
        run_to(panel, next_address(panel_machine(panel)));
        break;
    case 'i':
        run_to(panel, session_pc(panel->debugger->session));
        break;
    case 'p':
        run_to(panel, take_number(panel) & ~1U);
        break;
    case 's':
        panel_move(panel, MOTION_STEP);
        break;
    case 'g':
        panel_move(panel, MOTION_START);
        break;
    case 'l':
        panel_move(panel, MOTION_STEP_LINE);
        break;
    case 'L':
        panel_move(panel, MOTION_REVERSE_STEP_LINE);
        break;
    case 'j':
        panel_move(panel, MOTION_NEXT);
        break;
    case 'J':
        panel_move(panel, MOTION_REVERSE_NEXT);
        break;
    case 'u':
        panel_move(panel, MOTION_REVERSE_STEP);
        break;
    case 'o':
        panel_move(panel, MOTION_FINISH);
        break;
    case 'O':
        panel_move(panel, MOTION_REVERSE_FINISH);
        break;
    case 'U':
        panel_move(panel, MOTION_REVERSE_CONTINUE);
        break;
    default:
        return false;
    }
    return true;
}

static bool press_view_key(Panel *panel, int key) {
    uint32_t window_step = panel->shows_hex ? 16 : 8;
    switch (key) {
    case 'm':
        panel->window = take_number(panel);
        break;
    case '+':
        panel->window += window_step;
        break;
    case '-':
        panel->window -= window_step;
        break;
    case 't':
        panel->shows_hex = !panel->shows_hex;
        break;
    case 'x':
        panel->register_style = (panel->register_style + 1) % REGISTER_STYLE_COUNT;
        break;
    case '\t':
        panel->focus = (panel->focus + 1) % FOCUS_COUNT;
        panel->is_full_screen = false;
        break;
    case 'v':
        panel->is_full_screen = !panel->is_full_screen;
        break;
    case 'z':
        if (panel->number > 0 && panel->number <= MAX_REDRAW_CYCLES)
            panel->options.redraw_cycles = take_number(panel);
        break;
    case '?':
        panel->help_line++;
        break;
    case 'h':
        overlay_open(&panel->overlay, "KEYS", help_page);
        break;
    default:
        return false;
    }
    return true;
}

static uint32_t value_of_hex_digit(int key) {
    if (isdigit(key))
        return (uint32_t)(key - '0');
    return (uint32_t)(tolower(key) - 'a' + 10);
}

/* A display that is all there has no use for the arrows, so a source pane beside it gets them. */
static void press_in_pane(Panel *panel, int key) {
    Layout layout = choose_layout(panel);
    bool is_spare = layout.focus == FOCUS_DISPLAY && display_is_whole(panel, layout.display);

    if (layout.source.rows > 1 && (layout.focus == FOCUS_SOURCE || is_spare))
        source_press(panel, key, layout.source);
    else if (layout.focus != FOCUS_STACK)
        display_scroll(panel, key);
    else if (!terminal_is_tiny())
        stack_scroll(panel, key, layout.stack);
}

static void press_other_key(Panel *panel, int key) {
    uint32_t breakpoint = panel->debugger->breakpoints.panel_address;
    if (key == '>') {
        debugger_set_panel_breakpoint(panel->debugger, breakpoint + 2);
    } else if (key == '<') {
        debugger_set_panel_breakpoint(panel->debugger, breakpoint - 2);
    } else if (key == 'w') {
        set_speed(panel, slower(panel->pacer->speed));
    } else if (key == 'W') {
        set_speed(panel, faster(panel->pacer->speed));
    } else if (key == 'k') {
        panel->queues_next_key = true;
        panel_say(panel, "KEY", "Press the key to queue for the program.");
    } else if (key == ':') {
        editor_open(&panel->prompt);
    } else if (key == 'q') {
        panel->is_done = true;
    } else if (key == ' ' || key >= PRESS_UP) {
        press_in_pane(panel, key);
    } else if (isxdigit(key)) {
        panel->number = panel->number << 4 | value_of_hex_digit(key);
    }
}

static void queue_key(Panel *panel, int key) {
    panel->queues_next_key = false;
    panel_clear_message(panel);
    if (key == CONTROL('C'))
        return;

    session_type(panel->debugger->session, panel->decoder.bytes, panel->decoder.count);
    if (key > ' ' && key < 0x7F)
        panel_say(panel, "KEY", phrase_of("Queued '%c' for the program.", key).text);
    else
        panel_say(panel, "KEY", "Queued that key for the program.");
}

static void show_choices(Panel *panel, const Completion *completion) {
    Capture list;
    capture_start(&list);
    for (size_t i = 0; i < completion->count; i++)
        fprintf(list.stream, "%s ", completion->words[i]);

    char *text = capture_finish(&list);
    overlay_open(&panel->overlay, "CHOICES", text);
    panel->overlay.is_under_prompt = true;
    free(text);
}

static void complete(Panel *panel) {
    char *line = copy_prefix(panel->prompt.text, panel->prompt.cursor);
    Completion completion = console_complete(panel->console, line);
    free(line);

    editor_insert(&panel->prompt, completion.addition);
    if (completion.count > 1)
        show_choices(panel, &completion);

    free(completion.addition);
    free(completion.words);
}

/* The prompt stays open until a block has its `end`. */
static void accept_line(Panel *panel) {
    const char *command = editor_accept(&panel->prompt);
    if (command)
        panel_execute(panel, command);
    if (console_open_block_count(panel->console) > 0)
        editor_open(&panel->prompt);
}

static void press_at_prompt(Panel *panel, int key) {
    LineEditor *prompt = &panel->prompt;
    panel_clear_message(panel);
    if (key == '\n') {
        accept_line(panel);
    } else if (key == PRESS_ESCAPE || key == CONTROL('C')) {
        editor_close(prompt);
        console_drop_block(panel->console);
    } else if (key == '\t') {
        complete(panel);
    } else if ((key >= ' ' && key < 0x7F) || key == PRESS_CHARACTER) {
        editor_insert(prompt, panel->decoder.bytes);
    } else {
        editor_press(prompt, key);
    }
}

/* A key that means nothing to an overlay closes it, and then does what it always does. */
static bool overlay_takes(Panel *panel, int key) {
    if (!panel->overlay.text)
        return false;

    if (panel->prompt.text) {
        if (key != PRESS_PAGE_UP && key != PRESS_PAGE_DOWN)
            return false;
        return overlay_scroll(&panel->overlay, key);
    }

    bool has_scrolled = overlay_scroll(&panel->overlay, key);
    if (has_scrolled || key >= PRESS_UNKNOWN)
        return true;

    overlay_close(&panel->overlay);
    return key == 'q';
}

void panel_press(Panel *panel, int key) {
    if (panel->queues_next_key) {
        queue_key(panel, key);
        return;
    }
    if (overlay_takes(panel, key))
        return;
    if (panel->prompt.text) {
        press_at_prompt(panel, key);
        return;
    }

    panel_clear_message(panel);
    if (press_motion_key(panel, key))
        return;
    if (press_view_key(panel, key))
        return;
    press_other_key(panel, key);
}
