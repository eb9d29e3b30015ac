/* Spans may lie over one another, and the later one shows.  So the address space is cut into
 * *pieces* at the start and end of every span, and each piece is given the last span that covers
 * it.  An address is then found by bisection, as symbols are in arrays sorted by address or name.
 */
#include "program/lookup.h"

#include "base/allocation.h"
#include "base/numbers.h"
#include "base/paths.h"
#include "program/system_files.h"
#include "smal/line.h"

#include <stdlib.h>
#include <string.h>

/* The addresses from `start` up to the next piece's, and the span that shows there, if any. */
typedef struct {
    uint64_t start;
    const SmalSpan *span;
} AddressPiece;

typedef struct {
    const SmalSymbol **items;
    size_t count;
} SortedSymbols;

typedef struct {
    bool was_tried;
    char *text;
    size_t *line_ends;
    size_t line_count;
    bool *are_in_macros; /* for each line; null until it is needed */
} SourceLines;

typedef struct {
    const SmalSpan **items; /* by file and line; null until they are needed */
} SortedSpans;

struct Lookup {
    const Program *program;
    const SmalDebugTable *table;
    AddressPiece *pieces;
    size_t piece_count;
    SortedSymbols labels, commons; /* by address */
    SortedSymbols by_name;
    Routines *routines;   /* its image is null until they are needed */
    SourceLines *sources; /* one for each file */
    SortedSpans *by_line;
};

/* ---- Addresses ---- */

static int compare_pieces(const void *first, const void *second) {
    const AddressPiece *one = first, *other = second;
    return compare_numbers(one->start, other->start);
}

/* The first piece starts at 0, so there always is one. */
static size_t piece_at(const Lookup *lookup, uint64_t address) {
    size_t low = 0, high = lookup->piece_count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (lookup->pieces[middle].start <= address)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static uint64_t end_of(const SmalSpan *span) {
    return (uint64_t)span->start.offset + span->size;
}

static void cut_into_pieces(Lookup *lookup) {
    const SmalDebugTable *table = lookup->table;
    size_t count = 2 * table->span_count + 1;
    AddressPiece *pieces = allocate(count, sizeof *pieces);
    for (size_t i = 0; i < table->span_count; i++) {
        pieces[2 * i].start = table->spans[i].start.offset;
        pieces[2 * i + 1].start = end_of(&table->spans[i]);
    }
    qsort(pieces, count, sizeof *pieces, compare_pieces);

    size_t distinct = 1;
    for (size_t i = 1; i < count; i++) {
        if (pieces[i].start != pieces[distinct - 1].start)
            pieces[distinct++] = pieces[i];
    }
    lookup->pieces = pieces;
    lookup->piece_count = distinct;
}

/* `skips` says how far ahead of each piece to look for one with no span.  It is shortened as it is
 * used, so that spans laid over one another take no longer than others. */
static size_t next_vacant(size_t *skips, size_t piece) {
    while (skips[piece] > 0) {
        skips[piece] += skips[piece + skips[piece]];
        piece += skips[piece];
    }
    return piece;
}

/* The last span goes first, and each takes only the pieces that are still vacant. */
static void give_pieces_their_spans(Lookup *lookup) {
    size_t *skips = allocate(lookup->piece_count, sizeof *skips);
    for (size_t i = lookup->table->span_count; i-- > 0;) {
        const SmalSpan *span = &lookup->table->spans[i];
        size_t piece = next_vacant(skips, piece_at(lookup, span->start.offset));
        while (lookup->pieces[piece].start < end_of(span)) {
            lookup->pieces[piece].span = span;
            skips[piece] = 1;
            piece = next_vacant(skips, piece);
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

    for (size_t i = lookup->table->module_count; i-- > 0;) {
        if (module_holds(&lookup->table->modules[i], address))
            return (uint32_t)i;
    }
    return NO_MODULE;
}

/* ---- Symbols ---- */

/* Of symbols at one address the best comes last: an exported one, or else the last in its source,
 * since a label that ends one thing comes before the label that starts the next. */
static int compare_addresses(const void *first, const void *second) {
    const SmalSymbol *one = *(const SmalSymbol *const *)first;
    const SmalSymbol *other = *(const SmalSymbol *const *)second;

    if (one->value.offset != other->value.offset)
        return compare_numbers(one->value.offset, other->value.offset);
    if (one->exported != other->exported)
        return compare_numbers(one->exported, other->exported);
    if (one->kind == SMAL_SYMBOL_COMMON && one->size != other->size)
        return compare_numbers(one->size, other->size);
    if (one->kind != SMAL_SYMBOL_COMMON && one->line != other->line)
        return compare_numbers(one->line, other->line);
    return compare_numbers((uintptr_t)other, (uintptr_t)one);
}

static int compare_names(const void *first, const void *second) {
    const SmalSymbol *one = *(const SmalSymbol *const *)first;
    const SmalSymbol *other = *(const SmalSymbol *const *)second;

    int order = strcmp(one->name, other->name);
    if (order != 0)
        return order;
    return compare_numbers((uintptr_t)one, (uintptr_t)other);
}

/* `kinds` has a bit for each SmalSymbolKind that is wanted. */
static SortedSymbols sort_symbols(const SmalDebugTable *table, unsigned kinds,
                                  int (*compare)(const void *, const void *)) {
    SortedSymbols symbols = {allocate(table->symbol_count + 1, sizeof(SmalSymbol *)), 0};
    for (size_t i = 0; i < table->symbol_count; i++) {
        if (kinds & 1U << table->symbols[i].kind)
            symbols.items[symbols.count++] = &table->symbols[i];
    }

    qsort(symbols.items, symbols.count, sizeof(SmalSymbol *), compare);
    return symbols;
}

static size_t count_at_or_before(const SortedSymbols *symbols, uint32_t address) {
    size_t low = 0, high = symbols->count;
    while (low < high) {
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
    if (count == 0)
        return NULL;

    const SmalSymbol *common = lookup->commons.items[count - 1];
    return address - common->value.offset < common->size ? common : NULL;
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
    uint32_t lowest = module_holds(holder, address) ? holder->start : 0;
    return nearest_label(lookup, lowest, address, module);
}

static unsigned preference(const Lookup *lookup, const SmalSymbol *symbol, uint32_t module) {
    bool is_shared = symbol->exported || symbol->kind == SMAL_SYMBOL_COMMON;
    bool is_users = !lookup->table->modules[symbol->module].is_system;
    return 4U * (symbol->module == module) + 2U * is_shared + is_users;
}

static size_t count_before_name(const SortedSymbols *symbols, const char *name) {
    size_t low = 0, high = symbols->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(symbols->items[middle]->name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const SmalSymbol *lookup_symbol(const Lookup *lookup, const char *name, uint32_t module) {
    const SortedSymbols *symbols = &lookup->by_name;
    const SmalSymbol *best = NULL;

    for (size_t i = count_before_name(symbols, name); i < symbols->count; i++) {
        const SmalSymbol *symbol = symbols->items[i];
        if (strcmp(symbol->name, name) != 0)
            break;
        if (!best || preference(lookup, symbol, module) > preference(lookup, best, module))
            best = symbol;
    }
    return best;
}

const SmalSymbol *const *lookup_namesakes(const Lookup *lookup, const char *name, size_t *count) {
    const SortedSymbols *symbols = &lookup->by_name;
    size_t first = count_before_name(symbols, name), end = first;
    while (end < symbols->count && strcmp(symbols->items[end]->name, name) == 0)
        end++;

    *count = end - first;
    return symbols->items + first;
}

const SmalSymbol *const *lookup_all_symbols(const Lookup *lookup, size_t *count) {
    *count = lookup->by_name.count;
    return lookup->by_name.items;
}

/* ---- Lines ---- */

/* From the worst to the best. */
typedef enum { MATCH_NONE, MATCH_SYSTEM_ENDING, MATCH_ENDING, MATCH_WHOLE } PathMatch;

static PathMatch match_path(const Lookup *lookup, const char *path, const char *name) {
    while (strncmp(name, "./", 2) == 0)
        name += 2;

    if (strcmp(path, name) == 0)
        return MATCH_WHOLE;
    if (has_suffix(path, name) && path[strlen(path) - strlen(name) - 1] == '/')
        return is_system_path(path) ? MATCH_SYSTEM_ENDING : MATCH_ENDING;
    if (host_is_same_file(lookup->program->sources.host, path, name))
        return MATCH_WHOLE;
    return MATCH_NONE;
}

bool lookup_file(const Lookup *lookup, const char *name, uint32_t *file) {
    PathMatch best = MATCH_NONE;
    for (uint32_t i = 0; i < lookup->table->file_count && best != MATCH_WHOLE; i++) {
        PathMatch match = match_path(lookup, lookup->table->files[i], name);
        if (match > best) {
            best = match;
            *file = i;
        }
    }
    return best != MATCH_NONE;
}

static bool is_before_line(const SmalSpan *span, uint32_t file, uint32_t line) {
    return span->file < file || (span->file == file && span->line < line);
}

static int compare_lines(const void *first, const void *second) {
    const SmalSpan *one = *(const SmalSpan *const *)first;
    const SmalSpan *other = *(const SmalSpan *const *)second;
    if (one->file != other->file || one->line != other->line)
        return is_before_line(one, other->file, other->line) ? -1 : 1;
    return (one > other) - (one < other);
}

static const SmalSpan *const *spans_by_line(const Lookup *lookup) {
    const SmalDebugTable *table = lookup->table;
    SortedSpans *spans = lookup->by_line;
    if (!spans->items) {
        spans->items = allocate(table->span_count, sizeof(SmalSpan *));
        for (size_t i = 0; i < table->span_count; i++)
            spans->items[i] = &table->spans[i];
        qsort(spans->items, table->span_count, sizeof(SmalSpan *), compare_lines);
    }
    return spans->items;
}

static size_t count_before_line(const Lookup *lookup, uint32_t file, uint32_t line) {
    const SmalSpan *const *spans = spans_by_line(lookup);
    size_t low = 0, high = lookup->table->span_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (is_before_line(spans[middle], file, line))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The line itself if it made any bytes, or else the next that made code, or else 0. */
static uint32_t line_with_bytes(const Lookup *lookup, uint32_t file, uint32_t line) {
    const SmalSpan *const *spans = spans_by_line(lookup);
    size_t count = lookup->table->span_count;
    for (size_t i = count_before_line(lookup, file, line); i < count; i++) {
        if (spans[i]->file != file)
            break;
        if (spans[i]->line == line || spans[i]->kind == SMAL_SPAN_CODE)
            return spans[i]->line;
    }
    return 0;
}

uint32_t *lookup_addresses(const Lookup *lookup, uint32_t file, uint32_t *line, size_t *count) {
    *count = 0;
    uint32_t found = line_with_bytes(lookup, file, *line);
    if (found == 0)
        return NULL;
    *line = found;

    /* One use of a line may make several spans in a row, and only the first is a start. */
    const SmalSpan *const *spans = spans_by_line(lookup);
    uint32_t *addresses = NULL;
    const SmalSpan *previous = NULL;
    for (size_t i = count_before_line(lookup, file, found); i < lookup->table->span_count; i++) {
        const SmalSpan *span = spans[i];
        if (span->file != file || span->line != found)
            break;

        if (!previous || previous + 1 != span || previous->module != span->module)
            APPEND(addresses, *count, span->start.offset);
        previous = span;
    }
    return addresses;
}

static void read_source(const Lookup *lookup, uint32_t file, SourceLines *source) {
    size_t size;
    bool has_changed;
    source->was_tried = true;
    source->text = program_source_text(lookup->program, file, &size, &has_changed);
    if (!source->text)
        return;

    for (size_t i = 0; i < size; i++) {
        if (source->text[i] == '\n')
            APPEND(source->line_ends, source->line_count, i);
    }
}

const char *lookup_source_line(const Lookup *lookup, uint32_t file, uint32_t line, size_t *length) {
    *length = 0;
    if (file >= lookup->table->file_count || line == 0)
        return NULL;

    SourceLines *source = &lookup->sources[file];
    if (!source->was_tried)
        read_source(lookup, file, source);
    if (line > source->line_count)
        return NULL;

    size_t start = line > 1 ? source->line_ends[line - 2] + 1 : 0;
    *length = source->line_ends[line - 1] - start;
    return source->text + start;
}

static void find_macro_definitions(SourceLines *source) {
    source->are_in_macros = allocate(source->line_count, sizeof(bool));
    const char *at = source->text, *end = at + source->line_ends[source->line_count - 1] + 1;
    SmalLine line = {0};
    for (size_t i = 0; i < source->line_count; i++) {
        line = smal_line_parse_next(&line, at, (size_t)(end - at));
        source->are_in_macros[i] = line.next_macro_depth > 0;
        at = source->text + source->line_ends[i] + 1;
    }
}

bool lookup_line_is_outside_macros(const Lookup *lookup, uint32_t file, uint32_t line) {
    size_t length;
    if (!lookup_source_line(lookup, file, line, &length))
        return false;

    SourceLines *source = &lookup->sources[file];
    if (!source->are_in_macros)
        find_macro_definitions(source);
    return !source->are_in_macros[line - 1];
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
                       .routines = allocate(1, sizeof(Routines)),
                       .sources = allocate(table->file_count + 1, sizeof(SourceLines)),
                       .by_line = allocate(1, sizeof(SortedSpans))};

    cut_into_pieces(lookup);
    give_pieces_their_spans(lookup);
    return lookup;
}

const SmalDebugTable *lookup_table(const Lookup *lookup) {
    return lookup->table;
}

const Routines *lookup_routines(const Lookup *lookup) {
    if (!lookup->routines->image)
        *lookup->routines = find_routines(lookup->program);
    return lookup->routines;
}

void lookup_free(Lookup *lookup) {
    if (!lookup)
        return;

    for (size_t i = 0; i < lookup->table->file_count; i++) {
        free(lookup->sources[i].text);
        free(lookup->sources[i].line_ends);
        free(lookup->sources[i].are_in_macros);
    }
    free(lookup->by_line->items);
    free(lookup->by_line);
    free(lookup->sources);
    free(lookup->pieces);
    routines_free(lookup->routines);
    free(lookup->routines);
    free(lookup->labels.items);
    free(lookup->commons.items);
    free(lookup->by_name.items);
    free(lookup);
}
