/* A page of text laid over the panel, wrapped to the terminal and scrolled by keys.
 *
 *     Overlay overlay = {0};                  closed; it is open while it has a text
 *     overlay_open(&overlay, "KEYS", text);
 *     overlay_draw(&overlay, top, highest);   after the panel, at each redraw
 *     overlay_scroll(&overlay, key);
 *     overlay_close(&overlay);
 */
#ifndef FRONT_TUI_OVERLAY_H
#define FRONT_TUI_OVERLAY_H

#include <stdbool.h>

typedef struct {
    char *title, *text;
    bool is_under_prompt; /* which keeps most keys for itself */
    unsigned first_line;
    unsigned line_count, shown_count; /* as last laid out */
} Overlay;

void overlay_open(Overlay *overlay, const char *title, const char *text);
void overlay_close(Overlay *overlay);

/* Returns false for a key that does not scroll. */
bool overlay_scroll(Overlay *overlay, int key);

/* It starts at `top` if it fits there, and otherwise as far up as `highest`. */
void overlay_draw(Overlay *overlay, unsigned top, unsigned highest);

#endif
