/* What the parts of the terminal interface share. */
#ifndef TUI_PANEL_H
#define TUI_PANEL_H

#include "tui/tui.h"

/* The display starts below the panel, and leaves the terminal's last line empty. */
enum { PANEL_ROWS = 14, MEMORY_LINES = 8 };

typedef struct {
    Session *session;
    TuiOptions options;
    uint64_t max_steps;
    bool is_running, is_full_screen, is_done;
    Stop last_stop;

    uint32_t number; /* typed in hex, for the next key to use */
    uint32_t breakpoint;
    uint32_t window; /* where the memory window starts */
    bool shows_hex;
    unsigned help_line;
} Panel;

void panel_draw(const Panel *panel);
void panel_press(Panel *panel, int key); /* while halted */
void panel_set_breakpoint(Panel *panel, uint32_t address);

void memory_window_draw(const Panel *panel);
void memory_window_follow_pc(Panel *panel);

#endif
