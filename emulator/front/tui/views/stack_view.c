/* The stack, as the activation records of the calls that are under way.  It is drawn in the order
 * of memory, so it grows downwards, and the view keeps to its end, where R2 is:
 *
 *     #1   MAIN  at main.a:19
 *          010070  RETAD   0000020E     526  -> the monitor
 *     #0   SUM  at main.a:32
 *     R2-> 010074  RETAD   0000101C    4124  -> main.a:20 (MAIN+28)
 *          010078  N       00000000       0  not written yet
 *
 * A recursion may be many thousands deep.  So rows are made from the bottom of the view upwards,
 * for only as many records as it holds, and a place is a level and a row within it. */
#include "front/tui/panel.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FIELD_ROWS = 8, /* of an array */
    MIN_NAME_COLUMNS = 6,
    MAX_NAME_COLUMNS = 16,
    MIN_COLUMNS_FOR_ADDRESS = 56,
    MARK_COLUMNS = 5,
    ADDRESS_COLUMNS = 8, /* this and the next include the gap that follows */
    HEX_COLUMNS = 10,
    GAP_COLUMNS = 2,
    MAX_REMARK_COLUMNS = 26 /* that other columns give way to */
};

typedef enum { ROW_ROUTINE, ROW_WORD, ROW_REMARK, ROW_R2 } StackRowKind;

typedef struct {
    StackRowKind kind;
    size_t level;
    Phrase name;
    Phrase remark;
    FieldWord word; /* only its address, for ROW_R2 */
    bool has_r2, is_system;
} StackRow;

/* From the bottom up. */
typedef struct {
    StackRow *items;
    size_t count;
    bool needs_search; /* to learn which of the words have been written */
} StackRows;

/* ---- From records to rows ---- */

static Phrase name_word(const Record *record, const Field *field, uint32_t index) {
    if (index == 0)
        return name_of_field(record, field);
    if (field->name)
        return phrase_of("%s+%u", field->name, 4 * index);
    return phrase_of("(offset %" PRId32 ")", field->offset + (int32_t)(4 * index));
}

static Phrase describe_word(Debugger *debugger, const FieldWord *word) {
    if (!word->is_in_memory)
        return phrase_of("outside memory");
    if (word->writing == WRITING_NONE)
        return phrase_of("not written yet");
    if (word->writing == WRITING_BY_CALLEE && is_system_address(debugger->lookup, word->writer))
        return phrase_of("overwritten by the monitor");
    if (word->writing == WRITING_BY_CALLEE)
        return phrase_of("overwritten by %s",
                         base_name(name_line(debugger->lookup, word->writer).text));

    /* Here a line's folders would leave no room for its number. */
    Phrase pointee = describe_pointee(debugger, &word->pointee);
    if (word->pointee.kind == POINTEE_CODE && word->pointee.text[0] == '\0')
        return phrase_of("-> %s", base_name(pointee.text));
    if (word->pointee.kind != POINTEE_NONE)
        return phrase_of("-> %s", pointee.text);
    if (word->value >= ' ' && word->value <= '~')
        return phrase_of("'%c'", (int)word->value);
    return (Phrase){""};
}

static void add_row(StackRows *rows, const Record *record, StackRow row) {
    row.level = record->level;
    row.is_system = record->is_system;
    APPEND(rows->items, rows->count, row);
}

static void add_field(Debugger *debugger, StackRows *rows, const Record *record,
                      const Field *field) {
    uint32_t count = field_word_count(field);
    if (count > MAX_FIELD_ROWS) {
        uint32_t hidden = count - (MAX_FIELD_ROWS - 1);
        add_row(rows, record,
                (StackRow){ROW_REMARK, .remark = phrase_of("... %u more words", hidden)});
        count -= hidden;
    }

    for (uint32_t index = count; index-- > 0;) {
        FieldWord word = field_word(debugger, record, field, index);
        add_row(rows, record,
                (StackRow){ROW_WORD, .name = name_word(record, field, index),
                           .remark = describe_word(debugger, &word), .word = word});
    }
}

static StackRow routine_row(const Debugger *debugger, const Record *record) {
    StackRow row = {ROW_ROUTINE, .level = record->level, .name = record->name,
                    .is_system = record->is_system};
    if (record->pc == CALLED_BY_USER) {
        row.name = phrase_of("(the call command)");
        return row;
    }

    row.remark = phrase_of("at %s", base_name(name_line(debugger->lookup, record->pc).text));
    if (record->names == NAMES_OLD_TABLE && !record->is_system)
        row.remark = phrase_of("%s; assemble it again for names", row.remark.text);
    return row;
}

/* R2 is at one of the innermost record's words until that is pushed, and then beyond them all. */
static void mark_r2(StackRows *rows, const Record *record) {
    for (size_t i = 0; i < rows->count; i++) {
        StackRow *row = &rows->items[i];
        if (row->kind == ROW_WORD && row->word.address == record->stack) {
            row->has_r2 = true;
            return;
        }
    }

    add_row(rows, record, (StackRow){0});
    memmove(rows->items + 1, rows->items, (rows->count - 1) * sizeof *rows->items);
    rows->items[0] = (StackRow){ROW_R2, .word.address = record->stack, .has_r2 = true};
    if (record->has_record && record->stack >= record->base + record->size)
        rows->items[0].remark = phrase_of("free for the next call");
}

static StackRows rows_of_level(Debugger *debugger, size_t level) {
    Record record = record_of_frame(debugger, level);
    StackRows rows = {.needs_search = !record_is_settled(debugger, &record)};

    for (size_t i = record.field_count; i-- > 0;)
        add_field(debugger, &rows, &record, &record.fields[i]);
    add_row(&rows, &record, routine_row(debugger, &record));
    if (level == 0)
        mark_r2(&rows, &record);

    record_free(&record);
    return rows;
}

static size_t count_rows_of_level(Debugger *debugger, size_t level) {
    StackRows rows = rows_of_level(debugger, level);
    free(rows.items);
    return rows.count;
}

/* There may be more than `wanted`, as the last record is given whole. */
static StackRows rows_from(Debugger *debugger, StackPlace bottom, size_t wanted) {
    StackRows all = {0};
    for (size_t level = bottom.level; level < frame_count(debugger) && all.count < wanted;
         level++) {
        StackRows rows = rows_of_level(debugger, level);
        for (size_t i = level == bottom.level ? bottom.row : 0; i < rows.count; i++)
            APPEND(all.items, all.count, rows.items[i]);

        if (rows.needs_search)
            all.needs_search = true;
        free(rows.items);
    }
    return all;
}

/* ---- Scrolling ---- */

static StackPlace place_above(Debugger *debugger, StackPlace place) {
    if (place.row + 1 < count_rows_of_level(debugger, place.level))
        return (StackPlace){place.level, place.row + 1};
    if (place.level + 1 < frame_count(debugger))
        return (StackPlace){place.level + 1, 0};
    return place;
}

static StackPlace place_below(Debugger *debugger, StackPlace place) {
    if (place.row > 0)
        return (StackPlace){place.level, place.row - 1};
    if (place.level > 0)
        return (StackPlace){place.level - 1, count_rows_of_level(debugger, place.level - 1) - 1};
    return place;
}

/* A view that has gone past the outermost record comes back until it is full. */
static StackPlace fill_view(Debugger *debugger, StackPlace bottom, size_t height) {
    StackRows rows = rows_from(debugger, bottom, height);
    for (size_t count = rows.count; count < height; count++)
        bottom = place_below(debugger, bottom);

    free(rows.items);
    return bottom;
}

void stack_scroll(Panel *panel, int key, Area area) {
    Debugger *debugger = panel->debugger;
    StackPlace place = panel->stack.bottom;
    unsigned height = room_after(area.rows, 1);
    unsigned distance = 1;
    if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        distance = room_after(height, 1);

    for (unsigned i = 0; i < distance; i++) {
        if (key == PRESS_UP || key == PRESS_PAGE_UP)
            place = place_above(debugger, place);
        else if (key == PRESS_DOWN || key == PRESS_PAGE_DOWN)
            place = place_below(debugger, place);
    }

    if (key == PRESS_HOME)
        place = (StackPlace){frame_count(debugger) - 1, 0};
    else if (key == PRESS_END)
        place = (StackPlace){0, 0};
    panel->stack.bottom = fill_view(debugger, place, height);
}

/* ---- Drawing ---- */

/* How wide the columns are, which is no wider than the rows in view need. */
typedef struct {
    int name, decimal;
    bool has_address, has_hex;
} StackColumns;

static Phrase in_decimal(uint32_t value) {
    return phrase_of("%" PRId32, (int32_t)value);
}

/* Without the label or the string that may follow what it points to. */
static size_t essential_length(const char *remark) {
    const char *extra = strpbrk(remark, "(\"");
    return extra && extra > remark ? (size_t)(extra - remark) - 1 : strlen(remark);
}

/* The remarks say the most, so the address and then the hex give way to them. */
static StackColumns measure_columns(const StackRows *rows, size_t count, unsigned room) {
    uint64_t name = MIN_NAME_COLUMNS, decimal = MIN_NAME_COLUMNS, remark = 0;
    for (size_t i = 0; i < count; i++) {
        const StackRow *row = &rows->items[i];
        if (row->kind != ROW_WORD)
            continue;

        name = greater(name, lesser(strlen(row->name.text), MAX_NAME_COLUMNS));
        decimal = greater(decimal, strlen(in_decimal(row->word.value).text));
        remark = greater(remark, lesser(essential_length(row->remark.text), MAX_REMARK_COLUMNS));
    }

    uint64_t least = MARK_COLUMNS + name + GAP_COLUMNS + decimal + GAP_COLUMNS + remark;
    return (StackColumns){(int)name, (int)decimal,
                          .has_address = room >= greater(least + HEX_COLUMNS + ADDRESS_COLUMNS,
                                                         MIN_COLUMNS_FOR_ADDRESS),
                          .has_hex = room >= least + HEX_COLUMNS};
}

/* Draws at the start of what is left of a row, and takes that much off it. */
static void put(Area *rest, Ink ink, Phrase words) {
    unsigned end =
        paint_text(rest->top, rest->left, rest->columns, ink, words.text, strlen(words.text));
    rest->columns -= end - rest->left;
    rest->left = end;
}

/* A line's number or a label that was simply cut off could pass for another. */
static Phrase shorten(Phrase words, unsigned columns) {
    char *label = strstr(words.text, " (");
    if (strlen(words.text) > columns && label && !strchr(words.text, '"'))
        *label = '\0';

    if (strlen(words.text) <= columns)
        return words;
    return phrase_of("%.*s...", (int)room_after(columns, 3), words.text);
}

static void draw_word(const Panel *panel, Area rest, const StackRow *row, StackColumns columns) {
    const FieldWord *word = &row->word;
    put(&rest, INK_PLAIN, phrase_of("%-*.*s  ", columns.name, columns.name, row->name.text));

    Ink ink = word->writing == WRITING_NONE ? INK_QUIET : INK_PLAIN;
    if (word->is_in_memory) {
        bool has_changed =
            !panel->is_running &&
            stack_bytes_have_changed(&panel->before, panel_machine(panel), word->start, word->size);
        Ink first_ink = has_changed ? INK_CHANGED : ink;
        if (columns.has_hex) {
            int digits = 2 * (int)word->size;
            put(&rest, ink, phrase_of("%*s", 8 - digits, ""));
            put(&rest, first_ink, phrase_of("%0*X", digits, word->value));
            put(&rest, ink, phrase_of("  "));
        }

        put(&rest, columns.has_hex ? ink : first_ink,
            phrase_of("%*s", columns.decimal, in_decimal(word->value).text));
        put(&rest, ink, phrase_of("  "));
    }

    if (word->writing == WRITING_BY_CALLEE)
        ink = INK_ALERT;
    put(&rest, ink, shorten(row->remark, rest.columns));
}

static void draw_row(const Panel *panel, Area rest, const StackRow *row, StackColumns columns) {
    bool has_address = columns.has_address || row->kind == ROW_R2;
    if (row->kind == ROW_ROUTINE) {
        put(&rest, INK_QUIET, phrase_of("#%-3zu ", row->level));
        put(&rest, row->is_system ? INK_PLAIN : INK_LABEL, row->name);
        put(&rest, INK_QUIET, phrase_of("  %s", row->remark.text));
        return;
    }

    if (row->has_r2)
        put(&rest, INK_CURRENT, phrase_of("R2->"));
    put(&rest, INK_PLAIN, phrase_of("%*s", row->has_r2 ? 1 : MARK_COLUMNS, ""));
    if (row->kind == ROW_REMARK) {
        put(&rest, INK_QUIET, row->remark);
        return;
    }

    if (has_address)
        put(&rest, INK_QUIET, phrase_of("%06X  ", row->word.address));
    if (row->kind == ROW_WORD)
        draw_word(panel, rest, row, columns);
    else
        put(&rest, INK_QUIET, row->remark);
}

static Phrase title_for(Debugger *debugger, const StackRows *rows, StackPlace bottom) {
    size_t above = frame_count(debugger) - 1 - rows->items[rows->count - 1].level;
    if (rows->needs_search)
        return phrase_of("STACK: seeking what was written, %" PRIu64 " steps back",
                         records_searched_steps(debugger));

    Phrase title = phrase_of("STACK");
    if (above > 0)
        title = phrase_of("STACK: %zu more call%s above", above, plural(above));
    if (bottom.level > 0 || bottom.row > 0)
        title = phrase_of("%s%s more below", title.text, above > 0 ? "," : ":");
    return title;
}

/* A record that is cut off at the top keeps its routine's name.  Returns how many rows to draw. */
static size_t cut_to_height(StackRows *rows, size_t height) {
    if (rows->count <= height)
        return rows->count;

    if (height > 2) {
        size_t hidden = rows->count - height;
        StackRow *top = &rows->items[height - 1];
        *top = rows->items[rows->count - 1];
        top->remark = phrase_of("%s  (%zu more row%s)", top->remark.text, hidden, plural(hidden));
    }
    return height;
}

/* Each drawing takes the search for what was written one slice further, unless that would hold
 * up a program that is running at speed. */
static StackRows rows_in_view(const Panel *panel, StackPlace bottom, size_t height) {
    Debugger *debugger = panel->debugger;
    StackRows rows = rows_from(debugger, bottom, height);
    if (panel->is_running && !panel_is_slow(panel))
        rows.needs_search = false;
    if (!rows.needs_search)
        return rows;

    free(rows.items);
    records_search(debugger, STEPS_PER_SLICE);
    return rows_from(debugger, bottom, height);
}

void stack_draw(Panel *panel, Area area, bool has_focus) {
    Debugger *debugger = panel->debugger;
    size_t height = area.rows - 1;
    StackPlace bottom = fill_view(debugger, panel->stack.bottom, height);
    StackRows rows = rows_in_view(panel, bottom, height);
    if (rows.count == 0)
        return;

    size_t count = cut_to_height(&rows, height);

    paint_heading(area, title_for(debugger, &rows, bottom).text, has_focus);
    StackColumns columns = measure_columns(&rows, count, area.columns);
    for (unsigned i = 0; i < count; i++) {
        Area row = {area.top + 1 + i, area.left, 1, area.columns};
        draw_row(panel, row, &rows.items[count - 1 - i], columns);
    }

    panel->stack.needs_search = rows.needs_search;
    free(rows.items);
}
