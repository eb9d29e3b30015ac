/* Allocation that cannot fail.  Running out of memory ends the process with status 1, which is the
 * one thing that the core does without asking its host. */
#ifndef BASE_ALLOCATION_H
#define BASE_ALLOCATION_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Appends to an array that has only a pointer and a count, both zero at first. */
#define APPEND(items, count, ...)                                                                  \
    do {                                                                                           \
        (items) = make_room((items), (count), sizeof(__typeof__(*(items))));                       \
        (items)[count] = (__VA_ARGS__);                                                            \
        (count)++;                                                                                 \
    } while (0)

_Noreturn void exit_for_lack_of_memory(void);

/* Returns its argument, or exits if that is null. */
void *must_have(void *memory) __attribute__((returns_nonnull));

/* Zeroed. */
void *allocate(size_t count, size_t item_size) __attribute__((returns_nonnull));

/* Makes room for one more item.  The capacity is the next power of two, so need not be stored. */
void *make_room(void *items, size_t count, size_t item_size) __attribute__((returns_nonnull));

char *copy_text(const char *text);
char *copy_prefix(const char *text, size_t length);
char *format_text(const char *format, ...) PRINTF_LIKE(1);
char *format_text_list(const char *format, va_list arguments);

/* Collects what is printed on `stream`.  It must not move between start and finish. */
typedef struct {
    FILE *stream;
    char *text;
    size_t size;
} Capture;

FILE *capture_start(Capture *capture);
char *capture_finish(Capture *capture); /* the caller frees the text */

#endif
