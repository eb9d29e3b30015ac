/* A debug table puts a macro's code at the line of its call.  So a line is first looked for in the
 * bodies of the user's macros, which needs the source, and only then in the table.  Where the
 * source cannot be had, the table's answer comes with a caveat. */
#include "debugger/debugger.h"
#include "debugger/records/records.h"

#include "base/numbers.h"
#include "machine/devices.h"
#include "program/macros/macro_lines.h"
#include "program/system_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* ---- Places in the code ---- */

bool addresses_include(const Addresses *addresses, uint32_t address) {
    for (size_t i = 0; i < addresses->count; i++) {
        if (addresses->items[i] == address)
            return true;
    }
    return false;
}

bool check_code_address(const Machine *machine, uint32_t address, Phrase *error) {
    if (address % 2 == 0 && address < machine->memory.size)
        return true;

    *error = phrase_of("no instruction can be at #%06X", address);
    return false;
}

bool location_find_file(const Lookup *lookup, const char *name, uint32_t *file, Phrase *error) {
    if (lookup_file(lookup, name, file))
        return true;

    const char *hint = lookup_table(lookup)->span_count > 0 ? "" : ", as it has no debug table";
    *error = phrase_of("the program has no source called %s%s", name, hint);
    return false;
}

uint32_t module_of_file(const Lookup *lookup, uint32_t file) {
    const SmalDebugTable *table = lookup_table(lookup);
    for (size_t i = 0; i < table->span_count; i++) {
        if (table->spans[i].file == file)
            return table->spans[i].module;
    }
    return NO_MODULE;
}

const SmalSpan *first_line_of_users(const SmalDebugTable *table) {
    for (size_t i = 0; i < table->span_count; i++) {
        if (table->spans[i].line > 0 && !table->modules[table->spans[i].module].is_system)
            return &table->spans[i];
    }
    return NULL;
}

bool location_present_file(const Debugger *debugger, uint32_t *file) {
    const Lookup *lookup = debugger->lookup;
    Backtrace backtrace = present_backtrace(debugger->session);
    uint32_t address = backtrace_user_address(lookup, &backtrace);
    if (selected_frame(debugger) > 0)
        address = selected_user_place(debugger);

    const SmalSymbol *main_label = lookup_symbol(lookup, "MAIN", NO_MODULE);
    if (main_label && !is_users_line_at(lookup, address))
        address = main_label->value.offset;

    const SmalSpan *span = line_at(lookup, address);
    if (!span || is_system_address(lookup, address))
        span = first_line_of_users(lookup_table(lookup));
    if (span)
        *file = span->file;
    return span != NULL;
}

static Phrase describe_missed_module(const Lookup *lookup, uint32_t module) {
    return phrase_of(
        "a stored debug table has no lines of macros, and %s cannot be assembled as it "
        "was, so its calls of them are not known",
        lookup_table(lookup)->modules[module].name);
}

static bool take_macro_line(const Lookup *lookup, const MacroLine *found, LineRemark *remark,
                            Phrase *error) {
    *remark = (LineRemark){found->line, found->path, found->macro, .macro_text = found->text};
    if (found->missed_module != NO_MODULE)
        remark->caveat = describe_missed_module(lookup, found->missed_module);
    if (found->count > 0)
        return true;

    if (found->missed_module != NO_MODULE)
        *error = remark->caveat;
    else
        *error = phrase_of("this line is in the macro %s, and no call of that has made code at or "
                           "after it",
                           found->macro.text);
    return false;
}

static Phrase describe_no_code(const char *path, uint64_t line) {
    return phrase_of("%s has no code at or after line %" PRIu64, path, line);
}

/* A line that has no code may be in a macro, but only the source can show that. */
static bool find_plain_line(const Lookup *lookup, uint32_t file, uint64_t line, bool is_readable,
                            Addresses *addresses, LineRemark *remark) {
    uint32_t found = (uint32_t)lesser(line, UINT32_MAX);
    if (line > 0)
        addresses->items = lookup_addresses(lookup, file, &found, &addresses->count);
    if (!is_readable && found != line)
        remark->caveat =
            phrase_of("line %" PRIu64 " has no code of its own, and without the source "
                      "a stored debug table cannot show whether it is in a macro",
                      line);
    return addresses->count > 0;
}

static bool find_line(const Debugger *debugger, const Location *location, Addresses *addresses,
                      LineRemark *remark, Phrase *error) {
    const Lookup *lookup = debugger->lookup;
    uint32_t file;
    bool is_in_table = location_find_file(lookup, location->file, &file, error);

    MacroLine source = {.is_readable = true};
    if (!is_in_table || !is_system_path(lookup_table(lookup)->files[file]))
        source = find_macro_line(lookup, debugger->program, &debugger->setup.program,
                                 location->file, (uint32_t)lesser(location->line, UINT32_MAX));
    if (source.is_in_macro) {
        *addresses = (Addresses){source.addresses, source.count};
        return take_macro_line(lookup, &source, remark, error);
    }

    if (is_in_table) {
        *error = describe_no_code(lookup_table(lookup)->files[file], location->line);
        return find_plain_line(lookup, file, location->line, source.is_readable, addresses, remark);
    }

    if (source.is_readable)
        *error = describe_no_code(source.path.text, location->line);
    else if (source.missed_module != NO_MODULE && lookup_table(lookup)->span_count > 0)
        *error = phrase_of("%s; %s", error->text,
                           describe_missed_module(lookup, source.missed_module).text);
    return false;
}

/* If the text is just a local label of another module, the user's other labels of that name. */
static void add_namesakes(const Lookup *lookup, const Expression *expression, uint32_t module,
                          Addresses *addresses) {
    char *name = copy_prefix(expression->text, expression->length);
    const SmalSymbol *symbol = lookup_symbol(lookup, name, module);
    free(name);
    if (!symbol || symbol->module == module || symbol->exported)
        return;

    size_t count;
    const SmalSymbol *const *namesakes = lookup_namesakes(lookup, symbol->name, &count);
    for (size_t i = 0; i < count; i++) {
        const SmalSymbol *other = namesakes[i];
        bool is_users_label = other->kind == SMAL_SYMBOL_LABEL && !is_system_symbol(lookup, other);
        if (other != symbol && is_users_label)
            APPEND(addresses->items, addresses->count, other->value.offset);
    }
}

static bool find_expression(const Debugger *debugger, const char *text, uint32_t module,
                            Addresses *addresses, Phrase *error) {
    Expression *expression = expression_parse(debugger, text, module, USE_PLACE, error);
    if (!expression)
        return false;

    uint32_t address;
    bool has_value = expression_evaluate(debugger, expression, &address, error);
    if (has_value) {
        APPEND(addresses->items, addresses->count, address);
        add_namesakes(debugger->lookup, expression, module, addresses);
    }
    expression_free(expression);
    return has_value;
}

bool location_find(const Debugger *debugger, const Location *location, uint32_t module,
                   Addresses *addresses, Phrase *error) {
    LineRemark remark;
    return location_find_with_remark(debugger, location, module, addresses, &remark, error);
}

bool location_find_with_remark(const Debugger *debugger, const Location *location, uint32_t module,
                               Addresses *addresses, LineRemark *remark, Phrase *error) {
    *addresses = (Addresses){0};
    *remark = (LineRemark){0};

    if (location->file && !location->expression)
        return find_line(debugger, location, addresses, remark, error);

    if (location->file) {
        uint32_t file;
        if (!location_find_file(debugger->lookup, location->file, &file, error))
            return false;
        module = module_of_file(debugger->lookup, file);
    }

    if (location->expression)
        return find_expression(debugger, location->expression, module, addresses, error);

    APPEND(addresses->items, addresses->count, location->address);
    return true;
}

/* ---- Registers and words ---- */

bool target_find(const Debugger *debugger, const Expression *expression, Target *target,
                 Phrase *error) {
    if (expression->kind == NODE_REGISTER) {
        *target = (Target){.register_number = expression->value};
        if (expression->value > 0 && expression->value < REGISTER_PC)
            return true;

        *error = phrase_of("expected R1 to R15, or an address");
        return false;
    }

    if (expression->kind == NODE_MEMORY)
        expression = expression->operands[0];
    uint32_t address, word;
    if (!expression_evaluate(debugger, expression, &address, error))
        return false;

    *target = (Target){.address = address & ~3U};
    if (bus_peek(debugger->session->machine, target->address, &word))
        return true;

    *error = phrase_of("there is no memory at #%08X", target->address);
    return false;
}

uint32_t target_value(const Machine *machine, Target target) {
    if (target.register_number)
        return machine->state.r[target.register_number];

    uint32_t word = 0;
    bus_peek(machine, target.address, &word);
    return word;
}

Phrase name_target(const Lookup *lookup, Target target) {
    if (target.register_number)
        return phrase_of("R%u", target.register_number);
    return phrase_of("M[%s]", name_variable(lookup, target.address).text);
}

static bool aims_at(const Step *step, Target target) {
    if (target.register_number)
        return step->instruction->written == target.register_number;
    return step->access == ACCESS_STORE && (step->address & ~3U) == target.address;
}

bool step_writes(const Machine *machine, const Step *step, Target target, Change *change) {
    if (!aims_at(step, target))
        return false;

    /* An instruction that traps does nothing, unless it was a jump out of memory. */
    if (step->events & (EVENT_TRAP | EVENT_INTERRUPT) && step->access != ACCESS_FETCH)
        return false;

    *change = (Change){.target = target,
                       .old_value = target.register_number ? step->old_register : step->old_word,
                       .new_value = target_value(machine, target),
                       .writer = step->instruction->address};
    return true;
}
