/* Links a program as `hawk run` would, only to hear what the linker has to say.  What depends on a
 * choice that the editor cannot know, such as the size of RAM, is not called an error.
 *
 * Nor is an import of a program that has no main, since the module that is still to come may supply
 * it.  It gets a warning if it looks like a slip, and otherwise only a hint. */
#include "language/workspace/state.h"

#include "base/paths.h"
#include "machine/loader.h"
#include "program/linking.h"
#include "program/program.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Workspace *workspace;
    const WorkspaceProgram *program;
    const WorkspaceModule *first; /* its main, or if it has none, the module that is being judged */
    bool is_for_other_machine;
    WorkspaceDiagnostics *list;
} TrialLink;

/* ---- Objects that have no source ---- */

static bool object_exports(WorkspaceText object, const char *name) {
    SmalObjectReader reader = smal_object_reader(object.text, object.size);
    SmalObjectItem item;
    while (smal_object_next(&reader, &item)) {
        if (item.kind == SMAL_ITEM_EXPORT && item.name.size == strlen(name) &&
            memcmp(item.name.text, name, item.name.size) == 0)
            return true;
    }
    return false;
}

static bool is_given_object(const TextList *names, const char *name) {
    char *source = with_suffix(name, ".a");
    bool has_source = text_list_has(names, source);
    free(source);
    return has_suffix(name, ".o") && !has_source;
}

/* An instructor may hand out a module only as an object.  The caller frees its name. */
static char *find_object_exporting(const TrialLink *link, const char *symbol) {
    char *folder = folder_of(link->first->path), *found = NULL;
    TextList names = {0};
    host_list_folder(workspace_host(link->workspace), folder, &names);

    for (size_t i = 0; i < names.count && !found; i++) {
        if (!is_given_object(&names, names.items[i]))
            continue;

        char *path = join_path(folder, names.items[i]);
        WorkspaceText object = workspace_text(link->workspace, path);
        if (object.text && object_exports(object, symbol))
            found = copy_text(names.items[i]);
        free(path);
    }

    text_list_free(&names);
    free(folder);
    return found;
}

/* ---- Reports ---- */

/* The linker is given short names, since it puts them in its messages. */
static const WorkspaceModule *module_named(const TrialLink *link, const char *name) {
    WorkspaceModules modules = link->program->modules;
    for (size_t i = 0; name && i < modules.count; i++) {
        if (strcmp(base_name(modules.items[i]->path), name) == 0)
            return modules.items[i];
    }
    return NULL;
}

static const WorkspaceModule *module_at_fault(const TrialLink *link, const SmalDiagnostic *given) {
    if (given->mend.kind == SMAL_MEND_EXPORT)
        return module_named(link, given->mend.text);

    WorkspaceModules modules = link->program->modules;
    for (size_t i = 0; given->symbol && i < modules.count; i++) {
        if (text_set_has(&modules.items[i]->imports, given->symbol) &&
            module_reads(modules.items[i], given->place.file))
            return modules.items[i];
    }
    return NULL;
}

/* What is about no line is shown at the line of its first note, or at the top of a module. */
static SmalPlace place_to_show(const TrialLink *link, const SmalDiagnostic *given) {
    if (given->place.line > 0 && module_named(link, given->place.file) == NULL &&
        !is_system_path(given->place.file))
        return given->place;
    if (given->note_count > 0 && given->notes[0].place.line > 0)
        return given->notes[0].place;

    const WorkspaceModule *module = module_named(link, given->place.file);
    if (!module)
        module = link->first;
    return (SmalPlace){.file = module->path};
}

static bool is_open_import(const TrialLink *link, const SmalDiagnostic *given) {
    return given->problem == SMAL_UNDEFINED_SYMBOL && given->symbol &&
           text_set_has(&link->first->imports, given->symbol) &&
           module_reads(link->first, given->place.file) &&
           !is_exported_nearby(link->workspace, link->first, given->symbol);
}

/* Names that are meant to differ often do so by one character: DRAW1 and DRAW2, or the GETROW that
 * a library exports and the SETROW that it imports. */
static bool looks_like_slip(const TrialLink *link, const SmalDiagnostic *given) {
    static const char digits[] = "0123456789";
    if (given->mend.kind != SMAL_MEND_NAME)
        return given->mend.kind == SMAL_MEND_EXPORT;
    if (strpbrk(given->symbol, digits) || strpbrk(given->mend.text, digits))
        return false;
    return !text_set_has(&link->first->exports, given->mend.text);
}

static void keep_open_import(const TrialLink *link, SmalDiagnostic shown) {
    if (looks_like_slip(link, &shown)) {
        shown.severity = SMAL_WARNING;
        keep_diagnostic(link->workspace, link->list, &shown, module_at_fault(link, &shown));
        return;
    }

    char *message = format_text(
        "no module in this folder exports %s, so a program that uses this one must", shown.symbol);
    SmalDiagnostic hint = {SMAL_NOTE, .message = message, .place = shown.place};
    keep_diagnostic(link->workspace, link->list, &hint, NULL)->level = LEVEL_HINT;
    free(message);
}

static void take_report(void *context, const SmalDiagnostic *given) {
    const TrialLink *link = context;
    if (!link->program->main && !is_open_import(link, given))
        return;

    bool is_about_layout = given->problem == SMAL_LIMIT || given->problem == SMAL_OUT_OF_BOUNDS;
    if (link->is_for_other_machine && is_about_layout && !given->warning)
        return;

    SmalDiagnostic shown = *given;
    shown.place = place_to_show(link, given);
    if (given->problem == SMAL_LIMIT)
        shown.severity = SMAL_WARNING;

    char *object = NULL, *message = NULL;
    if (given->problem == SMAL_UNDEFINED_SYMBOL && given->symbol)
        object = find_object_exporting(link, given->symbol);
    if (object) {
        message = format_text("no source exports %s, so %s must be named when the program is run",
                              given->symbol, object);
        shown = (SmalDiagnostic){SMAL_NOTE, .message = message, .place = shown.place};
    }

    if (link->program->main || object)
        keep_diagnostic(link->workspace, link->list, &shown, module_at_fault(link, &shown));
    else
        keep_open_import(link, shown);
    free(message);
    free(object);
}

/* ---- Linking ---- */

static bool is_ready_to_link(WorkspaceModules modules) {
    bool needs_linking = false;
    for (size_t i = 0; i < modules.count; i++) {
        const SmalText *object = &modules.items[i]->assembly.object;
        if (!object->text)
            return false;
        if (!needs_linking)
            needs_linking = smal_examine_object(object->text, object->size).needs_linking;
    }
    return needs_linking;
}

static bool is_for_other_machine(WorkspaceModules modules) {
    bool has_own_instructions = false;
    for (size_t i = 0; i < modules.count; i++) {
        if (modules.items[i]->assembly.uses_machine_header)
            return false;
        if (modules.items[i]->assembly.is_for_other_machine)
            has_own_instructions = true;
    }
    return has_own_instructions;
}

static SmalLinkInput input_of(const WorkspaceModule *module) {
    const SmalResult *assembly = &module->assembly;
    return (SmalLinkInput){base_name(module->path), assembly->object.text, assembly->object.size,
                           &assembly->table};
}

static WorkspaceDiagnostics link_on_trial(Workspace *workspace, const WorkspaceProgram *program,
                                          const WorkspaceModule *first) {
    WorkspaceDiagnostics list = {0};
    WorkspaceModules modules = program->modules;
    if (!is_ready_to_link(modules))
        return list;

    SmalLinkInput *inputs = allocate(modules.count, sizeof *inputs);
    for (size_t i = 0; i < modules.count; i++) {
        inputs[i] = input_of(modules.items[i]);

        /* A missing name is reported in the first module that uses it. */
        if (!program->main && modules.items[i] == first) {
            inputs[i] = inputs[0];
            inputs[0] = input_of(first);
        }
    }

    TrialLink link = {workspace, program, first, is_for_other_machine(modules), &list};
    Host host = workspace->own_host;
    host.reporter = (Reporter){take_report, &link};
    SourceFiles sources = {.host = &host};
    SmalAllowance allowance = {ALLOWED_WORK, ALLOWED_MEMORY};
    LinkRequest request = {.inputs = inputs,
                           .input_count = modules.count,
                           .allowance = &allowance,
                           .ram_size = STANDARD_RAM_SIZE,
                           .main_is_optional = link.is_for_other_machine || !program->main,
                           .ram_advice = "--ram SIZE gives the machine more"};

    SmalLinkResult result;
    link_for_hawk(&request, &sources, &result);
    smal_link_result_free(&result);
    source_files_free(&sources);
    free(inputs);
    return list;
}

WorkspaceDiagnostics diagnose_link(Workspace *workspace, const WorkspaceProgram *program) {
    if (!program->main)
        return (WorkspaceDiagnostics){0};
    return link_on_trial(workspace, program, program->main);
}

WorkspaceDiagnostics diagnose_imports(Workspace *workspace, const WorkspaceProgram *program,
                                      const WorkspaceModule *module) {
    if (is_for_other_machine(program->modules) || is_system_path(module->path))
        return (WorkspaceDiagnostics){0};

    const TextList *imports = &kept_module_of(module)->own_imports.texts;
    for (size_t i = 0; i < imports->count; i++) {
        if (!is_exported_nearby(workspace, module, imports->items[i]))
            return link_on_trial(workspace, program, module);
    }
    return (WorkspaceDiagnostics){0};
}
