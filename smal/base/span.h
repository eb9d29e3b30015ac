/* A stretch of text that belongs to someone else, and need not end with a zero byte. */
#ifndef SMAL_BASE_SPAN_H
#define SMAL_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *start, *end;
} Span;

static inline size_t span_size(Span span) {
    return (size_t)(span.end - span.start);
}

static inline Span span_of(const char *text) {
    return (Span){text, text + strlen(text)};
}

static inline bool span_is(Span span, const char *text) {
    return span_size(span) == strlen(text) && memcmp(span.start, text, strlen(text)) == 0;
}

#endif
