#include "program/linking.h"

#include "base/allocation.h"
#include "machine/loader.h"
#include "posix/files.h"
#include "program/debug_files.h"
#include "program/monitor.h"
#include "program/system_files.h"
#include "report/diagnostics.h"
#include "smal/object.h"

#include <stdlib.h>
#include <string.h>

#define MONITOR_NAME "monitor.a"
#define SPARROWHAWK_MARK "__FOR_SPARROWHAWK" /* a common block that sparrowhawk.h declares */

typedef struct {
    const LinkRequest *request;
    SourceFiles *sources;
    FILE *diagnostics;
    /* These have a place for each built-in file, so that they never move. */
    SmalResult *assemblies;
    SmalLinkInput *modules;
    size_t module_count;
    bool sparrowhawk;
} Linking;

static bool has_sparrowhawk_mark(const SmalLinkInput *input) {
    size_t size;
    char *text = must_have(smal_normalise(input->text, input->size, &size));
    bool is_marked = strstr(text, "\nIF\\DEF(R" SPARROWHAWK_MARK ")");
    free(text);
    return is_marked;
}

/* Short code runs on either machine, so one marked module is reason enough. */
static bool is_for_sparrowhawk(const LinkRequest *request) {
    for (size_t i = 0; i < request->input_count; i++)
        if (has_sparrowhawk_mark(&request->inputs[i]))
            return true;
    return request->sparrowhawk;
}

/* The system's sources choose their instructions by IF DEF(__SPARROWHAWK). */
static const SmalLinkInput *assemble_system_module(Linking *linking, const SystemFile *file) {
    SmalOptions options = {.files = source_files_callbacks(linking->sources),
                           .prelude = linking->sparrowhawk ? "__SPARROWHAWK = -1\n" : NULL,
                           .report = print_diagnostic,
                           .report_context = linking->diagnostics,
                           .want_table = true};
    options.files.read_path = NULL; /* no file of the user's may stand in for a header */
    SmalResult *result = &linking->assemblies[linking->module_count];
    if (!smal_assemble(file->path, file->text, file->size, &options, result)) {
        smal_result_free(result);
        return NULL;
    }
    SmalLinkInput *module = &linking->modules[linking->module_count++];
    *module = (SmalLinkInput){file->path, result->object.text, result->object.size, &result->table};
    return module;
}

static const SmalLinkInput *assemble_monitor(Linking *linking) {
    for (const SystemFile *file = system_files; file->name; file++)
        if (strcmp(file->name, MONITOR_NAME) == 0)
            return assemble_system_module(linking, file);
    print_error_in(linking->diagnostics, SYSTEM_FOLDER MONITOR_NAME, "this build has no monitor");
    return NULL;
}

static const SmalLinkInput *open_library(void *context, size_t *count) {
    Linking *linking = context;
    size_t first = linking->module_count;
    for (const SystemFile *file = system_files; file->name; file++)
        if (has_suffix(file->name, ".a") && strcmp(file->name, MONITOR_NAME) != 0)
            assemble_system_module(linking, file);
    *count = linking->module_count - first;
    return linking->modules + first;
}

static bool read_table(void *context, const char *path, const char *object, size_t size,
                       SmalDebugTable *table) {
    (void)context;
    return load_debug_file(path, table, object, size);
}

/* At the first whole word that is the name, unless that is in the comment. */
static void point_at(SmalPlace *place, const char *name) {
    for (size_t at = 0; at < place->text_size && place->text[at] != ';';) {
        size_t length = smal_object_word_length(place->text + at);
        if (length == strlen(name) && memcmp(place->text + at, name, length) == 0) {
            place->column = (uint32_t)at + 1;
            place->length = (uint32_t)length;
            return;
        }
        at += length ? length : 1;
    }
}

/* Returns the text that the place now points into, for the caller to free. */
static char *quote_source(SourceFiles *sources, SmalPlace *place, const char *symbol) {
    const char *bytes;
    size_t size;
    if (place->text || place->line == 0 || source_files_read(sources, place->file, &bytes, &size))
        return NULL;
    char *text = must_have(smal_normalise(bytes, size, &size));
    const char *line = text, *end = memchr(text, '\n', size);
    for (uint32_t number = 1; end && number < place->line; number++) {
        line = end + 1;
        end = memchr(line, '\n', size - (size_t)(line - text));
    }
    place->text = end ? line : NULL;
    place->text_size = end ? (size_t)(end - line) : 0;
    if (symbol)
        point_at(place, symbol);
    return text;
}

static void report(void *context, const SmalDiagnostic *original) {
    Linking *linking = context;
    SmalDiagnostic diagnostic = *original;
    size_t count = diagnostic.note_count;
    SmalNote *notes = allocate(count + 1, sizeof *notes);
    char **texts = allocate(count + 1, sizeof *texts);
    for (size_t i = 0; i < count; i++) {
        notes[i] = diagnostic.notes[i];
        texts[i] = quote_source(linking->sources, &notes[i].place, diagnostic.symbol);
    }
    texts[count] = quote_source(linking->sources, &diagnostic.place, diagnostic.symbol);
    if (diagnostic.problem == SMAL_LIMIT && diagnostic.symbol && linking->request->ram_advice)
        notes[diagnostic.note_count++].message = linking->request->ram_advice;
    diagnostic.notes = notes;
    print_diagnostic(linking->diagnostics, &diagnostic);
    for (size_t i = 0; i <= count; i++)
        free(texts[i]);
    free(texts);
    free(notes);
}

bool link_for_hawk(const LinkRequest *request, SourceFiles *sources, FILE *diagnostics,
                   SmalLinkResult *result) {
    *result = (SmalLinkResult){0};
    size_t capacity = 1;
    for (const SystemFile *file = system_files; file->name; file++)
        capacity++;
    Linking linking = {.request = request,
                       .sources = sources,
                       .diagnostics = diagnostics,
                       .sparrowhawk = is_for_sparrowhawk(request),
                       .assemblies = allocate(capacity, sizeof(SmalResult)),
                       .modules = allocate(capacity, sizeof(SmalLinkInput))};
    SmalLinkOptions options = {.inputs = request->inputs,
                               .input_count = request->input_count,
                               .monitor = request->no_monitor ? NULL : assemble_monitor(&linking),
                               .layout = {.code_start = MONITOR_END,
                                          .data_start = ROM_SIZE,
                                          .data_end = ROM_SIZE + request->ram_size,
                                          .free_name = "UNUSED",
                                          .limit_name = "UNAVAIL",
                                          .entry_name = "MAIN"},
                               .entry_is_optional = request->main_is_optional,
                               .want_map = request->want_map,
                               WARNING_FIELDS(request->warnings),
                               .files = source_files_callbacks(sources),
                               .open_library = open_library,
                               .read_table = read_table,
                               .report = report,
                               .context = &linking};
    bool linked = (request->no_monitor || options.monitor) && smal_link(&options, result);
    for (size_t i = 0; i < linking.module_count; i++)
        smal_result_free(&linking.assemblies[i]);
    free(linking.assemblies);
    free(linking.modules);
    return linked;
}
