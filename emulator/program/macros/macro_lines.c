/* A debug table puts all of a macro's bytes down to the line that called it.  Only the assembler's
 * index knows which line of the body made which.  So each of the user's modules is assembled again
 * for its index, and that is believed if the texts and addresses are those that the table records.
 * This serves a stored table as well as one that has just been made. */
#include "program/macros/macro_lines.h"

#include "base/paths.h"
#include "base/text_list.h"
#include "program/system_files.h"
#include "smal/line.h"

#include <stdlib.h>
#include <string.h>

/* Bytes that a line of the body made. */
typedef struct {
    uint32_t line, address;
} BodyCode;

typedef struct {
    const Lookup *lookup;
    const Program *program;
    const ProgramOptions *options;
    SourceFiles sources;
    char *path, *text; /* of the file with the macro */
    size_t size;
    uint32_t line, last_line; /* the one asked for, and the end of its macro */
    BodyCode *code;
    size_t code_count;
} MacroSearch;

/* ---- The macro's definition ---- */

static Phrase name_of_macro(const SmalLine *heading) {
    const char *name = heading->text + heading->operands.start;
    return phrase_of("%.*s", (int)strcspn(name, " \t,:;(=\n"), name);
}

/* Finds the innermost definition that holds the line.  Its MACRO line counts as part of it. */
static bool find_definition(MacroSearch *search, Phrase *name) {
    SmalLine *headings = NULL;
    size_t open_count = 0, depth = 0;
    SmalLine line = {0};

    const char *end = search->text + search->size;
    uint32_t number = 0;
    for (const char *at = search->text; at < end; at += line.size + 1) {
        line = smal_line_parse_next(&line, at, (size_t)(end - at));
        number++;
        if (line.next_macro_depth > open_count)
            APPEND(headings, open_count, line);
        open_count = line.next_macro_depth;

        if (number == search->line && open_count > 0) {
            depth = open_count;
            *name = name_of_macro(&headings[depth - 1]);
        }
        if (open_count < depth)
            break;
    }

    free(headings);
    search->last_line = number;
    return depth > 0;
}

/* ---- Assembling a module again ---- */

static void add_folder_of(TextList *folders, const char *path) {
    char *folder = folder_of(path);
    if (!is_system_path(path) && !text_list_has(folders, folder))
        text_list_add(folders, folder);
    free(folder);
}

/* A table does not say which -U folders there were, so its files' folders are tried too. */
static TextList use_folders(const MacroSearch *search) {
    const SmalDebugTable *table = &search->program->table;
    TextList folders = {0};
    for (size_t i = 0; i < table->file_count; i++)
        add_folder_of(&folders, table->files[i]);
    for (size_t i = 0; i < search->options->use_folder_count; i++)
        text_list_add(&folders, search->options->use_folders[i]);
    return folders;
}

static bool table_has_text(const SmalDebugTable *table, const char *path, uint64_t checksum) {
    for (size_t i = 0; i < table->file_count; i++) {
        bool may_match = table->checksums[i] == checksum || table->checksums[i] == SMAL_NO_CHECKSUM;
        if (may_match && strcmp(base_name(table->files[i]), base_name(path)) == 0)
            return true;
    }
    return false;
}

static bool find_address(const MacroSearch *search, uint32_t module, SmalValue value,
                         uint32_t *address) {
    *address = value.offset;
    if (value.base == SMAL_RELATIVE)
        *address += search->program->table.modules[module].start;
    return value.base == SMAL_RELATIVE || value.base == SMAL_ABSOLUTE;
}

static bool has_span_at(const SmalDebugTable *table, uint32_t module, uint32_t line,
                        uint32_t address) {
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        if (span->module == module && span->line == line &&
            address - span->start.offset < span->size)
            return true;
    }
    return false;
}

/* The lookup is quick, but does not see a span that another lies over. */
static bool is_span_as_linked(const MacroSearch *search, uint32_t module, const SmalSpan *fresh) {
    uint32_t address;
    if (!find_address(search, module, fresh->start, &address))
        return true;

    const SmalSpan *linked = lookup_span(search->lookup, address);
    if (linked && linked->line == fresh->line)
        return true;
    return has_span_at(&search->program->table, module, fresh->line, address);
}

static bool is_as_linked(const MacroSearch *search, uint32_t module, const SmalResult *fresh) {
    const SmalDebugTable *linked = &search->program->table, *table = &fresh->table;
    if (fresh->index.state != SMAL_INDEX_COMPLETE || table->module_count != 1)
        return false;

    for (size_t i = 0; i < table->file_count; i++) {
        if (!is_system_path(table->files[i]) &&
            !table_has_text(linked, table->files[i], table->checksums[i]))
            return false;
    }
    for (size_t i = 0; i < table->span_count; i++) {
        if (!is_span_as_linked(search, module, &table->spans[i]))
            return false;
    }
    return table->modules[0].size == linked->modules[module].size;
}

/* The caller frees the result, whatever this returns. */
static bool assemble_again(MacroSearch *search, uint32_t module, SmalResult *result) {
    const SmalDebugTable *table = &search->program->table;
    const char *path = table->modules[module].name;
    SourceText source = source_files_read(&search->sources, path);
    if (source.failure)
        return false;

    TextList folders = use_folders(search);
    SmalOptions options = {.files = source_files_callbacks(&search->sources),
                           .use_folders = (const char *const *)folders.items,
                           .use_folder_count = folders.count,
                           .want_table = true,
                           .want_index = true};
    bool is_assembled = smal_assemble(path, source.text, source.size, &options, result);
    text_list_free(&folders);
    return is_assembled && is_as_linked(search, module, result);
}

/* ---- The macro's file ---- */

static bool is_named(const Host *host, const char *path, const char *name) {
    size_t extra = strlen(path) - strlen(name);
    if (has_suffix(path, name) && (extra == 0 || path[extra - 1] == '/'))
        return true;
    return host_is_same_file(host, path, name);
}

static void take_header(MacroSearch *search, const SmalIndex *index, const char *name) {
    for (uint32_t i = 0; i < index->file_count && !search->text; i++) {
        const SmalIndexedFile *file = &index->files[i];
        if (file->is_standard || !is_named(search->sources.host, file->path, name))
            continue;

        search->path = copy_text(file->path);
        search->text = memcpy(allocate(file->size + 1, 1), file->text, file->size);
        search->size = file->size;
    }
}

/* Returns a module that could not be searched, or NO_MODULE. */
static uint32_t find_header(MacroSearch *search, const char *name) {
    const SmalDebugTable *table = &search->program->table;
    uint32_t missed = NO_MODULE;
    for (uint32_t module = 0; module < table->module_count && !search->text; module++) {
        if (table->modules[module].is_system)
            continue;

        SmalResult result = {0};
        if (assemble_again(search, module, &result))
            take_header(search, &result.index, name);
        else
            missed = module;
        smal_result_free(&result);
    }
    return missed;
}

/* ---- The expansions ---- */

static uint32_t file_in_index(const MacroSearch *search, const SmalIndex *index) {
    for (uint32_t i = 0; i < index->file_count; i++) {
        const SmalIndexedFile *file = &index->files[i];
        if (strcmp(base_name(file->path), base_name(search->path)) == 0 &&
            strcmp(file->text, search->text) == 0)
            return i;
    }
    return SMAL_NONE;
}

static void take_code(MacroSearch *search, uint32_t module, uint32_t line, SmalValue start) {
    uint32_t address;
    if (!find_address(search, module, start, &address))
        return;

    const SmalSpan *span = lookup_span(search->lookup, address);
    if (span && address % 2 == 0 && (span->kind == SMAL_SPAN_CODE || line == search->line))
        APPEND(search->code, search->code_count, (BodyCode){line, address});
}

static void search_index(MacroSearch *search, uint32_t module, const SmalIndex *index) {
    uint32_t file = file_in_index(search, index);
    for (uint32_t i = 0; i < index->line_count; i++) {
        const SmalAssembledLine *line = &index->lines[i];
        bool is_in_range = line->number >= search->line && line->number <= search->last_line;
        if (line->file == file && is_in_range && line->run_count > 0)
            take_code(search, module, line->number, index->runs[line->first_run].start);
    }
}

/* A macro that is defined in one module's own source is taken to be used only there. */
static bool may_use_macro(const MacroSearch *search, uint32_t module) {
    const SmalDebugTable *table = &search->program->table;
    if (table->modules[module].is_system || table->modules[module].size == 0)
        return false;

    for (size_t i = 0; i < table->module_count; i++) {
        if (strcmp(table->modules[i].name, search->path) == 0)
            return strcmp(table->modules[module].name, search->path) == 0;
    }
    return true;
}

/* Returns a module that could not be searched, or NO_MODULE. */
static uint32_t search_modules(MacroSearch *search) {
    const Program *program = search->program;
    uint32_t missed = NO_MODULE;

    for (uint32_t module = 0; module < program->table.module_count; module++) {
        if (program->table.modules[module].is_system)
            continue;

        SmalResult result = {0};
        if (assemble_again(search, module, &result))
            search_index(search, module, &result.index);
        else if (may_use_macro(search, module))
            missed = module;
        smal_result_free(&result);
    }
    return missed;
}

/* A macro that starts by calling itself has several expansions at one address. */
static void keep_first_line(const MacroSearch *search, MacroLine *found) {
    for (size_t i = 0; i < search->code_count; i++) {
        if (found->line == 0 || search->code[i].line < found->line)
            found->line = search->code[i].line;
    }

    for (size_t i = 0; i < search->code_count; i++) {
        BodyCode code = search->code[i];
        bool is_repeat = found->count > 0 && found->addresses[found->count - 1] == code.address;
        if (code.line == found->line && !is_repeat)
            APPEND(found->addresses, found->count, code.address);
    }
}

static Phrase text_of_line(const MacroSearch *search, uint32_t number) {
    const char *text = search->text;
    for (uint32_t line = 1; line < number; text++) {
        if (*text == '\n')
            line++;
    }
    return phrase_of("%.*s", (int)strcspn(text, "\n"), text);
}

/* It starts with the files as the build read them, since the user may have edited them by now. */
static MacroSearch start_search(const Lookup *lookup, const Program *program,
                                const ProgramOptions *options) {
    return (MacroSearch){lookup, program, options, .sources = source_files_copy(&program->sources)};
}

MacroHeader find_macro_header(const Lookup *lookup, const Program *program,
                              const ProgramOptions *options, const char *file_name) {
    MacroSearch search = start_search(lookup, program, options);
    find_header(&search, file_name);
    source_files_free(&search.sources);
    return (MacroHeader){search.path, search.text, search.size};
}

MacroLine find_macro_line(const Lookup *lookup, const Program *program,
                          const ProgramOptions *options, const char *file_name, uint32_t line) {
    MacroLine found = {.missed_module = NO_MODULE};
    uint32_t file;
    bool is_in_table = lookup_file(lookup, file_name, &file);
    if (is_in_table && lookup_line_is_outside_macros(lookup, file, line)) {
        found.is_readable = true;
        found.path = phrase_of("%s", program->table.files[file]);
        return found;
    }

    MacroSearch search = start_search(lookup, program, options);
    search.line = line;
    bool has_changed;
    if (is_in_table) {
        search.path = copy_text(program->table.files[file]);
        search.text = program_source_text(program, file, &search.size, &has_changed);
    } else {
        found.missed_module = find_header(&search, file_name);
    }

    found.is_readable = search.text != NULL;
    if (found.is_readable) {
        found.path = phrase_of("%s", search.path);
        found.is_in_macro = find_definition(&search, &found.macro);
    }
    if (found.is_in_macro) {
        found.missed_module = search_modules(&search);
        keep_first_line(&search, &found);
        found.text = text_of_line(&search, found.line);
    }

    source_files_free(&search.sources);
    free(search.code);
    free(search.path);
    free(search.text);
    return found;
}
