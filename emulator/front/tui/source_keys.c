/* The source pane's keys: they choose a line, and set or delete a breakpoint there. */
#include "front/tui/panel.h"

#include <stdlib.h>

const SmalSpan *main_line(const Debugger *debugger) {
    const SmalSymbol *symbol = lookup_symbol(debugger->lookup, "MAIN", NO_MODULE);
    if (!symbol)
        return NULL;
    return line_at(debugger->lookup, symbol->value.offset);
}

SourceLine source_chosen_line(const Panel *panel) {
    const Debugger *debugger = panel->debugger;
    if (panel->source.chosen.number != 0)
        return panel->source.chosen;

    /* Someone who asks for the source before the run has begun wants their own. */
    const SmalSpan *span = NULL;
    if (panel->focus != FOCUS_DISPLAY && session_time(debugger->session) == 0)
        span = main_line(debugger);
    if (!span)
        span = line_at(debugger->lookup, address_of_interest(debugger));

    if (!span)
        return (SourceLine){0};
    return (SourceLine){span->file, span->line};
}

uint32_t source_line_count(const Lookup *lookup, uint32_t file) {
    size_t size;
    uint32_t count = 0;
    while (lookup_source_line(lookup, file, count + 1, &size))
        count++;
    return count;
}

/* ---- Choosing ---- */

/* The first line of the user's code in a file, or 0 if there is none. */
static uint32_t first_code_line(const Lookup *lookup, uint32_t file) {
    const SmalDebugTable *table = lookup_table(lookup);
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        if (span->file == file && span->kind == SMAL_SPAN_CODE &&
            !table->modules[span->module].is_system)
            return span->line;
    }
    return 0;
}

static void choose_other_file(Panel *panel, uint32_t from, bool goes_forwards) {
    const Lookup *lookup = panel->debugger->lookup;
    size_t count = lookup_table(lookup)->file_count;
    size_t stride = goes_forwards ? 1 : count - 1;

    for (size_t i = 1; i < count; i++) {
        uint32_t file = (uint32_t)((from + i * stride) % count);
        uint32_t number = first_code_line(lookup, file);
        if (number != 0) {
            panel->source.chosen = (SourceLine){file, number};
            return;
        }
    }
    panel_say(panel, "SOURCE", "No other file of yours has code.");
}

static void choose_other_line(Panel *panel, SourceLine line, int key, unsigned page) {
    uint32_t count = source_line_count(panel->debugger->lookup, line.file);
    if (count == 0)
        return;

    if (key == PRESS_UP)
        line.number--;
    else if (key == PRESS_DOWN)
        line.number++;
    else if (key == PRESS_PAGE_UP)
        line.number = room_after(line.number, page);
    else if (key == PRESS_PAGE_DOWN)
        line.number += page;
    else if (key == PRESS_HOME)
        line.number = 1;
    else if (key == PRESS_END)
        line.number = count;

    line.number = (uint32_t)greater(1, lesser(line.number, count));
    panel->source.chosen = line;
}

/* ---- Breakpoints ---- */

bool is_on_line(const Lookup *lookup, uint32_t address, SourceLine line) {
    const SmalSpan *span = line_at(lookup, address);
    return span && span->file == line.file && span->line == line.number;
}

const Breakpoint *breakpoint_on_line(const Debugger *debugger, SourceLine line) {
    const Breakpoints *breakpoints = &debugger->breakpoints;
    for (size_t i = 0; i < breakpoints->count; i++) {
        const Addresses *addresses = &breakpoints->items[i].addresses;
        for (size_t j = 0; j < addresses->count; j++) {
            if (is_on_line(debugger->lookup, addresses->items[j], line))
                return &breakpoints->items[i];
        }
    }
    return NULL;
}

static void delete_breakpoint(Panel *panel, unsigned number) {
    debugger_delete_breakpoint(panel->debugger, number);
    panel_say(panel, "BREAKPOINT", phrase_of("Breakpoint %u is deleted.", number).text);
}

static void add_breakpoint(Panel *panel, SourceLine line) {
    Debugger *debugger = panel->debugger;
    const char *path = lookup_table(debugger->lookup)->files[line.file];
    Phrase place = phrase_of("%s:%u", base_name(path), line.number);
    BreakpointRequest request = {.location = {.file = path, .line = line.number},
                                 .description = place.text};

    Phrase words;
    const Breakpoint *breakpoint = debugger_add_breakpoint(debugger, &request, &words);
    if (breakpoint)
        words = phrase_of("Breakpoint %u at %s.  r runs to it, and Space deletes it.",
                          breakpoint->number, place.text);
    else
        words = phrase_of("error: %s", words.text);
    panel_say(panel, "BREAKPOINT", words.text);
}

/* The line where a breakpoint on this one would stop: a comment stands for the code after it. */
static const SmalSpan *code_for_line(const Lookup *lookup, SourceLine line) {
    size_t count;
    uint32_t *addresses = lookup_addresses(lookup, line.file, &line.number, &count);
    const SmalSpan *span = NULL;
    if (count > 0)
        span = lookup_span(lookup, addresses[0]);

    free(addresses);
    return span;
}

static void toggle_breakpoint(Panel *panel, SourceLine line) {
    Debugger *debugger = panel->debugger;
    const SmalSpan *span = code_for_line(debugger->lookup, line);
    if (span && span->kind != SMAL_SPAN_CODE) {
        panel_say(panel, "BREAKPOINT", "This line is data.  A breakpoint needs an instruction.");
        return;
    }

    if (span)
        line = (SourceLine){span->file, span->line};
    panel->source.chosen = line;

    const Breakpoint *breakpoint = breakpoint_on_line(debugger, line);
    if (breakpoint) {
        delete_breakpoint(panel, breakpoint->number);
    } else if (has_panel_breakpoint(debugger, line)) {
        debugger_set_panel_breakpoint(debugger, 0);
        panel_say(panel, "BREAKPOINT", "The panel's own breakpoint is cleared.");
    } else {
        add_breakpoint(panel, line);
    }
}

bool has_panel_breakpoint(const Debugger *debugger, SourceLine line) {
    uint32_t address = debugger->breakpoints.panel_address;
    return address != 0 && is_on_line(debugger->lookup, address, line);
}

void source_press(Panel *panel, int key, Area area) {
    SourceLine line = source_chosen_line(panel);
    if (key == PRESS_LEFT || key == PRESS_RIGHT)
        choose_other_file(panel, line.file, key == PRESS_RIGHT);
    else if (line.number == 0)
        return;
    else if (key == ' ')
        toggle_breakpoint(panel, line);
    else
        choose_other_line(panel, line, key, room_after(area.rows, 1));
}
