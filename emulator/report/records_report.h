/* Records as text: a frame's fields, a common block's, and the heap.
 *
 *     Record record = record_of_frame(debugger, 0);
 *     print_fields(stdout, debugger, &record, "");        N = 3 (#00000003)
 *
 * These show only what the search has found so far; see debugger/records/records.h. */
#ifndef REPORT_RECORDS_REPORT_H
#define REPORT_RECORDS_REPORT_H

#include "debugger/records/records.h"

#include <stdio.h>

/* These two are the user's text, so print them safely. */

/* "COUNT", or for a field with no name "(return address)", "(saved R8)" or "(offset 12)". */
Phrase name_of_field(const Record *record, const Field *field);

/* "main.a:12 (MAIN+8)", "PROMPT \"Name? \"" or "BUF in #1 MAIN".  Empty for POINTEE_NONE. */
Phrase describe_pointee(Debugger *debugger, const Pointee *pointee);

/* What follows "NAME = ", with no newline. */
void print_field_value(FILE *stream, Debugger *debugger, const Record *record, const Field *field);

/* The same for one word of an array, or for a register. */
void print_word_value(FILE *stream, Debugger *debugger, const FieldWord *word);

/* A line for each field. */
void print_fields(FILE *stream, Debugger *debugger, const Record *record, const char *indent);

/* Where a frame's record is, and then a line for each word, with what wrote it. */
void print_frame_in_full(FILE *stream, Debugger *debugger, const Record *record);

/* "8 bytes, allocated at main.a:12", with no newline. */
void print_heap_block_summary(FILE *stream, Debugger *debugger, const Record *record);

/* A common block or a block of the heap: a heading, and then its fields. */
void print_block(FILE *stream, Debugger *debugger, const Record *record);

/* A sentence that says why fields have no names; NULL for NAMES_KNOWN. */
const char *why_names_are_missing(RecordNames names);

#endif
