/* A moment of a run, for a link.  The program and the step at which each key was delivered decide
 * everything.  So to go to a moment is to run from power-on, and to type each key at its step: the
 * session then delivers it at once, for the same reason that it did the first time. */
#include "front/web/core/machine/parts.h"

#include <stdlib.h>

typedef struct {
    uint64_t time;
    char byte;
} TimedKey;

static struct {
    TimedKey *keys;
    size_t key_count, typed_count;
    uint64_t time;
    uint64_t leg_start; /* the time at which the latest motion set out */
} journey;

/* ---- Describing the present ---- */

/* FNV-1a, a word at a time. */
static uint32_t mix_in(uint32_t hash, uint32_t word) {
    return (hash ^ word) * 16777619U;
}

/* By this, whoever follows a link learns whether they have come to the same state. */
static uint32_t fingerprint_of(const Machine *machine) {
    uint32_t hash = mix_in(2166136261U, machine->state.pc);
    hash = mix_in(hash, machine->state.cyc);
    for (size_t i = 1; i < REGISTER_PC; i++)
        hash = mix_in(hash, machine->state.r[i]);

    uint32_t word;
    for (uint32_t address = 0; bus_peek(machine, address, &word); address += 4)
        hash = mix_in(hash, word);
    return hash;
}

/* Keys that are still in the queue count as typed now, unless they belong to the future. */
static void answer_keys(const Session *session) {
    uint64_t delivered = session->progress.keys_delivered;
    uint64_t count = session_is_in_past(session) ? delivered : session->keys.bytes.size;
    answer_open_list("keys");
    for (uint64_t i = 0; i < count; i++) {
        Delivery delivery = {.time = session_time(session)};
        if (i < delivered)
            keys_find_delivery(&session->keys, i, &delivery);

        answer_open_list(NULL);
        answer_number(NULL, (double)delivery.time);
        answer_number(NULL, keys_get(&session->keys, i));
        answer_close();
    }
    answer_close();
}

REQUEST(presentMoment) {
    const Debugger *debugger = shown_debugger();
    if (!debugger)
        return;

    const Session *session = debugger->session;
    bool is_edited = session->edit_count > 0 && session->edits[0].time <= session_time(session);
    answer_bool("isEdited", is_edited);
    answer_number("step", (double)session_time(session));
    answer_number("fingerprint", fingerprint_of(session->machine));
    answer_keys(session);
}

/* ---- Going to one ---- */

static void go_on_to_moment(void);

static void begin_next_leg(Session *session) {
    uint64_t now = session_time(session), goal = journey.time;
    for (; journey.typed_count < journey.key_count; journey.typed_count++) {
        const TimedKey *key = &journey.keys[journey.typed_count];
        if (key->time > now) {
            goal = lesser(goal, key->time);
            break;
        }
        session_type(session, &key->byte, 1);
    }

    journey.leg_start = now;
    if (now < goal)
        begin_motion_job_with_sequel((Motion){MOTION_GO_TO_STEP, .count = goal}, go_on_to_moment);
}

/* The sender went past any finding that stops a leg short. */
static void go_on_to_moment(void) {
    Debugger *debugger = held_debugger();
    Session *session = debugger->session;
    bool is_over = session_has_ended(session) || debugger->stop.reason == STOP_ENDLESS;
    if (is_over || session_time(session) == journey.leg_start)
        return;

    if (session_time(session) < journey.time)
        debugger->findings.shown_count = debugger->findings.count;
    begin_next_leg(session);
}

REQUEST(goToMoment) {
    if (!build_requested_program())
        return;

    free(journey.keys);
    journey.key_count = argument_count("keys");
    journey.keys = allocate(journey.key_count + 1, sizeof *journey.keys);
    for (size_t i = 0; i < journey.key_count; i++) {
        journey.keys[i].time = (uint64_t)argument_number(phrase_of("keys.%zu.0", i).text);
        journey.keys[i].byte = (char)(uint8_t)argument_number(phrase_of("keys.%zu.1", i).text);
    }

    journey.typed_count = 0;
    journey.time = (uint64_t)argument_number("step");
    begin_next_leg(shown_debugger()->session);
}
