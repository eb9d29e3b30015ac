/* The common blocks, which are in the debug table, and the heap's, which are found by following the
 * monitor's chain of tags down from the top of RAM (see programs/system/monitor-heap.inc). */
#include "debugger/records/keeper.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { TAG_SIZE = 4, TAG_IS_FREE = 1, MAX_NAMED_WORDS = 64 };

void records_free(Records *records) {
    for (size_t i = 0; i < records->count; i++)
        record_free(&records->items[i]);
    free(records->items);
    *records = (Records){0};
}

/* For a block that the code reaches only through pointers, and so has no names yet. */
static void name_by_stores(Debugger *debugger, Record *record) {
    if (record->field_count != 1 || record->fields[0].name)
        return;

    const WriteLog *log = kept_write_log(debugger);
    Moment allocated = write_log_block(log, record->base).allocated;
    uint32_t writers[MAX_NAMED_WORDS] = {0};
    size_t count = (size_t)lesser(record->size / 4, MAX_NAMED_WORDS);
    for (uint32_t i = 0; i < count; i++) {
        WordHistory word = write_log_word(log, record->base + 4 * i);
        if (word.written > allocated)
            writers[i] = word.writer;
    }

    free(record->fields);
    record->fields = NULL;
    record->field_count = 0;
    find_stored_fields(kept_code_map(debugger), record, writers, count);
}

/* ---- Common blocks ---- */

static int compare_bases(const void *first, const void *second) {
    const Record *one = first, *other = second;
    return compare_numbers(one->base, other->base);
}

/* Several modules may declare one block.  The first of them decides its size. */
static void add_common(const Lookup *lookup, Records *records, const SmalSymbol *symbol) {
    for (size_t i = 0; i < records->count; i++) {
        if (strcmp(records->items[i].name.text, symbol->name) == 0)
            return;
    }

    Record record = {.kind = RECORD_COMMON,
                     .name = phrase_of("%s", symbol->name),
                     .base = symbol->value.offset,
                     .size = symbol->size,
                     .has_record = true};
    if (!lookup_table(lookup)->modules[symbol->module].has_names)
        record.names = symbol->line > 0 ? NAMES_OLD_TABLE : NAMES_NO_TABLE;
    APPEND(records->items, records->count, record);
}

Records common_records(Debugger *debugger) {
    const SmalDebugTable *table = lookup_table(debugger->lookup);
    Records records = {0};
    if (table->module_count == 0)
        records.problem =
            phrase_of("this program has no debug table, so its common blocks are not known");

    for (size_t i = 0; i < table->symbol_count; i++) {
        const SmalSymbol *symbol = &table->symbols[i];
        if (symbol->kind == SMAL_SYMBOL_COMMON && !is_system_symbol(debugger->lookup, symbol))
            add_common(debugger->lookup, &records, symbol);
    }

    for (size_t i = 0; i < records.count; i++) {
        find_common_fields(kept_code_map(debugger), &records.items[i]);
        name_by_stores(debugger, &records.items[i]);
    }

    if (records.count > 0)
        qsort(records.items, records.count, sizeof(Record), compare_bases);
    return records;
}

/* ---- The heap ---- */

static bool is_word_of_memory(const Memory *memory, uint32_t address) {
    return address != 0 && address % 4 == 0 && address < memory->size;
}

static uint32_t link_of(const Memory *memory, uint32_t tag) {
    return memory->words[tag / 4] & ~(uint32_t)TAG_IS_FREE;
}

/* The lowest tag's link is not used. */
static bool is_damaged(const Memory *memory, uint32_t tag, uint32_t lowest) {
    uint32_t next = link_of(memory, tag);
    return tag != lowest && (next >= tag || next < lowest || next % 4 != 0);
}

static void follow_tags(const Memory *memory, uint32_t tag, uint32_t lowest, Heap *heap) {
    while (tag != lowest) {
        if (is_damaged(memory, tag, lowest)) {
            heap->problem =
                phrase_of("the heap is damaged at #%06X, most likely by a store past the end of a "
                          "block, so any blocks below that cannot be found",
                          tag);
            return;
        }

        uint32_t next = link_of(memory, tag);
        bool is_free = memory->words[next / 4] & TAG_IS_FREE && !is_damaged(memory, next, lowest);
        APPEND(heap->blocks, heap->count,
               (HeapBlock){next + TAG_SIZE, tag - next - TAG_SIZE, is_free});
        tag = next;
    }
}

Heap read_heap(const Debugger *debugger) {
    const Memory *memory = &debugger->session->machine->memory;
    uint32_t top_holder = monitor_label(debugger->lookup, "HEAPTOP");
    uint32_t low_holder = monitor_label(debugger->lookup, "HEAPLOW");

    Heap heap = {0};
    if (!is_word_of_memory(memory, top_holder) || !is_word_of_memory(memory, low_holder)) {
        heap.problem =
            phrase_of("the heap can be read only with the standard monitor and a debug table");
        return heap;
    }

    uint32_t top = memory->words[top_holder / 4], lowest = memory->words[low_holder / 4];
    if (is_word_of_memory(memory, top) && is_word_of_memory(memory, lowest) && lowest <= top)
        follow_tags(memory, top, lowest, &heap);
    else
        heap.problem =
            phrase_of("the monitor's HEAPLOW has been overwritten, so no block can be found");

    /* MALLOC moves HEAPLOW a few steps before it links the new block in. */
    const SmalSymbol *label = lookup_label(debugger->lookup, session_pc(debugger->session));
    bool is_in_malloc =
        label && is_system_symbol(debugger->lookup, label) &&
        (strcmp(label->name, "MALLOCGROW") == 0 || strcmp(label->name, "MALLOCTAKE") == 0);
    if (heap.problem.text[0] != '\0' && is_in_malloc)
        heap.problem = phrase_of("MALLOC is in the middle of adding a block");
    return heap;
}

Allocation allocation_of(Debugger *debugger, uint32_t base) {
    return write_log_block(kept_write_log(debugger), base).allocation;
}

/* What the code says depends only on the call and the size, so the latest answer will often do. */
typedef struct {
    uint32_t site;
    Record record;
} BlockPattern;

static void give_fields(Debugger *debugger, Record *record, BlockPattern *pattern) {
    Allocation allocation = allocation_of(debugger, record->base);
    uint32_t site = allocation.is_known ? allocation.site : CALLED_BY_USER;
    if (site != CALLED_BY_USER)
        record->names = names_at(debugger->lookup, site);

    if (pattern->site != site || pattern->record.size != record->size) {
        record_free(&pattern->record);
        *pattern = (BlockPattern){site, {.size = record->size}};
        find_heap_fields(kept_code_map(debugger), &pattern->record, site);
    }

    for (size_t i = 0; i < pattern->record.field_count; i++)
        APPEND(record->fields, record->field_count, pattern->record.fields[i]);
    name_by_stores(debugger, record);
}

Records heap_records(Debugger *debugger) {
    const Heap *heap = kept_heap(debugger);
    Records records = {.problem = heap->problem};
    BlockPattern pattern = {0};

    for (size_t i = heap->count; i-- > 0;) {
        const HeapBlock *block = &heap->blocks[i];
        Record record = {.kind = RECORD_HEAP,
                         .base = block->base,
                         .size = block->size,
                         .has_record = true,
                         .is_free = block->is_free};
        if (!block->is_free)
            give_fields(debugger, &record, &pattern);
        APPEND(records.items, records.count, record);
    }

    record_free(&pattern.record);
    return records;
}
