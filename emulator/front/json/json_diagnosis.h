/* The debugger's diagnosis, as members of a JSON object.  docs/crash-reports.md lists them. */
#ifndef FRONT_JSON_JSON_DIAGNOSIS_H
#define FRONT_JSON_JSON_DIAGNOSIS_H

#include "hawk.h"

#include <jansson.h>

/* An object with some text, and the address, file and line that it is about. */
json_t *placed_json(const Lookup *lookup, const char *key, const char *text, uint32_t address);

/* The first finding must have one. */
json_t *finding_trail_json(const Debugger *debugger);

void add_diagnosis_json(json_t *object, const Debugger *debugger);

#endif
