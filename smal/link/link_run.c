/* Writes the control program, serves its files to the assembler, and watches it being assembled. */
#include "smal/link/link_state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define CONTROL_PATH "<link>"

/* The control program names its files by number, since a path may hold what a string cannot. */
#define USED_FILE_PREFIX "/<link>/"

/* Many references to one missing symbol are one mistake, so the assembler must see past them. */
enum { MAX_FAULTS_IN_A_RUN = 100000 };

static void survey_unit(LinkUnit *unit) {
    SmalObjectReader reader = smal_object_reader(unit->text, unit->size);
    SmalObjectItem item;
    if (smal_object_next(&reader, &item) && item.kind == SMAL_ITEM_BASE)
        unit->base_line = item.line;
    unit->is_handwritten = unit->base_line == 0;
    while (unit->base_line && smal_object_next(&reader, &item)) {
        unit->is_handwritten = unit->is_handwritten || item.kind == SMAL_ITEM_OTHER;
        if (item.kind == SMAL_ITEM_START)
            unit->start_line = item.line;
    }
    unit->extent = reader.extent;
}

static LinkUnit *find_unit(Linker *linker, const char *path) {
    if (linker->last_found && strcmp(linker->last_found->path, path) == 0)
        return linker->last_found;
    return linker->last_found = link_name(linker, path)->unit;
}

LinkUnit *link_add_unit(Linker *linker, const SmalLinkInput *input) {
    const SmalLinkOptions *options = linker->options;
    LinkUnit *unit = find_unit(linker, input->path);
    if (unit)
        return unit;
    unit = link_allocate(linker, 1, sizeof *unit);
    unit->path = link_copy(linker, input->path, strlen(input->path));
    unit->next = linker->units;
    linker->units = link_name(linker, unit->path)->unit = unit;
    unit->text = smal_normalise(input->text, input->size, &unit->size);
    link_require_memory(linker, unit->text);
    unit->defect = smal_examine_object(input->text, input->size).defect;
    survey_unit(unit);
    unit->table = input->table;
    if (!unit->table && unit->base_line && options->read_table &&
        options->read_table(options->context, unit->path, unit->text, unit->size, &unit->own_table))
        unit->table = &unit->own_table;
    return unit;
}

void link_use(Linker *linker, LinkUnit *unit) {
    LINK_APPEND(linker, linker->used, linker->used_count, unit);
    unit->is_in_control_program = true;
}

static SmalFileStatus serve(const LinkUnit *unit, SmalFile *file) {
    const char *text = unit->renamed_text ? unit->renamed_text : unit->text;
    size_t size = unit->renamed_text ? strlen(text) : unit->size;
    *file = (SmalFile){.text = text, .size = size, .path = unit->path};
    if (!unit->defect || unit->size == 0)
        return SMAL_FILE_READ;
    file->problem = unit->defect;
    return SMAL_FILE_UNREADABLE;
}

typedef struct {
    SmalLinkInput input;
    const LinkUnit *unit;
} Arrival;

static void add_arrival(Linker *linker, void *argument) {
    Arrival *arrival = argument;
    arrival->unit = link_add_unit(linker, &arrival->input);
}

static SmalFileStatus read_path(void *context, const char *name, SmalFile *file) {
    Linker *linker = context;
    if (strncmp(name, USED_FILE_PREFIX, strlen(USED_FILE_PREFIX)) == 0) {
        size_t number = strtoul(name + strlen(USED_FILE_PREFIX), NULL, 10);
        return number < linker->used_count ? serve(linker->used[number], file) : SMAL_FILE_MISSING;
    }
    const SmalFiles *files = &linker->options->files;
    SmalFileStatus status =
        files->read_path ? files->read_path(files->context, name, file) : SMAL_FILE_MISSING;
    if (status != SMAL_FILE_READ)
        return status;
    Arrival arrival = {{file->path ? file->path : name, file->text, file->size, NULL}, NULL};
    link_guard(linker, add_arrival, &arrival);
    if (!arrival.unit)
        return status;
    free(file->to_free);
    return serve(arrival.unit, file);
}

static SmalFileStatus read_standard(void *context, const char *name, SmalFile *file) {
    const SmalFiles *files = &((Linker *)context)->options->files;
    return files->read_standard ? files->read_standard(files->context, name, file)
                                : SMAL_FILE_MISSING;
}

typedef struct {
    const char *symbol;
    SmalValue value;
    const char *file;
    uint32_t line;
} Assignment;

static void follow_commons(Linker *linker, const LinkUnit *unit, uint32_t next_common) {
    LinkRun *run = &linker->run;
    uint32_t end = linker->options->layout.data_end;
    bool crosses_end = run->next_common <= end && next_common > end;
    if (crosses_end && unit && unit->base_line && run->last_defined && !run->overflow.unit) {
        run->overflow.unit = unit;
        run->overflow.name = run->last_defined;
        run->overflow.start = run->next_common;
        run->overflow.end = next_common;
    }
    run->next_common = next_common;
}

static void note_assignment(Linker *linker, void *argument) {
    const Assignment *assignment = argument;
    LinkRun *run = &linker->run;
    LinkUnit *unit = find_unit(linker, assignment->file);
    if (strcmp(assignment->symbol, "C") == 0) {
        follow_commons(linker, unit, assignment->value.offset);
    } else if (strcmp(assignment->symbol, "R") == 0) {
        if (unit && unit->base_line == assignment->line)
            LINK_APPEND(linker, run->placements, run->placement_count,
                        (LinkPlacement){unit, assignment->value});
    } else if (assignment->symbol[0] == 'R') {
        LinkName *name = link_name(linker, assignment->symbol + 1);
        name->has_value = assignment->value.base == SMAL_ABSOLUTE;
        name->value = assignment->value.offset;
        name->is_set_by_hand = name->is_set_by_hand || (unit && unit->is_handwritten);
        run->last_defined = name;
    }
}

static void assigned(void *context, const char *symbol, SmalValue value, const char *file,
                     uint32_t line) {
    link_guard(context, note_assignment, &(Assignment){symbol, value, file, line});
}

static void note_fault(Linker *linker, void *argument) {
    const SmalDiagnostic *diagnostic = argument;
    const char *symbol = diagnostic->symbol;
    LinkFault fault = {.problem = diagnostic->problem, .place = diagnostic->place};
    fault.unit = fault.place.file ? find_unit(linker, fault.place.file) : NULL;
    if (fault.problem == SMAL_UNDEFINED_SYMBOL && fault.unit && symbol && symbol[0] == 'R' &&
        symbol[1]) {
        fault.name = link_name(linker, symbol + 1);
        if (fault.name->last_missed_by == fault.unit && fault.place.line != fault.unit->start_line)
            return;
        fault.name->last_missed_by = fault.unit;
    }
    fault.message = link_format(linker, "%s", diagnostic->message);
    if (fault.place.file)
        fault.place.file = link_format(linker, "%s", fault.place.file);
    if (fault.place.text)
        fault.place.text = link_copy(linker, fault.place.text, fault.place.text_size);
    LINK_APPEND(linker, linker->run.faults, linker->run.fault_count, fault);
}

static void report(void *context, const SmalDiagnostic *diagnostic) {
    SmalDiagnostic copy = *diagnostic;
    link_guard(context, note_fault, &copy);
}

static const char *control_program(Linker *linker) {
    const SmalLinkLayout *layout = &linker->options->layout;
    enum { MAX_USE_LINE = 48 };
    char *uses = link_allocate(linker, linker->used_count + 1, MAX_USE_LINE), *end = uses;
    for (size_t i = 0; i < linker->used_count; i++)
        end = stpcpy(end, link_format(linker, "USE \"" USED_FILE_PREFIX "%zu\"\n", i));
    const char *entry = "";
    if (linker->supplies_entry)
        entry = link_format(linker, "R%s=#%" PRIX32 "\n", linker->entry_name->text, linker->entry);
    return link_format(linker, ".=#%" PRIX32 "\nC=#%" PRIX32 "\nR%s=#%" PRIX32 "\n%sR%s=C\n%s",
                       layout->code_start, layout->data_start,
                       link_system_meaning(linker->limit_name)->text, layout->data_end, uses,
                       link_system_meaning(linker->free_name)->text, entry);
}

void link_run(Linker *linker) {
    smal_result_free(&linker->run.result);
    linker->run = (LinkRun){0};
    for (size_t i = 0; i < linker->name_capacity; i++) {
        if (linker->names[i]) {
            linker->names[i]->has_value = false;
            linker->names[i]->last_missed_by = NULL;
        }
    }
    SmalOptions options = {
        .files = {.read_path = read_path, .read_standard = read_standard, .context = linker},
        .report = report,
        .report_context = linker,
        .no_warnings = true,
        .max_errors = MAX_FAULTS_IN_A_RUN,
        .want_dump = linker->options->want_map,
        .observer = {.assigned = assigned, .context = linker}};
    const char *text = control_program(linker);
    smal_assemble(CONTROL_PATH, text, strlen(text), &options, &linker->run.result);
    link_require_memory(linker, !linker->out_of_memory);
}
