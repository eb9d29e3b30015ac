#include "front/tui/terminal_type.h"

#include "hawk.h"
#include "posix/posix_host.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* Nearly every terminal of today understands all of these. */
static const char *const common_types[] = {"xterm-256color", "xterm", "screen", "vt220", "vt100"};

/* Older versions of ncurses take a name that is not const. */
static bool is_known(const char *type) {
    int error;
    if (setupterm((char *)type, STDOUT_FILENO, &error) != OK)
        return false;

    del_curterm(cur_term);
    return true;
}

static void stand_in(const char *unknown, const char *common) {
    char *message = format_text("this machine does not know the terminal type TERM=%s, so %s is "
                                "used in its place",
                                unknown, common);
    SmalDiagnostic note = {.severity = SMAL_NOTE, .message = message, .place.file = "hawk"};
    print_diagnostic(output_on(stderr), &note);
    fflush(stderr);
    free(message);

    setenv("TERM", common, 1);
}

void settle_terminal_type(void) {
    const char *type = getenv("TERM");
    if (!type || *type == '\0' || strcmp(type, "dumb") == 0 || is_known(type))
        return;

    for (size_t i = 0; i < COUNT_OF(common_types); i++) {
        if (is_known(common_types[i])) {
            stand_in(type, common_types[i]);
            return;
        }
    }
}
