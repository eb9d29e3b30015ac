/* The columns that a source's text takes in a terminal or an editor.  They count from 0.
 *
 *     Measuring measuring = start_measuring(text, size);
 *     ... column = column_after_character(code, column), for characters of that text ...
 *     finish_measuring(measuring);
 *
 * Sources are UTF-8 whatever the user's locale is, so between those two calls the thread has a
 * locale that knows the characters of Unicode. */
#ifndef REPORT_DISPLAY_WIDTH_H
#define REPORT_DISPLAY_WIDTH_H

#include "smal/line.h"

#include <locale.h>
#include <stdint.h>

typedef struct {
    locale_t unicode; /* null if the text is all ASCII */
    locale_t usual;
} Measuring;

Measuring start_measuring(const char *text, size_t size);
void finish_measuring(Measuring measuring);

/* A control character other than a tab takes one column, as does one that the locale lacks. */
size_t column_after_character(uint32_t code, size_t column);

/* Measures a whole text that starts at `column`, as an editor would show it: a form feed takes no
 * column, and a byte that is not UTF-8 takes one. */
size_t column_after_text(const char *text, size_t size, size_t column);

#endif
