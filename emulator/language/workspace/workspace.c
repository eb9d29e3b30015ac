/* A workspace's life, and the search for the programs that a file belongs to.
 *
 * A source belongs to programs of its own folder.  The users of a header are looked for in its
 * folder and in those of the open files, and if there are none, in the folder above it. */
#include "language/workspace/state.h"

#include "base/paths.h"
#include "program/files/program_files.h"
#include "program/source_names.h"

#include <stdlib.h>
#include <string.h>

/* ---- Forgetting ---- */

static void free_grouping(Grouping *grouping) {
    for (size_t i = 0; i < grouping->program_count; i++) {
        free(grouping->programs[i]->members.items);
        free(grouping->programs[i]);
    }
    free(grouping->programs);
    free(grouping->modules.items);
    free(grouping);
}

static void forget_programs(Workspace *workspace) {
    forget_diagnostics(workspace);

    for (size_t i = 0; i < workspace->grouping_count; i++)
        free_grouping(workspace->groupings[i]);
    workspace->grouping_count = 0;

    for (size_t i = 0; i < workspace->membership_count; i++) {
        free(workspace->memberships[i]->modules.items);
        free(workspace->memberships[i]->programs);
        free(workspace->memberships[i]);
    }
    workspace->membership_count = 0;
}

static void forget_what_changed(Workspace *workspace) {
    forget_programs(workspace);
    forget_changed_modules(workspace);

    for (size_t i = 0; i < workspace->module_count; i++) {
        const KeptModule *module = workspace->modules[i];
        for (size_t j = 0; j < module->file_count; j++)
            module->files[j]->is_in_use = true;
    }

    /* An archive is kept so that it is not read again. */
    for (size_t i = 0; i < workspace->file_count; i++) {
        if (workspace->files[i]->is_archive)
            workspace->files[i]->is_in_use = true;
    }
    forget_unused_files(workspace);
}

static void forget_all_but_open_texts(Workspace *workspace) {
    forget_programs(workspace);
    forget_all_modules(workspace);
    forget_unused_files(workspace);
}

/* ---- Life ---- */

Workspace *workspace_create(const Host *host) {
    Workspace *workspace = allocate(1, sizeof *workspace);
    workspace->host = host;
    workspace->own_host = host_of_known_files(workspace);
    return workspace;
}

void workspace_destroy(Workspace *workspace) {
    for (size_t i = 0; i < workspace->file_count; i++)
        workspace->files[i]->is_open = false;
    forget_all_but_open_texts(workspace);

    text_list_free(&workspace->use_folders);
    free(workspace->files);
    free(workspace->modules);
    free(workspace->groupings);
    free(workspace->memberships);
    free(workspace);
}

void workspace_set_use_folders(Workspace *workspace, const char *const *folders, size_t count) {
    text_list_free(&workspace->use_folders);
    for (size_t i = 0; i < count; i++)
        text_list_add(&workspace->use_folders, folders[i]);
    forget_all_but_open_texts(workspace);
}

const TextList *workspace_use_folders(const Workspace *workspace) {
    return &workspace->use_folders;
}

const Host *workspace_host(Workspace *workspace) {
    return &workspace->own_host;
}

void workspace_open(Workspace *workspace, const char *path, const char *bytes, size_t size) {
    KnownFile *file = known_file(workspace, path);
    if (is_system_path(file->path) || has_suffix(file->path, "/"))
        return;

    FileContents contents = {.status = FILE_READ, .bytes = allocate(size + 1, 1), .size = size};
    memcpy(contents.bytes, bytes, size);
    set_contents(file, contents);

    /* Its folder may have gained a name. */
    bool was_open = file->is_open;
    file->is_open = true;
    if (!was_open)
        read_files_again(workspace);
    forget_what_changed(workspace);
}

static bool has_open_file(const Workspace *workspace) {
    for (size_t i = 0; i < workspace->file_count; i++) {
        if (workspace->files[i]->is_open)
            return true;
    }
    return false;
}

static bool is_beside_open_file(const Workspace *workspace, const char *path) {
    size_t length = (size_t)(base_name(path) - path);
    for (size_t i = 0; i < workspace->file_count; i++) {
        const char *other = workspace->files[i]->path;
        if (workspace->files[i]->is_open && base_name(other) == other + length &&
            strncmp(path, other, length) == 0)
            return true;
    }
    return false;
}

void workspace_close(Workspace *workspace, const char *path) {
    known_file(workspace, path)->is_open = false;
    if (!has_open_file(workspace)) {
        forget_all_but_open_texts(workspace);
        return;
    }

    /* The modules of a folder that has been left would be kept, and watched, for ever. */
    for (size_t i = 0; i < workspace->module_count; i++) {
        KnownFile *source = workspace->modules[i]->files[0];
        if (!is_system_path(source->path) && !is_beside_open_file(workspace, source->path))
            source->has_changed = true;
    }
    read_files_again(workspace);
    forget_what_changed(workspace);
}

bool workspace_refresh(Workspace *workspace) {
    bool has_changed = read_files_again(workspace);
    if (has_changed)
        forget_what_changed(workspace);
    return has_changed;
}

/* ---- The modules of a folder ---- */

static void add_module(Workspace *workspace, ModuleList *modules, const char *path) {
    const WorkspaceModule *module = assembled_module(workspace, known_file(workspace, path), false);
    if (module && !module_list_has(modules, module))
        APPEND(modules->items, modules->count, module);
}

/* A source that another one USEs is in effect a header. */
static bool is_used_by_another(const ModuleList *modules, const WorkspaceModule *module) {
    for (size_t i = 0; i < modules->count; i++) {
        const WorkspaceModule *other = modules->items[i];
        if (module_reads(other, module->path) && !module_reads(module, other->path))
            return true;
    }
    return false;
}

static ModuleList list_modules(Workspace *workspace, const KnownFile *folder,
                               const KnownFile *guest) {
    const char *path = folder->path;
    ProgramFiles files;
    program_files_list(&workspace->own_host, &(ProgramOptions){&path, .path_count = 1}, &files);

    ModuleList all = {0};
    for (size_t i = 0; i < files.count; i++)
        add_module(workspace, &all, files.items[i].path);
    if (guest)
        add_module(workspace, &all, guest->path);
    program_files_free(&files);

    ModuleList modules = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (!is_used_by_another(&all, all.items[i]))
            APPEND(modules.items, modules.count, all.items[i]);
    }
    free(all.items);
    return modules;
}

static const Grouping *grouping_of(Workspace *workspace, const char *folder_path,
                                   const KnownFile *guest) {
    const KnownFile *folder = known_folder(workspace, folder_path);
    for (size_t i = 0; i < workspace->grouping_count; i++) {
        const Grouping *grouping = workspace->groupings[i];
        if (grouping->folder == folder && grouping->guest == guest)
            return grouping;
    }

    Grouping *grouping = allocate(1, sizeof *grouping);
    *grouping = (Grouping){folder, guest, .modules = list_modules(workspace, folder, guest)};
    group_modules(workspace, grouping);
    APPEND(workspace->groupings, workspace->grouping_count, grouping);
    return grouping;
}

WorkspaceModules workspace_system_modules(Workspace *workspace) {
    const ModuleList *modules = &grouping_of(workspace, SYSTEM_FOLDER, NULL)->modules;
    return (WorkspaceModules){modules->items, modules->count};
}

/* ---- The programs of a file ---- */

static bool has_program(const Membership *membership, const WorkspaceProgram *program) {
    for (size_t i = 0; i < membership->program_count; i++) {
        if (membership->programs[i] == program)
            return true;
    }
    return false;
}

static void add_readers(Membership *membership, const Grouping *grouping) {
    for (size_t i = 0; i < grouping->program_count; i++) {
        const KeptProgram *program = grouping->programs[i];
        for (size_t j = 0; j < program->members.count; j++) {
            const WorkspaceModule *module = program->members.items[j];
            if (!module_reads(module, membership->file->path))
                continue;

            if (!module_list_has(&membership->modules, module))
                APPEND(membership->modules.items, membership->modules.count, module);
            if (!has_program(membership, &program->shown))
                APPEND(membership->programs, membership->program_count, &program->shown);
        }
    }
}

static bool has_reader(const Grouping *grouping, const char *path) {
    for (size_t i = 0; i < grouping->modules.count; i++) {
        if (module_reads(grouping->modules.items[i], path))
            return true;
    }
    return false;
}

/* A file that is no header counts as a source, whatever it is called, unless another uses it. */
static const Grouping *grouping_at_home(Workspace *workspace, const KnownFile *file) {
    char *folder = folder_of(file->path);
    const Grouping *grouping = grouping_of(workspace, folder, NULL);
    if (!is_header_name(file->path) && !has_reader(grouping, file->path))
        grouping = grouping_of(workspace, folder, file);
    free(folder);
    return grouping;
}

static void add_readers_above(Workspace *workspace, Membership *membership) {
    char *folder = folder_of(membership->file->path);
    char *parent = folder_of(folder);
    if (folder[0] != '<')
        add_readers(membership, grouping_of(workspace, parent, NULL));
    free(parent);
    free(folder);
}

static void add_lone_header(Workspace *workspace, Membership *membership, KnownFile *file) {
    const WorkspaceModule *module = assembled_module(workspace, file, true);
    if (!module)
        return;

    APPEND(membership->modules.items, membership->modules.count, module);
    membership->lone_program.shown.modules = (WorkspaceModules){membership->modules.items, 1};
    APPEND(membership->programs, membership->program_count, &membership->lone_program.shown);
}

static void find_readers(Workspace *workspace, Membership *membership, KnownFile *file) {
    add_readers(membership, grouping_at_home(workspace, file));
    if (!is_header_name(file->path))
        return;

    /* More files become known along the way, but no more are opened. */
    for (size_t i = 0; i < workspace->file_count; i++) {
        if (workspace->files[i]->is_open)
            add_readers(membership, grouping_at_home(workspace, workspace->files[i]));
    }

    if (membership->modules.count == 0)
        add_readers_above(workspace, membership);
    if (membership->modules.count == 0)
        add_lone_header(workspace, membership, file);
}

/* Puts a program first, and leaves the others in their order. */
static void promote(Membership *membership, size_t position) {
    const WorkspaceProgram *program = membership->programs[position];
    for (size_t i = position; i > 0; i--)
        membership->programs[i] = membership->programs[i - 1];
    membership->programs[0] = program;
}

static void put_likeliest_first(Membership *membership) {
    for (size_t i = 1; i < membership->program_count; i++) {
        const WorkspaceModule *main = membership->programs[i]->main;
        const WorkspaceModule *best = membership->programs[0]->main;
        if (!main || (best && strcmp(best->path, membership->file->path) == 0))
            continue;

        bool is_own = strcmp(main->path, membership->file->path) == 0;
        if (!best || is_own || is_named_as_older(best, main))
            promote(membership, i);
    }
}

static const Membership *membership_of(Workspace *workspace, const char *path) {
    KnownFile *file = known_file(workspace, path);
    for (size_t i = 0; i < workspace->membership_count; i++) {
        if (workspace->memberships[i]->file == file)
            return workspace->memberships[i];
    }

    Membership *membership = allocate(1, sizeof *membership);
    membership->file = file;
    find_readers(workspace, membership, file);
    put_likeliest_first(membership);
    APPEND(workspace->memberships, workspace->membership_count, membership);
    return membership;
}

WorkspaceModules workspace_modules_of(Workspace *workspace, const char *path) {
    const ModuleList *modules = &membership_of(workspace, path)->modules;
    return (WorkspaceModules){modules->items, modules->count};
}

WorkspacePrograms workspace_programs_of(Workspace *workspace, const char *path) {
    const Membership *membership = membership_of(workspace, path);
    return (WorkspacePrograms){membership->programs, membership->program_count};
}

TextList workspace_sources_of(Workspace *workspace, const char *path) {
    TextList sources = {0};
    WorkspacePrograms programs = workspace_programs_of(workspace, path);
    if (programs.count == 0)
        return sources;

    WorkspaceModules modules = programs.items[0]->modules;
    for (size_t i = 0; i < modules.count; i++) {
        if (!modules.items[i]->is_lone_header)
            text_list_add(&sources, modules.items[i]->path);
    }
    return sources;
}

TextList sources_of_program(const Host *host, const char *path, const char *const *use_folders,
                            size_t use_folder_count) {
    Workspace *workspace = workspace_create(host);
    workspace_set_use_folders(workspace, use_folders, use_folder_count);
    TextList sources = workspace_sources_of(workspace, path);
    workspace_destroy(workspace);
    return sources;
}

/* ---- A module's neighbours ---- */

const WorkspaceModule *original_of(Workspace *workspace, const char *path) {
    const Membership *membership = membership_of(workspace, path);
    if (membership->modules.count != 1 || membership->programs[0]->main)
        return NULL;

    const WorkspaceModule *module = membership->modules.items[0];
    const Grouping *grouping = grouping_at_home(workspace, membership->file);
    for (size_t i = 0; i < grouping->program_count && strcmp(module->path, path) == 0; i++) {
        const KeptProgram *program = grouping->programs[i];
        for (size_t j = 0; j < program->members.count && program->shown.main; j++) {
            if (are_versions(module, program->members.items[j]))
                return program->members.items[j];
        }
    }
    return NULL;
}

static bool any_supplies(const ModuleList *modules, const char *name) {
    for (size_t i = 0; i < modules->count; i++) {
        const WorkspaceModule *module = modules->items[i];
        if (text_set_has(&module->exports, name) || text_set_has(&module->commons, name))
            return true;
    }
    return false;
}

bool is_exported_nearby(Workspace *workspace, const WorkspaceModule *module, const char *name) {
    const Grouping *home = grouping_at_home(workspace, kept_module_of(module)->files[0]);
    if (any_supplies(&home->modules, name))
        return true;
    return any_supplies(&grouping_of(workspace, SYSTEM_FOLDER, NULL)->modules, name);
}

const WorkspaceModule *owner_of_name(Workspace *workspace, const WorkspaceModule *module,
                                     const char *name) {
    WorkspacePrograms programs = workspace_programs_of(workspace, module->path);
    WorkspaceModules own = {0};
    if (programs.count > 0)
        own = programs.items[0]->modules;
    for (size_t i = 0; i < own.count; i++) {
        if (own.items[i] != module && text_set_has(&own.items[i]->exports, name))
            return own.items[i];
    }

    const ModuleList *all = &grouping_at_home(workspace, kept_module_of(module)->files[0])->modules;
    for (size_t i = 0; i < all->count; i++) {
        const WorkspaceModule *other = all->items[i];
        if (kept_module_of(other)->entry != ENTRY_GIVEN && other != module &&
            text_set_has(&other->exports, name) && !sets_meet(&other->exports, &module->exports))
            return other;
    }

    WorkspaceModules system = workspace_system_modules(workspace);
    for (size_t i = 0; i < system.count && module->assembly.uses_machine_header; i++) {
        if (text_set_has(&system.items[i]->exports, name))
            return system.items[i];
    }

    /* Several modules may each have a LOOP, and then none of them is meant. */
    const WorkspaceModule *owner = NULL;
    size_t count = 0;
    for (size_t i = 0; i < own.count; i++) {
        if (has_label(own.items[i], name)) {
            owner = own.items[i];
            count++;
        }
    }
    return count == 1 ? owner : NULL;
}
