#include "tests/reference/screen.h"

#include "base/allocation.h"

#include <string.h>

char *cells_as_printed(const char *cells, int rows, int columns) {
    char *text = allocate((size_t)rows * ((size_t)columns + 1) + 1, 1);
    size_t length = 0, visible_length = 0;
    for (int row = 0; row < rows; row++, cells += columns) {
        size_t width = (size_t)columns;
        while (width > 0 && cells[width - 1] == ' ')
            width--;
        memcpy(text + length, cells, width);
        length += width;
        text[length++] = '\n';
        if (width > 0)
            visible_length = length;
    }
    text[visible_length] = '\0';
    return text;
}
