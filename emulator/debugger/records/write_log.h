/* When each word of RAM was last written, when each call that is under way began, and which call of
 * MALLOC made each block.  It is learnt from the session's history, which it leaves as it is.
 *
 *     write_log_follow(log);
 *     while (!write_log_search(log, budget)) ...
 *     if (write_log_word(log, address).written > write_log_call(log, depth)) ... */
#ifndef DEBUGGER_RECORDS_WRITE_LOG_H
#define DEBUGGER_RECORDS_WRITE_LOG_H

#include "debugger/records/records.h"

/* Later things have greater moments.  0 is any time before the part that has been searched. */
typedef uint64_t Moment;

typedef struct {
    Moment written;
    uint32_t writer;
    unsigned depth : 31;         /* of calls, then */
    unsigned is_writers_own : 1; /* it was at or above the R2 that the writer was called with */
} WordHistory;

typedef struct {
    Moment allocated;      /* MALLOC last returned the block's address */
    Allocation allocation; /* which may not be known yet, even so */
} BlockHistory;

typedef struct WriteLog WriteLog;

WriteLog *write_log_create(const Session *session, const Lookup *lookup);
void write_log_destroy(WriteLog *log);

/* Call this first, whenever the session may have moved or been changed. */
void write_log_follow(WriteLog *log);

/* Returns whether the whole run has been seen. */
bool write_log_search(WriteLog *log, uint64_t budget);
bool write_log_is_whole(const WriteLog *log);
uint64_t write_log_steps(const WriteLog *log);

/* These know nothing while the log is behind the session. */
WordHistory write_log_word(const WriteLog *log, uint32_t address);
BlockHistory write_log_block(const WriteLog *log, uint32_t address);
Moment write_log_call(const WriteLog *log, uint64_t depth);

#endif
