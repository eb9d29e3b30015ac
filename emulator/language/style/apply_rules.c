/* Chooses the files to check, and applies each rule to them. */
#include "language/style/rules.h"

#include "base/numbers.h"
#include "base/paths.h"
#include "program/files/program_files.h"
#include "program/hawk_advice.h"
#include "program/messages.h"
#include "program/source_names.h"
#include "program/system_files.h"

#include <stdlib.h>
#include <string.h>

/* ---- Whose file it is ---- */

static bool has_standard_name(const char *path) {
    for (const SystemFile *file = system_files; file->name; file++) {
        if (strcmp(file->name, base_name(path)) == 0)
            return !has_suffix(path, ".inc") && !has_suffix(path, ".a");
    }
    return false;
}

static bool has_machine_name(const char *path) {
    for (const char *const *name = hawk_advice.machine_headers; *name; name++) {
        if (strcmp(*name, base_name(path)) == 0)
            return true;
    }
    return false;
}

static bool is_within(const Host *host, const char *path, const char *folder) {
    char *real_path = host_real_path(host, path);
    char *real_folder = host_real_path(host, *folder ? folder : ".");

    bool is_inside = false;
    if (real_path && real_folder) {
        char *prefix = join_path(real_folder, "");
        is_inside = strncmp(real_path, prefix, strlen(prefix)) == 0;
        free(prefix);
    }

    free(real_path);
    free(real_folder);
    return is_inside;
}

/* A header in a use folder is the course's, unless the source is in there with it. */
static bool is_own_header(const Host *host, const ProgramOptions *options, const char *path,
                          const char *source) {
    if (has_standard_name(path))
        return false;

    char *home = folder_of(source);
    bool is_at_home = is_within(host, path, home);
    free(home);

    for (size_t i = 0; i < options->use_folder_count; i++) {
        const char *folder = options->use_folders[i];
        bool is_shared_with_source = is_at_home && is_within(host, source, folder);
        if (is_within(host, path, folder) && !is_shared_with_source)
            return false;
    }
    return true;
}

/* Returns false if it has been checked already. */
static bool claim_file(const Host *host, StyleFindings *findings, const char *path) {
    char *real_path = host_real_path(host, path);
    const char *name = real_path ? real_path : path;

    bool is_new = !text_list_has(&findings->checked_paths, name);
    if (is_new)
        text_list_add(&findings->checked_paths, name);
    free(real_path);
    return is_new;
}

/* ---- One module ---- */

/* `line_count` is that of the module so far, whose lines are all in memory at once. */
static StyleFile read_file_lines(const SmalIndex *index, uint32_t position, size_t line_count,
                                 StyleFindings *findings) {
    const SmalIndexedFile *indexed = &index->files[position];
    StyleFile file = {.path = indexed->path,
                      .is_machine_header = has_machine_name(indexed->path),
                      .findings = findings};
    if (indexed->is_standard)
        return file;

    if (line_count >= MAX_SOURCE_LINES)
        add_style_notice(findings, file.path, "it is not judged, as 200,000 lines come before it");
    else if (!placed_lines_read(&file.lines, indexed->text, indexed->size, index))
        add_style_notice(findings, file.path, "only its start is judged, as " TOO_MANY_LINES);
    return file;
}

static bool lacks_a_file(const SmalIndex *index) {
    for (uint32_t i = 0; i < index->entity_count; i++) {
        if (index->entities[i].kind == SMAL_ENTITY_FILE && index->entities[i].file == SMAL_NONE)
            return true;
    }
    return false;
}

static void apply_code_rules(StyleModule *module) {
    const StyleFile *source = &module->files[SMAL_MAIN_FILE];
    if (module->index->state != SMAL_INDEX_COMPLETE) {
        add_style_notice(source->findings, source->path,
                         "only its layout is judged, as it is too large to follow to its end");
        return;
    }

    list_code(module);
    check_routine_comments(module);
    check_code_comments(module);
    check_offsets(module);
    check_reachability(module);

    if (lacks_a_file(module->index))
        add_style_notice(source->findings, source->path,
                         "unused names are not looked for, as a file that it uses is missing");
    else if (!is_header_name(source->path))
        check_unused_names(module);
    free(module->items);
}

static int compare_findings(const void *first, const void *second) {
    const StyleFinding *one = first, *other = second;
    int order = strcmp(one->path, other->path);
    if (order == 0)
        order = compare_numbers(one->line, other->line);
    if (order == 0)
        order = compare_numbers(one->column, other->column);
    if (order == 0)
        order = compare_numbers(one->rule, other->rule);
    return order;
}

void style_check_index(const Host *host, const ProgramOptions *options, const SmalIndex *index,
                       StyleFindings *findings) {
    if (index->file_count == 0)
        return;

    size_t first_finding = findings->count, line_count = 0;
    const char *source = index->files[SMAL_MAIN_FILE].path;
    StyleModule module = {.index = index, .files = allocate(index->file_count, sizeof(StyleFile))};

    for (uint32_t i = 0; i < index->file_count; i++) {
        StyleFile *file = &module.files[i];
        *file = read_file_lines(index, i, line_count, findings);
        line_count += file->lines.count;
        if (index->files[i].is_standard)
            continue;

        if (i == SMAL_MAIN_FILE || is_own_header(host, options, file->path, source))
            file->gets_findings = claim_file(host, findings, file->path);
        check_line_lengths(file);
        check_tabs(file);
        check_columns(file);
    }

    if (!is_header_name(source))
        check_title(&module);
    apply_code_rules(&module);

    if (findings->count > first_finding)
        qsort(&findings->items[first_finding], findings->count - first_finding,
              sizeof(StyleFinding), compare_findings);
    for (uint32_t i = 0; i < index->file_count; i++)
        placed_lines_free(&module.files[i].lines);
    free(module.files);
}

/* ---- A program ---- */

typedef struct {
    const ProgramOptions *options;
    SourceFiles sources;
    SmalAllowance allowance; /* in grading */
    StyleFindings *findings;
} StyleProgram;

static bool has_zero_byte(SourceText source) {
    size_t size;
    char *text = must_have(smal_normalise(source.text, source.size, &size));
    bool has_zero = memchr(text, '\0', size) != NULL;
    free(text);
    return has_zero;
}

static bool check_style_of_source(StyleProgram *program, const char *path, SourceText source) {
    const ProgramOptions *options = program->options;
    SourceFiles *sources = &program->sources;
    SmalOptions assembly = {.files = source_files_callbacks(sources),
                            .use_folders = options->use_folders,
                            .use_folder_count = options->use_folder_count,
                            .no_warnings = true,
                            .want_index = true};

    /* No build has tried a file that a spec's module replaces, so it may be a bomb. */
    if (options->ledger) {
        assembly.allowance = &program->allowance;
        assembly.max_index_size = ALLOWED_MEMORY / 4;
    }

    /* A header may lean on others that its users name first, so its errors mean nothing. */
    bool is_header = is_header_name(path);
    if (is_header) {
        assembly.max_errors = SIZE_MAX;
    } else {
        assembly.report = sources->host->reporter.take;
        assembly.report_context = sources->host->reporter.context;
    }

    SmalResult result;
    bool is_sound = smal_assemble(path, source.text, source.size, &assembly, &result);
    style_check_index(sources->host, options, &result.index, program->findings);
    smal_result_free(&result);
    return is_sound || is_header;
}

static bool check_style_of_file(StyleProgram *program, const char *path) {
    SourceFiles *sources = &program->sources;
    SourceText source = source_files_read(sources, path);
    if (source.failure) {
        report_error(sources->host, path, "cannot read this file: %s", source.failure);
        return false;
    }
    if (has_zero_byte(source)) {
        report_error(sources->host, path,
                     "cannot judge this file: it is a binary file, and SMAL sources are text");
        return false;
    }

    if (is_source_name(path) || is_header_name(path) || is_source_text(source.text, source.size))
        return check_style_of_source(program, path, source);

    add_style_notice(program->findings, path, "this is not a source, so it is not judged");
    return true;
}

bool style_check_program(const Host *host, const ProgramOptions *options, StyleFindings *findings) {
    ProgramOptions own_files = *options;
    own_files.added_path_count = 0;

    ProgramFiles files;
    bool is_sound = program_files_list(host, &own_files, &files);
    StyleProgram program = {.options = options,
                            .sources = {.host = host, .confined_host = options->confined_host},
                            .allowance = {ALLOWED_WORK, ALLOWED_MEMORY},
                            .findings = findings};

    /* More can be said of a header as part of a source than by itself, so headers come last. */
    for (int wants_header = 0; wants_header <= 1; wants_header++) {
        for (size_t i = 0; i < files.count; i++) {
            const char *path = files.items[i].path;
            if (is_header_name(path) != wants_header)
                continue;
            if (!check_style_of_file(&program, path))
                is_sound = false;
        }
    }

    /* Each file has its notice, which says why. */
    if (findings->checked_paths.count == 0)
        is_sound = false;

    source_files_free(&program.sources);
    program_files_free(&files);
    return is_sound;
}
