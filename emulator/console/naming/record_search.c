/* Before a command shows records, it waits for the search that tells which of their words have been
 * written.  That may replay many steps, so it is done a slice at a time, and can be cancelled.  The
 * command then shows what is known.
 *
 * The slices are all of one size, whatever the front end's budget, so that every front end stops
 * searching at the same step and says the same. */
#include "console/commands.h"

/* One command's search takes about a second.  The next goes on from there. */
enum { SLICE_STEPS = 1 << 20, MAX_SLICES = 64 };

bool console_await_records(Console *console, RecordSearch wanted, CommandAction *sequel) {
    wanted.slices_left = MAX_SLICES;
    wanted.is_under_way = true;
    console->record_search = wanted;
    console->sequel = sequel;
    return true;
}

void end_record_search(Console *console) {
    records_free(&console->record_search.blocks);
    console->record_search = (RecordSearch){0};
    console->debugger->record_search_time = 0;
}

static bool frames_are_settled(Debugger *debugger, RecordSearch *search) {
    for (; search->level < search->end_level; search->level++) {
        Record record = record_of_frame(debugger, search->level);
        bool is_settled = record_is_settled(debugger, &record);
        record_free(&record);
        if (!is_settled)
            return false;
    }
    return true;
}

static bool found_blocks_are_settled(Debugger *debugger, RecordSearch *search) {
    for (; search->settled_block_count < search->blocks.count; search->settled_block_count++) {
        if (!record_is_settled(debugger, &search->blocks.items[search->settled_block_count]))
            return false;
    }
    return true;
}

/* A block's fields may depend on what has run, so the blocks are found again after searching. */
static bool blocks_are_settled(Debugger *debugger, RecordSearch *search) {
    if (!found_blocks_are_settled(debugger, search))
        return false;
    if (!search->find_blocks || search->are_blocks_fresh)
        return true;

    records_free(&search->blocks);
    search->blocks = search->find_blocks(debugger);
    search->settled_block_count = 0;
    search->are_blocks_fresh = true;
    return found_blocks_are_settled(debugger, search);
}

Activity advance_record_search(Console *console) {
    Debugger *debugger = console->debugger;
    RecordSearch *search = &console->record_search;
    bool is_settled = frames_are_settled(debugger, search) && blocks_are_settled(debugger, search);
    if (is_settled || search->slices_left == 0 || console->is_cancelled) {
        end_record_search(console);
        return ACTIVITY_DONE;
    }

    records_search(debugger, SLICE_STEPS);
    search->slices_left--;
    search->are_blocks_fresh = false;
    debugger->record_search_time =
        session_time(debugger->session) - records_searched_steps(debugger);
    return ACTIVITY_SEARCHING;
}
