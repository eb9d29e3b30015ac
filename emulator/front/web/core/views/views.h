/* What the requests that look at the machine share.  page/debug/answers.ts has the shapes of their
 * answers.  Each answers nothing if shown_debugger has no machine for it to look at. */
#ifndef WEB_CORE_VIEWS_VIEWS_H
#define WEB_CORE_VIEWS_VIEWS_H

#include "front/web/core/machine/parts.h"
#include "front/web/core/views/changes.h"

/* The "level" of the frame that the user has chosen, or 0 if there is no such frame now. */
size_t chosen_level(const Debugger *debugger);

/* These answer nothing if there is no such line, or the value points to nothing. */
void answer_line_at(const char *key, const Debugger *debugger, uint32_t address);
void answer_pointee(Debugger *debugger, const Pointee *pointee);

/* Searches the past for a moment, to learn what has been written.  The search is shared by all the
 * records of one request, and ends at the deadline.  Returns whether the record is settled. */
double search_deadline(void);
bool settle_record(Debugger *debugger, const Record *record, double deadline);

/* As the list "rows", which has only the first words of a long array. */
void answer_fields(Debugger *debugger, const Record *record);

#endif
