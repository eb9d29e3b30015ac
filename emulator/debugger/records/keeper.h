/* What a debugger keeps for the sake of records.h.  Each part is made when it is first needed, so a
 * run that looks at no record pays nothing. */
#ifndef DEBUGGER_RECORDS_KEEPER_H
#define DEBUGGER_RECORDS_KEEPER_H

#include "debugger/debugger.h"
#include "debugger/records/code_map.h"
#include "debugger/records/write_log.h"

typedef struct {
    uint32_t base, size;
    bool is_free;
} HeapBlock;

typedef struct {
    HeapBlock *blocks; /* from the highest down */
    size_t count;
    Phrase problem;
} Heap;

typedef struct RecordKeeper {
    CodeMap *map;
    WriteLog *log;

    bool has_heap;
    Heap heap;
    uint64_t heap_time, heap_futures; /* of the session, when that was read */
} RecordKeeper;

void record_keeper_destroy(RecordKeeper *keeper);

/* Each of these is true of the present. */
CodeMap *kept_code_map(Debugger *debugger);
WriteLog *kept_write_log(Debugger *debugger);
const Heap *kept_heap(Debugger *debugger);

/* frames.c */
RecordNames names_at(const Lookup *lookup, uint32_t address);

/* blocks.c */
Heap read_heap(const Debugger *debugger);

#endif
