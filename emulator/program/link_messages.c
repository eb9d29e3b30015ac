#include "program/link_messages.h"

#include "base/allocation.h"

#include <stdlib.h>
#include <string.h>

static size_t word_length(const char *text) {
    return strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
}

/* At the first whole word that is the name, unless that is in the comment. */
static void point_at(SmalPlace *place, const char *name) {
    size_t at = 0;
    while (at < place->text_size && place->text[at] != ';') {
        size_t length = word_length(place->text + at);
        if (length == strlen(name) && memcmp(place->text + at, name, length) == 0) {
            place->column = (uint32_t)at + 1;
            place->length = (uint32_t)length;
            return;
        }
        at += length > 0 ? length : 1;
    }
}

/* Every line of a normalised text has an end. */
static void find_line(SmalPlace *place, const char *text, size_t size) {
    const char *line = text;
    for (uint32_t number = 1; line < text + size; number++) {
        const char *end = memchr(line, '\n', size - (size_t)(line - text));
        if (number == place->line) {
            place->text = line;
            place->text_size = (size_t)(end - line);
            return;
        }
        line = end + 1;
    }
}

/* Returns the text that the place now points into, for the caller to free. */
static char *quote_source(SourceFiles *sources, SmalPlace *place, const char *symbol) {
    if (place->text || place->line == 0)
        return NULL;

    SourceText source = source_files_read(sources, place->file);
    if (source.failure)
        return NULL;

    size_t size;
    char *text = must_have(smal_normalise(source.text, source.size, &size));
    find_line(place, text, size);
    if (symbol && place->text)
        point_at(place, symbol);
    return text;
}

void report_with_quotes(SourceFiles *sources, const SmalDiagnostic *diagnostic,
                        const char *last_note) {
    SmalDiagnostic quoted = *diagnostic;
    size_t count = diagnostic->note_count;
    SmalNote *notes = allocate(count + 1, sizeof *notes);
    char **texts = allocate(count + 1, sizeof *texts);

    for (size_t i = 0; i < count; i++) {
        notes[i] = diagnostic->notes[i];
        texts[i] = quote_source(sources, &notes[i].place, diagnostic->symbol);
    }
    texts[count] = quote_source(sources, &quoted.place, diagnostic->symbol);

    quoted.notes = notes;
    if (last_note) {
        notes[count].message = last_note;
        quoted.note_count++;
    }
    host_report(sources->host, &quoted);

    for (size_t i = 0; i <= count; i++)
        free(texts[i]);
    free(texts);
    free(notes);
}
