/* The commands that change the machine or give it keys, and `screen`. */
#include "console/operands.h"

#include "debugger/records/records.h"
#include "report/inspect.h"

#include <stdlib.h>
#include <string.h>

/* ---- set ---- */

static bool read_new_value(const Debugger *debugger, Scanner *line, uint32_t *value) {
    if (!scan_expect(line, "="))
        return false;
    if (!read_word(debugger, line, value))
        return false;
    return scan_end(line);
}

static bool set_register(Debugger *debugger, Scanner *line, const Expression *target,
                         uint32_t value) {
    RegisterId id = target->value;
    if (selected_frame(debugger) > 0 && (id == 2 || id == REGISTER_PC))
        return scan_fail_at(line, target->text,
                            "this cannot be changed in an outer frame; select frame 0 first");

    uint32_t slot = selected_register_slot(debugger, id);
    bool is_set;
    if (slot != 0)
        is_set = debugger_set_word(debugger, slot, value);
    else
        is_set = debugger_set_register(debugger, id, value);
    if (!is_set)
        return scan_fail_at(line, target->text, "this cannot be changed");
    return true;
}

static bool set_in_machine(Debugger *debugger, Scanner *line, const Expression *target) {
    if (target->kind != NODE_REGISTER && target->kind != NODE_MEMORY)
        return scan_fail_at(line, target->text, "only a register, M[ADDRESS] or $NAME can be set");

    uint32_t value;
    if (!read_new_value(debugger, line, &value))
        return false;

    if (target->kind == NODE_REGISTER && (target->value == 0 || target->value == REGISTER_STEPS))
        return scan_fail_at(line, target->text, "this cannot be changed");
    if (!debugger)
        return true;

    if (target->kind == NODE_REGISTER)
        return set_register(debugger, line, target, value);

    uint32_t address;
    if (!evaluate_operand(debugger, line, target->operands[0], &address))
        return false;
    if (!debugger_set_word(debugger, address, value))
        return scan_fail_at(line, target->text, "#%08X is not in memory or the display", address);
    return true;
}

static bool set_variable(Debugger *debugger, Scanner *line, size_t length) {
    const char *name = line->at;
    line->at += length;

    uint32_t value;
    if (!read_new_value(debugger, line, &value))
        return false;

    if (debugger)
        debugger_set_variable(debugger, name, length, value);
    return true;
}

size_t accept_variable_to_set(Scanner *line) {
    if (!scan_accept_word(line, "variable"))
        scan_accept_word(line, "var"); /* as gdb needs */

    const char *start = line->at;
    if (scan_accept(line, "$")) {
        size_t length = scan_name_length(line);
        if (length > 0 && !is_gdb_register(line->at, length))
            return length;
    }

    line->at = start;
    return 0;
}

/* set = [ "var" | "variable" ] ( "$" name | register | "M[" expression "]" ) "=" expression */
bool read_and_set(Debugger *debugger, Scanner *line) {
    size_t length = accept_variable_to_set(line);
    if (length > 0)
        return set_variable(debugger, line, length);

    Expression *target = read_expression(debugger, line, USE_INTEGER);
    if (!target)
        return false;

    bool is_set = set_in_machine(debugger, line, target);
    expression_free(target);
    return is_set;
}

bool command_set(Console *console, Scanner *line) {
    return read_and_set(console->debugger, line);
}

/* ---- type ---- */

/* type = string | "(" expression ")" */
char *read_keys(const Debugger *debugger, Scanner *line, size_t *count) {
    if (scan_peek(line) != '(') {
        char *keys = scan_string(line, "the keys", count);
        if (keys && scan_end(line))
            return keys;

        free(keys);
        return NULL;
    }

    const char *start = line->at;
    uint32_t code;
    if (!read_last_value(debugger, line, &code))
        return NULL;
    if (code > UINT8_MAX) {
        scan_fail_at(line, start, "a key's code is 0 to 255");
        return NULL;
    }

    char *key = allocate(1, 1);
    *key = (char)code;
    *count = 1;
    return key;
}

bool command_type(Console *console, Scanner *line) {
    size_t count;
    char *keys = read_keys(console->debugger, line, &count);
    if (!keys)
        return false;

    session_type(console->debugger->session, keys, count);
    free(keys);
    return true;
}

/* ---- screen ---- */

SavedScreen *find_saved_screen(const Console *console, const char *name) {
    for (size_t i = 0; i < console->screen_count; i++) {
        if (strcmp(console->screens[i].name, name) == 0)
            return &console->screens[i];
    }
    return NULL;
}

static void save_screen(Console *console, const char *name) {
    char *text = screen_text(console->debugger->session->machine);
    SavedScreen *saved = find_saved_screen(console, name);
    if (saved) {
        free(saved->text);
        saved->text = text;
    } else {
        APPEND(console->screens, console->screen_count, (SavedScreen){copy_text(name), text});
    }
}

static bool command_screen_save(Console *console, Scanner *line) {
    char *name = scan_word(line, "a name for the screen");
    if (!name)
        return false;

    bool is_whole = scan_end(line);
    if (is_whole)
        save_screen(console, name);
    free(name);
    return is_whole;
}

/* screen = [ "save" word ] */
bool command_screen(Console *console, Scanner *line) {
    if (scan_accept_word(line, "save"))
        return command_screen_save(console, line);
    if (!scan_end(line))
        return false;

    char *text = screen_text(console->debugger->session->machine);
    fputs(text, console->settings.out.stream);
    free(text);
    return true;
}
