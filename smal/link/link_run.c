/* A run: writes the control program, serves its files to the assembler, and watches it at work.
 *
 * The assembler knows nothing of linking, so all is learnt from the assignments that it reports.
 * A module's R=. tells where it was placed, RX=... gives the name X its value, and C=... shows a
 * common block being given room.  Errors are kept as faults, to be put in other words later. */
#include "smal/link/link_state.h"

#include <inttypes.h>
#include <stdlib.h>

/* The control program names its files by number, since a path may hold what a string cannot. */
#define USED_FILE_PREFIX "/<link>/"

/* Many references to one missing symbol are one mistake, so the assembler must see past them. */
enum { MAX_FAULTS_IN_A_RUN = 100000 };

/* ---- Serving files ---- */

static SmalFileStatus serve(const LinkUnit *unit, SmalFile *file) {
    *file = (SmalFile){.text = unit->text, .size = unit->size, .path = unit->path};
    if (unit->renamed_text) {
        file->text = unit->renamed_text;
        file->size = strlen(unit->renamed_text);
    }

    /* A control file may USE an empty file. */
    if (!unit->defect || unit->size == 0)
        return SMAL_FILE_READ;

    file->problem = unit->defect;
    return SMAL_FILE_UNREADABLE;
}

static SmalFileStatus serve_by_number(const Linker *linker, const char *digits, SmalFile *file) {
    size_t number = strtoul(digits, NULL, 10);
    if (number >= linker->used_count)
        return SMAL_FILE_MISSING;
    return serve(linker->used[number], file);
}

/* A file that a control file has asked for. */
typedef struct {
    SmalLinkInput input;
    const LinkUnit *unit; /* stays null if memory runs out */
} LinkArrival;

static void add_arrival(Linker *linker, void *argument) {
    LinkArrival *arrival = argument;
    arrival->unit = link_add_unit(linker, &arrival->input);
}

static SmalFileStatus read_path(void *context, const char *name, SmalFile *file) {
    Linker *linker = context;
    if (strncmp(name, USED_FILE_PREFIX, strlen(USED_FILE_PREFIX)) == 0)
        return serve_by_number(linker, name + strlen(USED_FILE_PREFIX), file);

    const SmalFiles *files = &linker->options->files;
    if (!files->read_path)
        return SMAL_FILE_MISSING;
    SmalFileStatus status = files->read_path(files->context, name, file);
    if (status != SMAL_FILE_READ)
        return status;

    LinkArrival arrival = {.input = {.path = name, .text = file->text, .size = file->size}};
    if (file->path)
        arrival.input.path = file->path;
    link_guard(linker, add_arrival, &arrival);
    if (!arrival.unit)
        return status;

    free(file->to_free);
    return serve(arrival.unit, file);
}

static SmalFileStatus read_standard(void *context, const char *name, SmalFile *file) {
    const Linker *linker = context;
    const SmalFiles *files = &linker->options->files;
    if (!files->read_standard)
        return SMAL_FILE_MISSING;
    return files->read_standard(files->context, name, file);
}

/* ---- Watching assignments ---- */

typedef struct {
    const char *symbol;
    SmalValue value;
    const char *file;
    uint32_t line;
} LinkAssignment;

/* A block's RX=C comes just before its C=C+SX, so the name last defined is the block's. */
static void note_next_common(Linker *linker, const LinkUnit *unit, uint32_t next_common) {
    LinkRun *run = &linker->run;
    LinkCommon block = {unit, run->last_defined, run->next_common, next_common};
    run->next_common = next_common;

    uint32_t data_end = linker->options->layout.data_end;
    bool crosses_end = block.start <= data_end && block.end > data_end;
    bool is_in_object = unit && unit->base_line;
    if (crosses_end && is_in_object && block.name && !run->overflow.unit)
        run->overflow = block;
}

static void note_value(Linker *linker, const LinkUnit *unit, LinkName *name, SmalValue value) {
    name->has_value = value.base == SMAL_ABSOLUTE;
    name->value = value.offset;
    if (unit && unit->is_handwritten)
        name->is_set_by_hand = true;
    linker->run.last_defined = name;
}

static void note_assignment(Linker *linker, void *argument) {
    const LinkAssignment *assignment = argument;
    const char *symbol = assignment->symbol;
    LinkUnit *unit = link_find_unit(linker, assignment->file);
    LinkRun *run = &linker->run;

    if (strcmp(symbol, "C") == 0) {
        note_next_common(linker, unit, assignment->value.offset);
    } else if (strcmp(symbol, "R") == 0) {
        if (unit && unit->base_line == assignment->line)
            ARENA_APPEND(&linker->arena, run->placements, run->placement_count,
                         (LinkPlacement){unit, assignment->value});
    } else if (symbol[0] == 'R') {
        note_value(linker, unit, link_name(linker, symbol + 1), assignment->value);
    }
}

static void on_assignment(void *context, const char *symbol, SmalValue value, const char *file,
                          uint32_t line) {
    link_guard(context, note_assignment, &(LinkAssignment){symbol, value, file, line});
}

/* ---- Keeping errors ---- */

static SmalPlace copy_place(Arena *arena, SmalPlace place) {
    if (place.file)
        place.file = arena_copy(arena, span_of(place.file));
    if (place.text)
        place.text = arena_copy(arena, (Span){place.text, place.text + place.text_size});
    return place;
}

static bool is_about_missing_import(const SmalDiagnostic *diagnostic) {
    const char *symbol = diagnostic->symbol;
    return diagnostic->problem == SMAL_UNDEFINED_SYMBOL && symbol && symbol[0] == 'R' && symbol[1];
}

static void note_fault(Linker *linker, void *argument) {
    const SmalDiagnostic *diagnostic = argument;
    LinkFault fault = {.problem = diagnostic->problem};
    if (diagnostic->place.file)
        fault.unit = link_find_unit(linker, diagnostic->place.file);

    /* One fault for each module that misses a name is enough, but its S line counts apart. */
    if (fault.unit && is_about_missing_import(diagnostic)) {
        fault.name = link_name(linker, diagnostic->symbol + 1);
        bool is_start = diagnostic->place.line == fault.unit->start_line;
        if (fault.name->last_missed_by == fault.unit && !is_start)
            return;
        fault.name->last_missed_by = fault.unit;
    }

    fault.message = arena_copy(&linker->arena, span_of(diagnostic->message));
    fault.place = copy_place(&linker->arena, diagnostic->place);
    ARENA_APPEND(&linker->arena, linker->run.faults, linker->run.fault_count, fault);
}

static void on_diagnostic(void *context, const SmalDiagnostic *diagnostic) {
    SmalDiagnostic copy = *diagnostic;
    link_guard(context, note_fault, &copy);
}

/* ---- The run ---- */

static const Buffer *write_control_program(Linker *linker) {
    const SmalLinkLayout *layout = &linker->options->layout;
    const char *limit_name = link_system_meaning(linker->limit_name)->key.text;
    const char *free_name = link_system_meaning(linker->free_name)->key.text;
    Arena *arena = &linker->arena;
    Buffer *text = arena_allocate(arena, sizeof *text);

    buffer_print(arena, text, ".=#%" PRIX32 "\n", layout->code_start);
    buffer_print(arena, text, "C=#%" PRIX32 "\n", layout->data_start);
    buffer_print(arena, text, "R%s=#%" PRIX32 "\n", limit_name, layout->data_end);

    /* The prefix keeps an import called C, say, apart from the control program's own names. */
    for (const LinkName *name = linker->names.first; name; name = name->key.next) {
        const char *key = name->key.text;
        if (name->is_open)
            buffer_print(arena, text,
                         "EXT " SMAL_OPEN_IMPORT_PREFIX "%s\nR%s=" SMAL_OPEN_IMPORT_PREFIX "%s\n",
                         key, key, key);
    }

    for (size_t i = 0; i < linker->used_count; i++)
        buffer_print(arena, text, "USE \"" USED_FILE_PREFIX "%zu\"\n", i);

    buffer_print(arena, text, "R%s=C\n", free_name);
    if (linker->supplies_entry)
        buffer_print(arena, text, "R%s=#%" PRIX32 "\n", linker->entry_name->key.text,
                     linker->entry);
    return text;
}

static void forget_last_run(Linker *linker) {
    smal_result_free(&linker->run.result);
    linker->run = (LinkRun){.byte_owners = byte_owners_in(&linker->arena)};

    for (LinkName *name = linker->names.first; name; name = name->key.next) {
        name->has_value = false;
        name->last_missed_by = NULL;
    }
}

void link_run(Linker *linker) {
    forget_last_run(linker);

    const Buffer *text = write_control_program(linker);
    SmalOptions options = {
        .files = {.read_path = read_path, .read_standard = read_standard, .context = linker},
        .report = on_diagnostic,
        .report_context = linker,
        .no_warnings = true,
        .max_errors = MAX_FAULTS_IN_A_RUN,
        .allowance = linker->options->allowance,
        .want_dump = linker->options->want_map,
        .observer = {.assigned = on_assignment, .context = linker}};
    if (linker->options->warns_of_overlap)
        options.observer.stored = link_watch_store;
    smal_assemble(CONTROL_PROGRAM_PATH, text->data, text->size, &options, &linker->run.result);

    /* A callback that ran out of memory could stop only itself. */
    if (linker->out_of_memory)
        arena_fail(&linker->arena);
}
