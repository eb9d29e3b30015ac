#include "report/display_width.h"

#include "base/terminal_text.h"
#include "base/thread_locale.h"

#include <wchar.h>

static bool is_ascii(const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if ((unsigned char)text[i] >= 0x80)
            return false;
    }
    return true;
}

Measuring start_measuring(const char *text, size_t size) {
    Measuring measuring = {0};
    if (!is_ascii(text, size))
        measuring.unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (measuring.unicode)
        measuring.usual = use_locale(measuring.unicode);
    return measuring;
}

void finish_measuring(Measuring measuring) {
    if (!measuring.unicode)
        return;

    use_locale(measuring.usual);
    freelocale(measuring.unicode);
}

size_t column_after_character(uint32_t code, size_t column) {
    if (code == '\t')
        return column + SMAL_TAB_WIDTH - column % SMAL_TAB_WIDTH;
    if (code < 0x80)
        return column + 1;

    int width = wcwidth((wchar_t)code);
    if (width < 0)
        return column + 1;
    return column + (size_t)width;
}

size_t column_after_text(const char *text, size_t size, size_t column) {
    Measuring measuring = start_measuring(text, size);
    for (size_t at = 0; at < size;) {
        uint32_t code;
        size_t length = utf8_decode(text + at, size - at, &code);
        if (length == 0) {
            column++;
            at++;
            continue;
        }

        if (code != '\f')
            column = column_after_character(code, column);
        at += length;
    }

    finish_measuring(measuring);
    return column;
}
