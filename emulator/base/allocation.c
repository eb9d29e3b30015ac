#include "base/allocation.h"

#include <stdlib.h>
#include <string.h>

void exit_for_lack_of_memory(void) {
    fputs("error: out of memory\n", stderr);
    exit(1);
}

void *must_have(void *memory) {
    if (!memory)
        exit_for_lack_of_memory();
    return memory;
}

void *allocate(size_t count, size_t item_size) {
    if (count == 0)
        count = 1; /* so that null can only mean failure */
    return must_have(calloc(count, item_size));
}

void *make_room(void *items, size_t count, size_t item_size) {
    bool is_full = (count & (count - 1)) == 0;
    if (items && !is_full)
        return items;

    size_t capacity = count > 0 ? 2 * count : 1;
    return must_have(realloc(items, capacity * item_size));
}

char *copy_text(const char *text) {
    return must_have(strdup(text));
}

char *copy_prefix(const char *text, size_t length) {
    return must_have(strndup(text, length));
}

char *format_text_list(const char *format, va_list arguments) {
    /* Most texts are short, and a stream costs many times what they do. */
    char short_text[256];
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(short_text, sizeof short_text, format, copy);
    va_end(copy);
    if (length >= 0 && (size_t)length < sizeof short_text)
        return memcpy(allocate((size_t)length + 1, 1), short_text, (size_t)length);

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
    if (fclose(capture->stream) != 0)
        exit_for_lack_of_memory();
    return must_have(capture->text);
}
