/* Reading the words of the present command, and saying what is wrong with them. */
#ifndef CONSOLE_SCANNER_H
#define CONSOLE_SCANNER_H

#include "debugger/debugger.h"

/* Prints an error at the place reached, and returns false. */
bool complain(Debugger *debugger, const char *format, ...) PRINTF_LIKE(2);
bool complain_at(Debugger *debugger, const char *place, const char *format, ...) PRINTF_LIKE(3);

/* All of these first pass over blanks.  `;` starts a comment. */
char scan_peek(Debugger *debugger); /* 0 at the end */
bool scan_accept(Debugger *debugger, const char *symbols);
bool scan_accept_word(Debugger *debugger, const char *word);
size_t scan_name_length(Debugger *debugger); /* of the name that comes next, or 0 */

/* These complain if they do not find what they want. */
bool scan_expect(Debugger *debugger, const char *symbols);
bool scan_end(Debugger *debugger);
bool scan_count(Debugger *debugger, uint64_t *count); /* the last operand; left alone if absent */

/* The caller frees these results, which are NULL after an error.  `what` is for the message. */
char *scan_string(Debugger *debugger, const char *what, size_t *size); /* with C's escapes */
char *scan_word(Debugger *debugger, const char *what);                 /* quoted or not */
char *scan_path(Debugger *debugger); /* a relative one starts from the script's folder */

Named *find_named(Named *items, size_t count, const char *name, size_t length);

#endif
