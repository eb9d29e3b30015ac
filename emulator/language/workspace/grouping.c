/* Divides the modules of a folder into programs.
 *
 *  1. Each module that exports MAIN, or has a start address, begins a program.  For each import
 *     that is left open, the program takes the module that is likeliest to be meant for it.
 *  2. If that makes just one program, but for old copies, it is what `hawk run FOLDER` builds.  So
 * it also takes each module that shares a name with it, and each that can do it no harm.
 *  3. A module that is left, and has a label MAIN but no INT for it, is treated in the same way.
 *  4. Each module that is still left is a library, a fragment or an old copy.  It takes what it
 *     needs, for the sake of finding names, but has no main, so only its imports are judged. */
#include "language/workspace/state.h"

#include "base/paths.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Workspace *workspace;
    Grouping *grouping;
    ModuleList spares;                /* the modules that have no entry, and are not copies */
    const WorkspaceModule *only_main; /* null if there are several, or none */
} Grouper;

bool module_list_has(const ModuleList *list, const WorkspaceModule *module) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i] == module)
            return true;
    }
    return false;
}

/* ---- Questions about a program so far ---- */

static bool supplies(const WorkspaceModule *module, const char *name) {
    return text_set_has(&module->exports, name) || text_set_has(&module->commons, name);
}

static bool is_supplied(const KeptProgram *program, const char *name) {
    for (size_t i = 0; i < program->members.count; i++) {
        if (supplies(program->members.items[i], name))
            return true;
    }
    return false;
}

static bool is_system_name(const Grouper *grouper, const char *name) {
    if (strcmp(name, "UNUSED") == 0 || strcmp(name, "UNAVAIL") == 0)
        return true;
    if (is_system_path(grouper->grouping->folder->path))
        return false;

    WorkspaceModules system = workspace_system_modules(grouper->workspace);
    for (size_t i = 0; i < system.count; i++) {
        if (supplies(system.items[i], name))
            return true;
    }
    return false;
}

static bool clashes(const KeptProgram *program, const WorkspaceModule *module) {
    for (size_t i = 0; i < program->members.count; i++) {
        if (sets_meet(&module->exports, &program->members.items[i]->exports))
            return true;
    }
    return false;
}

static bool are_for_different_machines(const SmalResult *one, const SmalResult *other) {
    return (one->uses_machine_header && other->is_for_other_machine) ||
           (other->uses_machine_header && one->is_for_other_machine);
}

static bool may_join(const KeptProgram *program, const WorkspaceModule *module) {
    for (size_t i = 0; i < program->members.count; i++) {
        if (program->members.items[i] == module || are_versions(program->members.items[i], module))
            return false;
    }
    return program->shown.main || !clashes(program, module);
}

static bool is_whole_folder(const Grouper *grouper, const KeptProgram *program) {
    return grouper->only_main && program->shown.main == grouper->only_main;
}

static bool suits_machine(const KeptProgram *program, const WorkspaceModule *module) {
    return !are_for_different_machines(&program->members.items[0]->assembly, &module->assembly);
}

/* ---- Taking what is needed ---- */

/* How well a module answers an import, from worst to best. */
typedef enum { OFFERS_NOTHING, OFFERS_NEAR_NAME, OFFERS_UNEXPORTED, OFFERS_NAME } ImportOffer;

static bool exports_near_name(const WorkspaceModule *module, const char *name) {
    for (size_t i = 0; i < module->exports.texts.count; i++) {
        if (smal_spelling_slips(name, module->exports.texts.items[i], 1) <= 1)
            return true;
    }
    return false;
}

static ImportOffer offer_of(const WorkspaceModule *module, const char *name) {
    if (supplies(module, name))
        return OFFERS_NAME;
    if (has_label(module, name))
        return OFFERS_UNEXPORTED;
    if (exports_near_name(module, name))
        return OFFERS_NEAR_NAME;
    return OFFERS_NOTHING;
}

static size_t count_supplied(const KeptProgram *program, const WorkspaceModule *module) {
    size_t count = 0;
    for (size_t i = 0; i < program->members.count; i++) {
        const TextList *imports = &program->members.items[i]->imports.texts;
        for (size_t j = 0; j < imports->count; j++)
            count += supplies(module, imports->items[j]);
    }
    return count;
}

static size_t common_start(const char *one, const char *other) {
    size_t length = 0;
    while (one[length] && one[length] == other[length])
        length++;
    return length;
}

/* Of two that offer the same.  If they supply as many imports, mp2lib.a goes with mp2.a. */
static bool is_likelier(const KeptProgram *program, const WorkspaceModule *one,
                        const WorkspaceModule *other) {
    if (suits_machine(program, one) != suits_machine(program, other))
        return suits_machine(program, one);
    if (clashes(program, one) != clashes(program, other))
        return clashes(program, other);

    size_t first = count_supplied(program, one), second = count_supplied(program, other);
    if (first != second)
        return first > second;
    if (is_named_as_older(one, other) || is_named_as_older(other, one))
        return is_named_as_older(other, one);

    const char *path = program->members.items[0]->path;
    first = common_start(path, one->path);
    second = common_start(path, other->path);
    if (first != second)
        return first > second;
    return is_copy_of(other, one);
}

static bool may_supply(const Grouper *grouper, const KeptProgram *program,
                       const WorkspaceModule *module, ImportOffer offer) {
    if (!may_join(program, module))
        return false;

    bool is_spare = module_list_has(&grouper->spares, module);
    if (offer != OFFERS_NAME)
        return is_spare && suits_machine(program, module) && !clashes(program, module);
    if (is_spare)
        return true;

    /* An old copy must not hide a mistake in the module that has taken its place. */
    if (is_marked_as_old(module->path) && !is_marked_as_old(program->members.items[0]->path))
        return false;
    return !clashes(program, module);
}

/* A module that only nearly answers is taken so that the linker can say what is wrong. */
static const WorkspaceModule *find_supplier(const Grouper *grouper, const KeptProgram *program,
                                            const char *name) {
    const ModuleList *modules = &grouper->grouping->modules;
    const WorkspaceModule *best = NULL;
    ImportOffer best_offer = OFFERS_NOTHING;

    for (size_t i = 0; i < modules->count; i++) {
        const WorkspaceModule *module = modules->items[i];
        if (program->shown.main && kept_module_of(module)->entry == ENTRY_GIVEN)
            continue;

        ImportOffer offer = offer_of(module, name);
        if (offer == OFFERS_NOTHING || offer < best_offer ||
            !may_supply(grouper, program, module, offer))
            continue;

        if (offer > best_offer || is_likelier(program, module, best)) {
            best = module;
            best_offer = offer;
        }
    }

    if (best && best_offer != OFFERS_NAME &&
        (!program->shown.main || is_system_name(grouper, name)))
        return NULL;
    return best;
}

/* Among exercises, one that defines STRLEN is not meant for those that call the monitor's. */
static void take_needed(const Grouper *grouper, KeptProgram *program) {
    /* The list grows while this goes through it. */
    for (size_t i = 0; i < program->members.count; i++) {
        const KeptModule *member = kept_module_of(program->members.items[i]);
        const TextList *imports = &member->own_imports.texts;
        if (is_whole_folder(grouper, program))
            imports = &member->shown.imports.texts;

        for (size_t j = 0; j < imports->count; j++) {
            if (is_supplied(program, imports->items[j]))
                continue;

            const WorkspaceModule *supplier = find_supplier(grouper, program, imports->items[j]);
            if (supplier)
                APPEND(program->members.items, program->members.count, supplier);
        }
    }
}

/* ---- Taking the rest ---- */

static bool shares_a_name(const KeptProgram *program, const WorkspaceModule *module) {
    for (size_t i = 0; i < program->members.count; i++) {
        const WorkspaceModule *member = program->members.items[i];
        if (sets_meet(&module->imports, &member->exports) ||
            sets_meet(&module->imports, &member->commons) ||
            sets_meet(&module->exports, &member->exports) ||
            sets_meet(&module->commons, &member->commons))
            return true;
    }
    return false;
}

static bool is_fragment(const WorkspaceModule *module) {
    return module->exports.texts.count + module->imports.texts.count == 0;
}

static bool is_harmless(const Grouper *grouper, const KeptProgram *program,
                        const WorkspaceModule *module) {
    if (module->assembly.error_count > 0 || is_fragment(module) || clashes(program, module))
        return false;
    if (kept_module_of(module)->entry != ENTRY_NONE)
        return false;

    const TextList *imports = &kept_module_of(module)->own_imports.texts;
    for (size_t i = 0; i < imports->count; i++) {
        if (!is_supplied(program, imports->items[i]) && !is_system_name(grouper, imports->items[i]))
            return false;
    }
    return true;
}

/* Returns whether it took any. */
static bool take_related(const Grouper *grouper, KeptProgram *program) {
    size_t count_before = program->members.count;
    for (size_t i = 0; i < grouper->spares.count; i++) {
        const WorkspaceModule *module = grouper->spares.items[i];
        if (kept_module_of(module)->entry == ENTRY_NONE && may_join(program, module) &&
            suits_machine(program, module) && shares_a_name(program, module))
            APPEND(program->members.items, program->members.count, module);
    }

    take_needed(grouper, program);
    return program->members.count > count_before;
}

static void take_rest(const Grouper *grouper, KeptProgram *program) {
    bool has_grown = true;
    while (has_grown)
        has_grown = take_related(grouper, program);

    for (size_t i = 0; i < grouper->spares.count; i++) {
        const WorkspaceModule *module = grouper->spares.items[i];
        if (may_join(program, module) && suits_machine(program, module) &&
            is_harmless(grouper, program, module))
            APPEND(program->members.items, program->members.count, module);
    }
}

/* A module that exports nothing, but shares a common block, is there to give that its contents. */
static void take_initialisers(const Grouper *grouper, KeptProgram *program) {
    for (size_t i = 0; i < grouper->spares.count; i++) {
        const WorkspaceModule *module = grouper->spares.items[i];
        if (is_fragment(module) && kept_module_of(module)->entry == ENTRY_NONE &&
            may_join(program, module) && shares_a_name(program, module))
            APPEND(program->members.items, program->members.count, module);
    }
}

/* ---- The programs ---- */

/* The order of linking decides addresses and the sizes of common blocks. */
static void put_in_order_of_folder(const Grouping *grouping, KeptProgram *program) {
    ModuleList ordered = {0};
    for (size_t i = 0; i < grouping->modules.count; i++) {
        if (module_list_has(&program->members, grouping->modules.items[i]))
            APPEND(ordered.items, ordered.count, grouping->modules.items[i]);
    }

    free(program->members.items);
    program->members = ordered;
    program->shown.modules = (WorkspaceModules){ordered.items, ordered.count};
}

static void add_program(const Grouper *grouper, const WorkspaceModule *first) {
    KeptProgram *program = allocate(1, sizeof *program);
    APPEND(program->members.items, program->members.count, first);
    if (kept_module_of(first)->entry != ENTRY_NONE)
        program->shown.main = first;

    take_needed(grouper, program);
    if (is_whole_folder(grouper, program))
        take_rest(grouper, program);
    else if (program->shown.main)
        take_initialisers(grouper, program);

    put_in_order_of_folder(grouper->grouping, program);
    APPEND(grouper->grouping->programs, grouper->grouping->program_count, program);
}

static bool is_in_a_program(const Grouping *grouping, const WorkspaceModule *module) {
    for (size_t i = 0; i < grouping->program_count; i++) {
        if (module_list_has(&grouping->programs[i]->members, module))
            return true;
    }
    return false;
}

static void add_programs(const Grouper *grouper, ModuleEntry entry) {
    const Grouping *grouping = grouper->grouping;
    for (size_t i = 0; i < grouping->modules.count; i++) {
        const WorkspaceModule *module = grouping->modules.items[i];
        if (kept_module_of(module)->entry != entry)
            continue;
        if (entry == ENTRY_GIVEN || !is_in_a_program(grouping, module))
            add_program(grouper, module);
    }
}

static bool is_a_copy(const ModuleList *modules, const WorkspaceModule *module) {
    for (size_t i = 0; i < modules->count; i++) {
        const WorkspaceModule *other = modules->items[i];
        if (kept_module_of(other)->entry != ENTRY_GIVEN && is_copy_of(module, other))
            return true;
    }
    return false;
}

static const WorkspaceModule *find_only_main(const ModuleList *modules) {
    const WorkspaceModule *best = NULL;
    for (size_t i = 0; i < modules->count; i++) {
        const WorkspaceModule *module = modules->items[i];
        ModuleEntry entry = kept_module_of(module)->entry;
        ModuleEntry best_entry = best ? kept_module_of(best)->entry : ENTRY_NONE;
        if (entry > best_entry || (best && entry == best_entry && is_named_as_older(best, module)))
            best = module;
    }

    for (size_t i = 0; best && i < modules->count; i++) {
        const WorkspaceModule *module = modules->items[i];
        if (module != best && kept_module_of(module)->entry == kept_module_of(best)->entry &&
            !(is_marked_as_old(module->path) && is_copy_of(module, best)))
            return NULL;
    }
    return best;
}

void group_modules(Workspace *workspace, Grouping *grouping) {
    Grouper grouper = {workspace, grouping, .only_main = find_only_main(&grouping->modules)};
    for (size_t i = 0; i < grouping->modules.count; i++) {
        const WorkspaceModule *module = grouping->modules.items[i];
        if (kept_module_of(module)->entry != ENTRY_GIVEN && !is_a_copy(&grouping->modules, module))
            APPEND(grouper.spares.items, grouper.spares.count, module);
    }

    add_programs(&grouper, ENTRY_GIVEN);
    add_programs(&grouper, ENTRY_MISTAKEN);
    add_programs(&grouper, ENTRY_NONE);
    free(grouper.spares.items);
}
