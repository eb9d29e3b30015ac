#include "front/tui/replay_progress.h"

#include "front/tui/paint.h"

#include <inttypes.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { ECHO_COLUMNS = 2 }; /* for the ^C that the terminal may add */

Phrase describe_replay_progress(const Debugger *debugger) {
    /* The search for records replays on a machine of its own. */
    uint64_t time = debugger->record_search_time;
    if (time == 0)
        time = session_time(debugger->session);
    return phrase_of("step %" PRIu64 " of %" PRIu64, time, debugger->session->frontier);
}

ProgressLine progress_line_start(FILE *stream) {
    ProgressLine line = {.next_update = clock_ns() + LONG_REPLAY_NS};
    if (isatty(fileno(stream)))
        line.terminal = stream;
    return line;
}

/* A line that wrapped could not be written over. */
static size_t length_that_fits(FILE *terminal, const char *text) {
    struct winsize size;
    if (ioctl(fileno(terminal), TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
        return strlen(text);
    return (size_t)lesser(strlen(text), room_after(size.ws_col, ECHO_COLUMNS + 1));
}

void progress_line_update(ProgressLine *line, const Debugger *debugger, Activity activity) {
    if (!line->terminal)
        return;

    if (activity != ACTIVITY_SEARCHING && activity != ACTIVITY_CHECKING) {
        progress_line_erase(line);
        fflush(line->terminal);
        return;
    }
    if (clock_ns() < line->next_update)
        return;

    const char *what = activity == ACTIVITY_SEARCHING ? "Searching backwards" : "Checking the run";
    Phrase text =
        phrase_of("%s: %s. Control-C stops it.", what, describe_replay_progress(debugger).text);

    progress_line_erase(line);
    line->length = length_that_fits(line->terminal, text.text);
    line->next_update = clock_ns() + LONG_REPLAY_NS;
    fprintf(line->terminal, "%.*s", (int)line->length, text.text);
    fflush(line->terminal);
}

void progress_line_erase(ProgressLine *line) {
    if (line->length == 0)
        return;

    fprintf(line->terminal, "\r%*s\r", (int)line->length + ECHO_COLUMNS, "");
    line->length = 0;
}
