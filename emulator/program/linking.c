/* The monitor and the library are built in as source text.  The monitor is assembled for every
 * link that is not given a shared one.  The library is assembled only if the linker asks for it,
 * because some name is still undefined. */
#include "program/linking.h"

#include "base/paths.h"
#include "machine/loader.h"
#include "program/debug_files.h"
#include "program/link_messages.h"
#include "program/messages.h"
#include "program/monitor.h"
#include "program/system_files.h"

#include <stdlib.h>
#include <string.h>

#define MONITOR_NAME "monitor.a"
#define SPARROWHAWK_MARK "__FOR_SPARROWHAWK" /* a common block that sparrowhawk.h declares */

/* Each is empty if it could not be assembled. */
struct SharedMonitor {
    SmalResult for_hawk, for_sparrowhawk;
};

typedef struct {
    const LinkRequest *request;
    SourceFiles *sources;
    bool sparrowhawk;

    /* These have a place for each built-in file, so that they never move. */
    SmalResult *assemblies;
    SmalLinkInput *modules;
    size_t module_count;
} Linking;

static bool has_sparrowhawk_mark(const SmalLinkInput *input) {
    size_t size;
    char *text = must_have(smal_normalise(input->text, input->size, &size));
    bool is_marked = strstr(text, "\nIF\\DEF(R" SPARROWHAWK_MARK ")") != NULL;
    free(text);
    return is_marked;
}

/* Short code runs on either machine, so one marked module is reason enough. */
static bool is_for_sparrowhawk(const LinkRequest *request) {
    for (size_t i = 0; i < request->input_count; i++) {
        if (has_sparrowhawk_mark(&request->inputs[i]))
            return true;
    }
    return request->sparrowhawk;
}

/* ---- The system's modules ---- */

/* The system's sources choose their instructions by IF DEF(__SPARROWHAWK).  After an error,
 * `result` is empty. */
static bool assemble_system_file(SourceFiles *sources, const SystemFile *file, bool sparrowhawk,
                                 SmalResult *result) {
    const Reporter *reporter = &sources->host->reporter;
    SmalOptions options = {.files = source_files_callbacks(sources),
                           .prelude = sparrowhawk ? "__SPARROWHAWK = -1\n" : NULL,
                           .report = reporter->take,
                           .report_context = reporter->context,
                           .want_table = true};
    options.files.read_path = NULL; /* no file of the user's may stand in for a header */

    if (smal_assemble(file->path, file->text, file->size, &options, result))
        return true;

    smal_result_free(result);
    return false;
}

static const SystemFile *find_monitor_source(void) {
    for (const SystemFile *file = system_files; file->name; file++) {
        if (strcmp(file->name, MONITOR_NAME) == 0)
            return file;
    }
    return NULL;
}

SharedMonitor *shared_monitor_create(const Host *host) {
    SharedMonitor *monitor = allocate(1, sizeof *monitor);
    const SystemFile *file = find_monitor_source();
    if (!file)
        return monitor;

    SourceFiles sources = {.host = host};
    assemble_system_file(&sources, file, false, &monitor->for_hawk);
    assemble_system_file(&sources, file, true, &monitor->for_sparrowhawk);
    source_files_free(&sources);
    return monitor;
}

void shared_monitor_destroy(SharedMonitor *monitor) {
    if (!monitor)
        return;

    smal_result_free(&monitor->for_hawk);
    smal_result_free(&monitor->for_sparrowhawk);
    free(monitor);
}

static const SmalLinkInput *add_assembly(Linking *linking, const SystemFile *file,
                                         const SmalResult *result) {
    SmalLinkInput *module = &linking->modules[linking->module_count++];
    *module = (SmalLinkInput){file->path, result->object.text, result->object.size, &result->table};
    return module;
}

static const SmalLinkInput *add_system_module(Linking *linking, const SystemFile *file) {
    SmalResult *result = &linking->assemblies[linking->module_count];
    if (!assemble_system_file(linking->sources, file, linking->sparrowhawk, result))
        return NULL;
    return add_assembly(linking, file, result);
}

static const SmalLinkInput *add_monitor(Linking *linking) {
    const SystemFile *file = find_monitor_source();
    if (!file) {
        report_error(linking->sources->host, SYSTEM_FOLDER MONITOR_NAME,
                     "this build has no monitor");
        return NULL;
    }

    const SharedMonitor *shared = linking->request->shared_monitor;
    if (shared) {
        const SmalResult *result = &shared->for_hawk;
        if (linking->sparrowhawk)
            result = &shared->for_sparrowhawk;
        if (result->object.text)
            return add_assembly(linking, file, result);
    }
    return add_system_module(linking, file);
}

/* ---- The linker's callbacks ---- */

static const SmalLinkInput *open_library(void *context, size_t *count) {
    Linking *linking = context;
    size_t first = linking->module_count;
    for (const SystemFile *file = system_files; file->name; file++) {
        if (has_suffix(file->name, ".a") && strcmp(file->name, MONITOR_NAME) != 0)
            add_system_module(linking, file);
    }

    *count = linking->module_count - first;
    return linking->modules + first;
}

static bool read_table(void *context, const char *path, const char *object, size_t size,
                       SmalDebugTable *table) {
    const Linking *linking = context;
    return load_debug_file(linking->sources->host, (ObjectFile){path, object, size}, table);
}

static void report(void *context, const SmalDiagnostic *diagnostic) {
    Linking *linking = context;
    bool lacks_ram = diagnostic->problem == SMAL_LIMIT && diagnostic->symbol;
    report_with_quotes(linking->sources, diagnostic,
                       lacks_ram ? linking->request->ram_advice : NULL);
}

/* ---- Linking ---- */

static bool link_modules(Linking *linking, SmalLinkResult *result) {
    const LinkRequest *request = linking->request;
    const SmalLinkInput *monitor = NULL;
    if (!request->no_monitor) {
        monitor = add_monitor(linking);
        if (!monitor)
            return false;
    }

    SmalLinkOptions options = {.inputs = request->inputs,
                               .input_count = request->input_count,
                               .monitor = monitor,
                               .layout = {.code_start = MONITOR_END,
                                          .data_start = ROM_SIZE,
                                          .data_end = ROM_SIZE + request->ram_size,
                                          .free_name = "UNUSED",
                                          .limit_name = "UNAVAIL",
                                          .entry_name = "MAIN"},
                               .entry_is_optional = request->main_is_optional,
                               .keeps_open_imports = request->keeps_open_imports,
                               .want_map = request->want_map,
                               WARNING_FIELDS(request->warnings),
                               .allowance = request->allowance,
                               .files = source_files_callbacks(linking->sources),
                               .open_library = open_library,
                               .read_table = read_table,
                               .report = report,
                               .context = linking};
    return smal_link(&options, result);
}

bool link_for_hawk(const LinkRequest *request, SourceFiles *sources, SmalLinkResult *result) {
    size_t capacity = 1;
    for (const SystemFile *file = system_files; file->name; file++)
        capacity++;

    Linking linking = {.request = request,
                       .sources = sources,
                       .sparrowhawk = is_for_sparrowhawk(request),
                       .assemblies = allocate(capacity, sizeof(SmalResult)),
                       .modules = allocate(capacity, sizeof(SmalLinkInput))};
    *result = (SmalLinkResult){0};
    bool is_linked = link_modules(&linking, result);

    for (size_t i = 0; i < linking.module_count; i++)
        smal_result_free(&linking.assemblies[i]);
    free(linking.assemblies);
    free(linking.modules);
    return is_linked;
}
