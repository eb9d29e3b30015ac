/* The steps of a link. */
#include "smal/link/link_state.h"

#include <stdlib.h>

static void add_inputs(Linker *linker) {
    const SmalLinkOptions *options = linker->options;
    linker->free_name = link_name(linker, options->layout.free_name);
    linker->limit_name = link_name(linker, options->layout.limit_name);
    linker->entry_name = link_name(linker, options->layout.entry_name);
    if (options->monitor) {
        linker->monitor = link_add_unit(linker, options->monitor);
        linker->monitor->is_system = true;
        link_use(linker, linker->monitor);
    }
    for (size_t i = 0; i < options->input_count; i++) {
        LinkUnit *unit = link_add_unit(linker, &options->inputs[i]);
        if (unit->defect)
            link_report_defect(linker, unit);
        link_use(linker, unit);
    }
}

/* A control file chooses its modules as it is assembled, so finding them takes a trial run. */
static void find_modules(Linker *linker) {
    for (size_t i = 0; i < linker->used_count; i++) {
        if (linker->used[i]->is_handwritten) {
            link_run(linker);
            return;
        }
    }
    for (size_t i = 0; i < linker->used_count; i++)
        LINK_APPEND(linker, linker->run.placements, linker->run.placement_count,
                    (LinkPlacement){.unit = linker->used[i]});
}

/* As when a module has EXT MAIN and S MAIN, and nothing exports MAIN. */
static bool starts_at_missing_entry(const Linker *linker) {
    for (size_t i = 0; i < linker->run.fault_count; i++) {
        const LinkFault *fault = &linker->run.faults[i];
        if (fault->name == linker->entry_name && !fault->unit->is_system &&
            (fault->place.line == fault->unit->start_line || fault->unit->is_handwritten))
            return true;
    }
    return false;
}

static bool find_stand_in_for_entry(Linker *linker) {
    const SmalResult *result = &linker->run.result;
    if (!linker->entry_name->last_missed_by || starts_at_missing_entry(linker))
        return false;
    if (result->has_start && result->start.base == SMAL_ABSOLUTE)
        linker->entry = result->start.offset;
    else if (linker->options->entry_is_optional && !linker->entry_name->is_imported)
        linker->result->lacks_entry = true;
    else
        return false;
    return linker->supplies_entry = true;
}

static void link_all(Linker *linker, void *unused) {
    (void)unused;
    add_inputs(linker);
    if (linker->error_count > 0)
        return;
    find_modules(linker);
    link_resolve_names(linker);
    link_run(linker);
    if (find_stand_in_for_entry(linker))
        link_run(linker);
    link_report_run(linker);
    if (linker->error_count > 0)
        return;
    /* With no error reported, only a lack of memory can have left no object. */
    link_require_memory(linker, linker->run.result.object.text);
    link_make_table(linker);
    if (linker->options->want_map)
        link_make_map(linker);
    linker->result->image = linker->run.result.object;
    linker->run.result.object = (SmalText){0};
}

bool smal_link(const SmalLinkOptions *options, SmalLinkResult *result) {
    *result = (SmalLinkResult){0};
    Linker linker = {.options = options, .result = result};
    link_guard(&linker, link_all, NULL);
    if (linker.out_of_memory && options->report)
        options->report(options->context,
                        &(SmalDiagnostic){.severity = SMAL_ERROR,
                                          .problem = SMAL_OUT_OF_MEMORY,
                                          .message = "there is not enough memory to link"});
    for (LinkUnit *unit = linker.units; unit; unit = unit->next) {
        free((char *)unit->text);
        smal_table_free(&unit->own_table);
    }
    smal_result_free(&linker.run.result);
    link_free_pool(&linker);
    if (!result->image.text)
        smal_link_result_free(result);
    return result->image.text;
}

void smal_link_result_free(SmalLinkResult *result) {
    free(result->image.text);
    free(result->map.text);
    smal_table_free(&result->table);
    *result = (SmalLinkResult){0};
}
