/* Where the steps of a profiled run went. */
#include "front/web/core/machine.h"

#include <stdlib.h>

static void answer_place(const Lookup *lookup, uint32_t address) {
    ShownLine line = shown_line_at(lookup, address);
    answer_text("path", line.path);
    answer_number("line", line.number);
    answer_bool("isSystem", is_system_address(lookup, address));
}

static void answer_routines(const Lookup *lookup, const Profile *profile) {
    answer_open_list("routines");
    for (size_t i = 0; i < profile->routine_count; i++) {
        const ProfiledRoutine *routine = &profile->routines[i];
        answer_open_object(NULL);
        answer_text("name", name_profiled(lookup, routine).text);
        answer_place(lookup, routine->entry);
        answer_number("calls", (double)routine->calls);
        answer_number("ownSteps", (double)routine->own.steps);
        answer_number("allSteps", (double)routine->inclusive.steps);
        answer_close();
    }
    answer_close();
}

static void answer_lines(const Lookup *lookup, const Profile *profile) {
    size_t count;
    ProfileRow *rows = profile_rows_of_lines(lookup, profile, &count);
    answer_open_list("lines");
    for (size_t i = 0; i < count; i++) {
        answer_open_object(NULL);
        answer_place(lookup, rows[i].address);
        answer_number("steps", (double)rows[i].cost.steps);
        answer_close();
    }
    answer_close();
    free(rows);
}

/* The program must have been built with `settings.isProfiled`. */
REQUEST(profile) {
    const Debugger *debugger = shown_debugger();
    if (!debugger || !debugger->profile)
        return;

    profile_settle(debugger->profile);
    answer_number("steps", (double)debugger->profile->total.steps);
    answer_routines(debugger->lookup, debugger->profile);
    answer_lines(debugger->lookup, debugger->profile);
}
