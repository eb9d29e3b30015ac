#include "checks/findings.h"

#include "report/diagnostics.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NOTES = 2 };

const char *const check_names[] = {
#define X(id, name) name,
    CHECKS(X)
#undef X
};

unsigned check_named(const char *name, size_t length) {
    for (unsigned i = 0; i < CHECK_COUNT; i++)
        if (strlen(check_names[i]) == length && strncmp(check_names[i], name, length) == 0)
            return 1U << i;
    return 0;
}

void findings_truncate(Findings *findings, uint64_t time) {
    while (findings->count > 0 && findings->items[findings->count - 1].time > time) {
        Finding *finding = &findings->items[--findings->count];
        free(finding->cause.message);
        for (size_t i = 0; i < COUNT_OF(finding->notes); i++)
            free(finding->notes[i].message);
        free((CallFrame *)finding->backtrace.frames);
    }
    findings->printed_count = (size_t)lesser(findings->printed_count, findings->count);
}

void findings_free(Findings *findings) {
    findings_truncate(findings, 0);
    free(findings->items);
    *findings = (Findings){0};
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

/* Marks the statement: after any label, and before any comment. */
static void mark_statement(SmalPlace *place) {
    const char *text = place->text;
    size_t end = 0, start = 0;
    for (char quote = 0; end < place->text_size && (quote || text[end] != ';'); end++) {
        if (!quote && text[end] == ':')
            start = end + 1;
        if (quote ? text[end] == quote : text[end] == '"' || text[end] == '\'')
            quote = quote ? '\0' : text[end];
    }
    while (start < end && is_blank(text[start]))
        start++;
    while (end > start && is_blank(text[end - 1]))
        end--;
    place->column = (uint32_t)start + 1;
    place->length = (uint32_t)(end - start);
}

/* `name` is somewhere to keep the name of an address that has no line. */
static SmalPlace place_of(Debugger *debugger, uint32_t address, Phrase *name) {
    const SmalSpan *span = lookup_span(debugger->lookup, address);
    if (!span || span->line == 0) {
        *name = name_place(debugger, address);
        return (SmalPlace){.file = name->text};
    }
    SmalPlace place = {.file = debugger->program->table.files[span->file], .line = span->line};
    place.text = lookup_source_line(debugger->lookup, span->file, span->line, &place.text_size);
    if (place.text)
        mark_statement(&place);
    return place;
}

void print_remarks(Debugger *debugger, FILE *stream, Remark error, const Remark *notes,
                   size_t count) {
    Phrase names[MAX_NOTES + 1];
    SmalNote placed[MAX_NOTES];
    SmalDiagnostic diagnostic = {.severity = SMAL_ERROR,
                                 .message = error.message,
                                 .place = place_of(debugger, error.address, &names[MAX_NOTES]),
                                 .notes = placed};
    for (size_t i = 0; i < count && i < MAX_NOTES; i++)
        if (notes[i].message)
            placed[diagnostic.note_count++] =
                (SmalNote){notes[i].message, place_of(debugger, notes[i].address, &names[i])};
    print_diagnostic(stream, &diagnostic);
}

void print_findings(Debugger *debugger, FILE *stream, Findings *findings) {
    for (; findings->printed_count < findings->count; findings->printed_count++) {
        const Finding *finding = &findings->items[findings->printed_count];
        char *message = format_text("%s [%s]", finding->cause.message, check_names[finding->check]);
        print_remarks(debugger, stream, (Remark){finding->cause.address, message}, finding->notes,
                      COUNT_OF(finding->notes));
        print_backtrace(debugger, stream, &finding->backtrace, "    ", SHORT_BACKTRACE);
        free(message);
    }
    fflush(stream);
}
