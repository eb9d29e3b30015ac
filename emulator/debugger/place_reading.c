/* The user's words for places, as addresses. */
#include "debugger/places.h"

#include "console/scanner.h"
#include "machine/devices.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void complain_of_unknown_symbol(Debugger *debugger, const char *place, const char *name) {
    size_t count;
    const SmalSymbol *const *symbols = lookup_all_symbols(debugger->lookup, &count);
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(symbols[i]->name, name) == 0) {
            complain_at(debugger, place, "there is no symbol %s; did you mean %s?", name,
                        symbols[i]->name);
            return;
        }
    complain_at(debugger, place, "there is no symbol %s%s", name,
                count ? "" : ": this program has no debug table, so use an address");
}

bool read_file_prefix(Debugger *debugger, uint32_t *file) {
    bool is_quoted = scan_peek(debugger) == '"';
    const char *start = debugger->at, *name = start + is_quoted;
    size_t length = strcspn(name, is_quoted ? "\"" : ":; \t?'(");
    const char *colon = name + length + (is_quoted && name[length]);
    if (*colon != ':' || length == 0)
        return false;
    debugger->at = colon + 1;
    char *path = copy_prefix(name, length);
    if (!lookup_file(debugger->lookup, path, file)) {
        complain_at(debugger, start, "the program has no source called %s%s", path,
                    debugger->program->table.span_count ? "" : ", as it has no debug table");
        *file = UINT32_MAX;
    }
    free(path);
    return true;
}

static uint32_t *read_line_number(Debugger *debugger, uint32_t file, size_t *count) {
    const char *start = debugger->at;
    char *end;
    unsigned long number = strtoul(start, &end, 10);
    debugger->at = end;
    uint32_t line = number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
    uint32_t *addresses = line ? lookup_addresses(debugger->lookup, file, &line, count) : NULL;
    if (!addresses)
        complain_at(debugger, start, "%s has no code at or after line %lu",
                    debugger->program->table.files[file], number);
    return addresses;
}

static uint32_t module_of_file(const SmalDebugTable *table, uint32_t file) {
    for (size_t i = 0; i < table->span_count; i++)
        if (table->spans[i].file == file)
            return table->spans[i].module;
    return NO_MODULE;
}

/* The other local labels of the user's that have the same name as a symbol. */
static uint32_t *add_namesakes(const Debugger *debugger, const SmalSymbol *symbol,
                               uint32_t *addresses, size_t *count) {
    const SmalDebugTable *table = &debugger->program->table;
    for (const SmalSymbol *other = table->symbols; other < table->symbols + table->symbol_count;
         other++)
        if (other != symbol && other->kind == SMAL_SYMBOL_LABEL &&
            !is_system_symbol(debugger, other) && strcmp(other->name, symbol->name) == 0)
            APPEND(addresses, *count, other->value.offset);
    return addresses;
}

static uint32_t *read_address(Debugger *debugger, uint32_t module, size_t *count) {
    Expression *expression = expression_parse(debugger, module);
    uint32_t address, *addresses = NULL;
    if (expression && expression_evaluate(debugger, expression, &address)) {
        APPEND(addresses, *count, address);
        char *name = copy_prefix(expression->start, (size_t)(expression->end - expression->start));
        const SmalSymbol *symbol = lookup_symbol(debugger->lookup, name, module);
        if (symbol && symbol->module != module && !symbol->exported)
            addresses = add_namesakes(debugger, symbol, addresses, count);
        free(name);
    }
    expression_free(expression);
    return addresses;
}

uint32_t *read_place(Debugger *debugger, uint32_t module, size_t *count) {
    uint32_t file;
    *count = 0;
    if (!read_file_prefix(debugger, &file)) {
        scan_accept(debugger, "*"); /* gdb's way to say that an address follows */
        return read_address(debugger, module, count);
    }
    if (file == UINT32_MAX)
        return NULL;
    if (isdigit((unsigned char)scan_peek(debugger)))
        return read_line_number(debugger, file, count);
    return read_address(debugger, module_of_file(&debugger->program->table, file), count);
}

bool read_one_place(Debugger *debugger, uint32_t *address) {
    size_t count;
    uint32_t *addresses = read_place(debugger, present_module(debugger), &count);
    if (!addresses)
        return false;
    *address = addresses[0];
    free(addresses);
    return true;
}

static bool find_target(Debugger *debugger, const Expression *expression, Target *target) {
    *target = (Target){0};
    if (expression->kind == NODE_REGISTER) {
        target->register_number = expression->value;
        return (expression->value > 0 && expression->value < REGISTER_PC) ||
               complain_at(debugger, expression->start, "expected R1 to R15, or an address");
    }
    uint32_t word;
    if (!expression_evaluate(debugger,
                             expression->kind == NODE_MEMORY ? expression->operands[0] : expression,
                             &target->address))
        return false;
    target->address &= ~3U;
    return bus_peek(debugger->session->machine, target->address, &word) ||
           complain_at(debugger, expression->start, "there is no memory at #%08X", target->address);
}

bool read_target(Debugger *debugger, uint32_t module, Target *target) {
    Expression *expression = expression_parse(debugger, module);
    bool is_right = expression && find_target(debugger, expression, target);
    expression_free(expression);
    return is_right;
}
