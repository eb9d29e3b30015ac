/* The common blocks and the heap's blocks, a page at a time. */
#include "front/web/core/views/views.h"

enum { BLOCKS_IN_PAGE = 16 };

/* The page that has the block at "base", or else the one at "first", or else the last. */
static size_t start_of_page(const Records *blocks) {
    if (blocks->count == 0)
        return 0;

    size_t index = (size_t)lesser((size_t)argument_number("first"), blocks->count - 1);
    uint32_t base = (uint32_t)argument_number("base");
    for (size_t i = 0; i < blocks->count && blocks->items[i].base <= base; i++)
        index = i;
    return index - index % BLOCKS_IN_PAGE;
}

static bool settle_page(Debugger *debugger, const Records *blocks, size_t first, size_t end) {
    double deadline = search_deadline();
    for (size_t i = first; i < end; i++) {
        if (!settle_record(debugger, &blocks->items[i], deadline))
            return false;
    }
    return true;
}

static void answer_block(Debugger *debugger, const Record *block) {
    answer_open_object(NULL);
    answer_text("name", block->name.text);
    answer_number("base", block->base);
    answer_number("size", block->size);
    answer_bool("isFree", block->is_free);

    if (block->kind == RECORD_HEAP && !block->is_free) {
        Allocation allocation = allocation_of(debugger, block->base);
        if (allocation.is_known && allocation.site != CALLED_BY_USER)
            answer_line_at("line", debugger, allocation.site);
    }

    answer_fields(debugger, block);
    answer_close();
}

static void answer_blocks(Records (*find_blocks)(Debugger *debugger)) {
    Debugger *debugger = shown_debugger();
    if (!debugger)
        return;

    Records blocks = find_blocks(debugger);
    size_t first = start_of_page(&blocks);
    size_t end = (size_t)lesser(first + BLOCKS_IN_PAGE, blocks.count);
    answer_bool("isSearching", !settle_page(debugger, &blocks, first, end));

    /* The search may have found more of the fields' names. */
    records_free(&blocks);
    blocks = find_blocks(debugger);

    answer_open_list("blocks");
    for (size_t i = first; i < end; i++)
        answer_block(debugger, &blocks.items[i]);
    answer_close();

    answer_number("first", (double)first);
    answer_number("count", (double)blocks.count);
    answer_number("pageSize", BLOCKS_IN_PAGE);
    answer_text("problem", blocks.problem.text);
    records_free(&blocks);
}

REQUEST(viewCommon) {
    answer_blocks(common_records);
}

REQUEST(viewHeap) {
    answer_blocks(heap_records);
}
