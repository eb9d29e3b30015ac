/* A build has three stages.  Each file is read, and assembled if it is a source.  Then, if any
 * object imports or exports a name, all are linked with the monitor.  Otherwise they are loaded one
 * after another as they are, which is how a load file or a fragment with no monitor runs. */
#include "program/program.h"

#include "machine/isa/instruction.h"
#include "program/debug_files.h"
#include "program/files/program_files.h"
#include "program/macros/macro_data.h"
#include "program/messages.h"
#include "program/source_names.h"
#include "program/system_files.h"

#include <stdlib.h>
#include <string.h>

/* One file of the program, as an object. */
typedef struct {
    const char *path;
    bool is_source;
    SmalResult assembly; /* of a source */
    const char *object;  /* as it was saved or assembled */
    size_t object_size;
    SmalObjectFacts facts;
} Part;

typedef struct {
    const Host *host;
    const ProgramOptions *options;
    Program *program;
    Part *parts;
    size_t part_count;
    bool lacks_files, has_failed_to_assemble; /* whichever came first */
    SmalAllowance allowance;
} Build;

enum { COSTLY_WORK = ALLOWED_WORK / 16 };

/* ---- The limits in grading ---- */

static SmalAllowance *allowance_of(Build *build) {
    return build->options->ledger ? &build->allowance : NULL;
}

static bool is_known_to_be_costly(const Build *build, const char *path) {
    const BuildLedger *ledger = build->options->ledger;
    if (!ledger || !text_list_has(&ledger->costly_paths, path))
        return false;

    report_error(build->host, path,
                 "this file failed to build in an earlier case, and is too costly to try again");
    return true;
}

static void note_failure(const Build *build, const char *path, uint64_t work_before) {
    bool was_costly = work_before - build->allowance.work > COSTLY_WORK;
    if (build->options->ledger && (was_costly || build->allowance.work == 0))
        text_list_add(&build->options->ledger->costly_paths, path);
}

static const char *path_of_largest_part(const Build *build) {
    const Part *largest = &build->parts[0];
    for (size_t i = 1; i < build->part_count; i++) {
        if (build->parts[i].object_size > largest->object_size)
            largest = &build->parts[i];
    }
    return largest->path;
}

/* ---- Reading and assembling ---- */

static void note_lack_of_file(Build *build) {
    if (!build->has_failed_to_assemble)
        build->lacks_files = true;
}

/* UTF-16 has zero bytes too, so the text is normalised before it is judged. */
static bool is_binary(SourceText source) {
    if (!memchr(source.text, '\0', source.size))
        return false;

    size_t size;
    char *text = must_have(smal_normalise(source.text, source.size, &size));
    bool has_zero = memchr(text, '\0', size) != NULL;
    free(text);
    return has_zero;
}

static bool assemble_part(Build *build, Part *part, SourceText source) {
    if (is_binary(source)) {
        report_error(build->host, part->path,
                     "cannot assemble this file: it is a binary file, and SMAL sources are text");
        note_lack_of_file(build);
        return false;
    }

    SmalOptions options = {.files = source_files_callbacks(&build->program->sources),
                           .use_folders = build->options->use_folders,
                           .use_folder_count = build->options->use_folder_count,
                           .report = build->host->reporter.take,
                           .report_context = build->host->reporter.context,
                           .allowance = allowance_of(build),
                           .want_table = true,
                           .want_index = build->options->want_indexes,
                           WARNING_FIELDS(build->options->warnings)};
    uint64_t work_before = build->allowance.work;
    if (!smal_assemble(part->path, source.text, source.size, &options, &part->assembly)) {
        build->has_failed_to_assemble = true;
        note_failure(build, part->path, work_before);
        return false;
    }

    part->object = part->assembly.object.text;
    part->object_size = part->assembly.object.size;
    return true;
}

static bool prepare_part(Build *build, Part *part) {
    SourceText source = source_files_read(&build->program->sources, part->path);
    if (source.failure) {
        report_error(build->host, part->path, "cannot read this file: %s", source.failure);
        note_lack_of_file(build);
        return false;
    }

    if (!part->is_source)
        part->is_source = is_source_text(source.text, source.size);

    if (!part->is_source) {
        part->object = source.text;
        part->object_size = source.size;
    } else if (!assemble_part(build, part, source)) {
        return false;
    }

    part->facts = smal_examine_object(part->object, part->object_size);
    if (part->facts.defect) {
        report_error(build->host, part->path, "cannot load this file: %s", part->facts.defect);
        return false;
    }
    return true;
}

/* Goes on after an error, so that one run shows the errors of every file. */
static bool prepare_parts(Build *build, const ProgramFiles *files) {
    SourceFiles *sources = &build->program->sources;
    bool all_are_ready = true;

    for (size_t i = 0; i < files->count; i++) {
        if (is_known_to_be_costly(build, files->items[i].path))
            return false;
    }

    for (size_t i = 0; i < files->count && build->allowance.work > 0; i++) {
        const ProgramFile *file = &files->items[i];
        build->parts[i] = (Part){.path = file->path, .is_source = file->is_source};
        sources->confined_host = file->is_added ? NULL : build->options->confined_host;
        if (!prepare_part(build, &build->parts[i]))
            all_are_ready = false;
    }

    sources->confined_host = build->options->confined_host;
    return all_are_ready;
}

/* ---- Loading ---- */

/* `has_lines` is false for an object that exists only in memory: its lines would mean nothing to
 * the user. */
static bool load_object(Build *build, ObjectFile object, bool has_lines) {
    LoadError error;
    uint32_t memory_size = ROM_SIZE + build->options->ram_size;
    if (image_load(&build->program->image, object.text, object.size, memory_size, &error))
        return true;

    SmalPlace place = {.file = object.path, .line = has_lines ? error.line : 0};
    host_report(build->host, &(SmalDiagnostic){
                                 .severity = SMAL_ERROR, .message = error.message, .place = place});
    return false;
}

static void add_to_table(Program *program, const SmalDebugTable *table) {
    if (!smal_table_merge(&program->table, table, &(SmalRelocation){.base = program->image.base}))
        exit_for_lack_of_memory();
}

static bool load_part(Build *build, const Part *part) {
    ObjectFile object = {.path = part->path};
    char *text = must_have(smal_normalise(part->object, part->object_size, &object.size));
    object.text = text;
    bool is_loaded = load_object(build, object, !part->is_source);

    if (is_loaded && part->is_source) {
        add_to_table(build->program, &part->assembly.table);
        build->program->is_bare_source = true;
    } else if (is_loaded) {
        SmalDebugTable stored;
        load_debug_file(build->host, object, &stored);
        add_to_table(build->program, &stored);
        smal_table_free(&stored);
    }

    free(text);
    return is_loaded;
}

/* The Hawk's monitor has long instructions in its trap handler too, so it cannot say this. */
static void point_out_long_start(const Build *build) {
    if (!build->options->sparrowhawk || build->program->is_bare_source)
        return;

    uint32_t first = image_word(&build->program->image, 0);
    if (instruction_decode(0, first, true).effect != instruction_decode(0, first, false).effect)
        report_note(build->host, build->parts[0].path,
                    "the Sparrowhawk lacks this image's first instruction; if it is the "
                    "monitor's, link again with hawklink --sparrowhawk");
}

static bool load_parts(Build *build) {
    if (build->part_count == 0)
        return true;

    for (size_t i = 0; i < build->part_count; i++) {
        if (!load_part(build, &build->parts[i]))
            return false;
    }

    point_out_long_start(build);
    if (build->program->image.byte_count == 0) {
        report_error(build->host, build->parts[0].path,
                     "the program is empty: it has no code or data");
        return false;
    }
    return true;
}

/* ---- Linking ---- */

/* An image that is all absolute has been linked already, so is not given a second monitor. */
static bool needs_linking(const Build *build) {
    bool has_linked_image = false;
    for (size_t i = 0; i < build->part_count; i++) {
        const Part *part = &build->parts[i];
        if (part->facts.needs_linking)
            return true;
        if (!part->is_source && !part->facts.is_relocatable)
            has_linked_image = true;
    }

    bool wants_monitor = build->options->force_monitor && !build->options->no_monitor;
    return wants_monitor && !has_linked_image && build->part_count > 0;
}

static bool load_with_open_imports(Build *build, ObjectFile image) {
    OpenImports *imports = &build->program->open_imports;
    char *text = take_open_imports(imports, image.text, image.size);

    bool is_loaded = false;
    if (imports->origin.name)
        report_error(build->host, image.path,
                     "the program stores bytes at '%s', which no module exports, so they have no "
                     "address; name the module that does too",
                     imports->origin.name);
    else
        is_loaded = load_object(build, (ObjectFile){image.path, text, strlen(text)}, false);

    free(text);
    return is_loaded;
}

static bool link_parts(Build *build) {
    SmalLinkInput *inputs = allocate(build->part_count, sizeof *inputs);
    for (size_t i = 0; i < build->part_count; i++) {
        const Part *part = &build->parts[i];
        inputs[i] = (SmalLinkInput){part->path, part->object, part->object_size,
                                    part->is_source ? &part->assembly.table : NULL};
    }

    const ProgramOptions *options = build->options;
    LinkRequest request = {.inputs = inputs,
                           .input_count = build->part_count,
                           .warnings = options->warnings,
                           .allowance = allowance_of(build),
                           .shared_monitor = options->shared_monitor,
                           .ram_size = options->ram_size,
                           .no_monitor = options->no_monitor,
                           .sparrowhawk = options->sparrowhawk,
                           .main_is_optional = options->main_is_optional,
                           .keeps_open_imports = options->keeps_open_imports,
                           .ram_advice = "--ram SIZE gives the machine more"};
    SmalLinkResult result;
    bool is_linked = link_for_hawk(&request, &build->program->sources, &result);
    free(inputs);
    if (!is_linked)
        return false;

    build->program->lacks_main = result.lacks_entry;
    build->program->table = result.table;
    result.table = (SmalDebugTable){0};

    ObjectFile image = {build->parts[0].path, result.image.text, result.image.size};
    bool is_loaded;
    if (options->keeps_open_imports)
        is_loaded = load_with_open_imports(build, image);
    else
        is_loaded = load_object(build, image, false);

    smal_link_result_free(&result);
    return is_loaded;
}

/* ---- Sources that have changed ---- */

/* A built-in file that differs from an earlier release's only within its comments can still be
 * shown for a table that was stored then. */
static bool is_line_for_line(const char *path, uint64_t stored_checksum) {
    static const struct {
        const char *path;
        uint64_t checksum;
    } earlier_texts[] = {{SYSTEM_FOLDER "monitor-display.inc", 0xC8F32180336BB713}};

    for (size_t i = 0; i < COUNT_OF(earlier_texts); i++) {
        if (earlier_texts[i].checksum == stored_checksum &&
            strcmp(earlier_texts[i].path, path) == 0)
            return true;
    }
    return false;
}

char *program_source_text(const Program *program, uint32_t file, size_t *size, bool *has_changed) {
    *has_changed = false;
    char *text = source_files_normalised(&program->sources, program->table.files[file], size);
    if (!text)
        return NULL;

    uint64_t checksum = program->table.checksums[file];
    if (checksum == SMAL_NO_CHECKSUM || checksum == smal_source_checksum(text, *size))
        return text;
    if (is_line_for_line(program->table.files[file], checksum))
        return text;

    *has_changed = true;
    free(text);
    return NULL;
}

static bool has_stored_objects(const Build *build) {
    for (size_t i = 0; i < build->part_count; i++) {
        if (!build->parts[i].is_source)
            return true;
    }
    return false;
}

static void point_out_changed_sources(const Build *build) {
    const SmalDebugTable *table = &build->program->table;
    for (uint32_t file = 0; file < table->file_count; file++) {
        if (is_system_path(table->files[file]))
            continue;

        size_t size;
        bool has_changed;
        free(program_source_text(build->program, file, &size, &has_changed));
        if (has_changed)
            report_note(build->host, table->files[file],
                        "this file has changed since it was assembled, so its lines are not "
                        "shown; assemble and link again");
    }
}

/* ---- Indexes ---- */

const SmalIndex *program_index(const Program *program, uint32_t module) {
    for (size_t i = 0; i < program->indexed_count; i++) {
        if (program->indexed[i].module == module)
            return &program->indexed[i].assembly.index;
    }
    return NULL;
}

/* A source that was named twice is two modules of one name. */
static void keep_index(Program *program, Part *part) {
    for (uint32_t module = 0; module < program->table.module_count; module++) {
        if (strcmp(program->table.modules[module].name, part->path) != 0 ||
            program_index(program, module))
            continue;

        APPEND(program->indexed, program->indexed_count, (IndexedSource){module, part->assembly});
        part->assembly = (SmalResult){0};
        return;
    }
}

/* ---- The whole ---- */

static bool make_image(Build *build) {
    bool is_made;
    if (needs_linking(build))
        is_made = link_parts(build);
    else
        is_made = load_parts(build);
    if (!is_made)
        return false;

    find_macro_data(build->program);
    if (has_stored_objects(build))
        point_out_changed_sources(build);
    for (size_t i = 0; i < build->part_count; i++) {
        if (build->options->want_indexes && build->parts[i].is_source)
            keep_index(build->program, &build->parts[i]);
    }
    return true;
}

static BuildOutcome build_files(Build *build, const ProgramFiles *files) {
    bool is_prepared = prepare_parts(build, files);
    if (build->lacks_files)
        return BUILD_LACKED_FILES;
    if (!is_prepared)
        return BUILD_FAILED_TO_ASSEMBLE;

    uint64_t work_before = build->allowance.work;
    if (make_image(build))
        return BUILD_SUCCEEDED;

    note_failure(build, path_of_largest_part(build), work_before);
    return BUILD_FAILED_TO_LINK;
}

Program *program_build(const Host *host, const ProgramOptions *options) {
    ProgramFiles files;
    bool is_listed = program_files_list(host, options, &files);

    Program *program = allocate(1, sizeof *program);
    program->sources.host = host;
    Build build = {host,
                   options,
                   program,
                   allocate(files.count, sizeof(Part)),
                   files.count,
                   .lacks_files = !is_listed,
                   .allowance = {ALLOWED_WORK, ALLOWED_MEMORY}};
    BuildOutcome outcome = build_files(&build, &files);
    if (options->ledger)
        options->ledger->outcome = outcome;

    for (size_t i = 0; i < build.part_count; i++)
        smal_result_free(&build.parts[i].assembly);
    free(build.parts);
    program_files_free(&files);

    if (outcome != BUILD_SUCCEEDED) {
        program_free(program);
        return NULL;
    }
    return program;
}

void program_free(Program *program) {
    if (!program)
        return;

    for (size_t i = 0; i < program->indexed_count; i++)
        smal_result_free(&program->indexed[i].assembly);
    free(program->indexed);

    image_free(&program->image);
    open_imports_free(&program->open_imports);
    smal_table_free(&program->table);
    source_files_free(&program->sources);
    free(program);
}
