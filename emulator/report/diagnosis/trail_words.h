/* A sentence for each part of a trail, and for a call of the monitor.  The sentences hold the
 * user's text, so print them safely.  trail_report.h lays them out. */
#ifndef REPORT_DIAGNOSIS_TRAIL_WORDS_H
#define REPORT_DIAGNOSIS_TRAIL_WORDS_H

#include "debugger/debugger.h"

/* "PUTAT was given column = 3 and row = 99".  There must be a routine under way. */
Phrase describe_monitor_call(const Debugger *debugger);

/* Which value a trail is of, and what that looks like. */
Phrase describe_trail(const Debugger *debugger, const Trail *trail);

/* "loads 5 from COUNT". */
Phrase describe_trail_line(const Debugger *debugger, const Trail *trail, const TrailLine *line);

/* As say_number, but always in decimal if the trail is of a counter. */
Phrase say_trail_number(const Debugger *debugger, const Trail *trail, uint32_t value);

/* What came before the last line; empty if that line says it all. */
Phrase describe_trail_source(const Debugger *debugger, const Trail *trail);

/* The mistake at the trail's origin, and its mend; empty if none is known. */
Phrase describe_slip(const Debugger *debugger, const Trail *trail);

#endif
