/* What the search says of records, against a witness that has watched every step from power-on.
 * The search sees the run in pieces, out of order, and must agree or say that it does not know. */
#include "tests/support/driving.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOMENT_COUNT = 24,
    LONGEST_RUN = 3500000, /* steps, which is several snapshots */
    WORD_COUNT = (ROM_SIZE + STANDARD_RAM_SIZE) / 4,
    MAX_DEPTH = 32,
    MAX_ANSWERS = 128
};

typedef struct {
    const Debugger *debugger;
    uint64_t written[WORD_COUNT], allocated[WORD_COUNT], called[MAX_DEPTH];
    uint32_t sites[WORD_COUNT];
    uint64_t depth;
    uint32_t malloc_entry, malloc_site, malloc_return;
} Witness;

/* For each word of each record in turn, whether it has been written; then each block's site. */
typedef struct {
    uint64_t time;
    uint32_t answers[MAX_ANSWERS];
    size_t count;
} Testimony;

enum { UNKNOWN = 2 };

static Debugger *start_wandering(void) {
    static const char keys[] =
        "the quick brown fox jumps over the lazy dog, and then goes on for ever";
    Setup setup = standard_setup();
    setup.keys = keys;
    setup.key_count = strlen(keys);
    return start_program("wander.a", setup);
}

static bool watch_step(void *context, const Step *step) {
    Witness *witness = context;
    const Session *session = witness->debugger->session;
    uint64_t now = session_time(session);

    if (step->access == ACCESS_STORE && step->address / 4 < WORD_COUNT)
        witness->written[step->address / 4] = now;
    if (session_call_depth(session) > witness->depth)
        witness->called[witness->depth + 1] = now;
    witness->depth = session_call_depth(session);

    if (session_pc(session) == witness->malloc_entry) {
        witness->malloc_site = step->instruction->address;
        witness->malloc_return = step->instruction->operands.next;
    } else if (session_pc(session) == witness->malloc_return) {
        witness->allocated[session->machine->state.r[3] / 4] = now;
        witness->sites[session->machine->state.r[3] / 4] = witness->malloc_site;
    }
    return false;
}

static void add_answer(Testimony *testimony, uint32_t answer) {
    assert_true(testimony->count < MAX_ANSWERS);
    testimony->answers[testimony->count++] = answer;
}

/* Asks the witness if there is one, and otherwise the search. */
static void testify_of_record(Debugger *debugger, const Witness *witness, const Record *record,
                              Testimony *testimony) {
    for (size_t i = 0; i < record->field_count; i++) {
        for (uint32_t index = 0; index < field_word_count(&record->fields[i]); index++) {
            FieldWord word = field_word(debugger, record, &record->fields[i], index);
            if (witness && record->kind == RECORD_FRAME)
                add_answer(testimony,
                           witness->written[word.address / 4] > witness->called[record->depth]);
            else if (witness)
                add_answer(testimony, witness->written[word.address / 4] >
                                          witness->allocated[record->base / 4]);
            else if (word.writing == WRITING_UNKNOWN)
                add_answer(testimony, UNKNOWN);
            else
                add_answer(testimony,
                           word.writing == WRITING_DONE || word.writing == WRITING_BY_CALLEE);
        }
    }
}

static Testimony testify(Debugger *debugger, const Witness *witness) {
    Testimony testimony = {.time = session_time(debugger->session)};
    for (size_t level = 0; level < frame_count(debugger); level++) {
        Record record = record_of_frame(debugger, level);
        testify_of_record(debugger, witness, &record, &testimony);
        record_free(&record);
    }

    /* The heap is not settled while the monitor is working on it. */
    if (is_system_address(debugger->lookup, session_pc(debugger->session)))
        return testimony;

    Records heap = heap_records(debugger);
    for (size_t i = 0; i < heap.count; i++) {
        const Record *block = &heap.items[i];
        Allocation allocation = allocation_of(debugger, block->base);
        if (block->is_free)
            continue;

        testify_of_record(debugger, witness, block, &testimony);
        if (witness)
            add_answer(&testimony, witness->sites[block->base / 4]);
        else
            add_answer(&testimony, allocation.is_known ? allocation.site : UNKNOWN);
    }
    records_free(&heap);
    return testimony;
}

static void go_to(Debugger *debugger, uint64_t time) {
    move(debugger, (Motion){MOTION_GO_TO_STEP, .count = time});
    assert_int_equal(session_time(debugger->session), time);
}

/* Some moments are a few steps after the one before, and some just after a snapshot. */
static void take_testimonies(Testimony *testimonies, uint64_t *seed) {
    Debugger *debugger = start_wandering();
    Witness *witness = allocate(1, sizeof *witness);
    witness->debugger = debugger;
    witness->malloc_entry = value_of(debugger, "MALLOC");
    session_add_observer(debugger->session, (Observer){watch_step, .context = witness});

    uint64_t time = 0;
    for (size_t i = 0; i < MOMENT_COUNT; i++) {
        if (i % 8 == 6)
            time = (time | 0xFFFFF) + 1 + random_below(seed, 200);
        else
            time += 1 + random_below(seed, i % 2 ? 40 : LONGEST_RUN / MOMENT_COUNT);

        session_run(debugger->session, (Stretch){.until = time});
        testimonies[i] = testify(debugger, witness);
    }

    destroy_debuggers();
    free(witness);
}

/* Returns how many answers are unknown. */
static size_t assert_agrees(Debugger *debugger, const Testimony *expected) {
    Testimony found = testify(debugger, NULL);
    assert_int_equal(found.count, expected->count);

    size_t unknown = 0;
    for (size_t i = 0; i < found.count; i++) {
        if (found.answers[i] == UNKNOWN)
            unknown++;
        else if (found.answers[i] != expected->answers[i])
            fail_msg("at step %u answer %zu is %u, not %u", (unsigned)found.time, i,
                     found.answers[i], expected->answers[i]);
    }
    return unknown;
}

static void the_search_agrees_with_a_witness_in_any_order(void **state) {
    (void)state;
    uint64_t seed = 12;
    Testimony testimonies[MOMENT_COUNT];
    take_testimonies(testimonies, &seed);

    Debugger *debugger = start_wandering();
    size_t at = 0, unknown_count = 0;
    for (int round = 0; round < 40; round++) {
        at = round % 3 == 0 ? random_below(&seed, MOMENT_COUNT) : (at + 1) % MOMENT_COUNT;
        go_to(debugger, testimonies[at].time);

        /* Most searches are left half done. */
        bool is_whole = false;
        for (int slice = 0; !is_whole && (slice < 3 || round % 4 == 0); slice++) {
            unknown_count += assert_agrees(debugger, &testimonies[at]);
            is_whole = records_search(debugger, 1 + random_below(&seed, 400000));
        }

        if (is_whole)
            assert_int_equal(assert_agrees(debugger, &testimonies[at]), 0);
        assert_int_equal(session_time(debugger->session), testimonies[at].time);
    }
    assert_true(unknown_count > 0);
}

static void a_step_forwards_needs_only_that_step_searched(void **state) {
    (void)state;
    Debugger *debugger = start_wandering();
    go_to(debugger, 5000);
    assert_false(records_search(debugger, 4999));
    assert_true(records_search(debugger, 1));

    move(debugger, (Motion){MOTION_STEP, .count = 1});
    assert_int_equal(records_searched_steps(debugger), 0);
    assert_true(records_search(debugger, 1));
    assert_int_equal(records_searched_steps(debugger), 5001);
}

/* These programs have no table, rewrite themselves, and jump anywhere. */
static void any_code_has_records_that_can_be_printed(void **state) {
    (void)state;
    for (uint64_t first_seed = 1; first_seed <= 12; first_seed++) {
        uint64_t seed = first_seed;
        put_random_program(&seed);
        Debugger *debugger = start_program("random.a", standard_setup());
        move(debugger, (Motion){MOTION_STEP, .count = 1 + random_below(&seed, 5000)});
        assert_true(records_search(debugger, 10000));

        Capture capture;
        FILE *stream = capture_start(&capture);
        for (size_t level = 0; level < lesser(frame_count(debugger), 20); level++) {
            Record record = record_of_frame(debugger, level);
            print_frame_in_full(stream, debugger, &record);
            record_free(&record);
        }
        assert_contains(keep(capture_finish(&capture)), "R2 is");
        destroy_debuggers();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CORE_TEST(the_search_agrees_with_a_witness_in_any_order),
        CORE_TEST(a_step_forwards_needs_only_that_step_searched),
        CORE_TEST(any_code_has_records_that_can_be_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
