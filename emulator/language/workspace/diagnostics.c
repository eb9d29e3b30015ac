/* Gathers what is to be shown for the open files.  An open file brings in the whole of each program
 * that it is part of, since a change to it can break the others.  It does not bring in an old copy
 * that happens to share a header or a module with it.
 *
 * The list borrows its items: from the modules, and from the lists that are kept beside it. */
#include "language/workspace/state.h"

#include "base/paths.h"
#include "language/style.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Workspace *workspace;
    const WorkspaceProgram **programs; /* that have been added */
    size_t program_count;
} Gathering;

/* Takes the list over. */
static void add_owned(Workspace *workspace, WorkspaceDiagnostics list) {
    add_new_diagnostics(&workspace->diagnostics, &list);
    APPEND(workspace->owned_lists, workspace->owned_list_count, list);
}

void forget_diagnostics(Workspace *workspace) {
    for (size_t i = 0; i < workspace->owned_list_count; i++)
        free_diagnostics(&workspace->owned_lists[i]);
    free(workspace->owned_lists);
    free(workspace->diagnostics.items);

    workspace->owned_lists = NULL;
    workspace->owned_list_count = 0;
    workspace->diagnostics = (WorkspaceDiagnostics){0};
    workspace->is_diagnosed = false;
}

/* ---- Errors and warnings ---- */

static void add_module(Workspace *workspace, const WorkspaceModule *module) {
    add_new_diagnostics(&workspace->diagnostics, &kept_module_of(module)->diagnostics);
}

static void add_program(Gathering *gathering, const WorkspaceProgram *program) {
    for (size_t i = 0; i < gathering->program_count; i++) {
        if (gathering->programs[i] == program)
            return;
    }
    APPEND(gathering->programs, gathering->program_count, program);

    for (size_t i = 0; i < program->modules.count; i++)
        add_module(gathering->workspace, program->modules.items[i]);
    add_owned(gathering->workspace, diagnose_link(gathering->workspace, program));
}

static bool is_superseded(WorkspacePrograms programs, const WorkspaceProgram *program) {
    for (size_t i = 0; i < programs.count; i++) {
        const WorkspaceModule *main = programs.items[i]->main;
        if (main && is_named_as_older(program->main, main))
            return true;
    }
    return false;
}

static void add_errors(Gathering *gathering, const char *path) {
    WorkspacePrograms programs = workspace_programs_of(gathering->workspace, path);
    if (programs.items[0]->main) {
        for (size_t i = 0; i < programs.count; i++) {
            if (programs.items[i]->main && (i == 0 || !is_superseded(programs, programs.items[i])))
                add_program(gathering, programs.items[i]);
        }
        return;
    }

    WorkspaceModules modules = workspace_modules_of(gathering->workspace, path);
    for (size_t i = 0; i < modules.count; i++)
        add_module(gathering->workspace, modules.items[i]);

    if (strcmp(modules.items[0]->path, path) == 0)
        add_owned(gathering->workspace,
                  diagnose_imports(gathering->workspace, programs.items[0], modules.items[0]));
}

/* ---- Notes and hints ---- */

/* Someone who edits the wrong copy should not be left to wonder why nothing changes. */
static void add_note_on_copy(Workspace *workspace, const char *path) {
    const WorkspaceModule *original = original_of(workspace, path);
    if (!original)
        return;

    char *message = format_text("this seems to be a copy of %s, which is used in its place",
                                base_name(original->path));
    WorkspaceDiagnostics list = {0};
    SmalDiagnostic note = {SMAL_NOTE, .message = message, .place.file = path};
    keep_diagnostic(workspace, &list, &note, NULL);
    add_owned(workspace, list);
    free(message);
}

static void keep_finding(Workspace *workspace, WorkspaceDiagnostics *list,
                         const StyleFinding *finding) {
    SmalDiagnostic given = {.severity = SMAL_NOTE,
                            .warning = style_rule_names[finding->rule],
                            .message = finding->message,
                            .place = {finding->path, finding->line, finding->column,
                                      finding->length, finding->text,
                                      finding->text ? strlen(finding->text) : 0}};

    WorkspaceDiagnostic *hint = keep_diagnostic(workspace, list, &given, NULL);
    hint->level = LEVEL_HINT;
    hint->marks_needless_text = finding->rule == STYLE_UNUSED_LABEL ||
                                finding->rule == STYLE_UNUSED_IMPORT ||
                                finding->rule == STYLE_UNREACHABLE_CODE;
}

static void add_hints(Workspace *workspace, const WorkspaceModule *module, const char *path) {
    ProgramOptions options = {.use_folders = (const char *const *)workspace->use_folders.items,
                              .use_folder_count = workspace->use_folders.count};
    StyleFindings findings = {0};
    style_check_index(&workspace->own_host, &options, &module->assembly.index, &findings);

    WorkspaceDiagnostics list = {0};
    size_t count = 0;
    for (size_t i = 0; i < findings.count; i++) {
        if (strcmp(findings.items[i].path, path) != 0)
            continue;

        count++;
        if (count <= MAX_SHOWN)
            keep_finding(workspace, &list, &findings.items[i]);
    }
    if (count > MAX_SHOWN)
        keep_total(workspace, &list, path, count, "hints of style")->level = LEVEL_HINT;

    /* After an error, that says well enough why the judging was cut short. */
    for (size_t i = 0; i < findings.notice_count && module->assembly.error_count == 0; i++) {
        const StyleNotice *notice = &findings.notices[i];
        SmalDiagnostic given = {SMAL_NOTE, .message = notice->message, .place.file = notice->path};
        keep_diagnostic(workspace, &list, &given, NULL)->level = LEVEL_HINT;
    }

    add_owned(workspace, list);
    style_findings_free(&findings);
}

/* ---- The whole ---- */

static void add_open_file(Gathering *gathering, const char *path) {
    Workspace *workspace = gathering->workspace;
    WorkspaceModules modules = workspace_modules_of(workspace, path);
    if (modules.count == 0 || modules.items[0]->is_lone_header)
        return;

    add_errors(gathering, path);
    add_note_on_copy(workspace, path);
    add_hints(workspace, modules.items[0], path);
}

WorkspaceDiagnostics workspace_diagnose(Workspace *workspace) {
    if (workspace->is_diagnosed)
        return workspace->diagnostics;

    /* More files become known along the way, but no more are opened. */
    Gathering gathering = {.workspace = workspace};
    for (size_t i = 0; i < workspace->file_count; i++) {
        if (workspace->files[i]->is_open)
            add_open_file(&gathering, workspace->files[i]->path);
    }

    free(gathering.programs);
    workspace->is_diagnosed = true;
    return workspace->diagnostics;
}
