/* Memory as the rows of a disassembly that can be scrolled either way.
 *
 *     CodeRow row = code_row(debugger, address);
 *     ... the next is at address + row.length, and the one above at code_row_before(...) ...
 *
 * Any address has a row.  What the debug table says is data is shown as halfwords. */
#ifndef REPORT_PANES_CODE_ROWS_H
#define REPORT_PANES_CODE_ROWS_H

#include "report/panes/call_rows.h"

typedef struct {
    uint32_t length; /* 2 or 4 */
    bool is_in_memory;
    uint8_t bytes[4];
    Phrase text;
    const char *label; /* may be null */
    ShownLine line;
} CodeRow;

/* The addresses are even. */
CodeRow code_row(const Debugger *debugger, uint32_t address);
uint32_t code_row_before(const Debugger *debugger, uint32_t address); /* it is above 0 */

#endif
