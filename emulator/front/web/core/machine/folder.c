/* The page runs one program of a project, and leaves out the sources that are no part of it.
 * `hawk run FOLDER` and the grader take them all.  These questions are about that difference. */
#include "front/web/core/machine/parts.h"

#include <stdlib.h>
#include <string.h>

/* Keeps the first, with its place. */
static void keep_error(void *context, const SmalDiagnostic *diagnostic) {
    char **error = context;
    if (diagnostic->severity != SMAL_ERROR || *error)
        return;

    SmalPlace place = diagnostic->place;
    if (place.file && place.line > 0)
        *error = format_text("%s:%u: %s", place.file, place.line, diagnostic->message);
    else
        *error = copy_text(diagnostic->message);
}

/* NULL if the paths build, with a MAIN or without.  The caller frees it. */
static char *error_of_building(const char *const *paths, size_t count) {
    char *error = NULL;
    Host host = project_host();
    host.reporter = (Reporter){keep_error, &error};

    ProgramOptions options = {.paths = paths,
                              .path_count = count,
                              .ram_size = STANDARD_RAM_SIZE,
                              .main_is_optional = true};
    program_free(program_build(&host, &options));
    return error;
}

static bool sources_build(const TextList *sources) {
    char *error = error_of_building((const char *const *)sources->items, sources->count);
    bool has_built = error == NULL;
    free(error);
    return has_built;
}

/* The first whose program has a main module, or NULL. */
static const char *path_with_main(Workspace *workspace, const TextList *paths) {
    for (size_t i = 0; i < paths->count; i++) {
        WorkspacePrograms programs = workspace_programs_of(workspace, paths->items[i]);
        if (programs.count > 0 && programs.items[0]->main)
            return paths->items[i];
    }
    return NULL;
}

bool project_lacks_only_main(const TextList *sources) {
    Host host = project_host();
    Workspace *workspace = workspace_create(&host);
    TextList paths = argument_texts("paths");
    bool has_main = path_with_main(workspace, &paths) != NULL;
    text_list_free(&paths);
    workspace_destroy(workspace);
    return !has_main && sources_build(sources);
}

static bool is_read_by_any(Workspace *workspace, const TextList *sources, const char *path) {
    for (size_t i = 0; i < sources->count; i++) {
        if (strcmp(workspace_path(workspace, sources->items[i]), path) == 0)
            return true;

        WorkspaceModules modules = workspace_modules_of(workspace, sources->items[i]);
        if (modules.count > 0 &&
            smal_index_file(&modules.items[0]->assembly.index, path) != SMAL_NONE)
            return true;
    }
    return false;
}

void answer_left_out(Workspace *workspace, const TextList *paths, const TextList *sources) {
    answer_open_list("leftOut");
    for (size_t i = 0; i < paths->count && sources->count > 0; i++) {
        const char *path = workspace_path(workspace, paths->items[i]);
        bool is_beside = are_in_one_folder(path, workspace_path(workspace, sources->items[0]));
        if (is_source_name(path) && is_beside && !is_read_by_any(workspace, sources, path))
            answer_text(NULL, paths->items[i]);
    }
    answer_close();
}

/* {paths}: all the project's, with the shown one first.
 * -> {error, leftOut}, only if the page can build a program and `hawk run FOLDER` cannot. */
REQUEST(checkFolder) {
    const char *folder = ".";
    char *error = error_of_building(&folder, 1);
    if (!error)
        return;

    Host host = project_host();
    Workspace *workspace = workspace_create(&host);
    TextList given = argument_texts("paths"), paths = {0}, sources = {0};
    for (size_t i = 0; i < given.count; i++) {
        if (is_source_name(given.items[i]))
            text_list_add(&paths, given.items[i]);
    }

    const char *path = path_with_main(workspace, &paths);
    if (paths.count > 0)
        sources = workspace_sources_of(workspace, path ? path : paths.items[0]);
    if (sources.count > 0 && sources_build(&sources)) {
        answer_text("error", error);
        answer_left_out(workspace, &paths, &sources);
    }

    text_list_free(&sources);
    text_list_free(&paths);
    text_list_free(&given);
    workspace_destroy(workspace);
    free(error);
}
