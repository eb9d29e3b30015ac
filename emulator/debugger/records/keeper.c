#include "debugger/records/keeper.h"

#include <stdlib.h>

static RecordKeeper *keeper_of(Debugger *debugger) {
    if (!debugger->record_keeper)
        debugger->record_keeper = allocate(1, sizeof(RecordKeeper));
    return debugger->record_keeper;
}

void record_keeper_destroy(RecordKeeper *keeper) {
    if (!keeper)
        return;

    code_map_destroy(keeper->map);
    write_log_destroy(keeper->log);
    free(keeper->heap.blocks);
    free(keeper);
}

CodeMap *kept_code_map(Debugger *debugger) {
    RecordKeeper *keeper = keeper_of(debugger);
    if (!keeper->map)
        keeper->map = code_map_create(debugger->session->machine, debugger->lookup);
    return keeper->map;
}

WriteLog *kept_write_log(Debugger *debugger) {
    RecordKeeper *keeper = keeper_of(debugger);
    if (!keeper->log)
        keeper->log = write_log_create(debugger->session, debugger->lookup);
    write_log_follow(keeper->log);
    return keeper->log;
}

const Heap *kept_heap(Debugger *debugger) {
    RecordKeeper *keeper = keeper_of(debugger);
    const Session *session = debugger->session;
    if (keeper->has_heap && keeper->heap_time == session_time(session) &&
        keeper->heap_futures == session->futures)
        return &keeper->heap;

    free(keeper->heap.blocks);
    keeper->heap = read_heap(debugger);
    keeper->has_heap = true;
    keeper->heap_time = session_time(session);
    keeper->heap_futures = session->futures;
    return &keeper->heap;
}

bool records_search(Debugger *debugger, uint64_t budget) {
    return write_log_search(kept_write_log(debugger), budget);
}

uint64_t records_searched_steps(Debugger *debugger) {
    return write_log_steps(kept_write_log(debugger));
}
