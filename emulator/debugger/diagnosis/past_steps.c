/* The machine cannot run in reverse.  So a *window* of the past is replayed forwards, with a record
 * kept of each step, and the records are then visited last first.  Then comes the window before.
 * Most questions are answered by the last few steps, so the windows start small and grow. */
#include "debugger/diagnosis/past_steps.h"

#include "base/numbers.h"
#include "machine/devices.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_WINDOW = 1 << 10, WINDOW_GROWTH = 8, MAX_WINDOW = 1 << 17, OWNER_CACHE_SIZE = 1024 };

struct PastReader {
    Session *session;
    const Lookup *lookup;

    uint64_t earliest, window_start, window_end;
    bool is_in_window; /* and otherwise on the way to its start */
    PastStep *steps;
    size_t capacity;
    uint32_t depth;       /* before the step that is being replayed */
    uint32_t least_depth; /* from the step that is being visited to the latest */

    struct {
        uint32_t address;
        CodeOwner owner;
        bool is_known;
    } owners[OWNER_CACHE_SIZE];
};

/* ---- Whose code it is ---- */

/* Two or four bytes of B or H may be an instruction that was written by hand. */
static bool may_be_hand_coded(const Lookup *lookup, const SmalSpan *span) {
    if (span->kind != SMAL_SPAN_DATA || (span->size != 2 && span->size != 4))
        return false;

    size_t length;
    const char *text = text_of_span(lookup, span, &length);
    return !text || (!memchr(text, '"', length) && !memchr(text, '\'', length));
}

CodeOwner code_owner(const Session *session, const Lookup *lookup, uint32_t address) {
    if (is_system_address(lookup, address))
        return OWNER_SYSTEM;

    const SmalSpan *span = lookup_span(lookup, address);
    if (span && (span->kind == SMAL_SPAN_CODE || may_be_hand_coded(lookup, span)))
        return OWNER_USER;
    if (span || !image_segment_at(&session->program->image, address))
        return OWNER_NONE;

    bool has_monitor = session->exits.is_present || session->has_original_monitor;
    return has_monitor && address < MONITOR_END ? OWNER_SYSTEM : OWNER_USER;
}

static CodeOwner cached_owner(PastReader *reader, uint32_t address) {
    size_t slot = address / 2 % OWNER_CACHE_SIZE;
    if (!reader->owners[slot].is_known || reader->owners[slot].address != address) {
        reader->owners[slot].address = address;
        reader->owners[slot].owner = code_owner(reader->session, reader->lookup, address);
        reader->owners[slot].is_known = true;
    }
    return reader->owners[slot].owner;
}

/* ---- Recording ---- */

static uint32_t register_before(const Machine *machine, const Step *step, unsigned number) {
    if (number == DISCARD_REGISTER)
        return 0;
    return number == step->instruction->written ? step->old_register : machine->state.r[number];
}

static void record_access(PastStep *past, const Machine *machine, const Step *step) {
    past->word_address = past->b + past->operands.value;
    past->access = (uint8_t)step->access;
    if (step->access == ACCESS_FETCH)
        past->access = ACCESS_LOAD; /* of the PC, which then trapped */

    if (past->access == ACCESS_STORE) {
        past->result = past->d;
        past->old_word = step->old_word;
    } else if (past->word_address < machine->memory.size || past->written == 0) {
        bus_peek(machine, past->word_address, &past->result);
    }
}

static bool record_step(void *context, const Step *step) {
    PastReader *reader = context;
    const Machine *machine = reader->session->machine;
    const Instruction *instruction = step->instruction;
    bool has_trapped = step->events & (EVENT_TRAP | EVENT_INTERRUPT);
    bool has_left_memory = has_trapped && step->access == ACCESS_FETCH;

    uint64_t time = machine_time(machine);
    PastStep *past = &reader->steps[time - reader->window_start - 1];
    *past = (PastStep){.time = time,
                       .address = instruction->address,
                       .next_pc = has_left_memory ? step->address : machine->state.pc,
                       .operands = instruction->operands,
                       .result = machine->state.r[instruction->written],
                       .depth = reader->depth,
                       .depth_after = (uint32_t)calls_depth(&machine->calls),
                       .reads = instruction->reads,
                       .written = instruction->written,
                       .effect = instruction->effect,
                       .traits = instruction->traits,
                       .owner = (uint8_t)cached_owner(reader, instruction->address),
                       .has_run = !has_trapped || has_left_memory,
                       .has_trapped = has_trapped};
    memcpy(past->arguments, &machine->state.r[FIRST_MONITOR_ARGUMENT], sizeof past->arguments);
    reader->depth = past->depth_after;
    if (step->events & EVENT_INTERRUPT)
        return false;

    past->d = register_before(machine, step, instruction->operands.d);
    past->a = register_before(machine, step, instruction->operands.a);
    past->b = register_before(machine, step, instruction->operands.b);
    if (instruction->traits & USES_MEMORY)
        record_access(past, machine, step);

    /* The frame that has just been taken off is still there to read. */
    if (past->depth_after < past->depth) {
        past->ended_site = machine->calls.top->site;
        past->ended_entry = machine->calls.top->entry;
    }
    return false;
}

static void record_edit(void *context, bool is_edit) {
    PastReader *reader = context;
    const Session *session = reader->session;
    if (!is_edit || session_time(session) == reader->window_start)
        return;

    PastStep *last = &reader->steps[session_time(session) - reader->window_start - 1];
    last->is_edited = true;
    for (size_t i = 0; i < session->edit_count; i++) {
        if (session->edits[i].time == last->time)
            last->edited_registers |= session->edits[i].registers;
    }

    reader->depth = (uint32_t)session_call_depth(session);
}

/* ---- Windows ---- */

static void open_window(PastReader *reader, uint64_t end, uint64_t size) {
    size = lesser(lesser(size, MAX_WINDOW), end - reader->earliest);
    reader->window_end = end;
    reader->window_start = end - size;
    reader->is_in_window = false;

    if (size > reader->capacity) {
        free(reader->steps);
        reader->capacity = (size_t)size;
        reader->steps = allocate(reader->capacity, sizeof *reader->steps);
    }
}

/* Returns whether the whole window has been recorded. */
static bool record_window(PastReader *reader, uint64_t *budget) {
    Session *session = reader->session;
    if (!reader->is_in_window) {
        if (!session_seek(session, reader->window_start, budget))
            return false;
        reader->is_in_window = true;
        reader->depth = (uint32_t)session_call_depth(session);
    }

    Observer observer = {.after_step = record_step, .context = reader, .after_change = record_edit};
    while (session_time(session) < reader->window_end) {
        if (*budget == 0)
            return false;

        uint64_t now = session_time(session);
        session_replay(session, now + lesser(reader->window_end - now, *budget), &observer);
        *budget -= session_time(session) - now;
    }
    return true;
}

/* Returns whether the visitor wants more. */
static bool visit_window(PastReader *reader, PastVisitor *visit, void *context) {
    for (size_t i = (size_t)(reader->window_end - reader->window_start); i-- > 0;) {
        PastStep *step = &reader->steps[i];
        reader->least_depth = (uint32_t)lesser(reader->least_depth, step->depth_after);
        step->is_live = step->depth <= reader->least_depth;
        if (!visit(context, step))
            return false;
    }
    return true;
}

PastReader *past_reader_create(Session *session, const Lookup *lookup) {
    PastReader *reader = allocate(1, sizeof *reader);
    reader->session = session;
    reader->lookup = lookup;
    return reader;
}

void past_reader_destroy(PastReader *reader) {
    free(reader->steps);
    free(reader);
}

void past_reader_begin(PastReader *reader, uint64_t latest, uint64_t earliest) {
    reader->earliest = earliest;
    reader->least_depth = UINT32_MAX;
    open_window(reader, latest, FIRST_WINDOW);
}

bool past_reader_read(PastReader *reader, uint64_t *budget, PastVisitor *visit, void *context) {
    while (reader->window_end > reader->earliest) {
        if (!record_window(reader, budget))
            return false;
        if (!visit_window(reader, visit, context))
            return true;

        uint64_t size = reader->window_end - reader->window_start;
        open_window(reader, reader->window_start, size * WINDOW_GROWTH);
    }
    return true;
}

bool is_users_code_at(const Session *session, const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = lookup_span(lookup, address);
    return span && span->kind == SMAL_SPAN_CODE &&
           code_owner(session, lookup, address) == OWNER_USER;
}
