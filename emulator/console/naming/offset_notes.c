/* `info locals` shows I = 4, but in a command I is what the source made it: the field's offset.
 * These notes are for an expression that has a field's name, and no address to add that to. */
#include "console/operands.h"

#include "debugger/records/field_names.h"
#include "machine/devices.h"

#include <stdlib.h>

/* ---- Finding the name ---- */

static bool is_constant_name(const Expression *node) {
    return node->symbol && node->symbol->kind == SMAL_SYMBOL_CONSTANT && node->value < ROM_SIZE;
}

static bool is_sum(const Expression *node) {
    return node->kind == NODE_ADD || node->kind == NODE_SUBTRACT;
}

static bool may_hold_address(const Expression *node) {
    if (is_sum(node))
        return may_hold_address(node->operands[0]) || may_hold_address(node->operands[1]);
    if (node->symbol)
        return !is_constant_name(node);
    return node->kind != NODE_NUMBER || node->value >= ROM_SIZE;
}

typedef bool NameNoter(const Console *console, const Expression *name, const void *context);

/* Tries each constant that is added to no address, until one has been noted. */
static bool note_lone_name(const Console *console, const Expression *node, NameNoter *note,
                           const void *context) {
    if (is_constant_name(node))
        return note(console, node, context);
    if (is_sum(node) && may_hold_address(node))
        return false;

    for (size_t i = 0; i < COUNT_OF(node->operands); i++) {
        if (node->operands[i]) {
            if (note_lone_name(console, node->operands[i], note, context))
                return true;
        }
    }
    return false;
}

/* ---- Saying how to reach the field ---- */

/* `rest` is what must be added to the base and the name, as once R2 has been moved. */
static Phrase address_text(const char *base, const char *name, uint32_t rest) {
    if (rest == 0)
        return phrase_of("%s+%s", base, name);
    return phrase_of("%s+%s%+d", base, name, (int32_t)rest);
}

typedef struct {
    const char *command; /* with a blank after it, or empty */
    bool needs_word;     /* even for a field that is not one */
    bool is_read_later;  /* when R2 may have moved */
} OffsetUse;

static Phrase command_for_field(const Field *field, const OffsetUse *use, Phrase address) {
    if (field->size == 4 || use->needs_word)
        return phrase_of("%sM[%s]", use->command, address.text);
    if (field->size == 2)
        return phrase_of("x/1uh %s", address.text);
    if (field->size % 4 != 0 || field->offset % 4 != 0)
        return phrase_of("x/%uub %s", field->size, address.text);
    return phrase_of("x/%udw %s", field->size / 4, address.text);
}

static void note_field(const Console *console, const OffsetUse *use, const Record *record,
                       const Field *field, Phrase address) {
    FieldWord word = field_word_value(console->debugger, record, field, 0);
    if (use->is_read_later && record->kind == RECORD_FRAME)
        address = phrase_of("#%06X", word.address);

    Phrase fact = phrase_of("is at #%06X", word.address);
    if (word.is_in_memory && field->size <= 4)
        fact = phrase_of("holds %d", (int32_t)word.value);

    Phrase command = command_for_field(field, use, address);
    console_print_note(console, phrase_of("%s is only an offset; that field of %s %s; use `%s`",
                                          field->name, record->name.text, fact.text, command.text));
}

/* In the monitor, constants are those of the user's routine that called it. */
static bool note_field_of_frame(const Console *console, const Expression *name,
                                const OffsetUse *use) {
    Debugger *debugger = console->debugger;
    size_t level = selected_frame(debugger);
    while (level + 1 < frame_count(debugger) &&
           is_system_address(debugger->lookup, frame_pc(debugger, level)))
        level++;

    Record record = record_of_frame(debugger, level);
    const Field *field = record.is_system ? NULL : field_named(&record, name->symbol->name);
    bool is_field = field != NULL;
    if (is_field) {
        uint32_t rest =
            record.base + (uint32_t)field->offset - selected_register(debugger, 2) - name->value;
        note_field(console, use, &record, field, address_text("R2", field->name, rest));
    }

    record_free(&record);
    return is_field;
}

static bool note_field_of_common(const Console *console, const Expression *name,
                                 const OffsetUse *use) {
    Records blocks = common_records(console->debugger);
    bool is_field = false;
    for (size_t i = 0; i < blocks.count && !is_field; i++) {
        const Record *block = &blocks.items[i];
        const Field *field = field_named(block, name->symbol->name);
        is_field = field && (uint32_t)field->offset == name->value;
        if (is_field)
            note_field(console, use, block, field, address_text(block->name.text, field->name, 0));
    }

    records_free(&blocks);
    return is_field;
}

static bool note_any_field(const Console *console, const Expression *name, const void *use) {
    return note_field_of_frame(console, name, use) || note_field_of_common(console, name, use);
}

static bool note_in_text(const Console *console, const char *text, OffsetUse use) {
    const Debugger *debugger = console->debugger;
    if (console->settings.is_grading)
        return false;

    Scanner scanner = scanner_on(text);
    Expression *expression =
        expression_read(debugger, &scanner, debugger_module(debugger), USE_ANY);
    bool is_noted = false;
    if (expression)
        is_noted = note_lone_name(console, expression, note_any_field, &use);
    expression_free(expression);
    scanner_forget_mistake(&scanner);
    return is_noted;
}

void note_printed_offset(const Console *console, const char *text) {
    note_in_text(console, text, (OffsetUse){.command = "print "});
}

void note_displayed_offset(const Console *console, const char *text) {
    note_in_text(console, text, (OffsetUse){"display ", .is_read_later = true});
}

/* ---- Breakpoints and watchpoints ---- */

void note_idle_watchpoint(const Console *console, const Breakpoint *watch) {
    const char *command = watch->kind == BREAK_ON_READ ? "rwatch " : "watch ";
    if (note_in_text(console, watch->request.watched, (OffsetUse){command, .needs_word = true}))
        return;

    Target target = watch->target;
    if (watch->kind == BREAK_ON_WRITE && target.register_number == 0 && target.address < ROM_SIZE)
        console_print_note(
            console, phrase_of("#%06X is in ROM, so the program cannot change it", target.address));
}

static bool note_field_at_place(const Console *console, const Expression *name, const void *place) {
    const char *text = name->symbol->name;
    int32_t from_r2;
    if (!find_field_at(console->debugger, *(const uint32_t *)place, text, &from_r2))
        return false;

    Phrase address = address_text("R2", text, (uint32_t)from_r2 - name->value);
    console_print_note(console,
                       phrase_of("%s is only an offset; for the word that is there, use `M[%s]`",
                                 text, address.text));
    return true;
}

void note_offset_in_condition(const Console *console, const Breakpoint *breakpoint) {
    if (console->settings.is_grading || !breakpoint->condition || !breakpoint->is_found)
        return;
    if (!console->debugger->session)
        return;

    if (breakpoint->kind == BREAK_AT_PLACE)
        note_lone_name(console, breakpoint->condition, note_field_at_place,
                       breakpoint->addresses.items);
    else
        note_lone_name(console, breakpoint->condition, note_any_field,
                       &(OffsetUse){"", .needs_word = true, .is_read_later = true});
}
