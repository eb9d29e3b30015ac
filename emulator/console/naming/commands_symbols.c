/* The commands that show the program's symbols. */
#include "console/operands.h"

#include "base/numbers.h"
#include "debugger/records/records.h"
#include "program/constants.h"

#include <string.h>
#include <strings.h>

void note_doubtful_constants(const Console *console, const char *expression) {
    const Lookup *lookup = console->debugger->lookup;
    uint32_t place = selected_user_place(console->debugger);
    Scanner scanner = scanner_on(expression);

    while (scan_peek(&scanner)) {
        size_t length = scan_name_length(&scanner);
        Phrase name = phrase_of("%.*s", (int)length, scanner.at);
        const SmalSymbol *symbol = lookup_symbol(lookup, name.text, lookup_module(lookup, place));
        if (symbol && constant_is_doubtful(lookup, symbol, place))
            console_print_note(console,
                               phrase_of("this debug table has only the last value of %s, from "
                                         "line %u; assemble and link again for its value here",
                                         symbol->name, symbol->line));
        scanner.at += greater(length, 1);
    }
}

static bool contains_in_any_case(const char *name, const char *part, size_t length) {
    for (; strlen(name) >= length; name++) {
        if (strncasecmp(name, part, length) == 0)
            return true;
    }
    return false;
}

static void print_symbol(FILE *stream, const Debugger *debugger, const SmalSymbol *symbol) {
    const SmalDebugTable *table = lookup_table(debugger->lookup);
    uint32_t value = symbol_value_at(debugger->lookup, symbol, selected_user_place(debugger));
    print_safely(stream, "%s = %s, ", symbol->name, name_value(value).text);

    if (symbol->kind == SMAL_SYMBOL_COMMON)
        fprintf(stream, "a common block of %u bytes", symbol->size);
    else
        fputs(symbol->kind == SMAL_SYMBOL_LABEL ? "a label" : "a constant", stream);

    if (symbol->kind == SMAL_SYMBOL_CONSTANT || symbol->line == 0)
        print_safely(stream, " of %s", table->modules[symbol->module].name);
    else
        print_safely(stream, " at %s:%u", table->files[symbol->file], symbol->line);

    if (constant_varies(debugger->lookup, symbol))
        fputs(" that has other values at other lines", stream);
    fputs(symbol->exported ? ", exported\n" : "\n", stream);
}

/* info symbols = [ part of a name ].  The monitor's are shown only if they are asked for. */
bool info_symbols(Console *console, Scanner *line) {
    const Debugger *debugger = console->debugger;
    size_t length = scan_name_length(line);
    const char *part = line->at;
    line->at += length;
    if (!scan_end(line))
        return false;

    size_t count, shown = 0;
    const SmalSymbol *const *symbols = lookup_all_symbols(debugger->lookup, &count);
    for (size_t i = 0; i < count; i++) {
        bool is_hidden = is_system_symbol(debugger->lookup, symbols[i]) &&
                         (length == 0 || !symbols[i]->exported);
        if (!is_hidden && contains_in_any_case(symbols[i]->name, part, length)) {
            print_symbol(console->settings.out.stream, debugger, symbols[i]);
            shown++;
        }
    }

    if (count == 0)
        fputs("This program has no debug table, so its symbols are not known.\n",
              console->settings.out.stream);
    else if (shown == 0)
        fputs("There are no such symbols.\n", console->settings.out.stream);
    return true;
}

/* info symbol = expression */
bool info_symbol(Console *console, Scanner *line) {
    if (!scan_peek(line))
        return info_symbols(console, line);

    const Lookup *lookup = console->debugger->lookup;
    uint32_t address;
    if (!read_last_value(console->debugger, line, &address))
        return false;

    if (lookup_label(lookup, address))
        print_safely(console->settings.out.stream, "%s\n", name_variable(lookup, address).text);
    else
        fprintf(console->settings.out.stream, "No symbol is at or just before #%06X.\n", address);
    return true;
}
