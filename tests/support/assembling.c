#include "tests/support/assembling.h"

#include "posix/posix_host.h"
#include "program/source_files.h"
#include "tests/support/testing.h"

#include <string.h>

typedef struct {
    Capture bytes, messages, notes;
} Record;

static void record_diagnostic(void *context, const SmalDiagnostic *diagnostic) {
    Record *record = context;
    FILE *out = record->messages.stream;
    fprintf(out, "%u:%u: %s", diagnostic->place.line, diagnostic->place.column,
            diagnostic->message);
    if (diagnostic->warning)
        fprintf(out, " [%s]", diagnostic->warning);
    fputc('\n', out);
    for (size_t i = 0; i < diagnostic->note_count; i++) {
        const SmalNote *note = &diagnostic->notes[i];
        fprintf(record->notes.stream, "%s:%u: %s\n", note->place.file, note->place.line,
                note->message);
    }
}

static void record_item(void *context, SmalValue address, SmalValue value, unsigned size,
                        const char *file, uint32_t line) {
    (void)address, (void)file, (void)line;
    for (unsigned i = 0; i < size; i++)
        fprintf(((Record *)context)->bytes.stream, " %02X", value.offset >> 8 * i & 0xFF);
}

static Assembly assemble_after(const char *prelude, const char *text) {
    Record record;
    capture_start(&record.bytes);
    capture_start(&record.messages);
    capture_start(&record.notes);

    Host host = posix_host();
    SourceFiles sources = {.host = &host};
    SmalOptions options = {.files = source_files_callbacks(&sources),
                           .prelude = prelude,
                           .report = record_diagnostic,
                           .report_context = &record,
                           .observer = {.stored = record_item, .context = &record}};
    SmalResult result;
    smal_assemble("main.a", text, strlen(text), &options, &result);

    const char *bytes = keep(capture_finish(&record.bytes));
    Assembly assembly = {.bytes = *bytes ? bytes + 1 : bytes,
                         .messages = keep(capture_finish(&record.messages)),
                         .notes = keep(capture_finish(&record.notes)),
                         .error_count = result.error_count};
    smal_result_free(&result);
    source_files_free(&sources);
    return assembly;
}

Assembly assemble_text(const char *text) {
    return assemble_after(NULL, text);
}

Assembly assemble_hawk(const char *text) {
    return assemble_after("USE 'hawk.h'", text);
}
