/* Instructions are of two lengths, so the one before an address is found by reading forwards: from
 * the start of its line, or with no table from far enough back to have fallen into step. */
#include "report/panes/code_rows.h"

#include "base/numbers.h"
#include "report/place_report.h"

enum { RUN_UP = 64 }; /* bytes */

static bool is_instruction_at(const Debugger *debugger, uint32_t address) {
    const SmalSpan *span = lookup_span(debugger->lookup, address);
    if (address >= debugger->session->machine->memory.size)
        return false;
    return !span || span->kind == SMAL_SPAN_CODE || address == session_pc(debugger->session);
}

/* No row reaches into another line, or past the end of memory. */
static uint32_t length_of_row(const Debugger *debugger, uint32_t address) {
    const Machine *machine = debugger->session->machine;
    if (!is_instruction_at(debugger, address) || address + 4 > machine->memory.size)
        return 2;
    if (lookup_span(debugger->lookup, address + 2) != lookup_span(debugger->lookup, address))
        return 2;
    return disassemble_at(debugger->lookup, machine, address).length == 4 ? 4 : 2;
}

CodeRow code_row(const Debugger *debugger, uint32_t address) {
    const Machine *machine = debugger->session->machine;
    if (address >= machine->memory.size)
        return (CodeRow){.length = 2, .text = {"(no memory)"}};

    CodeRow row = {.length = length_of_row(debugger, address),
                   .is_in_memory = true,
                   .label = label_at(debugger->lookup, address),
                   .line = shown_line_at(debugger->lookup, address)};

    uint32_t bits = memory_code_at(&machine->memory, address);
    for (uint32_t i = 0; i < row.length; i++)
        row.bytes[i] = (uint8_t)(bits >> 8 * i);

    if (is_instruction_at(debugger, address))
        row.text = phrase_of("%s", disassemble_at(debugger->lookup, machine, address).text);
    else
        row.text = phrase_of("H       #%04X", bits & 0xFFFF);
    return row;
}

uint32_t code_row_before(const Debugger *debugger, uint32_t address) {
    if (!is_instruction_at(debugger, address - 2))
        return address - 2;

    uint32_t row = address - (uint32_t)lesser(address, RUN_UP);
    const SmalSpan *span = lookup_span(debugger->lookup, address - 2);
    if (span)
        row = span->start.offset & ~1U;

    while (row + length_of_row(debugger, row) < address)
        row += length_of_row(debugger, row);
    return row;
}
