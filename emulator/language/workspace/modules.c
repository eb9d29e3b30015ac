/* Assembles sources, and notes which files each one read and which names it shares. */
#include "language/workspace/state.h"

#include "base/paths.h"
#include "program/source_files.h"

#include <stdlib.h>
#include <string.h>

/* Typing cannot wait for the usual limits.  Honest work grows with the text, so a long source is
 * allowed more. */
enum { BASE_WORK = 12000000, WORK_PER_BYTE = 100, EDITING_MEMORY = 64 << 20 };

typedef struct {
    Workspace *workspace;
    KeptModule *module; /* null in a trial */
    const TrialText *trials;
    size_t trial_count;
    SmalObserver observer;
    Reporter reporter;
    SmalFiles standard;
    SmalAllowance allowance;
} ModuleReading;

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
    reading->allowance.work += (uint64_t)found->size * WORK_PER_BYTE;
    return SMAL_FILE_READ;
}

static SmalFileStatus read_standard(void *context, const char *name, SmalFile *found) {
    const ModuleReading *reading = context;
    return reading->standard.read_standard(reading->standard.context, name, found);
}

static void list_folder(void *context, const char *folder, SmalNameTaker *take, void *taker) {
    const ModuleReading *reading = context;
    if (folder)
        note_file(reading, known_folder(reading->workspace, folder));
    reading->standard.list_folder(reading->standard.context, folder, take, taker);
}

static SmalResult assemble(ModuleReading *reading, const WorkspaceModule *module) {
    const Workspace *workspace = reading->workspace;
    SourceFiles sources = {.host = &workspace->own_host};
    reading->standard = source_files_callbacks(&sources);
    reading->allowance = (SmalAllowance){BASE_WORK, EDITING_MEMORY};

    SmalOptions options = {
        .files = {read_path, read_standard, reading, reading->standard.advice, list_folder},
        .use_folders = (const char *const *)workspace->use_folders.items,
        .use_folder_count = workspace->use_folders.count,
        .max_errors = SIZE_MAX, /* so that the index goes on to the end */
        .want_table = true,
        .want_index = true,
        .observer = reading->observer,
        .report = reading->reporter.take,
        .report_context = reading->reporter.context,
        .allowance = &reading->allowance};
    if (is_system_path(module->path))
        options.files.read_path = NULL; /* no file of the user's may stand in for a header */

    SmalFile source = {.text = ""};
    read_path(reading, module->path, &source);
    SmalResult result;
    smal_assemble(module->path, source.text, source.size, &options, &result);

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
    } else if (definition->symbol_kind == SMAL_SYMBOL_LABEL && strcmp(entity->name, "MAIN") == 0) {
        module->entry = ENTRY_UNEXPORTED;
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
    module->shown.assembly = assemble(&reading, &module->shown);
    note_shared_names(module);

    APPEND(workspace->modules, workspace->module_count, module);
    return &module->shown;
}

bool module_reads(const WorkspaceModule *module, const char *path) {
    return smal_index_file(&module->assembly.index, path) != SMAL_NONE;
}

static void free_module(KeptModule *module) {
    smal_result_free(&module->shown.assembly);
    text_set_free(&module->shown.exports);
    text_set_free(&module->shown.imports);
    text_set_free(&module->shown.commons);
    text_set_free(&module->own_imports);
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
