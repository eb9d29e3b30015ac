/* The log covers one stretch of time, which ends at the present:
 *
 *     0                     window           from                    to        now
 *     |------ not seen -------|--- replaying --|------- is known ------|-- new --|
 *
 * Every fact in it is "the last time that ...", so stretches can be replayed in any order, and the
 * later moment always wins.  When the session runs on, the new steps are replayed.  To learn more,
 * the window from the snapshot before `from` is.  When the session goes back, or far ahead, the log
 * starts again from nothing.
 *
 * The replays are on a spare machine, which is given the same keys and the same edits. */
#include "debugger/records/write_log.h"

#include "base/numbers.h"
#include "debugger/records/code_map.h"
#include "machine/devices.h"

#include <stdlib.h>

enum { MAX_CATCHING_UP = 1 << 21 }; /* steps; to start again is likely to be quicker */

/* A call of MALLOC that has yet to return. */
typedef struct {
    uint64_t depth; /* 0 if there is none */
    Allocation allocation;
} OpenAllocation;

/* Of one page of memory.  Each array is made when there is first something to put in it. */
typedef struct {
    WordHistory *words;
    BlockHistory *blocks;
} PageHistory;

struct WriteLog {
    const Session *session;
    const Lookup *lookup;
    uint32_t malloc_entry;

    PageHistory *pages;
    Moment *calls; /* by depth, round and round, as only the innermost are kept */
    size_t page_count, call_capacity;

    uint64_t from, to, futures;
    bool has_seen_power_on;

    /* The replay */
    Machine *spare;
    Progress progress;
    bool is_replaying;
    uint64_t window_start, window_end;
    uint64_t depth;
    OpenAllocation open;
};

/* ---- Facts ---- */

/* An edit comes after the step that has the same time. */
static Moment moment_of_step(uint64_t time) {
    return 2 * time + 1;
}

static Moment moment_of_edit(uint64_t time) {
    return 2 * time + 2;
}

static WordHistory *history_of_word(WriteLog *log, uint32_t address) {
    PageHistory *page = &log->pages[address / PAGE_BYTES];
    if (!page->words)
        page->words = allocate(PAGE_WORDS, sizeof *page->words);
    return &page->words[address / 4 % PAGE_WORDS];
}

static BlockHistory *history_of_block(WriteLog *log, uint32_t address) {
    PageHistory *page = &log->pages[address / PAGE_BYTES];
    if (!page->blocks)
        page->blocks = allocate(PAGE_WORDS, sizeof *page->blocks);
    return &page->blocks[address / 4 % PAGE_WORDS];
}

static void note_write(WriteLog *log, uint32_t address, uint32_t writer, Moment moment) {
    if (address >= log->spare->memory.size)
        return;

    WordHistory *word = history_of_word(log, address);
    if (moment < word->written)
        return;

    const CallStack *calls = &log->spare->calls;
    word->written = moment;
    word->writer = writer;
    word->depth = calls_depth(calls) & INT32_MAX;
    word->is_writers_own = calls->top > calls->frames && address >= calls->top[-1].stack;
}

static void note_call(WriteLog *log, Moment moment) {
    Moment *began = &log->calls[log->depth % log->call_capacity];
    *began = greater(*began, moment);
}

/* `site` is the instruction that led into MALLOC, which may be in a routine of the library. */
static void open_allocation(WriteLog *log, uint32_t site) {
    const Machine *spare = log->spare;
    const CallFrame *frame = spare->calls.top;
    while (site != CALLED_BY_USER && is_system_address(log->lookup, site) &&
           frame > spare->calls.frames) {
        frame--;
        site = frame->site;
    }
    log->open = (OpenAllocation){log->depth, {true, site, spare->state.r[3]}};
}

static void close_allocation(WriteLog *log, Moment moment) {
    uint32_t block = log->spare->state.r[3];
    if (block != 0 && block < log->spare->memory.size) {
        BlockHistory *history = history_of_block(log, block);
        if (moment >= history->allocated)
            *history = (BlockHistory){moment, log->open.allocation};
    }
    log->open = (OpenAllocation){0};
}

static bool is_entering_malloc(const WriteLog *log) {
    return log->malloc_entry != 0 && log->spare->state.pc == log->malloc_entry;
}

/* STOREC sets V if it did not store. */
static bool has_stored(const Machine *machine, const Step *step) {
    if (step->access != ACCESS_STORE || step->events & (EVENT_TRAP | EVENT_INTERRUPT))
        return false;
    return step->instruction->effect != EFFECT_STOREC || !flag_v(machine->state.flags);
}

static bool see_step(void *context, const Step *step) {
    WriteLog *log = context;
    Moment moment = moment_of_step(machine_time(log->spare));
    if (has_stored(log->spare, step))
        note_write(log, step->address, step->instruction->address, moment);

    uint64_t before = log->depth;
    log->depth = calls_depth(&log->spare->calls);
    if (log->depth > before)
        note_call(log, moment);

    /* The log may begin inside a MALLOC, and then has only the frame that has just ended. */
    bool has_left_malloc = log->depth < before && log->malloc_entry != 0 &&
                           log->spare->calls.top->entry == log->malloc_entry;
    if (has_left_malloc || log->depth < log->open.depth)
        close_allocation(log, moment);
    if (is_entering_malloc(log))
        open_allocation(log, step->instruction->address);
    return false;
}

/* ---- Edits ---- */

static size_t count_edits_before(const Session *session, uint64_t time) {
    size_t low = 0, high = session->edit_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (session->edits[middle].time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A snapshot has any edits that were made at its time. */
static void load_snapshot(WriteLog *log, uint64_t time) {
    const Session *session = log->session;
    timeline_load(session->timeline, time, log->spare, &log->progress);
    log->spare->offers_key = false;
    log->depth = calls_depth(&log->spare->calls);

    for (size_t i = count_edits_before(session, time); i < session->edit_count; i++) {
        const Edit *edit = &session->edits[i];
        if (edit->time != time)
            return;

        if (edit->has_word)
            note_write(log, edit->address, WRITTEN_BY_USER, moment_of_edit(time));
        if (edit->is_call)
            note_call(log, moment_of_edit(time));
        if (edit->is_call && is_entering_malloc(log))
            open_allocation(log, CALLED_BY_USER);
    }
}

static uint64_t next_edit_time(const WriteLog *log) {
    size_t next = count_edits_before(log->session, machine_time(log->spare) + 1);
    return next < log->session->edit_count ? log->session->edits[next].time : FOREVER;
}

/* ---- Replaying ---- */

/* Delivers a key if one came now, and says how many steps may pass before the next. */
static uint64_t replay_keyboard(WriteLog *log) {
    const Keys *keys = &log->session->keys;
    uint64_t now = machine_time(log->spare);

    Delivery next;
    if (!keys_find_delivery(keys, log->progress.keys_delivered, &next))
        return FOREVER;
    if (next.time > now)
        return next.time - now;

    uint8_t key = keys_get(keys, log->progress.keys_delivered);
    log->progress.keys_delivered++;
    log->spare->offers_key = next.by_poll;
    log->spare->offered_key = key;
    if (!next.by_poll)
        keyboard_deliver(log->spare, key);
    return 1;
}

static void replay_some(WriteLog *log, uint64_t until, uint64_t *budget) {
    uint64_t start = machine_time(log->spare), edit_time = next_edit_time(log);
    uint64_t limit = lesser(lesser(until, edit_time) - start, *budget);
    limit = lesser(limit, replay_keyboard(log));
    machine_observe(log->spare, limit, see_step, log);

    *budget -= machine_time(log->spare) - start;
    if (machine_time(log->spare) == edit_time)
        load_snapshot(log, edit_time);
}

/* The spare machine goes on from where it is, if it is at the start. */
static void open_window(WriteLog *log, uint64_t start, uint64_t end) {
    log->is_replaying = true;
    log->window_end = end;
    log->window_start = start;
    if (start == log->to && start == machine_time(log->spare) && log->from < log->to)
        return;

    log->window_start = timeline_time_at(log->session->timeline, start);
    log->open = (OpenAllocation){0};
    load_snapshot(log, log->window_start);
}

/* A window is drawn out to see the end of any call of MALLOC that it has seen begin. */
static uint64_t time_to_reach(const WriteLog *log) {
    uint64_t now = machine_time(log->spare);
    if (now >= log->window_end && now < log->to && log->open.depth != 0)
        return now + 1;
    return log->window_end;
}

static void replay_window(WriteLog *log, uint64_t *budget) {
    while (machine_time(log->spare) < time_to_reach(log)) {
        if (*budget == 0)
            return;
        replay_some(log, time_to_reach(log), budget);
    }

    log->is_replaying = false;
    log->from = lesser(log->from, log->window_start);
    log->to = greater(log->to, log->window_end);
    log->has_seen_power_on = log->from == 0;
}

static bool is_up_to_date(const WriteLog *log) {
    return log->to == session_time(log->session);
}

bool write_log_is_whole(const WriteLog *log) {
    return log->has_seen_power_on && is_up_to_date(log);
}

bool write_log_search(WriteLog *log, uint64_t budget) {
    while (!write_log_is_whole(log) && budget > 0) {
        if (log->is_replaying)
            replay_window(log, &budget);
        else if (!is_up_to_date(log))
            open_window(log, log->to, session_time(log->session));
        else
            open_window(log, log->from > 0 ? log->from - 1 : 0, log->from);
    }
    return write_log_is_whole(log);
}

/* ---- Keeping up with the session ---- */

static void forget_facts(WriteLog *log) {
    for (size_t i = 0; i < log->page_count; i++) {
        free(log->pages[i].words);
        free(log->pages[i].blocks);
        log->pages[i] = (PageHistory){0};
    }
    free(log->calls);
    log->calls = NULL;
}

static void start_again(WriteLog *log) {
    forget_facts(log);
    log->calls = allocate(log->call_capacity, sizeof *log->calls);
    log->from = log->to = session_time(log->session);
    log->futures = log->session->futures;
    log->has_seen_power_on = log->is_replaying = false;
}

void write_log_follow(WriteLog *log) {
    uint64_t now = session_time(log->session);
    uint64_t latest = log->is_replaying ? greater(log->to, log->window_end) : log->to;
    if (log->futures != log->session->futures || now < latest || now - log->to > MAX_CATCHING_UP)
        start_again(log);
}

/* What the program wrote the first time is not to be written again. */
static bool discard_output(void *context, StreamChannel channel, uint64_t position, uint8_t byte) {
    (void)context, (void)channel, (void)position, (void)byte;
    return true;
}

WriteLog *write_log_create(const Session *session, const Lookup *lookup) {
    const Machine *machine = session->machine;
    WriteLog *log = allocate(1, sizeof *log);
    *log = (WriteLog){.session = session,
                      .lookup = lookup,
                      .malloc_entry = monitor_label(lookup, "MALLOC"),
                      .page_count = machine->memory.size / PAGE_BYTES + 1,
                      .call_capacity = (size_t)(machine->calls.end - machine->calls.frames) + 1,
                      .spare = must_have(machine_create(&machine->config, &(Image){0}))};

    log->pages = allocate(log->page_count, sizeof *log->pages);
    log->spare->stream = machine->stream;
    log->spare->stream.write = discard_output;
    start_again(log);
    return log;
}

void write_log_destroy(WriteLog *log) {
    if (!log)
        return;

    forget_facts(log);
    free(log->pages);
    machine_destroy(log->spare);
    free(log);
}

/* ---- Answers ---- */

uint64_t write_log_steps(const WriteLog *log) {
    return is_up_to_date(log) ? log->to - log->from : 0;
}

/* A window that is half replayed has moments that its other half may overtake. */
static Moment if_sure(const WriteLog *log, Moment moment) {
    bool is_sure = log->has_seen_power_on || moment > moment_of_step(log->from);
    return is_sure && is_up_to_date(log) ? moment : 0;
}

WordHistory write_log_word(const WriteLog *log, uint32_t address) {
    if (address >= log->spare->memory.size || !log->pages[address / PAGE_BYTES].words)
        return (WordHistory){0};

    WordHistory word = log->pages[address / PAGE_BYTES].words[address / 4 % PAGE_WORDS];
    return if_sure(log, word.written) != 0 ? word : (WordHistory){0};
}

BlockHistory write_log_block(const WriteLog *log, uint32_t address) {
    if (address >= log->spare->memory.size || !log->pages[address / PAGE_BYTES].blocks)
        return (BlockHistory){0};

    BlockHistory block = log->pages[address / PAGE_BYTES].blocks[address / 4 % PAGE_WORDS];
    return if_sure(log, block.allocated) != 0 ? block : (BlockHistory){0};
}

Moment write_log_call(const WriteLog *log, uint64_t depth) {
    return if_sure(log, log->calls[depth % log->call_capacity]);
}
