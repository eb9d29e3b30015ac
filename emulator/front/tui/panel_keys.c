/* What the keys do while the machine is halted. */
#include "front/tui/panel.h"

#include "debugger/motion.h"
#include "debugger/places.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

enum { MAX_REDRAW_CYCLES = 0x20000, FASTEST_LIMIT = 1000000 };

static const char help_page[] =
    "FORWARDS                               BACKWARDS\n"
    "  r  run; control-C halts                u  undo one step\n"
    "  s  step one instruction                U  back to a breakpoint or power-on\n"
    "  n  run to the next one, over a call    O  back to this call, or to the trap\n"
    "  o  step out of this routine\n"
    "  i  run once round a loop             LOOKING\n"
    "  w  run slower; W faster                t  memory as code or in hex\n"
    "                                       + -  move the memory window\n"
    "AFTER A NUMBER, TYPED IN HEX             v  the display alone, and back\n"
    "  p  run to that address                    (arrow keys scroll it)\n"
    "  m  show memory there\n"
    "  z  redraw once in that many cycles   OTHER KEYS\n"
    "                                         k  queue the next key for the program\n"
    "MARKS                                  < >  move the breakpoint\n"
    " ->  the PC                              ?  the next line of hints\n"
    "  *  a breakpoint                        q  quit\n"
    "\n"
    "COMMANDS follow a colon.  Tab completes, and the up arrow recalls.\n"
    "  :break LOOP if R3 == 0    :watch COUNT    :last-write R9    :print M[R2+4]\n"
    "  :reload assembles your edited sources again.  :help lists every command.\n";

static uint32_t take_number(Panel *panel) {
    uint32_t number = panel->number;
    panel->number = 0;
    return number;
}

static void run_to(Panel *panel, uint32_t address) {
    breakpoints_set_panel_address(panel->debugger, address);
    panel_run(panel);
}

static Stop step(Debugger *debugger) {
    debugger->runs_past_end = true;
    return debugger_step(debugger, 1);
}

static Stop step_back(Debugger *debugger) {
    return debugger_reverse_step(debugger, 1);
}

static uint32_t next_address(const Machine *machine) {
    uint32_t pc = machine->state.pc;
    return pc + disassemble(pc, machine_instruction_at(machine, pc).bits, STYLE_PANEL, NULL).length;
}

static void change_speed(Panel *panel, bool is_slower) {
    uint64_t *speed = &panel->debugger->setup.speed;
    if (is_slower)
        *speed = *speed == 0 ? FASTEST_LIMIT : (*speed + 9) / 10;
    else
        *speed = *speed >= FASTEST_LIMIT ? 0 : *speed * 10;
    panel->debugger->paced_until = 0;
    Phrase limit = phrase_of("Speed: %" PRIu64 " a second.  w is slower, W faster.", *speed);
    panel_say(panel, "SPEED", *speed ? limit.text : "Speed: no limit.");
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
        run_to(panel, present_pc(panel->debugger));
        break;
    case 'p':
        run_to(panel, take_number(panel) & ~1U);
        break;
    case 's':
    case 'u':
        panel_move(panel, key == 's' ? step : step_back);
        break;
    case 'o':
    case 'O':
        panel_move(panel, key == 'o' ? debugger_finish : run_reverse_finish);
        break;
    case 'U':
        panel_move(panel, debugger_reverse_continue);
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
    case '-':
        panel->window += key == '+' ? window_step : 0 - window_step;
        break;
    case 't':
        panel->shows_hex = !panel->shows_hex;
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

static void press_other_key(Panel *panel, int key) {
    uint32_t breakpoint = panel->debugger->breakpoints.panel_address;
    if (key == '>' || key == '<') {
        breakpoints_set_panel_address(panel->debugger,
                                      key == '>' ? breakpoint + 2 : breakpoint - 2);
    } else if (key == 'w' || key == 'W') {
        change_speed(panel, key == 'w');
    } else if (key == 'k') {
        panel->queues_next_key = true;
        panel_say(panel, "KEY", "Press the key to queue for the program.");
    } else if (key == ':') {
        editor_open(&panel->prompt);
    } else if (key == 'q') {
        panel->is_done = true;
    } else if (key >= PRESS_UNKNOWN) {
        display_scroll(panel, key);
    } else if (isxdigit(key)) {
        panel->number =
            panel->number << 4 | (uint32_t)(isdigit(key) ? key - '0' : tolower(key) - 'a' + 10);
    }
}

static void queue_key(Panel *panel, int key) {
    panel->queues_next_key = false;
    panel_clear_message(panel);
    if (key == CONTROL('C'))
        return;
    session_type(panel->debugger->session, panel->decoder.bytes, panel->decoder.count);
    panel_say(panel, "KEY",
              key > ' ' && key < 0x7F ? phrase_of("Queued '%c' for the program.", key).text
                                      : "Queued that key for the program.");
}

static void complete(Panel *panel) {
    char *line = copy_prefix(panel->prompt.text, panel->prompt.cursor);
    const char **words;
    size_t count;
    char *addition = debugger_complete(panel->debugger, line, &words, &count);
    editor_insert(&panel->prompt, addition);
    if (count > 1) {
        Capture list;
        capture_start(&list);
        for (size_t i = 0; i < count; i++)
            fprintf(list.stream, "%s ", words[i]);
        char *text = capture_finish(&list);
        overlay_open(&panel->overlay, "CHOICES", text);
        panel->overlay.is_under_prompt = true;
        free(text);
    }
    free(addition);
    free(words);
    free(line);
}

static void press_at_prompt(Panel *panel, int key) {
    LineEditor *prompt = &panel->prompt;
    panel_clear_message(panel);
    if (key == '\n') {
        const char *command = editor_accept(prompt);
        if (command)
            panel_execute(panel, command);
    } else if (key == PRESS_ESCAPE || key == CONTROL('C')) {
        editor_close(prompt);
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
    if (panel->prompt.text)
        return (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN) &&
               overlay_scroll(&panel->overlay, key);
    if (overlay_scroll(&panel->overlay, key) || key >= PRESS_UNKNOWN)
        return true;
    overlay_close(&panel->overlay);
    return key == 'q';
}

void panel_press(Panel *panel, int key) {
    if (panel->queues_next_key) {
        queue_key(panel, key);
    } else if (overlay_takes(panel, key)) {
        return;
    } else if (panel->prompt.text) {
        press_at_prompt(panel, key);
    } else {
        panel_clear_message(panel);
        if (!press_motion_key(panel, key) && !press_view_key(panel, key))
            press_other_key(panel, key);
    }
}
