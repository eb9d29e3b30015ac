/* The call stack.  Above its real frames there may be one for the line that the stop points at. */
#include "front/dap/parts.h"

#include <string.h>

enum { NOTICE_FRAME_ID = 1, FIRST_FRAME_ID = 2 };

bool handle_threads(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)adapter;
    (void)arguments;
    set_json_member(body, "threads", json_pack("[{si ss}]", "id", THREAD_ID, "name", "Hawk"));
    return true;
}

bool read_level(Adapter *adapter, const json_t *arguments, size_t *level) {
    json_int_t id = json_integer_member(arguments, "frameId", FIRST_FRAME_ID);
    if (id == NOTICE_FRAME_ID) {
        *level = innermost_user_level(adapter->debugger);
        return true;
    }
    if (id < FIRST_FRAME_ID || (uint64_t)id - FIRST_FRAME_ID >= frame_count(adapter->debugger))
        return refuse(adapter, "there is no such frame");

    *level = (size_t)(id - FIRST_FRAME_ID);
    return true;
}

static json_t *json_frame(Adapter *adapter, json_int_t id, const CallRow *row) {
    json_t *frame =
        must_have(json_pack("{sI so si sI so}", "id", id, "name", json_text(row->name.text), "line",
                            0, "column", row->line.path ? adapter->first_column : 0,
                            "instructionPointerReference", json_address(row->address)));
    set_source_and_line(adapter, frame, "source", row->line);

    /* The client then shows the user's own line first. */
    if (row->is_system && !adapter->shows_monitor) {
        set_json_member(frame, "presentationHint", json_text("subtle"));
        if (row->line.path)
            set_json_member(json_object_get(frame, "source"), "presentationHint",
                            json_text("deemphasize"));
    }
    return frame;
}

static bool has_notice_frame(const Adapter *adapter) {
    const StopNotice *notice = &adapter->notice;
    if (adapter->phase != PHASE_STOPPED || !notice->path)
        return false;

    ShownLine top = call_row(adapter->debugger, 0).line;
    return !top.path || top.number != notice->line || strcmp(top.path, notice->path) != 0;
}

static json_t *notice_frame(Adapter *adapter) {
    const StopNotice *notice = &adapter->notice;
    CallRow row = {notice->heading, session_pc(adapter->debugger->session),
                   .line = {notice->path, notice->line}};
    return json_frame(adapter, NOTICE_FRAME_ID, &row);
}

bool handle_stack_trace(Adapter *adapter, const json_t *arguments, json_t *body) {
    size_t extra = has_notice_frame(adapter);
    size_t total = frame_count(adapter->debugger) + extra;
    size_t first = count_member(arguments, "startFrame", 0);
    size_t most = count_member(arguments, "levels", total);

    json_t *frames = json_array();
    for (size_t i = first; i < total && i - first < most; i++) {
        if (i < extra) {
            append_json(frames, notice_frame(adapter));
            continue;
        }

        CallRow row = call_row(adapter->debugger, i - extra);
        append_json(frames, json_frame(adapter, (json_int_t)(i - extra) + FIRST_FRAME_ID, &row));
    }

    set_json_member(body, "stackFrames", frames);
    set_json_member(body, "totalFrames", json_integer((json_int_t)total));
    return true;
}
