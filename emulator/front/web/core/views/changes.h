/* Which values the views mark as changed.
 *
 *     remember_values(debugger);
 *     ... a job moves the machine ...
 *     if (register_has_changed(debugger, 3)) ... */
#ifndef WEB_CORE_VIEWS_CHANGES_H
#define WEB_CORE_VIEWS_CHANGES_H

#include "hawk.h"

/* Call the first before each job, and the second for a new debugger. */
void remember_values(const Debugger *debugger);
void forget_values(void);

/* What differs from the last time that the machine was at rest.  Nothing does while it moves. */
bool register_has_changed(const Debugger *debugger, RegisterId id);
Fpu fpu_to_compare(const Debugger *debugger); /* the present one, if nothing is to be marked */
bool bytes_have_changed(const Debugger *debugger, uint32_t address, uint32_t size);

#endif
