/* What the page is told of the machine after each advance; page/run/status.ts has its shape. */
#include "front/web/core/machine/parts.h"

#include <stdlib.h>
#include <string.h>

static struct {
    uint64_t builds, power_ons, moves;
    bool shows_monitor;
} told;

bool monitor_is_shown(void) {
    return told.shows_monitor;
}

void show_monitor(bool is_shown) {
    told.shows_monitor = is_shown;
}

void forget_what_was_told(void) {
    memset(&told, 0, sizeof told);
}

void answer_line(const char *key, ShownLine line) {
    if (!line.path)
        return;

    answer_open_object(key);
    answer_text("path", line.path);
    answer_number("line", line.number);
    answer_close();
}

static size_t level_to_show(const Debugger *debugger) {
    return told.shows_monitor ? 0 : innermost_user_level(debugger);
}

/* Before MAIN and after it, no line of the user's stands for where the machine is. */
static bool is_out_of_sight(const Debugger *debugger) {
    if (told.shows_monitor || innermost_user_level(debugger) > 0)
        return false;
    return is_system_address(debugger->lookup, session_pc(debugger->session));
}

/* ---- The machine ---- */

static void answer_display(const Machine *machine) {
    const MachineConfig *config = &machine->config;
    uint32_t rows = (uint32_t)lesser(config->rows, MAX_SHOWN_ROWS);
    uint32_t columns = (uint32_t)lesser(config->columns, MAX_SHOWN_COLUMNS);
    char *cells = allocate(rows, columns);
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column++)
            cells[row * columns + column] = display_glyph(machine, row, column);
    }

    answer_open_object("display");
    answer_number("rows", rows);
    answer_number("columns", columns);
    answer_bool("isCut", rows < config->rows || columns < config->columns);
    answer_prefix("cells", cells, (size_t)rows * columns);
    answer_close();
    free(cells);
}

static void answer_sources(const Program *program) {
    answer_open_list("sources");
    for (size_t i = 0; i < program->sources.count; i++)
        answer_text(NULL, program->sources.files[i].path);
    answer_close();
}

void answer_machine(const Debugger *debugger) {
    const Session *session = debugger->session;
    const MachineState *state = &session->machine->state;
    answer_open_object("machine");
    answer_number("step", (double)session_time(session));
    answer_number("latestStep", (double)session->frontier);
    answer_number("futures", (double)session->futures);
    answer_number("level", (double)level_to_show(debugger));
    answer_number("selectedLevel", (double)selected_frame(debugger));
    answer_bool("isOutOfSight", is_out_of_sight(debugger));
    answer_bool("hasEnded", session_has_ended(session));
    answer_bool("hasFailed", session_has_failed(session));
    answer_number("result", (int32_t)state->stream_result);
    answer_number("outputSize", (double)state->stream_written[STREAM_OUTPUT]);
    answer_number("errorsSize", (double)state->stream_written[STREAM_ERRORS]);
    answer_display(session->machine);

    answer_bool("isAsRequested", machine_is_as_requested());
    answer_bool("isNew", told.power_ons != debugger->power_ons);
    if (told.builds != debugger->builds)
        answer_sources(debugger->program);
    told.power_ons = debugger->power_ons;
    told.builds = debugger->builds;
    answer_close();
}

REQUEST(lineOfFrame) {
    const Debugger *debugger = shown_debugger();
    size_t level = (size_t)argument_number("level");
    if (debugger && level < frame_count(debugger))
        answer_line("place", call_row(debugger, level).line);
}

/* ---- A stop ---- */

static const char *name_of_reason(StopReason reason) {
    switch (reason) {
    case STOP_NONE:
    case STOP_GOAL:
    case STOP_IDLE:
    case STOP_CANCELLED:
        return "plain";
    case STOP_BREAKPOINT:
        return "breakpoint";
    case STOP_BEGINNING:
        return "beginning";
    case STOP_ENDED:
        return "end";
    default:
        return "other";
    }
}

/* The checks may have more to say than the stop does: that they have stopped looking, for one. */
static void answer_news_of_checks(Debugger *debugger) {
    char *news = take_news_of_checks(debugger);
    if (news)
        answer_text("checksNews", news);
    free(news);
}

static void answer_fault(const Debugger *debugger, const StopNotice *notice) {
    ShownLine line = {notice->path, notice->line};
    if (!line.path)
        line = call_row(debugger, innermost_user_level(debugger)).line;

    answer_open_object("fault");
    answer_bool("isCrash", notice->fault == FAULT_CRASH);
    answer_text("report", notice->report);
    answer_number("step", (double)notice->time);
    answer_line("place", line);
    answer_close();
}

static void answer_notice(Debugger *debugger) {
    StopReason reason = debugger->stop.reason;
    Findings before = debugger->findings;
    StopNotice notice = notice_of_stop(debugger);
    answer_text("reason", error_of_stop(&debugger->stop) ? "other" : name_of_reason(reason));
    answer_text("summary", notice.summary);

    if (notice.fault != FAULT_NONE) {
        answer_fault(debugger, &notice);
    } else {
        debugger->findings = before; /* the report that showed them is not used */
        answer_news_of_checks(debugger);
    }

    if (reason == STOP_BREAKPOINT)
        told.shows_monitor = true;
    else if (notice.fault != FAULT_NONE || reason == STOP_ENDED)
        told.shows_monitor = false;
    stop_notice_free(&notice);
}

/* A motion that is refused moves nothing. */
void expect_stop(void) {
    told.moves = 0;
}

void answer_stop(Debugger *debugger, bool was_sought) {
    if (told.moves == debugger->moves)
        return;

    told.moves = debugger->moves;
    answer_open_object("stop");
    if (was_sought) {
        answer_text("reason", "sought");
        answer_text("summary", "");
    } else {
        answer_notice(debugger);
    }
    answer_close();
}
