/* The index says which runs of bytes a line made, and a trial assembly says what is in them, item
 * by item.  An item that is an address gets its value from the linker, if the program links.
 *
 * A run is shown as instructions only if one of the Hawk's made it.  What a user's macro stores
 * with B or H may be anything, so it is shown as bytes. */
#include "language/names/line_bytes.h"

#include "base/phrase.h"
#include "language/names/trial.h"
#include "machine/isa/disassembler.h"
#include "machine/loader.h"
#include "program/linking.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES_ROWS = 16, DATA_ROW_SIZE = 8, SUMMARY_SIZE = 8 };

/* ---- Linking ---- */

static bool can_be_linked(const WorkspaceProgram *program) {
    if (!program->main || program->main->assembly.is_for_other_machine ||
        is_system_path(program->main->path))
        return false;

    bool needs_linking = false;
    for (size_t i = 0; i < program->modules.count; i++) {
        SmalText object = program->modules.items[i]->assembly.object;
        if (!object.text)
            return false;
        needs_linking |= smal_examine_object(object.text, object.size).needs_linking;
    }
    return needs_linking;
}

LinkedAddresses link_addresses(const FileView *view) {
    Workspace *workspace = view->inquiry->workspace;
    WorkspacePrograms programs = workspace_programs_of(workspace, view->path);
    if (programs.count == 0 || !can_be_linked(programs.items[0]))
        return (LinkedAddresses){0};

    WorkspaceModules modules = programs.items[0]->modules;
    SmalLinkInput *inputs = allocate(modules.count, sizeof *inputs);
    for (size_t i = 0; i < modules.count; i++) {
        const SmalResult *assembly = &modules.items[i]->assembly;
        inputs[i] = (SmalLinkInput){modules.items[i]->path, assembly->object.text,
                                    assembly->object.size, &assembly->table};
    }

    SourceFiles sources = {.host = workspace_host(workspace)};
    LinkRequest request = {inputs, modules.count, .ram_size = STANDARD_RAM_SIZE};
    SmalLinkResult result;
    LinkedAddresses linked = {0};
    if (link_for_hawk(&request, &sources, &result)) {
        linked = (LinkedAddresses){programs.items[0], result.table};
        result.table = (SmalDebugTable){0};
        smal_link_result_free(&result);
    }

    source_files_free(&sources);
    free(inputs);
    return linked;
}

void linked_addresses_free(LinkedAddresses *linked) {
    smal_table_free(&linked->table);
}

/* The module's own import or block, or else the user's export, or else the monitor's. */
static const SmalSymbol *find_linked_symbol(const SmalDebugTable *table, uint32_t module,
                                            const char *name) {
    const SmalSymbol *found = NULL;
    for (size_t i = 0; i < table->symbol_count; i++) {
        const SmalSymbol *symbol = &table->symbols[i];
        if (strcmp(symbol->name, name) != 0)
            continue;

        bool is_shared = symbol->kind == SMAL_SYMBOL_IMPORT || symbol->kind == SMAL_SYMBOL_COMMON;
        if (symbol->module == module && is_shared)
            return symbol;
        if (symbol->exported && (!found || !table->modules[symbol->module].is_system))
            found = symbol;
    }
    return found;
}

SmalValue linked_value(const LinkedAddresses *linked, const WorkspaceModule *module,
                       SmalValue value) {
    const SmalDebugTable *table = &linked->table;
    uint32_t position = 0;
    while (position < table->module_count &&
           strcmp(table->modules[position].name, module->path) != 0)
        position++;
    if (position == table->module_count || value.base == SMAL_ABSOLUTE)
        return value;
    if (value.base == SMAL_RELATIVE)
        return (SmalValue){table->modules[position].start + value.offset, SMAL_ABSOLUTE};

    const char *name = external_of_value(index_of_module(module), value);
    const SmalSymbol *symbol = name ? find_linked_symbol(table, position, name) : NULL;
    if (!symbol)
        return value;
    return (SmalValue){symbol->value.offset + value.offset, SMAL_ABSOLUTE};
}

const WorkspaceModule *likeliest_reader(const FileView *view) {
    WorkspaceModules readers = view_readers(view);
    WorkspacePrograms programs = workspace_programs_of(view->inquiry->workspace, view->path);
    if (readers.count == 0 || programs.count == 0)
        return NULL;

    for (size_t i = 0; i < readers.count; i++) {
        if (program_has_module(programs.items[0], readers.items[i]))
            return readers.items[i];
    }
    return readers.items[0];
}

/* ---- What a module stored ---- */

typedef struct {
    const WorkspaceModule *module;
    const SmalIndex *index;
    TrialAssembly trial;
    LinkedAddresses linked;
    size_t *first_items; /* for each run, and last the count of all */
} ModuleBytes;

static bool has_sure_bytes(const WorkspaceModule *module) {
    return !module->is_lone_header && index_of_module(module)->state == SMAL_INDEX_COMPLETE;
}

static ModuleBytes gather_bytes(const FileView *view, const WorkspaceModule *module) {
    const SmalIndex *index = index_of_module(module);
    ModuleBytes all = {module, index, trial_assemble(view->inquiry->workspace, module, NULL, 0),
                       link_addresses(view), allocate(index->run_count + 1, sizeof(size_t))};

    size_t item = 0;
    for (uint32_t i = 0; i < index->run_count; i++) {
        for (size_t size = 0; size < index->runs[i].size && item < all.trial.item_count; item++)
            size += all.trial.items[item].size;
        all.first_items[i + 1] = item;
    }
    return all;
}

static void module_bytes_free(ModuleBytes *all) {
    trial_free(&all->trial);
    linked_addresses_free(&all->linked);
    free(all->first_items);
}

static bool is_faulty(const ModuleBytes *all, uint32_t line) {
    const SmalAssembledLine *outer = outermost_line(all->index, line);
    return trial_has_error_at(&all->trial, all->index->files[outer->file].path, outer->number);
}

static bool calls_instruction(const SmalIndex *index, uint32_t line) {
    uint32_t operation = index->lines[line].operation;
    if (operation == SMAL_NONE || index->mentions[operation].definition == SMAL_NONE)
        return false;

    uint32_t file = index->mentions[index->mentions[operation].definition].range.file;
    return file != SMAL_MAIN_FILE && is_hawk_file(index->files[file].path);
}

/* The call of an instruction that a line is or is within, or none.  With a copy of hawk.h, the
 * lines that store are those of its macros. */
static uint32_t line_of_instruction(const SmalIndex *index, uint32_t line) {
    uint32_t found = SMAL_NONE;
    for (;;) {
        if (calls_instruction(index, line))
            found = line;
        if (index->lines[line].expansion == SMAL_NONE)
            return found;
        line = index->expansions[index->lines[line].expansion].line;
    }
}

/* ---- Rows ---- */

typedef struct {
    uint8_t value;
    const StoredItem *item;
    bool is_known;
} ShownByte;

enum { MAX_SHOWN_BYTES = MAX_BYTES_ROWS * DATA_ROW_SIZE };

/* The first bytes of one line's adjacent runs. */
typedef struct {
    ShownByte bytes[MAX_SHOWN_BYTES + 4];
    size_t count;
    SmalValue start;
    uint32_t line; /* of its instruction; none for data */
} ShownRun;

static void take_run(const ModuleBytes *all, uint32_t run, ShownRun *shown) {
    for (size_t i = all->first_items[run];
         i < all->first_items[run + 1] && shown->count < MAX_SHOWN_BYTES; i++) {
        const StoredItem *item = &all->trial.items[i];
        SmalValue value = linked_value(&all->linked, all->module, item->value);
        for (unsigned place = 0; place < item->size; place++) {
            shown->bytes[shown->count] = (ShownByte){(uint8_t)(value.offset >> 8 * place), item,
                                                     value.base == SMAL_ABSOLUTE};
            shown->count++;
        }
    }
}

static char *text_of_address(const SmalIndex *index, SmalValue address) {
    const char *external = external_of_value(index, address);
    if (address.base == SMAL_ABSOLUTE)
        return format_text("#%06X", address.offset);
    return format_text("%s+#%04X", external ? external : "", address.offset);
}

static char *text_of_bytes(const ShownByte *bytes, size_t count) {
    Phrase text = {""};
    for (size_t i = 0; i < count; i++) {
        Phrase digits = bytes[i].is_known ? phrase_of("%02X", bytes[i].value) : phrase_of("??");
        text = phrase_of("%s%s%s", text.text, i > 0 ? " " : "", digits.text);
    }
    return copy_text(text.text);
}

/* Mentions are in the order of their lines, but for the unassembled ones, which have none. */
static uint32_t first_mention_of_line(const SmalIndex *index, uint32_t line) {
    uint32_t low = 0, high = index->mention_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (index->mentions[middle].line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The name by which the line itself spoke of an address, or null. */
static const char *name_for_address(const ModuleBytes *all, uint32_t line, SmalValue address) {
    const SmalIndex *index = all->index;
    for (uint32_t i = first_mention_of_line(index, line);
         i < index->mention_count && index->mentions[i].line == line; i++) {
        const SmalMention *mention = &index->mentions[i];
        const SmalEntity *entity = &index->entities[mention->entity];
        if (mention->role != SMAL_MENTION_USE || !mention->has_value || entity->is_register)
            continue;

        SmalValue value = linked_value(&all->linked, all->module, mention->value);
        if (value.base == address.base && value.offset == address.offset)
            return entity->name;
    }
    return NULL;
}

/* As the object would have it, for a value that is not known until linking. */
static Phrase unlinked_operand(const ModuleBytes *all, uint32_t line, SmalValue value) {
    const char *name = name_for_address(all, line, value);
    const char *external = external_of_value(all->index, value);
    if (name)
        return phrase_of("%s", name);
    return phrase_of("%s%+d", external ? external : "REL(0)", (int32_t)value.offset);
}

static Disassembly read_instruction(const ModuleBytes *all, const ShownRun *run, size_t at) {
    SmalValue address = {run->start.offset + (uint32_t)at, run->start.base};
    uint32_t bits = 0;
    for (size_t i = 0; i < 4 && at + i < run->count; i++)
        bits |= (uint32_t)run->bytes[at + i].value << 8 * i;

    Disassembly plain = disassemble(address.offset, bits, STYLE_SOURCE, NULL);
    if (at + plain.length > run->count)
        return (Disassembly){.length = (unsigned)(run->count - at)};

    SmalValue named = {.base = address.base};
    bool names_address = instruction_names_address(address.offset, bits, &named.offset);
    const ShownByte *last = &run->bytes[at + plain.length - 1];
    if (!last->is_known && (!names_address || last->item->size != 3))
        return (Disassembly){.length = plain.length};
    if (!names_address)
        return plain;

    /* Three bytes together are the constant of a LIL, and are not counted from the PC. */
    if (last->item->size == 3)
        named = linked_value(&all->linked, all->module, last->item->value);
    if (named.base != SMAL_ABSOLUTE)
        return disassemble(address.offset, bits, STYLE_SOURCE,
                           unlinked_operand(all, run->line, named).text);
    return disassemble(address.offset, bits, STYLE_SOURCE, name_for_address(all, run->line, named));
}

/* The Sparrowhawk's long instructions have words of data among them. */
static Disassembly read_row(const ModuleBytes *all, const ShownRun *run, size_t at) {
    size_t size = run->bytes[at].item->size == 4 ? 4 : DATA_ROW_SIZE;
    if (run->line != SMAL_NONE && size != 4)
        return read_instruction(all, run, at);

    if (size > run->count - at)
        size = run->count - at;
    return (Disassembly){.length = (unsigned)size};
}

static void add_rows(const ModuleBytes *all, const ShownRun *run, LineBytes *bytes) {
    for (size_t at = 0; at < run->count && bytes->row_count < MAX_BYTES_ROWS;) {
        Disassembly read = read_row(all, run, at);
        SmalValue address = {run->start.offset + (uint32_t)at, run->start.base};
        BytesRow row = {text_of_address(all->index, address),
                        text_of_bytes(run->bytes + at, read.length), copy_text(read.text)};
        APPEND(bytes->rows, bytes->row_count, row);
        bytes->size_in_rows += read.length;
        at += read.length;
    }
}

static char *summary_of(const LineBytes *bytes) {
    Phrase text = {""};
    for (size_t i = 0; i < bytes->row_count && i < SUMMARY_SIZE; i++)
        text = phrase_of("%s%s%s", text.text, i > 0 ? " " : "", bytes->rows[i].bytes);
    return format_text("%.*s%s", 3 * SUMMARY_SIZE - 1, text.text,
                       bytes->size > SUMMARY_SIZE ? " ..." : "");
}

/* Several lines of a macro may make one instruction, or one row of data. */
static bool continues_run(const ShownRun *shown, const ShownRun *next) {
    return shown->count > 0 && next->line == shown->line && next->start.base == shown->start.base &&
           next->start.offset == shown->start.offset + shown->count;
}

static LineBytes bytes_of_assembled_line(const ModuleBytes *all, uint32_t line) {
    const SmalIndex *index = all->index;
    const SmalAssembledLine *assembled = &index->lines[line];
    LineBytes bytes = {.line = assembled->number};
    ShownRun shown = {0};

    for (uint32_t i = assembled->first_run; i < assembled->first_run + assembled->run_count; i++) {
        const SmalRun *run = &index->runs[i];
        bytes.size += run->size;
        if (bytes.row_count == MAX_BYTES_ROWS)
            continue;

        ShownRun next = {.start = linked_value(&all->linked, all->module, run->start),
                         .line = line_of_instruction(index, run->line)};
        if (!continues_run(&shown, &next)) {
            add_rows(all, &shown, &bytes);
            shown = next;
        }
        take_run(all, i, &shown);
    }

    add_rows(all, &shown, &bytes);
    bytes.summary = summary_of(&bytes);
    return bytes;
}

/* ---- One line, and all of them ---- */

/* One of the index's lines, or none.  It counts all the times. */
static uint32_t first_time_storing(const WorkspaceModule *module, const char *path, uint32_t number,
                                   size_t *count) {
    const SmalIndex *index = index_of_module(module);
    uint32_t file = smal_index_file(index, path), first = SMAL_NONE;
    if (!has_sure_bytes(module))
        return SMAL_NONE;

    for (uint32_t i = 0; i < index->line_count; i++) {
        const SmalAssembledLine *line = &index->lines[i];
        if (line->file != file || line->number != number || line->run_count == 0)
            continue;

        if (first == SMAL_NONE)
            first = i;
        (*count)++;
    }
    return first;
}

BytesOfLine find_bytes_of_line(const FileView *view, uint32_t line) {
    const WorkspaceModule *module = likeliest_reader(view);
    BytesOfLine found = {0};
    if (!module)
        return found;

    /* A header's macro may be called by only some of its readers. */
    uint32_t first = first_time_storing(module, view->path, line, &found.call_count);
    WorkspaceModules readers = view_readers(view);
    for (size_t i = 0; i < readers.count && first == SMAL_NONE; i++) {
        module = readers.items[i];
        first = first_time_storing(module, view->path, line, &found.call_count);
    }
    if (first == SMAL_NONE)
        return found;

    ModuleBytes all = gather_bytes(view, module);
    if (!is_faulty(&all, first))
        found.bytes = bytes_of_assembled_line(&all, first);

    const SmalAssembledLine *call = outermost_line(all.index, first);
    if (call != &all.index->lines[first]) {
        found.call_path = all.index->files[call->file].path;
        found.call_line = call->number;
    }
    module_bytes_free(&all);
    return found;
}

static void list_bytes(const FileView *view, const ModuleBytes *all, FileBytes *listed) {
    const SmalIndex *index = all->index;
    uint32_t file = smal_index_file(index, view->path), latest = 0;

    /* A header that is read again is shown as it was the first time. */
    for (uint32_t i = 0; i < index->line_count; i++) {
        const SmalAssembledLine *line = &index->lines[i];
        if (line->file != file || line->number <= latest || line->run_count == 0)
            continue;
        if (outermost_line(index, i) != line || is_faulty(all, i))
            continue;

        latest = line->number;
        APPEND(listed->items, listed->count, bytes_of_assembled_line(all, i));
    }
}

FileBytes names_bytes(Workspace *workspace, const char *path) {
    Inquiry inquiry = {.workspace = workspace};
    FileView *view = inquiry_view(&inquiry, path);
    const WorkspaceModule *module = likeliest_reader(view);
    FileBytes listed = {0};

    if (module && has_sure_bytes(module)) {
        ModuleBytes all = gather_bytes(view, module);
        list_bytes(view, &all, &listed);
        module_bytes_free(&all);
    }
    inquiry_free(&inquiry);
    return listed;
}

void line_bytes_free(LineBytes *bytes) {
    for (size_t i = 0; i < bytes->row_count; i++) {
        free(bytes->rows[i].address);
        free(bytes->rows[i].bytes);
        free(bytes->rows[i].instruction);
    }
    free(bytes->rows);
    free(bytes->summary);
}

void file_bytes_free(FileBytes *bytes) {
    for (size_t i = 0; i < bytes->count; i++)
        line_bytes_free(&bytes->items[i]);
    free(bytes->items);
    *bytes = (FileBytes){0};
}
