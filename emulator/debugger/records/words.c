/* What one word of a field holds: its value, what that points to, and who wrote it. */
#include "debugger/records/keeper.h"

#include "base/numbers.h"
#include "history/backtrace.h"
#include "machine/devices.h"
#include "program/monitor.h"

enum { MIN_STRING_IN_RAM = 2 }; /* one character and a zero are more likely a small number */

/* ---- What a value points to ---- */

static uint8_t byte_at(const Memory *memory, uint32_t address) {
    return (uint8_t)(memory->words[address / 4] >> address % 4 * 8);
}

static bool is_text_byte(uint8_t byte) {
    return (byte >= ' ' && byte <= '~') || byte == '\n' || byte == '\t' || byte == '\r';
}

bool read_string_at(const Debugger *debugger, uint32_t address, uint32_t most, Pointee *string) {
    const Memory *memory = &debugger->session->machine->memory;
    Pointee found = *string;

    uint32_t length = 0;
    for (; length < most && address < memory->size - length; length++) {
        uint8_t byte = byte_at(memory, address + length);
        if (byte == '\0')
            break;
        if (!is_text_byte(byte))
            return false;

        found.text_is_cut = length == MAX_POINTEE_TEXT;
        if (found.text_is_cut)
            break;
        found.text[length] = (char)byte;
    }

    const SmalSpan *span = lookup_span(debugger->lookup, address);
    bool is_ascii = span && span->kind == SMAL_SPAN_DATA;
    if (length < (is_ascii ? 1 : MIN_STRING_IN_RAM))
        return false;

    *string = found;
    return true;
}

static Pointee pointee_in_heap(Debugger *debugger, uint32_t value) {
    const Heap *heap = kept_heap(debugger);
    size_t low = 0, high = heap->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (heap->blocks[middle].base > value)
            low = middle + 1;
        else
            high = middle;
    }

    if (low == heap->count || value - heap->blocks[low].base >= greater(heap->blocks[low].size, 1))
        return (Pointee){.kind = POINTEE_NONE};

    const HeapBlock *block = &heap->blocks[low];
    return (Pointee){.kind = block->is_free ? POINTEE_FREED : POINTEE_HEAP,
                     .base = block->base,
                     .offset = value - block->base};
}

/* The innermost record that holds it.  A caller's ends where its callee's starts. */
static Pointee pointee_in_stack(Debugger *debugger, uint32_t value) {
    Backtrace backtrace = present_backtrace(debugger->session);
    size_t level = 0;
    while (level < backtrace.frame_count && backtrace_frame(&backtrace, level)->stack > value)
        level++;
    if (level == backtrace.frame_count)
        return (Pointee){.kind = POINTEE_NONE};

    Record record = record_of_frame(debugger, level);
    Pointee pointee = {.kind = POINTEE_NONE};
    if (value - record.base < record.size)
        pointee = (Pointee){.kind = POINTEE_STACK,
                            .base = record.base,
                            .offset = value - record.base,
                            .level = level};
    record_free(&record);
    return pointee;
}

static bool follows_call(const Machine *machine, uint32_t address) {
    for (uint32_t length = 2; length <= 4; length += 2) {
        Instruction before = machine_instruction_at(machine, address - length);
        if (instruction_calls(&before) && before.operands.next == address)
            return true;
    }
    return false;
}

static Pointee pointee_in_program(const Debugger *debugger, const SmalSymbol *label,
                                  uint32_t value) {
    const SmalSpan *span = lookup_span(debugger->lookup, value);
    Pointee pointee = {
        .kind = POINTEE_DATA, .base = label->value.offset, .offset = value - label->value.offset};
    if (!span || span->kind != SMAL_SPAN_CODE) {
        /* The monitor's variables are its own, and start at 65536, which is a common number. */
        return is_system_symbol(debugger->lookup, label) ? (Pointee){.kind = POINTEE_NONE}
                                                         : pointee;
    }

    /* A number that falls inside a line of code is only a number. */
    pointee.kind = POINTEE_CODE;
    if (value == span->start.offset ||
        (value % 2 == 0 && follows_call(debugger->session->machine, value)))
        return pointee;
    return (Pointee){.kind = POINTEE_NONE};
}

Pointee pointee_of(Debugger *debugger, uint32_t value) {
    const MachineConfig *config = &debugger->session->machine->config;
    ValueLooks looks = looks_of(debugger->session, debugger->lookup, value);

    Pointee pointee = {.kind = POINTEE_NONE};
    if (looks.kind == LOOKS_LABELLED)
        pointee = pointee_in_program(debugger, looks.label, value);
    else if (looks.kind == LOOKS_HEAP)
        pointee = pointee_in_heap(debugger, value);
    else if (looks.kind == LOOKS_STACK || looks.kind == LOOKS_RAM)
        pointee = pointee_in_stack(debugger, value);
    else if (value - DISPLAY_TEXT_ADDRESS < config->rows * config->columns)
        return (Pointee){.kind = POINTEE_DISPLAY,
                         .base = DISPLAY_TEXT_ADDRESS,
                         .offset = value - DISPLAY_TEXT_ADDRESS};

    const SmalSpan *span = lookup_span(debugger->lookup, value);
    bool may_be_text = value >= ROM_SIZE || (span && span->kind == SMAL_SPAN_DATA);
    if (may_be_text && pointee.kind != POINTEE_NONE && pointee.kind != POINTEE_FREED)
        read_string_at(debugger, value, UINT32_MAX, &pointee);
    return pointee;
}

/* ---- Who wrote it ---- */

/* After a tail call, the record still has what the routine before put in its own. */
static bool is_left_by_jumper(Debugger *debugger, const Record *record, const WordHistory *word) {
    if (!record->has_jumped || word->depth != record->depth || word->writer == WRITTEN_BY_USER)
        return false;

    Backtrace backtrace = present_backtrace(debugger->session);
    uint32_t entry = backtrace_frame(&backtrace, record->level)->entry;
    const Routine *routine = routine_running(kept_code_map(debugger), entry, record->pc);
    return !addresses_include(&routine->instructions, word->writer);
}

static Writing writing_in_frame(Debugger *debugger, const Record *record, uint32_t address) {
    const WriteLog *log = kept_write_log(debugger);
    WordHistory word = write_log_word(log, address);
    Moment called = write_log_call(log, record->depth);
    bool is_whole = write_log_is_whole(log);

    if (word.written != 0 && word.written >= called) {
        if (is_left_by_jumper(debugger, record, &word))
            return WRITING_BY_CALLER;

        bool is_callees =
            word.depth > record->depth && word.is_writers_own && word.writer != WRITTEN_BY_USER;
        return is_callees ? WRITING_BY_CALLEE : WRITING_DONE;
    }
    if (called == 0 && !is_whole)
        return WRITING_UNKNOWN;

    /* Below the record is the caller's own.  Within it, a caller may have left an argument. */
    if (address < record->base && word.written == 0)
        return is_whole ? WRITING_NONE : WRITING_UNKNOWN;
    bool is_callers = word.written != 0 && word.depth == record->depth - 1 &&
                      word.written > write_log_call(log, record->depth - 1);
    return is_callers ? WRITING_BY_CALLER : WRITING_NONE;
}

static Writing writing_in_heap(const WriteLog *log, const Record *record, uint32_t address) {
    Moment written = write_log_word(log, address).written;
    Moment allocated = write_log_block(log, record->base).allocated;
    if (written > allocated)
        return WRITING_DONE;
    return allocated != 0 || write_log_is_whole(log) ? WRITING_NONE : WRITING_UNKNOWN;
}

static Writing writing_of(Debugger *debugger, const Record *record, uint32_t address) {
    const WriteLog *log = kept_write_log(debugger);
    if (record->kind == RECORD_FRAME)
        return writing_in_frame(debugger, record, address);
    if (record->kind == RECORD_HEAP)
        return writing_in_heap(log, record, address);

    if (write_log_word(log, address).written != 0)
        return WRITING_DONE;
    if (!write_log_is_whole(log))
        return WRITING_UNKNOWN;
    return image_segment_at(&debugger->program->image, address) ? WRITING_LOADED : WRITING_NONE;
}

/* ---- The word ---- */

static uint32_t address_of(const Record *record, const Field *field, uint32_t index) {
    return record->base + (uint32_t)field->offset + 4 * index;
}

static bool is_in_memory(const Debugger *debugger, uint32_t address) {
    return address < debugger->session->machine->memory.size;
}

FieldWord field_word_value(const Debugger *debugger, const Record *record, const Field *field,
                           uint32_t index) {
    const Memory *memory = &debugger->session->machine->memory;
    FieldWord word = {.address = address_of(record, field, index),
                      .size = (uint32_t)lesser(field->size - 4 * index, 4)};

    /* The Hawk loads a whole word from a multiple of 4, whatever the address.  But a long field
     * that starts within a word is an array of bytes or halfwords. */
    bool is_packed_array = field->size > 4 && field->offset % 4 != 0;
    word.start = word.address;
    if (word.size == 4 && !is_packed_array)
        word.start -= word.address % 4;

    word.is_in_memory = word.start <= memory->size - word.size;
    for (uint32_t i = 0; word.is_in_memory && i < word.size; i++)
        word.value |= (uint32_t)byte_at(memory, word.start + i) << 8 * i;
    return word;
}

FieldWord field_word(Debugger *debugger, const Record *record, const Field *field, uint32_t index) {
    FieldWord word = field_word_value(debugger, record, field, index);
    if (!word.is_in_memory)
        return word;

    if (word.size == 4)
        word.pointee = pointee_of(debugger, word.value);

    /* MAIN returns to the monitor, whose addresses would otherwise pass for small numbers. */
    if (field->role == FIELD_RETURN_ADDRESS && word.value < MONITOR_END &&
        line_at(debugger->lookup, word.value))
        word.pointee = (Pointee){.kind = POINTEE_CODE, .base = word.value};

    word.writing = writing_of(debugger, record, word.address);
    word.writer = write_log_word(kept_write_log(debugger), word.address).writer;
    return word;
}

static bool word_is_settled(Debugger *debugger, const Record *record, uint32_t address) {
    if (!is_in_memory(debugger, address))
        return true;

    Writing writing = writing_of(debugger, record, address);
    if (writing == WRITING_UNKNOWN || writing == WRITING_NONE)
        return writing == WRITING_NONE;

    Pointee block =
        pointee_in_heap(debugger, debugger->session->machine->memory.words[address / 4]);
    return block.kind != POINTEE_HEAP || allocation_of(debugger, block.base).is_known;
}

bool record_is_settled(Debugger *debugger, const Record *record) {
    if (write_log_is_whole(kept_write_log(debugger)) || record->is_free)
        return true;
    if (record->kind == RECORD_HEAP && !allocation_of(debugger, record->base).is_known)
        return false;

    for (size_t i = 0; i < record->field_count; i++) {
        const Field *field = &record->fields[i];
        for (uint32_t index = 0; index < field_word_count(field); index++) {
            if (!word_is_settled(debugger, record, address_of(record, field, index)))
                return false;
        }
    }
    return true;
}
