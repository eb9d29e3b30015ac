/* The registers, and the activation records of the calls that are under way.
 *
 * A recursion may be thousands deep.  So the answer has only the innermost level, the outermost
 * few, and a run of levels from the one that the page asks for. */
#include "front/web/core/views/views.h"

enum { LEVELS_IN_RUN = 12, OUTERMOST_LEVELS = 3 };

/* ---- Registers ---- */

static void answer_register(Debugger *debugger, RegisterId id) {
    uint32_t value = register_value(&debugger->session->machine->state, id);
    Pointee pointee = {.kind = POINTEE_CODE, .base = value};

    answer_open_object(NULL);
    if (id == REGISTER_PC) {
        answer_text("name", "PC");
    } else {
        answer_text("name", phrase_of("R%u", (unsigned)id).text);
        answer_number("number", id);
        answer_bool("isChanged", register_has_changed(debugger, id));
        pointee = pointee_of(debugger, value);
    }

    answer_number("value", value);
    answer_pointee(debugger, &pointee);
    answer_close();
}

static void answer_flag(const Debugger *debugger, const char *name, RegisterId id) {
    answer_open_object(NULL);
    answer_text("name", name);
    answer_number("value", register_value(&debugger->session->machine->state, id));
    answer_bool("isChanged", register_has_changed(debugger, id));
    answer_close();
}

static void answer_registers(Debugger *debugger) {
    answer_open_list("registers");
    answer_register(debugger, REGISTER_PC);
    for (RegisterId id = 1; id < REGISTER_PC; id++)
        answer_register(debugger, id);
    answer_close();

    answer_open_list("flags");
    answer_flag(debugger, "N", REGISTER_N);
    answer_flag(debugger, "Z", REGISTER_Z);
    answer_flag(debugger, "V", REGISTER_V);
    answer_flag(debugger, "C", REGISTER_C);
    answer_close();
}

/* ---- The floating-point unit ---- */

static void answer_fpu_register(const char *name, Phrase brief, Phrase exact, bool is_changed) {
    answer_open_object(NULL);
    answer_text("name", name);
    answer_text("text", brief.text);
    answer_text("exactText", exact.text);
    answer_bool("isChanged", is_changed);
    answer_close();
}

/* Seven digits are all that a short number is good for. */
static void answer_accumulator(const char *name, unsigned index, const Fpu *fpu, const Fpu *old) {
    double number = fpu_accumulator(fpu, index);
    answer_fpu_register(name, phrase_of("%.7g", number), phrase_of("%.17g", number),
                        fpu->accumulators[index] != old->accumulators[index]);
}

static void answer_fpu_word(const char *name, int digits, uint32_t value, uint32_t old_value) {
    answer_fpu_register(name, phrase_of("%0*X", digits, value), phrase_of("#%0*X", digits, value),
                        value != old_value);
}

/* The list is empty while the unit is as it was at power-on. */
static void answer_fpu(const Debugger *debugger) {
    const Fpu *fpu = &debugger->session->machine->state.fpu;
    Fpu old = fpu_to_compare(debugger);
    bool is_used = fpu->costat || fpu->low || fpu->accumulators[0] || fpu->accumulators[1];

    answer_open_list("fpu");
    if (is_used) {
        answer_accumulator("FPA0", 0, fpu, &old);
        answer_accumulator("FPA1", 1, fpu, &old);
        answer_fpu_word("FPLOW", 8, fpu->low, old.low);
        answer_fpu_word("COSTAT", 4, fpu->costat, old.costat);
    }
    answer_close();
}

/* ---- Records ---- */

/* The monitor's fields are shown only on request.  Returns whether the record is settled. */
static bool answer_call(Debugger *debugger, size_t level, double deadline) {
    CallRow row = call_row(debugger, level);
    Record record = record_of_frame(debugger, level);
    if (record.has_jumped)
        row.name = record.name;
    if (row.is_system && level != chosen_level(debugger))
        record.field_count = 0;
    bool is_settled = settle_record(debugger, &record, deadline);

    answer_open_object(NULL);
    answer_number("level", (double)level);
    answer_text("name", row.name.text);
    answer_bool("isSystem", row.is_system);
    answer_line_at("line", debugger, row.address);
    answer_fields(debugger, &record);
    answer_close();

    record_free(&record);
    return is_settled;
}

static bool is_level_shown(size_t level, size_t count, size_t first, size_t chosen) {
    if (level == 0 || level == chosen || level + OUTERMOST_LEVELS >= count)
        return true;
    return level >= first && level - first < LEVELS_IN_RUN;
}

static void answer_calls(Debugger *debugger, size_t first) {
    size_t count = frame_count(debugger), chosen = chosen_level(debugger);
    if (first >= count)
        first = 0;

    double deadline = search_deadline();
    bool is_searching = false;
    answer_open_list("records");
    for (size_t level = count; level-- > 0;) {
        if (!is_level_shown(level, count, first, chosen))
            continue;
        if (!answer_call(debugger, level, deadline))
            is_searching = true;
    }
    answer_close();

    answer_bool("isSearching", is_searching);
    answer_number("runLength", LEVELS_IN_RUN);
    answer_number("forgottenCount", (double)present_backtrace(debugger->session).forgotten);
}

REQUEST(viewStack) {
    Debugger *debugger = shown_debugger();
    if (!debugger)
        return;

    const Session *session = debugger->session;
    answer_calls(debugger, (size_t)argument_number("firstLevel"));
    answer_registers(debugger);
    answer_fpu(debugger);
    answer_number("selectedLevel", (double)chosen_level(debugger));
    answer_number("stackPointer", frame_stack(debugger, 0));
    answer_bool("hasEnded", session_has_ended(session) && !session_has_failed(session) &&
                                session_pc(session) == 0);
}
