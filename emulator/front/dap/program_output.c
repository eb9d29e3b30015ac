/* What the program itself shows: the stream device's output, and the display.
 *
 * A plain client has only a log.  Most programs use the display like a teletype, so if the text
 * that was last sent is still there, perhaps scrolled up, only what follows it is sent.  Any other
 * change sends the whole display, and so is put off until the program has finished drawing. */
#include "front/dap/parts.h"

#include "posix/clock.h"

#include <string.h>

enum {
    DISPLAY_EVENT_MS = 34,
    PLAIN_REDRAW_MS = 5000,
    QUIET_POLLS_OF_WAITING = 2 /* with no change to the display between them */
};

/* ---- The stream device ---- */

static bool take_byte(void *context, StreamChannel channel, uint64_t position, uint8_t byte) {
    (void)position;
    Capture *written = &((Adapter *)context)->output.streams[channel];
    if (!written->stream)
        capture_start(written);

    /* A client ends a line at a newline alone, and a zero would end the text. */
    if (byte != '\r')
        fputc(byte == '\0' ? '?' : byte, written->stream);
    return true;
}

ByteSink program_output_sink(Adapter *adapter) {
    return (ByteSink){take_byte, adapter};
}

/* Where a last character of several bytes starts, if some of them have yet to come. */
static size_t start_of_unfinished_character(const char *text) {
    size_t size = strlen(text);
    for (size_t back = 1; back <= lesser(size, 3); back++) {
        const char *start = text + size - back;
        if ((unsigned char)*start >= 0xC0)
            return utf8_length(start, back) == 0 ? size - back : size;
    }
    return size;
}

static void send_stream(Adapter *adapter, StreamChannel channel) {
    Capture *written = &adapter->output.streams[channel];
    if (!written->stream)
        return;

    char *text = capture_finish(written);
    *written = (Capture){0};
    size_t size = start_of_unfinished_character(text);
    if (text[size] != '\0' && !session_has_ended(adapter->debugger->session)) {
        fputs(text + size, capture_start(written));
        text[size] = '\0';
    }

    send_output(adapter, channel == STREAM_OUTPUT ? "stdout" : "stderr", text);
    free(text);
}

/* ---- The display, for a client that shows it ---- */

static void send_display_event(Adapter *adapter, const MachineConfig *config, const char *text) {
    json_t *lines = json_array();
    for (uint32_t row = 0; row < config->rows; row++) {
        size_t length = strcspn(text, "\n");
        append_json(lines, json_exact_text(text, length));
        text += length + (text[length] == '\n');
    }

    send_event(adapter, "hawk/display",
               json_pack("{sI sI so}", "rows", (json_int_t)config->rows, "columns",
                         (json_int_t)config->columns, "lines", lines));
}

/* ---- The display, for a plain client.  Its texts have no last newline. ---- */

static void send_display_text(Adapter *adapter, const char *text) {
    send_event(adapter, "output",
               json_pack("{ss so}", "category", "stdout", "output", json_text(text)));
}

void end_display_line(Adapter *adapter) {
    if (!adapter->output.is_in_line)
        return;

    adapter->output.is_in_line = false;
    send_display_text(adapter, "\n");
}

/* What the new text adds to the old, or NULL if it has changed in some other way. */
static const char *addition_to(const char *old, const char *text, bool may_have_scrolled) {
    for (;;) {
        if (strncmp(old, text, strlen(old)) == 0)
            return text + strlen(old);
        if (!may_have_scrolled || !strchr(old, '\n'))
            return NULL;
        old = strchr(old, '\n') + 1;
    }
}

static size_t count_lines(const char *text) {
    size_t count = 1;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

/* Returns false if it is put off. */
static bool send_plain_display(Adapter *adapter, const char *text, bool may_redraw) {
    ProgramOutput *output = &adapter->output;
    bool is_full = count_lines(text) + 1 >= adapter->debugger->session->machine->config.rows;
    const char *addition = addition_to(output->text ? output->text : "", text, is_full);
    if (!addition && !may_redraw)
        return false;

    if (!addition || addition[0] == '\0') {
        end_display_line(adapter);
        addition = text;
    } else if (addition != text && addition[0] == '\n' && !output->is_in_line) {
        addition++;
    }

    if (addition[0] != '\0') {
        send_display_text(adapter, addition);
        output->is_in_line = true;
    }
    return true;
}

/* ---- When ---- */

/* A program that counts while it polls is never idle, but is waiting all the same. */
static bool is_waiting_for_key(Adapter *adapter, Activity activity) {
    ProgramOutput *output = &adapter->output;
    uint64_t changes = adapter->debugger->session->machine->state.display_changes;
    if (activity != ACTIVITY_POLLING)
        return activity == ACTIVITY_IDLE;

    if (changes != output->changes_at_poll)
        output->quiet_polls = 0;
    else if (output->quiet_polls < QUIET_POLLS_OF_WAITING)
        output->quiet_polls++;
    output->changes_at_poll = changes;
    return output->quiet_polls == QUIET_POLLS_OF_WAITING;
}

static void send_display(Adapter *adapter, bool may_redraw) {
    ProgramOutput *output = &adapter->output;
    const Machine *machine = adapter->debugger->session->machine;
    const MachineConfig *config = &machine->config;
    char *text = screen_text(machine);
    if (text[0] != '\0')
        text[strlen(text) - 1] = '\0';

    bool is_new = !output->text || strcmp(text, output->text) != 0;
    if (adapter->launch.has_display_events) {
        is_new = is_new || config->rows != output->rows || config->columns != output->columns;
        if (is_new)
            send_display_event(adapter, config, text);
    } else if (is_new) {
        is_new = send_plain_display(adapter, text, may_redraw);
    }

    if (!is_new) {
        free(text);
        return;
    }

    free(output->text);
    output->text = text;
    output->rows = config->rows;
    output->columns = config->columns;
    output->sent_time = clock_ns();
}

void send_program_output(Adapter *adapter, Activity activity) {
    ProgramOutput *output = &adapter->output;
    send_stream(adapter, STREAM_OUTPUT);
    send_stream(adapter, STREAM_ERRORS);

    uint64_t quiet_ms = (clock_ns() - output->sent_time) / NS_PER_MS;
    if (activity == ACTIVITY_RUNNING && quiet_ms < DISPLAY_EVENT_MS)
        return;

    bool is_waiting = is_waiting_for_key(adapter, activity);
    send_display(adapter, activity == ACTIVITY_DONE || is_waiting || quiet_ms >= PLAIN_REDRAW_MS);

    if (is_waiting && !adapter->launch.has_display_events && !output->has_told_of_keys) {
        output->has_told_of_keys = true;
        send_output(adapter, "console",
                    "The program is waiting for a key.  To give it some, enter: type \"TEXT\"\n");
    }
}

void forget_program_output(Adapter *adapter) {
    ProgramOutput *output = &adapter->output;
    for (size_t i = 0; i < COUNT_OF(output->streams); i++) {
        if (output->streams[i].stream)
            free(capture_finish(&output->streams[i]));
    }

    free(output->text);
    *output = (ProgramOutput){0};
}
