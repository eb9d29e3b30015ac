/* The commands that choose a frame, and that show memory by name. */
#include "console/operands.h"

#include "base/numbers.h"
#include "report/place_report.h"
#include "report/records_report.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* What one command must own up to at its end. */
typedef struct {
    Debugger *debugger;
    FILE *out;
    bool is_unsettled;
    RecordNames missing_names;
} Showing;

static Showing begin_showing(const Console *console) {
    return (Showing){.debugger = console->debugger, .out = console->settings.out.stream};
}

/* For a record that is about to be shown. */
static void note_gaps(Showing *showing, const Record *record) {
    if (record->names != NAMES_KNOWN && record->field_count > 0)
        showing->missing_names = record->names;
    if (!record_is_settled(showing->debugger, record))
        showing->is_unsettled = true;
}

static bool end_showing(const Showing *showing) {
    if (showing->missing_names != NAMES_KNOWN)
        fprintf(showing->out, "%s\n", why_names_are_missing(showing->missing_names));
    if (showing->is_unsettled)
        fprintf(showing->out,
                "Only the last %" PRIu64
                " steps have been searched; give the command again to search further back.\n",
                records_searched_steps(showing->debugger));
    return true;
}

/* ---- Choosing a frame ---- */

static void print_heading(FILE *stream, const Debugger *debugger, size_t level) {
    Backtrace backtrace = present_backtrace(debugger->session);
    print_backtrace_level(stream, debugger->lookup, &backtrace, "", level);
}

/* A backtrace names the routine that was called, but the fields are those of the one running. */
static void print_record_heading(const Showing *showing, const Record *record) {
    const Debugger *debugger = showing->debugger;
    Backtrace backtrace = present_backtrace(debugger->session);
    Phrase called = backtrace_routine(debugger->lookup, &backtrace, record->level);

    print_heading(showing->out, debugger, record->level);
    if (record->field_count > 0 && strcmp(called.text, record->name.text) != 0)
        print_safely(showing->out, "    It has jumped to %s, whose fields these are.\n",
                     record->name.text);
}

void print_selected_frame(const Console *console) {
    const Debugger *debugger = console->debugger;
    FILE *out = console->settings.out.stream;
    size_t level = selected_frame(debugger);
    print_heading(out, debugger, level);
    print_line_at(out, debugger->lookup, debugger->session->machine, frame_pc(debugger, level));
}

static bool go_to_frame(Console *console, size_t level) {
    select_frame(console->debugger, level);
    console->list = (ListPosition){0};
    if (!console->settings.is_grading)
        print_selected_frame(console);
    return true;
}

/* frame = [ count ] */
bool command_frame(Console *console, Scanner *line) {
    const char *start = scan_next(line);
    uint64_t level = selected_frame(console->debugger);
    if (!read_last_count(console->debugger, line, &level))
        return false;

    size_t count = frame_count(console->debugger);
    if (level >= count)
        return scan_fail_at(line, start, "there is no frame %" PRIu64 "; the outermost is %zu",
                            level, count - 1);
    return go_to_frame(console, (size_t)level);
}

/* As in gdb, a count that is too large goes as far as it can. */
bool command_up(Console *console, Scanner *line) {
    size_t level = selected_frame(console->debugger);
    size_t room = frame_count(console->debugger) - 1 - level;
    uint64_t count = 1;
    if (!read_last_count(console->debugger, line, &count))
        return false;

    if (room == 0 && count > 0)
        return scan_fail(line, "this is the outermost frame, so there is none further up");
    return go_to_frame(console, level + (size_t)lesser(count, room));
}

bool command_down(Console *console, Scanner *line) {
    size_t level = selected_frame(console->debugger);
    uint64_t count = 1;
    if (!read_last_count(console->debugger, line, &count))
        return false;

    if (level == 0 && count > 0)
        return scan_fail(line, "this is the innermost frame, so there is none further down");
    return go_to_frame(console, level - (size_t)lesser(count, level));
}

/* ---- Activation records ---- */

/* A program that waits for a key is inside the monitor, where its author has no variables. */
static void point_to_own_frame(const Showing *showing, const Record *record) {
    const Debugger *debugger = showing->debugger;
    Backtrace backtrace = present_backtrace(debugger->session);
    size_t level = backtrace_user_level(debugger->lookup, &backtrace);
    if (record->is_system && level > record->level)
        print_safely(showing->out, "%s is the monitor's; `frame %zu` selects your %s.\n",
                     record->name.text, level,
                     backtrace_routine(debugger->lookup, &backtrace, level).text);
}

static bool show_locals(Console *console, Scanner *line) {
    (void)line;
    Showing showing = begin_showing(console);
    Record record = record_of_frame(showing.debugger, selected_frame(showing.debugger));
    note_gaps(&showing, &record);
    print_fields(showing.out, showing.debugger, &record, "");
    if (record.field_count == 0)
        fputs("No locals.\n", showing.out);

    point_to_own_frame(&showing, &record);
    record_free(&record);
    return end_showing(&showing);
}

static bool show_frame(Console *console, Scanner *line) {
    (void)line;
    Showing showing = begin_showing(console);
    Record record = record_of_frame(showing.debugger, selected_frame(showing.debugger));
    note_gaps(&showing, &record);
    print_record_heading(&showing, &record);
    print_frame_in_full(showing.out, showing.debugger, &record);

    point_to_own_frame(&showing, &record);
    record_free(&record);
    return end_showing(&showing);
}

static bool await_selected_frame(Console *console, CommandAction *sequel) {
    size_t level = selected_frame(console->debugger);
    return console_await_records(console, (RecordSearch){.level = level, .end_level = level + 1},
                                 sequel);
}

bool info_locals(Console *console, Scanner *line) {
    (void)line;
    return await_selected_frame(console, show_locals);
}

bool info_frame(Console *console, Scanner *line) {
    (void)line;
    return await_selected_frame(console, show_frame);
}

static bool show_full_backtrace(Console *console, Scanner *line) {
    uint64_t most = UINT64_MAX;
    if (!read_last_count(console->debugger, line, &most))
        return false;

    Showing showing = begin_showing(console);
    size_t count = frame_count(showing.debugger);
    for (size_t level = 0; level < lesser(count, most); level++) {
        Record record = record_of_frame(showing.debugger, level);
        note_gaps(&showing, &record);
        print_record_heading(&showing, &record);
        print_fields(showing.out, showing.debugger, &record, "    ");
        record_free(&record);
    }

    if (most < count)
        fprintf(showing.out, "... %zu more\n", count - (size_t)most);
    else
        print_forgotten_calls(showing.out, showing.debugger->session->machine->calls.forgotten, "");
    return end_showing(&showing);
}

/* backtrace full = [ count ], which is of the innermost frames */
bool backtrace_full(Console *console, Scanner *line) {
    const char *operand = line->at;
    uint64_t most = UINT64_MAX;
    if (!read_last_count(console->debugger, line, &most))
        return false;

    line->at = operand;
    RecordSearch wanted = {.end_level = (size_t)lesser(frame_count(console->debugger), most)};
    return console_await_records(console, wanted, show_full_backtrace);
}

/* ---- Blocks ---- */

static void print_problem(FILE *stream, const Records *records) {
    const char *problem = records->problem.text;
    if (problem[0] != '\0')
        fprintf(stream, "%c%s.\n", toupper((unsigned char)problem[0]), problem + 1);
}

static bool show_common(Console *console, Scanner *line) {
    size_t length = scan_name_length(line);
    const char *name = line->at;

    Showing showing = begin_showing(console);
    Records records = common_records(showing.debugger);
    size_t shown = 0;
    for (size_t i = 0; i < records.count; i++) {
        const Record *record = &records.items[i];
        if (length > 0 &&
            (strlen(record->name.text) != length || strncmp(record->name.text, name, length) != 0))
            continue;

        note_gaps(&showing, record);
        print_block(showing.out, showing.debugger, record);
        shown++;
    }

    print_problem(showing.out, &records);
    if (shown == 0 && length == 0 && records.problem.text[0] == '\0')
        fputs("The program has no common blocks.\n", showing.out);
    records_free(&records);

    if (shown == 0 && length > 0)
        return scan_fail_at(line, name, "the program has no common block %.*s", (int)length, name);
    return end_showing(&showing);
}

/* info common = [ name ] */
bool info_common(Console *console, Scanner *line) {
    const char *name = scan_next(line);
    line->at += scan_name_length(line);
    if (!scan_end(line))
        return false;

    line->at = name;
    return console_await_records(console, (RecordSearch){.find_blocks = common_records},
                                 show_common);
}

static void print_totals(FILE *stream, const Records *heap) {
    size_t count = 0, bytes = 0;
    for (size_t i = 0; i < heap->count; i++) {
        if (!heap->items[i].is_free) {
            count++;
            bytes += heap->items[i].size;
        }
    }

    if (heap->count == 0)
        fputs("The heap has no blocks.\n", stream);
    else
        fprintf(stream, "In use: %zu block%s, %zu bytes.\n", count, plural(count), bytes);
}

static bool show_heap(Console *console, Scanner *line) {
    (void)line;
    Showing showing = begin_showing(console);
    Records heap = heap_records(showing.debugger);
    for (size_t i = 0; i < heap.count; i++) {
        note_gaps(&showing, &heap.items[i]);
        print_block(showing.out, showing.debugger, &heap.items[i]);
    }

    print_problem(showing.out, &heap);
    if (heap.problem.text[0] == '\0')
        print_totals(showing.out, &heap);
    records_free(&heap);
    return end_showing(&showing);
}

bool info_heap(Console *console, Scanner *line) {
    (void)line;
    return console_await_records(console, (RecordSearch){.find_blocks = heap_records}, show_heap);
}
