/* Reads the words of one line, such as an expression or a command, and keeps the first mistake.
 *
 *     Scanner scanner = scanner_on("if R3 == 1");
 *     if (!scan_accept_word(&scanner, "if"))
 *         scan_fail(&scanner, "expected if");
 *     ...
 *     if (scanner.mistake) ... show it, with a mark at scanner.mistake_at ...
 *     scanner_forget_mistake(&scanner);
 *
 * Every function first passes over blanks.  `;` starts a comment. */
#ifndef DEBUGGER_SCANNER_H
#define DEBUGGER_SCANNER_H

#include "base/allocation.h"

typedef struct {
    const char *line, *at;  /* the line, which must outlive it, and how far that has been read */
    char *mistake;          /* a phrase; null if there has been none */
    const char *mistake_at; /* in the line */
    size_t lacked_length;   /* if the mistake is that nothing has the name there, its length */
} Scanner;

Scanner scanner_on(const char *line);
void scanner_forget_mistake(Scanner *scanner);

/* Notes a mistake at the place reached, or at an earlier one.  They return false. */
bool scan_fail(Scanner *scanner, const char *format, ...) PRINTF_LIKE(2);
bool scan_fail_at(Scanner *scanner, const char *place, const char *format, ...) PRINTF_LIKE(3);

/* Says that the mistake, if it is at that place, is a name that nothing has. */
void scanner_note_lack(Scanner *scanner, const char *place, size_t length);

/* These take nothing. */
const char *scan_next(Scanner *scanner);   /* where the next word starts */
char scan_peek(Scanner *scanner);          /* its first character; 0 at the end */
size_t scan_name_length(Scanner *scanner); /* of the name that comes next, or 0 */

/* These take what they are given if it comes next, and say whether it did. */
bool scan_accept(Scanner *scanner, const char *symbols);
bool scan_accept_word(Scanner *scanner, const char *word);

/* The rest note a mistake if they do not find what they want. */
bool scan_expect(Scanner *scanner, const char *symbols);
bool scan_end(Scanner *scanner);

/* The caller frees these results, which are NULL after a mistake.  `what` is for the message. */
char *scan_string(Scanner *scanner, const char *what, size_t *size); /* with C's escapes */
char *scan_word(Scanner *scanner, const char *what);                 /* quoted or not */

/* What has been read since `start`, without blanks at its end. */
size_t scan_length_since(const Scanner *scanner, const char *start);

#endif
