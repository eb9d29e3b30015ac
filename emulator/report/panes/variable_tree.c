/* The branches of the variable tree that are in memory.  Nothing is kept: each call finds its
 * record again, searches the past until that is settled, and describes only the items that are
 * wanted. */
#include "report/panes/tree_parts.h"

#include "base/numbers.h"
#include "report/records_report.h"

#include <stdlib.h>
#include <string.h>

/* A call searches for about a quarter of a second.  The next goes on from there. */
enum { TREE_SEARCH_SLICE = 1 << 20, MAX_TREE_SEARCH_SLICES = 16 };

typedef struct {
    Debugger *debugger;
    TreeBranch branch;
    size_t first, most;
    unsigned slices_left;
    TreeItems found;
} TreeListing;

static bool is_wanted(const TreeListing *listing, size_t index) {
    return index >= listing->first && index - listing->first < listing->most;
}

static void add(TreeListing *listing, TreeItem item) {
    APPEND(listing->found.items, listing->found.count, item);
}

static void add_remark(TreeListing *listing, const char *text) {
    if (text && text[0] != '\0' && listing->first == 0)
        add(listing, (TreeItem){phrase_of("(note)"), .value = copy_text(text)});
}

static void settle(TreeListing *listing, const Record *record) {
    while (listing->slices_left > 0 && !record_is_settled(listing->debugger, record)) {
        listing->slices_left--;
        records_search(listing->debugger, TREE_SEARCH_SLICE);
    }
}

/* ---- Words and fields ---- */

static TreeItem item_of_word(Debugger *debugger, const FieldWord *word) {
    Capture capture;
    print_word_value(capture_start(&capture), debugger, word);

    TreeItem item = {
        .value = capture_finish(&capture), .has_number = word->is_in_memory, .number = word->value};
    if (word->pointee.kind == POINTEE_HEAP && word->writing != WRITING_NONE)
        item.children = (TreeBranch){BRANCH_HEAP_BLOCK, .base = word->pointee.base};
    return item;
}

TreeItem item_of_number(Debugger *debugger, uint32_t number) {
    FieldWord word = {.is_in_memory = true,
                      .value = number,
                      .pointee = pointee_of(debugger, number),
                      .writing = WRITING_DONE};
    return item_of_word(debugger, &word);
}

static Phrase expression_for_word(const Record *record, uint32_t address) {
    if (record->kind != RECORD_COMMON)
        return phrase_of("M[#%06X]", address);
    if (address == record->base)
        return phrase_of("M[%s]", record->name.text);
    return phrase_of("M[%s+%u]", record->name.text, address - record->base);
}

static TreeItem item_of_element(Debugger *debugger, const Record *record, const Field *field,
                                uint32_t index) {
    FieldWord word = field_word(debugger, record, field, index);
    TreeItem item = item_of_word(debugger, &word);
    item.name = phrase_of("[%u]", index);

    if (word.is_in_memory)
        item.storage = (Storage){STORAGE_MEMORY, .address = word.start, .size = word.size};
    if (word.size == 4 && word.start % 4 == 0)
        item.expression = expression_for_word(record, word.address);
    return item;
}

/* `branch` is the record's. */
static TreeItem item_of_field(Debugger *debugger, TreeBranch branch, const Record *record,
                              const Field *field) {
    TreeItem item;
    if (field_word_count(field) <= 1) {
        item = item_of_element(debugger, record, field, 0);
    } else {
        Capture capture;
        print_field_value(capture_start(&capture), debugger, record, field);
        item = (TreeItem){.value = capture_finish(&capture),
                          .storage = {STORAGE_MEMORY,
                                      .address = record->base + (uint32_t)field->offset,
                                      .size = field->size},
                          .children = branch,
                          .element_count = field_word_count(field)};
        item.children.is_array = true;
        item.children.offset = field->offset;
    }

    item.name = name_of_field(record, field);
    if (record->kind == RECORD_FRAME && field->name)
        item.expression = item.name;
    return item;
}

static void list_elements(TreeListing *listing, const Record *record, const Field *field) {
    for (size_t i = listing->first; i < field_word_count(field) && is_wanted(listing, i); i++)
        add(listing, item_of_element(listing->debugger, record, field, (uint32_t)i));
}

static void list_record(TreeListing *listing, const Record *record) {
    const TreeBranch *branch = &listing->branch;
    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        if (branch->is_array && field->offset == branch->offset)
            list_elements(listing, record, field);
        else if (!branch->is_array && is_wanted(listing, i))
            add(listing, item_of_field(listing->debugger, *branch, record, field));
    }

    if (!branch->is_array && record->field_count > 0)
        add_remark(listing, why_names_are_missing(record->names));
}

static void list_locals(TreeListing *listing) {
    if (listing->branch.level >= frame_count(listing->debugger))
        return;

    Record record = record_of_frame(listing->debugger, listing->branch.level);
    settle(listing, &record);
    list_record(listing, &record);
    record_free(&record);
}

/* ---- Blocks ---- */

/* Those that are in use. */
static Records blocks_of_branch(Debugger *debugger, TreeBranchKind kind) {
    if (kind == BRANCH_COMMONS || kind == BRANCH_COMMON_BLOCK)
        return common_records(debugger);

    Records heap = heap_records(debugger);
    size_t kept = 0;
    for (size_t i = 0; i < heap.count; i++) {
        if (heap.items[i].is_free)
            record_free(&heap.items[i]);
        else
            heap.items[kept++] = heap.items[i];
    }
    heap.count = kept;
    return heap;
}

size_t tree_heap_count(Debugger *debugger) {
    Records heap = blocks_of_branch(debugger, BRANCH_HEAP);
    size_t count = heap.count;
    records_free(&heap);
    return count;
}

static bool is_block_wanted(const TreeListing *listing, const Records *blocks, size_t index) {
    if (listing->branch.kind == BRANCH_COMMONS || listing->branch.kind == BRANCH_HEAP)
        return is_wanted(listing, index);
    return blocks->items[index].base == listing->branch.base;
}

/* The names of a block's fields may depend on what has run, so the search must come first. */
static Records settled_blocks(TreeListing *listing) {
    Records blocks = blocks_of_branch(listing->debugger, listing->branch.kind);
    for (size_t i = 0; i < blocks.count; i++) {
        if (is_block_wanted(listing, &blocks, i))
            settle(listing, &blocks.items[i]);
    }

    records_free(&blocks);
    return blocks_of_branch(listing->debugger, listing->branch.kind);
}

/* A block that is one variable needs no level of its own. */
static TreeItem item_of_common_block(Debugger *debugger, const Record *block) {
    TreeBranch branch = {BRANCH_COMMON_BLOCK, .base = block->base};
    TreeItem item;
    if (block->field_count == 1 && !block->fields[0].name && block->fields[0].offset == 0)
        item = item_of_field(debugger, branch, block, &block->fields[0]);
    else
        item = (TreeItem){.value = format_text("%u bytes at #%06X", block->size, block->base),
                          .storage = {STORAGE_MEMORY, .address = block->base, .size = block->size},
                          .children = branch};

    item.name = block->name;
    if (!item.has_number)
        item.expression = block->name;
    return item;
}

static TreeItem item_of_heap_block(Debugger *debugger, const Record *block) {
    Capture capture;
    print_heap_block_summary(capture_start(&capture), debugger, block);
    Phrase address = phrase_of("#%06X", block->base);
    return (TreeItem){address, capture_finish(&capture), .expression = address,
                      .storage = {STORAGE_MEMORY, .address = block->base, .size = block->size},
                      .children = {BRANCH_HEAP_BLOCK, .base = block->base}};
}

static void list_blocks(TreeListing *listing) {
    TreeBranchKind kind = listing->branch.kind;
    Records blocks = settled_blocks(listing);
    for (size_t i = 0; i < blocks.count; i++) {
        if (!is_block_wanted(listing, &blocks, i))
            continue;

        if (kind == BRANCH_COMMONS)
            add(listing, item_of_common_block(listing->debugger, &blocks.items[i]));
        else if (kind == BRANCH_HEAP)
            add(listing, item_of_heap_block(listing->debugger, &blocks.items[i]));
        else
            list_record(listing, &blocks.items[i]);
    }

    if (kind == BRANCH_COMMONS || kind == BRANCH_HEAP)
        add_remark(listing, blocks.problem.text);
    records_free(&blocks);
}

/* ---- Any branch ---- */

static void list_registers(TreeListing *listing) {
    TreeItems all = register_items(listing->debugger, listing->branch);
    for (size_t i = 0; i < all.count; i++) {
        if (is_wanted(listing, i))
            add(listing, all.items[i]);
        else
            free(all.items[i].value);
    }
    free(all.items);
}

TreeItems tree_items(Debugger *debugger, TreeBranch branch, size_t first, size_t most) {
    TreeListing listing = {debugger, branch, first, most, .slices_left = MAX_TREE_SEARCH_SLICES};
    if (branch.kind == BRANCH_LOCALS)
        list_locals(&listing);
    else if (branch.kind >= BRANCH_COMMONS)
        list_blocks(&listing);
    else if (branch.kind != BRANCH_NONE)
        list_registers(&listing);
    return listing.found;
}

void tree_items_free(TreeItems *items) {
    for (size_t i = 0; i < items->count; i++)
        free(items->items[i].value);
    free(items->items);
    *items = (TreeItems){0};
}

bool tree_find(Debugger *debugger, TreeBranch branch, const char *name, TreeItem *item,
               Phrase *error) {
    /* An array may be too long to describe in full. */
    size_t first = 0, most = SIZE_MAX;
    if (branch.is_array && name[0] == '[') {
        first = strtoul(name + 1, NULL, 10);
        most = 1;
    }

    TreeItems items = tree_items(debugger, branch, first, most);
    bool is_found = false;
    for (size_t i = 0; i < items.count && !is_found; i++) {
        is_found = strcmp(items.items[i].name.text, name) == 0;
        if (is_found) {
            *item = items.items[i];
            items.items[i].value = NULL;
        }
    }

    tree_items_free(&items);
    if (!is_found)
        *error = phrase_of("there is nothing called %s here", name);
    return is_found;
}
