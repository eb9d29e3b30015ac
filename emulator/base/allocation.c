#include "base/allocation.h"

#include <stdlib.h>
#include <string.h>

void *must_have(void *memory) {
    if (!memory) {
        fputs("error: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

void *allocate(size_t count, size_t item_size) {
    return must_have(calloc(count ? count : 1, item_size));
}

void *make_room(void *items, size_t count, size_t item_size) {
    if (items && (count & (count - 1)))
        return items;
    return must_have(realloc(items, (count ? 2 * count : 1) * item_size));
}

char *copy_text(const char *text) {
    return must_have(strdup(text));
}

char *copy_prefix(const char *text, size_t length) {
    return must_have(strndup(text, length));
}

char *format_text_list(const char *format, va_list arguments) {
    Capture capture;
    vfprintf(capture_start(&capture), format, arguments);
    return capture_finish(&capture);
}

char *format_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_text_list(format, arguments);
    va_end(arguments);
    return text;
}

FILE *capture_start(Capture *capture) {
    capture->stream = must_have(open_memstream(&capture->text, &capture->size));
    return capture->stream;
}

char *capture_finish(Capture *capture) {
    return must_have(fclose(capture->stream) == 0 ? capture->text : NULL);
}
