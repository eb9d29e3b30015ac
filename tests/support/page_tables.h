/* Reads the tables of a page of the manual, so that a test can try what they say.  The texts last
 * until the end of the scratch test. */
#ifndef SUPPORT_PAGE_TABLES_H
#define SUPPORT_PAGE_TABLES_H

/* All of the text, if `end` is not in it. */
const char *text_before(const char *text, const char *end);

/* Returns NULL if the table has no such column. */
const char *table_cell(const char *heading, const char *row, const char *column);

/* A line for each piece of code between backquotes. */
const char *code_in(const char *text);

#endif
