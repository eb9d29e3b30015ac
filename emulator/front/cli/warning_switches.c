#include "front/cli/warning_switches.h"

#include "front/cli/errors.h"

#include <string.h>

static bool is_standard_warning(const char *name) {
    HelpTopic topic;
    for (size_t at = 0; help_find(name, &at, &topic);) {
        if (topic.kind == HELP_WARNING && strcmp(topic.name, name) == 0)
            return true;
    }
    return false;
}

const char *take_warning_switch(WarningSwitches *switches, const char *command, const char *text) {
    if (strcmp(text, "error") == 0) {
        switches->are_errors = true;
        return NULL;
    }
    if (strcmp(text, "no-error") == 0) {
        switches->are_errors = false;
        return NULL;
    }
    if (strcmp(text, "overlap") == 0) {
        switches->wants_overlap = true;
        return NULL;
    }
    if (strcmp(text, "no-overlap") == 0) {
        switches->wants_overlap = false;
        return NULL;
    }
    if (strncmp(text, "no-", 3) != 0 || text[3] == '\0')
        return WARNING_SWITCH_HINT;

    const char *name = text + 3;
    APPEND(switches->disabled, switches->disabled_count, name);
    if (!is_standard_warning(name))
        print_note_in(command, "-W%s: no standard warning has that name", text);
    return NULL;
}
