/* Assembles sources, and notes which files each one read and which names it shares. */
#include "language/workspace/state.h"

#include "base/paths.h"
#include "program/source_files.h"

#include <stdlib.h>
#include <string.h>

/* Typing cannot wait for the usual limits.  A module may do about twenty times the work of a usual
 * one, and besides that as much as its own lines could honestly take.  The Sparrowhawk's long
 * instructions are made of many short ones, and so take more. */
enum { SPARE_WORK = 4000000, WORK_PER_LINE = 600, WORK_PER_SPARROWHAWK_LINE = 4000 };
enum { EDITING_MEMORY = 64 << 20 };

/* An endless macro in a header would otherwise be waited for once for each module that uses it. */
enum { SPARE_WORK_AFTER_RUNAWAY = SPARE_WORK / 10 };

/* Far more than are shown, so that the index of a faulty text goes on to its end. */
enum { MAX_ERRORS = 5000 };

typedef struct {
    Workspace *workspace;
    KeptModule *module; /* null in a trial */
    const TrialText *trials;
    size_t trial_count;
    SmalObserver observer;
    Reporter reporter;
    SmalFiles standard;
    SmalAllowance allowance;
    uint64_t line_count; /* of the files read so far */
    bool has_less_to_spare;

    const WorkspaceModule *subject;
    WorkspaceDiagnostics *diagnostics; /* null if they are not wanted */
    size_t error_count;
} ModuleReading;

/* ---- The allowance ---- */

static bool is_read_by_runaway(const Workspace *workspace, const KnownFile *file) {
    for (size_t i = 0; i < workspace->module_count; i++) {
        const KeptModule *module = workspace->modules[i];
        if (module->has_run_away && module_reads(&module->shown, file->path))
            return true;
    }
    return false;
}

static void allow_for_file(ModuleReading *reading, const KnownFile *file) {
    uint64_t line_count = workspace_line_count(reading->workspace, file->path);
    reading->line_count += line_count;
    reading->allowance.work += line_count * WORK_PER_LINE;

    uint64_t cut = SPARE_WORK - SPARE_WORK_AFTER_RUNAWAY;
    if (reading->module && !reading->has_less_to_spare && reading->allowance.work > cut &&
        is_read_by_runaway(reading->workspace, file)) {
        reading->allowance.work -= cut;
        reading->has_less_to_spare = true;
    }
}

static void allow_for_name(ModuleReading *reading, const char *path) {
    if (strcmp(base_name(path), "sparrowhawk.h") == 0)
        reading->allowance.work += reading->line_count * WORK_PER_SPARROWHAWK_LINE;
}

/* ---- The assembler's callbacks ---- */

static void note_file(const ModuleReading *reading, KnownFile *file) {
    if (reading->module)
        APPEND(reading->module->files, reading->module->file_count, file);
}

static SmalFileStatus read_path(void *context, const char *path, SmalFile *found) {
    ModuleReading *reading = context;
    if (has_suffix(path, "/")) {
        found->problem = "it is a directory";
        return SMAL_FILE_UNREADABLE;
    }

    KnownFile *file = known_file(reading->workspace, path);
    note_file(reading, file);
    if (file->contents.status == FILE_MISSING)
        return SMAL_FILE_MISSING;
    if (file->contents.status != FILE_READ) {
        found->problem = file->contents.failure;
        return SMAL_FILE_UNREADABLE;
    }

    *found = (SmalFile){file->contents.bytes, file->contents.size, .path = file->path};
    for (size_t i = 0; i < reading->trial_count; i++) {
        const TrialText *trial = &reading->trials[i];
        if (strcmp(trial->path, file->path) == 0)
            *found = (SmalFile){trial->text, trial->size, .path = file->path};
    }

    allow_for_name(reading, path);
    allow_for_file(reading, file);
    return SMAL_FILE_READ;
}

static SmalFileStatus read_standard(void *context, const char *name, SmalFile *found) {
    ModuleReading *reading = context;
    allow_for_name(reading, name);
    return reading->standard.read_standard(reading->standard.context, name, found);
}

static void list_folder(void *context, const char *folder, SmalNameTaker *take, void *taker) {
    const ModuleReading *reading = context;
    if (folder)
        note_file(reading, known_folder(reading->workspace, folder));
    reading->standard.list_folder(reading->standard.context, folder, take, taker);
}

static void take_report(void *context, const SmalDiagnostic *diagnostic) {
    ModuleReading *reading = context;
    if (diagnostic->severity == SMAL_ERROR && diagnostic->problem != SMAL_LIMIT) {
        reading->error_count++;
        if (reading->error_count > MAX_SHOWN)
            return;
    }
    keep_diagnostic(reading->workspace, reading->diagnostics, diagnostic, reading->subject);
    keep_mark_in_macro(reading->workspace, reading->diagnostics, diagnostic, reading->subject);
}

static SmalResult assemble(ModuleReading *reading, const WorkspaceModule *module) {
    const Workspace *workspace = reading->workspace;
    SourceFiles sources = {.host = &workspace->own_host};
    reading->subject = module;
    reading->standard = source_files_callbacks(&sources);
    reading->allowance = (SmalAllowance){SPARE_WORK, EDITING_MEMORY};

    SmalOptions options = {
        .files = {read_path, read_standard, reading, reading->standard.advice, list_folder},
        .use_folders = (const char *const *)workspace->use_folders.items,
        .use_folder_count = workspace->use_folders.count,
        .max_errors = MAX_ERRORS,
        .want_table = true,
        .want_index = true,
        .observer = reading->observer,
        .report = reading->reporter.take,
        .report_context = reading->reporter.context,
        .allowance = &reading->allowance,
        .work_message = "this takes more work to assemble than an editor can wait for; does a "
                        "macro call itself without end?"};
    if (reading->diagnostics) {
        options.report = take_report;
        options.report_context = reading;
    }
    if (is_system_path(module->path))
        options.files.read_path = NULL; /* no file of the user's may stand in for a header */

    SmalFile source = {.text = ""};
    read_path(reading, module->path, &source);
    SmalResult result;
    smal_assemble(module->path, source.text, source.size, &options, &result);
    if (reading->error_count > MAX_SHOWN)
        keep_total(reading->workspace, reading->diagnostics, module->path, reading->error_count,
                   "errors");

    reading->standard = (SmalFiles){0};
    source_files_free(&sources);
    return result;
}

SmalResult workspace_try(Workspace *workspace, const WorkspaceModule *module,
                         const TrialText *texts, size_t count) {
    ModuleReading reading = {.workspace = workspace, .trials = texts, .trial_count = count};
    return assemble(&reading, module);
}

SmalResult workspace_try_watched(Workspace *workspace, const WorkspaceModule *module,
                                 const TrialText *texts, size_t count, SmalObserver observer,
                                 Reporter reporter) {
    ModuleReading reading = {workspace,           NULL, texts, count, .observer = observer,
                             .reporter = reporter};
    return assemble(&reading, module);
}

/* ---- The names that a module shares ---- */

static void add_name(TextSet *set, const char *name) {
    text_set_add(set, name, strlen(name));
}

static const SmalMention *definition_of(const SmalIndex *index, const SmalEntity *entity) {
    if (entity->kind != SMAL_ENTITY_SYMBOL || entity->definition == SMAL_NONE)
        return NULL;
    return &index->mentions[entity->definition];
}

static int compare_with_name(const SmalEntity *entity, SmalEntityKind kind, const char *name) {
    if (entity->kind != kind)
        return entity->kind < kind ? -1 : 1;
    return strcmp(entity->name, name);
}

static int compare_entities(const void *one, const void *other) {
    const SmalEntity *first = *(const SmalEntity *const *)one;
    const SmalEntity *second = *(const SmalEntity *const *)other;
    int order = compare_with_name(first, second->kind, second->name);
    if (order != 0)
        return order;
    return (first > second) - (first < second);
}

static void sort_entities(WorkspaceModule *module) {
    const SmalIndex *index = &module->assembly.index;
    module->entities_by_name =
        allocate((size_t)index->entity_count + 1, sizeof(const SmalEntity *));
    for (uint32_t i = 0; i < index->entity_count; i++)
        module->entities_by_name[i] = &index->entities[i];
    qsort(module->entities_by_name, index->entity_count, sizeof(const SmalEntity *),
          compare_entities);
}

uint32_t module_entity(const WorkspaceModule *module, SmalEntityKind kind, const char *name) {
    const SmalIndex *index = &module->assembly.index;
    uint32_t low = 0, high = index->entity_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (compare_with_name(module->entities_by_name[middle], kind, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }

    if (low == index->entity_count ||
        compare_with_name(module->entities_by_name[low], kind, name) != 0)
        return SMAL_NONE;
    return (uint32_t)(module->entities_by_name[low] - index->entities);
}

const SmalMention *definition_named(const WorkspaceModule *module, const char *name) {
    const SmalIndex *index = &module->assembly.index;
    uint32_t entity = module_entity(module, SMAL_ENTITY_SYMBOL, name);
    if (entity == SMAL_NONE)
        return NULL;
    return definition_of(index, &index->entities[entity]);
}

bool has_label(const WorkspaceModule *module, const char *name) {
    const SmalMention *definition = definition_named(module, name);
    return definition && definition->symbol_kind == SMAL_SYMBOL_LABEL;
}

static bool is_used(const SmalIndex *index, const SmalEntity *entity) {
    for (uint32_t i = entity->first_mention; i != SMAL_NONE; i = index->mentions[i].next) {
        if (index->mentions[i].role == SMAL_MENTION_USE)
            return true;
    }
    return false;
}

static void note_symbol(KeptModule *module, const SmalEntity *entity,
                        const SmalMention *definition) {
    const SmalIndex *index = &module->shown.assembly.index;
    bool is_standard = index->files[definition->range.file].is_standard;

    if (definition->symbol_kind == SMAL_SYMBOL_COMMON) {
        if (!is_standard)
            add_name(&module->shown.commons, entity->name);
    } else if (definition->symbol_kind == SMAL_SYMBOL_IMPORT) {
        if (!is_used(index, entity))
            return;
        add_name(&module->shown.imports, entity->name);
        if (!is_standard)
            add_name(&module->own_imports, entity->name);
    } else if (entity->is_exported) {
        add_name(&module->shown.exports, entity->name);
    }
}

static void note_shared_names(KeptModule *module) {
    WorkspaceModule *shown = &module->shown;
    const SmalIndex *index = &shown->assembly.index;
    for (uint32_t i = 0; i < index->entity_count; i++) {
        const SmalEntity *entity = &index->entities[i];
        const SmalMention *definition = definition_of(index, entity);
        if (definition)
            note_symbol(module, entity, definition);
        else if (entity->is_exported)
            add_name(&shown->exports, entity->name); /* its label has yet to be typed */
    }

    bool starts_itself = shown->assembly.has_start && !text_set_has(&shown->imports, "MAIN");
    if (starts_itself || text_set_has(&shown->exports, "MAIN"))
        module->entry = ENTRY_GIVEN;
    else if (has_label(shown, "MAIN") || text_set_has(&shown->exports, "main"))
        module->entry = ENTRY_MISTAKEN;
}

/* ---- Keeping ---- */

/* The workspace has each open file as its user sees it, so that one is assembled regardless. */
static bool is_text(KnownFile *file) {
    if (!normalised_text(file))
        return false;
    return file->is_open || !memchr(file->text, '\0', file->size);
}

const WorkspaceModule *assembled_module(Workspace *workspace, KnownFile *source,
                                        bool is_lone_header) {
    for (size_t i = 0; i < workspace->module_count; i++) {
        const KeptModule *module = workspace->modules[i];
        if (module->files[0] == source && module->shown.is_lone_header == is_lone_header)
            return &module->shown;
    }
    if (has_suffix(source->path, "/") || !is_text(source))
        return NULL;

    KeptModule *module = allocate(1, sizeof *module);
    module->shown = (WorkspaceModule){.path = source->path, .is_lone_header = is_lone_header};
    ModuleReading reading = {.workspace = workspace, .module = module};
    if (!is_lone_header)
        reading.diagnostics = &module->diagnostics;
    module->shown.assembly = assemble(&reading, &module->shown);
    module->has_run_away = reading.allowance.work == 0;
    sort_entities(&module->shown);
    note_shared_names(module);

    APPEND(workspace->modules, workspace->module_count, module);
    return &module->shown;
}

bool module_reads(const WorkspaceModule *module, const char *path) {
    return smal_index_file(&module->assembly.index, path) != SMAL_NONE;
}

static void free_module(KeptModule *module) {
    smal_result_free(&module->shown.assembly);
    free(module->shown.entities_by_name);
    text_set_free(&module->shown.exports);
    text_set_free(&module->shown.imports);
    text_set_free(&module->shown.commons);
    text_set_free(&module->own_imports);
    free_diagnostics(&module->diagnostics);
    free(module->files);
    free(module);
}

static bool has_changed(const KeptModule *module) {
    for (size_t i = 0; i < module->file_count; i++) {
        if (module->files[i]->has_changed)
            return true;
    }
    return false;
}

void forget_changed_modules(Workspace *workspace) {
    size_t kept = 0;
    for (size_t i = 0; i < workspace->module_count; i++) {
        KeptModule *module = workspace->modules[i];
        if (has_changed(module))
            free_module(module);
        else
            workspace->modules[kept++] = module;
    }
    workspace->module_count = kept;
}

void forget_all_modules(Workspace *workspace) {
    for (size_t i = 0; i < workspace->module_count; i++)
        free_module(workspace->modules[i]);
    workspace->module_count = 0;
}
