/* Trails as tables, with a row for each of the user's lines:
 *
 *     main.a:12  MOVE R3,R8      copies it from R8
 *     main.a:9   LOAD R8,MSG     loads #6C6C6548 (the text `Hell`) from MSG */
#ifndef REPORT_DIAGNOSIS_TRAIL_REPORT_H
#define REPORT_DIAGNOSIS_TRAIL_REPORT_H

#include "base/terminal_text.h"
#include "debugger/debugger.h"

/* The statement at an address, without its label, comment or padding; or else its instruction. */
Phrase say_statement(const Debugger *debugger, uint32_t address);

/* The rows, and what came before the last.  The middle of a long trail is left out. */
void print_trail_lines(FILE *stream, const Debugger *debugger, const Trail *trail,
                       const char *indent);

/* It is empty if the trail has no such test. */
Phrase describe_limit_test(const Debugger *debugger, const Trail *trail);

/* For a jump that has no trail, as its target is fixed.  It is empty if there was none. */
Phrase describe_stray_jump(const Debugger *debugger);

bool have_same_lines(const Trail *one, const Trail *other);
bool ends_with_trail(const Trail *whole, const Trail *part); /* with the very same steps */

/* With the sentence that opens it, and any test or slip. */
void print_trail(Output output, const Debugger *debugger, const Trail *trail);

#endif
