/* What the last step, run or command changed: a picture of the machine from before it, to compare
 * with the present one.  A zeroed Picture shows no changes.
 *
 *     Picture before = picture_take(session, window);
 *     ... the machine runs ...
 *     bool is_highlighted = word_has_changed(&before, session->machine, address);
 *     picture_free(&before);
 */
#ifndef FRONT_TUI_CHANGES_H
#define FRONT_TUI_CHANGES_H

#include "history/session.h"

enum { MEMORY_LINES = 8, STACK_WORDS = 256 };

typedef struct {
    bool is_taken;
    uint64_t time, futures;
    MachineState state;
    uint32_t window, words[MEMORY_LINES];
    uint32_t stack, stack_words[STACK_WORDS];
    uint32_t rows, columns;
    char *cells;
} Picture;

/* Of memory it holds only the words from `window` on, and those around R2. */
Picture picture_take(const Session *session, uint32_t window);
void picture_free(Picture *picture);

/* Whether the session has neither moved nor been changed since. */
bool picture_is_current(const Picture *picture, const Session *session);

bool word_has_changed(const Picture *picture, const Machine *machine, uint32_t address);
bool stack_bytes_have_changed(const Picture *picture, const Machine *machine, uint32_t start,
                              uint32_t size);

/* Only after a single step: a run may have drawn everything. */
bool cell_has_changed(const Picture *picture, const Machine *machine, uint32_t row,
                      uint32_t column);

#endif
