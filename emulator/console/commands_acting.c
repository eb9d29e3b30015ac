#include "console/commands.h"

#include "debugger/motion.h"
#include "debugger/places.h"
#include "machine/devices.h"
#include "report/inspect.h"

#include <stdlib.h>
#include <string.h>

static Named *find_or_add(Named **items, size_t *count, const char *name, size_t length) {
    Named *found = find_named(*items, *count, name, length);
    if (found)
        return found;
    APPEND(*items, *count, (Named){.name = copy_prefix(name, length)});
    return &(*items)[*count - 1];
}

static bool read_new_value(Debugger *debugger, uint32_t *value) {
    return scan_expect(debugger, "=") && expression_read_value(debugger, value) &&
           scan_end(debugger);
}

static void write_register(MachineState *state, uint32_t id, uint32_t value) {
    uint32_t *const specials[] = {&state->pc,  NULL,        &state->tpc,
                                  &state->tma, &state->tsv, &state->cyc};
    if (id >= REGISTER_C) {
        uint32_t flag = 1U << (id - REGISTER_C), others = machine_psw(state) & ~flag;
        state->flags = flags_with_nzvc(state->flags, others | (value ? flag : 0));
    } else if (id == REGISTER_PSW) {
        machine_set_psw(state, value);
    } else {
        *(id < REGISTER_PC ? &state->r[id] : specials[id - REGISTER_PC]) = value;
    }
}

static bool set_register(Debugger *debugger, uint32_t id, uint32_t value) {
    Session *session = debugger->session;
    if (id == 0 || id == REGISTER_STEPS)
        return false;
    write_register(&session->machine->state, id, value);
    MachineState *resumed = state_to_resume(debugger);
    if (resumed)
        write_register(resumed, id, value);
    if (id == REGISTER_PC) {
        session->progress.end_time = FOREVER;
        session->progress.failure.kind = FAILURE_NONE;
    }
    return true;
}

static bool set_machine(Debugger *debugger, const Expression *target) {
    uint32_t value, address;
    if (target->kind != NODE_REGISTER && target->kind != NODE_MEMORY)
        return complain_at(debugger, target->start,
                           "only a register, M[ADDRESS] or $NAME can be set");
    if (!read_new_value(debugger, &value))
        return false;
    if (target->kind == NODE_REGISTER)
        return set_register(debugger, target->value, value) ||
               complain_at(debugger, target->start, "this cannot be changed");
    return expression_evaluate(debugger, target->operands[0], &address) &&
           (bus_poke(debugger->session->machine, address, value) ||
            complain_at(debugger, target->start, "#%08X is not in memory or the display", address));
}

static bool set_variable(Debugger *debugger, size_t length) {
    const char *name = debugger->at;
    uint32_t value;
    debugger->at += length;
    if (!read_new_value(debugger, &value))
        return false;
    find_or_add(&debugger->variables, &debugger->variable_count, name, length)->value = value;
    return true;
}

bool command_set(Debugger *debugger) {
    if (!scan_accept_word(debugger, "variable"))
        scan_accept_word(debugger, "var"); /* as gdb needs */
    const char *start = debugger->at;
    size_t length = scan_accept(debugger, "$") ? scan_name_length(debugger) : 0;
    if (length > 0 && !is_gdb_register(debugger->at, length))
        return set_variable(debugger, length);
    debugger->at = start;
    Expression *target = expression_parse(debugger, present_module(debugger));
    bool is_set = target && set_machine(debugger, target);
    expression_free(target);
    if (is_set)
        session_keep_edit(debugger->session);
    return is_set;
}

static bool type_code(Debugger *debugger) {
    const char *start = debugger->at;
    uint32_t code;
    if (!expression_read_value(debugger, &code) || !scan_end(debugger))
        return false;
    if (code > UINT8_MAX)
        return complain_at(debugger, start, "a key's code is 0 to 255");
    session_type(debugger->session, &(char){(char)code}, 1);
    return true;
}

/* type = string | "(" expression ")" */
bool command_type(Debugger *debugger) {
    if (scan_peek(debugger) == '(')
        return type_code(debugger);
    size_t count;
    char *keys = scan_string(debugger, "the keys", &count);
    bool is_right = keys && scan_end(debugger);
    if (is_right)
        session_type(debugger->session, keys, count);
    free(keys);
    return is_right;
}

bool command_screen(Debugger *debugger) {
    bool saves = scan_accept_word(debugger, "save");
    char *name = saves ? scan_word(debugger, "a name for the screen") : NULL;
    bool is_right = (!saves || name) && scan_end(debugger);
    char *text = screen_text(debugger->session->machine);
    if (is_right && name) {
        Named *saved = find_or_add(&debugger->screens, &debugger->screen_count, name, strlen(name));
        free(saved->text);
        saved->text = copy_text(text);
    } else if (is_right) {
        fputs(text, debugger->out);
    }
    free(text);
    free(name);
    return is_right;
}
