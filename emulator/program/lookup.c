#include "program/lookup.h"

#include "base/allocation.h"
#include "posix/files.h"
#include "program/system_files.h"

#include <stdlib.h>
#include <string.h>

/* The addresses from `start` up to the next piece's, and the span that shows there, if any. */
typedef struct {
    uint64_t start;
    const SmalSpan *span;
} Piece;

typedef struct {
    const SmalSymbol **items;
    size_t count;
} Symbols;

typedef struct {
    bool was_tried;
    char *text;
    size_t *line_ends;
    size_t line_count;
} SourceText;

struct Lookup {
    const Program *program;
    const SmalDebugTable *table;
    Piece *pieces;
    size_t piece_count;
    Symbols labels, commons; /* by address */
    Symbols by_name;
    SourceText *texts; /* one for each file */
};

#define COMPARE(one, other) (((one) > (other)) - ((one) < (other)))

/* ---- Addresses ---- */

static int compare_pieces(const void *first, const void *second) {
    return COMPARE(((const Piece *)first)->start, ((const Piece *)second)->start);
}

/* The first piece starts at 0, so there always is one. */
static size_t piece_at(const Lookup *lookup, uint64_t address) {
    size_t low = 0;
    for (size_t high = lookup->piece_count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        *(lookup->pieces[middle].start <= address ? &low : &high) = middle;
    }
    return low;
}

static uint64_t end_of(const SmalSpan *span) {
    return (uint64_t)span->start.offset + span->size;
}

static void cut_into_pieces(Lookup *lookup) {
    const SmalDebugTable *table = lookup->table;
    size_t count = 2 * table->span_count + 1;
    Piece *pieces = lookup->pieces = allocate(count, sizeof *pieces);
    for (size_t i = 0; i < table->span_count; i++) {
        pieces[2 * i].start = table->spans[i].start.offset;
        pieces[2 * i + 1].start = end_of(&table->spans[i]);
    }
    qsort(pieces, count, sizeof *pieces, compare_pieces);
    lookup->piece_count = 1;
    for (size_t i = 1; i < count; i++)
        if (pieces[i].start != pieces[lookup->piece_count - 1].start)
            pieces[lookup->piece_count++] = pieces[i];
}

/* `skips` says how far ahead of each piece to look for one with no span.  It is shortened as it is
 * used, so that spans laid over one another take no longer than others. */
static size_t next_vacant(size_t *skips, size_t piece) {
    for (; skips[piece] > 0; piece += skips[piece])
        skips[piece] += skips[piece + skips[piece]];
    return piece;
}

static void give_pieces_their_spans(Lookup *lookup) {
    size_t *skips = allocate(lookup->piece_count, sizeof *skips);
    for (size_t i = lookup->table->span_count; i-- > 0;) {
        const SmalSpan *span = &lookup->table->spans[i];
        size_t piece = next_vacant(skips, piece_at(lookup, span->start.offset));
        for (; lookup->pieces[piece].start < end_of(span); piece = next_vacant(skips, piece)) {
            lookup->pieces[piece].span = span;
            skips[piece] = 1;
        }
    }
    free(skips);
}

const SmalSpan *lookup_span(const Lookup *lookup, uint32_t address) {
    return lookup->pieces[piece_at(lookup, address)].span;
}

static bool module_holds(const SmalModule *module, uint32_t address) {
    return address - module->start < module->size;
}

uint32_t lookup_module(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = lookup_span(lookup, address);
    if (span)
        return span->module;
    for (size_t i = lookup->table->module_count; i-- > 0;)
        if (module_holds(&lookup->table->modules[i], address))
            return (uint32_t)i;
    return NO_MODULE;
}

/* ---- Symbols ---- */

/* Of symbols at one address the best comes last: an exported one, or else the last in its source,
 * since a label that ends one thing comes before the label that starts the next. */
static int compare_addresses(const void *first, const void *second) {
    const SmalSymbol *one = *(const SmalSymbol *const *)first;
    const SmalSymbol *other = *(const SmalSymbol *const *)second;
    int order = COMPARE(one->value.offset, other->value.offset);
    order = order ? order : COMPARE(one->exported, other->exported);
    if (one->kind == SMAL_SYMBOL_COMMON)
        order = order ? order : COMPARE(one->size, other->size);
    else
        order = order ? order : COMPARE(one->line, other->line);
    return order ? order : COMPARE(other, one);
}

static int compare_names(const void *first, const void *second) {
    const SmalSymbol *one = *(const SmalSymbol *const *)first;
    const SmalSymbol *other = *(const SmalSymbol *const *)second;
    int order = strcmp(one->name, other->name);
    return order ? order : COMPARE(one, other);
}

static Symbols sort_symbols(const SmalDebugTable *table, unsigned kinds,
                            int (*compare)(const void *, const void *)) {
    Symbols symbols = {allocate(table->symbol_count + 1, sizeof(SmalSymbol *)), 0};
    for (size_t i = 0; i < table->symbol_count; i++)
        if (kinds >> table->symbols[i].kind & 1)
            symbols.items[symbols.count++] = &table->symbols[i];
    qsort(symbols.items, symbols.count, sizeof(SmalSymbol *), compare);
    return symbols;
}

static size_t count_at_or_before(const Symbols *symbols, uint32_t address) {
    size_t low = 0;
    for (size_t high = symbols->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (symbols->items[middle]->value.offset <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* NO_MODULE stands for any. */
static const SmalSymbol *nearest_label(const Lookup *lookup, uint32_t lowest, uint32_t address,
                                       uint32_t module) {
    for (size_t i = count_at_or_before(&lookup->labels, address); i-- > 0;) {
        const SmalSymbol *label = lookup->labels.items[i];
        if (label->value.offset < lowest)
            break;
        if (module == NO_MODULE || label->module == module)
            return label;
    }
    return NULL;
}

static const SmalSymbol *common_at(const Lookup *lookup, uint32_t address) {
    size_t count = count_at_or_before(&lookup->commons, address);
    const SmalSymbol *common = count > 0 ? lookup->commons.items[count - 1] : NULL;
    return common && address - common->value.offset < common->size ? common : NULL;
}

const SmalSymbol *lookup_label(const Lookup *lookup, uint32_t address) {
    uint32_t module = lookup_module(lookup, address);
    const SmalSymbol *common = common_at(lookup, address);
    if (common) {
        /* A label at the very start may be the one that ends the block before. */
        const SmalSymbol *label = nearest_label(lookup, common->value.offset + 1, address, module);
        return label ? label : common;
    }
    if (module == NO_MODULE)
        return nearest_label(lookup, address, address, NO_MODULE);
    const SmalModule *holder = &lookup->table->modules[module];
    return nearest_label(lookup, module_holds(holder, address) ? holder->start : 0, address,
                         module);
}

static unsigned preference(const Lookup *lookup, const SmalSymbol *symbol, uint32_t module) {
    bool is_shared = symbol->exported || symbol->kind == SMAL_SYMBOL_COMMON;
    bool is_users = !lookup->table->modules[symbol->module].is_system;
    return 4U * (symbol->module == module) + 2U * is_shared + is_users;
}

const SmalSymbol *lookup_symbol(const Lookup *lookup, const char *name, uint32_t module) {
    const Symbols *symbols = &lookup->by_name;
    size_t low = 0;
    for (size_t high = symbols->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(symbols->items[middle]->name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    const SmalSymbol *best = NULL;
    for (size_t i = low; i < symbols->count && strcmp(symbols->items[i]->name, name) == 0; i++)
        if (!best ||
            preference(lookup, symbols->items[i], module) > preference(lookup, best, module))
            best = symbols->items[i];
    return best;
}

const SmalSymbol *const *lookup_all_symbols(const Lookup *lookup, size_t *count) {
    *count = lookup->by_name.count;
    return lookup->by_name.items;
}

/* ---- Lines ---- */

/* 0 if the name is not that of the file; higher for a better match. */
static unsigned match_of(const char *path, const char *name) {
    while (strncmp(name, "./", 2) == 0)
        name += 2;
    if (strcmp(path, name) == 0)
        return 3;
    if (has_suffix(path, name) && path[strlen(path) - strlen(name) - 1] == '/')
        return is_system_path(path) ? 1 : 2;
    return is_same_file(path, name) ? 3 : 0;
}

bool lookup_file(const Lookup *lookup, const char *name, uint32_t *file) {
    unsigned best = 0;
    for (uint32_t i = 0; i < lookup->table->file_count; i++) {
        unsigned match = match_of(lookup->table->files[i], name);
        if (match > best) {
            best = match;
            *file = i;
        }
    }
    return best > 0;
}

/* Returns 0 if there is none. */
static uint32_t line_with_bytes(const SmalDebugTable *table, uint32_t file, uint32_t line) {
    uint32_t next = 0;
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        if (span->file != file || span->line < line)
            continue;
        if (span->line == line)
            return line;
        if (span->kind == SMAL_SPAN_CODE && (next == 0 || span->line < next))
            next = span->line;
    }
    return next;
}

uint32_t *lookup_addresses(const Lookup *lookup, uint32_t file, uint32_t *line, size_t *count) {
    const SmalDebugTable *table = lookup->table;
    uint32_t found = line_with_bytes(table, file, *line), *addresses = NULL;
    *count = 0;
    *line = found ? found : *line;
    const SmalSpan *previous = NULL;
    for (size_t i = 0; found && i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        bool is_of_line = span->file == file && span->line == found;
        if (is_of_line && !(previous && previous->module == span->module))
            APPEND(addresses, *count, span->start.offset);
        previous = is_of_line ? span : NULL;
    }
    return addresses;
}

static void read_source(const Lookup *lookup, uint32_t file, SourceText *source) {
    size_t size;
    bool has_changed;
    source->text = program_source_text(lookup->program, file, &size, &has_changed);
    for (size_t i = 0; source->text && i < size; i++)
        if (source->text[i] == '\n')
            APPEND(source->line_ends, source->line_count, i);
}

const char *lookup_source_line(Lookup *lookup, uint32_t file, uint32_t line, size_t *length) {
    *length = 0;
    if (file >= lookup->table->file_count || line == 0)
        return NULL;
    SourceText *source = &lookup->texts[file];
    if (!source->was_tried)
        read_source(lookup, file, source);
    source->was_tried = true;
    if (line > source->line_count)
        return NULL;
    size_t start = line > 1 ? source->line_ends[line - 2] + 1 : 0;
    *length = source->line_ends[line - 1] - start;
    return source->text + start;
}

/* ---- Making and freeing ---- */

Lookup *lookup_new(const Program *program) {
    const SmalDebugTable *table = &program->table;
    Lookup *lookup = allocate(1, sizeof *lookup);
    *lookup = (Lookup){.program = program,
                       .table = table,
                       .labels = sort_symbols(table, 1U << SMAL_SYMBOL_LABEL, compare_addresses),
                       .commons = sort_symbols(table, 1U << SMAL_SYMBOL_COMMON, compare_addresses),
                       .by_name = sort_symbols(table, ~(1U << SMAL_SYMBOL_IMPORT), compare_names),
                       .texts = allocate(table->file_count + 1, sizeof(SourceText))};
    cut_into_pieces(lookup);
    give_pieces_their_spans(lookup);
    return lookup;
}

void lookup_free(Lookup *lookup) {
    if (!lookup)
        return;
    for (size_t i = 0; i < lookup->table->file_count; i++) {
        free(lookup->texts[i].text);
        free(lookup->texts[i].line_ends);
    }
    free(lookup->texts);
    free(lookup->pieces);
    free(lookup->labels.items);
    free(lookup->commons.items);
    free(lookup->by_name.items);
    free(lookup);
}
