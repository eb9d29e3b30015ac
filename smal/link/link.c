/* The steps of a link.
 *
 *  1. Find the modules.  If there is a control file, that takes a trial run.
 *  2. Decide whose each name is, and add the library modules that are wanted.
 *  3. Run the control program.  If the entry is missing and something can stand in for it, run the
 *     program again with that.  Likewise if missing imports are to be left open.
 *  4. Report the last run's faults, or make the outputs. */
#include "smal/link/link_messages.h"

#include <stdlib.h>

/* ---- Running out of memory ---- */

void link_guard(Linker *linker, void (*work)(Linker *, void *), void *argument) {
    if (linker->out_of_memory)
        return;

    jmp_buf escape;
    jmp_buf *outer = linker->escape;
    linker->escape = &escape;
    if (setjmp(escape) == 0)
        work(linker, argument);
    linker->escape = outer;
}

static void leave_guarded_work(void *context) {
    Linker *linker = context;
    linker->out_of_memory = true;
    longjmp(*linker->escape, 1);
}

static void report_lack_of_memory(const SmalLinkOptions *options) {
    SmalDiagnostic diagnostic = {.severity = SMAL_ERROR,
                                 .problem = SMAL_OUT_OF_MEMORY,
                                 .message = "there is not enough memory to link"};
    if (options->report)
        options->report(options->context, &diagnostic);
}

/* ---- The modules ---- */

static void add_inputs(Linker *linker) {
    const SmalLinkOptions *options = linker->options;
    if (options->monitor) {
        linker->monitor = link_add_unit(linker, options->monitor);
        linker->monitor->is_system = true;
        link_use_unit(linker, linker->monitor);
    }

    for (size_t i = 0; i < options->input_count; i++) {
        LinkUnit *unit = link_add_unit(linker, &options->inputs[i]);
        link_use_unit(linker, unit);
        if (unit->defect) {
            LinkMessage message = {.problem = SMAL_CANNOT_OPEN, .place = link_place_of_unit(unit)};
            link_error(linker, &message, "cannot link this file: %s", unit->defect);
        }
    }
}

static bool has_handwritten_input(const Linker *linker) {
    for (size_t i = 0; i < linker->used_count; i++)
        if (linker->used[i]->is_handwritten)
            return true;
    return false;
}

/* A control file chooses its modules as it is assembled, so finding them takes a trial run. */
static void find_modules(Linker *linker) {
    if (has_handwritten_input(linker)) {
        link_run(linker);
        return;
    }

    LinkRun *run = &linker->run;
    for (size_t i = 0; i < linker->used_count; i++)
        ARENA_APPEND(&linker->arena, run->placements, run->placement_count,
                     (LinkPlacement){.unit = linker->used[i]});
}

/* ---- The entry ---- */

/* As when a module has EXT MAIN and S MAIN, and nothing exports MAIN. */
static bool starts_at_missing_entry(const Linker *linker) {
    for (size_t i = 0; i < linker->run.fault_count; i++) {
        const LinkFault *fault = &linker->run.faults[i];
        if (fault->name != linker->entry_name || fault->unit->is_system)
            continue;
        if (fault->place.line == fault->unit->start_line || fault->unit->is_handwritten)
            return true;
    }
    return false;
}

static void find_stand_in_for_entry(Linker *linker) {
    const SmalResult *result = &linker->run.result;
    bool is_missing = linker->entry_name->last_missed_by != NULL;
    if (!is_missing || starts_at_missing_entry(linker))
        return;

    if (result->has_start && result->start.base == SMAL_ABSOLUTE) {
        linker->supplies_entry = true;
        linker->entry = result->start.offset;
    } else if (linker->options->entry_is_optional && !linker->entry_name->is_imported) {
        linker->supplies_entry = true;
        linker->entry = 0;
        linker->result->lacks_entry = true;
    }
}

/* ---- Open imports ---- */

/* Returns whether there are any. */
static bool open_missing_imports(Linker *linker) {
    bool has_any = false;
    for (LinkName *name = linker->names.first; name; name = name->key.next) {
        if (name->last_missed_by)
            name->is_open = has_any = true;
    }
    return has_any;
}

/* ---- The whole ---- */

static void make_outputs(Linker *linker) {
    /* With no error reported, only a lack of memory can have left no object. */
    SmalText *object = &linker->run.result.object;
    if (!object->text)
        arena_fail(&linker->arena);

    link_make_table(linker);
    if (linker->options->want_map)
        link_make_map(linker);

    linker->result->image = *object;
    *object = (SmalText){0};
}

static void link_all(Linker *linker, void *unused) {
    (void)unused;
    const SmalLinkLayout *layout = &linker->options->layout;
    linker->free_name = link_name(linker, layout->free_name);
    linker->limit_name = link_name(linker, layout->limit_name);
    linker->entry_name = link_name(linker, layout->entry_name);

    add_inputs(linker);
    if (linker->error_count > 0)
        return;

    find_modules(linker);
    link_resolve_names(linker);

    link_run(linker);
    find_stand_in_for_entry(linker);
    if (linker->supplies_entry)
        link_run(linker);

    if (linker->options->keeps_open_imports) {
        if (open_missing_imports(linker))
            link_run(linker);
    }

    link_report_run(linker);
    if (linker->error_count == 0)
        link_report_overlaps(linker);
    if (linker->error_count == 0)
        make_outputs(linker);
}

bool smal_link(const SmalLinkOptions *options, SmalLinkResult *result) {
    *result = (SmalLinkResult){0};
    Linker linker = {.options = options, .result = result};
    linker.arena = (Arena){.on_failure = leave_guarded_work, .context = &linker};
    linker.names = (NameTable){.arena = &linker.arena, .record_size = sizeof(LinkName)};
    linker.units = (NameTable){.arena = &linker.arena, .record_size = sizeof(LinkUnit)};

    link_guard(&linker, link_all, NULL);
    if (linker.out_of_memory)
        report_lack_of_memory(options);

    link_free_units(&linker);
    smal_result_free(&linker.run.result);
    arena_free(&linker.arena);

    if (!result->image.text) {
        smal_link_result_free(result);
        return false;
    }
    return true;
}

void smal_link_result_free(SmalLinkResult *result) {
    free(result->image.text);
    free(result->map.text);
    smal_table_free(&result->table);
    *result = (SmalLinkResult){0};
}
