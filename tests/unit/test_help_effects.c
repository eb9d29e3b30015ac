/* What the help says that an instruction does to the registers and flags is what the machine does.
 * Each form is run from many seeded states.  The conditions for V and C, which are in words, each
 * have a case on either side. */
#include "tests/support/help_samples.h"
#include "tests/support/page_tables.h"

#include <string.h>

enum { TRIALS = 150, FLAG_COUNT = 4, ALL_FOUR = 0xF };

static Debugger *start_source(const char *source) {
    destroy_debuggers();
    memory_host_put(test_host(), "sample.a", source);
    return start_program("sample.a", standard_setup());
}

static void run_between(Machine *machine, uint32_t start, uint32_t end) {
    machine->state.pc = start;
    while (machine->state.pc >= start && machine->state.pc < end) {
        Step step;
        machine_step(machine, &step);
    }
}

static bool flag_in(uint32_t psw, size_t flag) {
    return psw >> (FLAG_COUNT - 1 - flag) & 1;
}

static const char *fate_of(const HelpTopic *topic, size_t flag) {
    return topic->flags ? topic->flags->fates[flag] : NULL;
}

/* ---- Random states ---- */

static uint32_t telling_word(uint64_t *seed) {
    static const uint32_t words[] = {0,          1,          2,          100,        (uint32_t)-100,
                                     0xFFFFFFFF, 0xFFFFFFFE, 0x7FFFFFFF, 0x80000000, 0x7F800000};
    if (random_below(seed, 3) == 0)
        return random_word(seed);
    return words[random_below(seed, COUNT_OF(words))];
}

/* Gives x an address that can be used, and puts a word wherever the form may look. */
static void prepare_memory(Machine *machine, const FormSample *sample, uint64_t *seed) {
    const HelpOperand *const *operands = sample_form(sample)->operands;
    uint32_t address = SAMPLE_WORD;

    for (size_t i = 0; operands[i]; i++) {
        if (strcmp(operands[i]->name, "x") == 0)
            machine->state.r[sample->values[i]] = SAMPLE_WORD;
        if (strcmp(operands[i]->name, "disp") == 0)
            address += (uint32_t)sample->values[i];
        if (operands[i]->kind == HELP_LABEL)
            address = SAMPLE_ADDRESS + (uint32_t)sample->values[i];
    }

    machine_write_word(machine, address / 4, telling_word(seed));
    machine->state.lock = random_below(seed, 2) ? SAMPLE_WORD : NO_LOCK;
}

static void prepare(Machine *machine, const FormSample *sample, uint64_t *seed) {
    machine_set_psw(&machine->state, 0);
    machine->state.r[9] = telling_word(seed);
    run_between(machine, SAMPLE_ORIGIN, SAMPLE_ADDRESS);

    for (size_t number = 1; number < 16; number++)
        machine->state.r[number] = telling_word(seed);
    machine->state.r[2] = SAMPLE_WORD + 0x100;
    machine_set_psw(&machine->state, random_word(seed) & ALL_FOUR);

    if (strstr(sample_form(sample)->effect, "M["))
        prepare_memory(machine, sample, seed);
}

/* ---- One instruction ---- */

/* Over all the trials of an instruction.  Each is a set of bits. */
typedef struct {
    unsigned changed_registers;
    uint32_t changed_flags, set_flags, clear_flags;
} Changes;

static unsigned stated_registers(const FormSample *sample) {
    const char *changes = sample->topic.changes;
    if (!changes)
        return 0;
    if (strcmp(changes, "dst") == 0)
        return 1U << sample->values[0];

    unsigned set = 0;
    for (unsigned number = 1; number < 10; number++) {
        if (strstr(changes, text_of("R%u", number)))
            set |= 1U << number;
    }
    return set;
}

static void check_sign_and_zero(const FormSample *sample, const MachineState *after) {
    const HelpTopic *topic = &sample->topic;
    if (!topic->flags || !topic->changes)
        return;

    uint32_t result = after->r[sample->values[0]];
    uint32_t psw = machine_psw(after);
    if (strstr(fate_of(topic, 0), "is negative"))
        assert_int_equal(flag_in(psw, 0), result >> 31);
    if (strstr(fate_of(topic, 1), "set if the"))
        assert_int_equal(flag_in(psw, 1), result == 0);
}

static void try_sample(const FormSample *sample, Changes *seen, uint64_t *seed) {
    Debugger *debugger = start_source(sample_source(sample, sample_line(sample)));
    Machine *machine = debugger->session->machine;
    uint32_t end = value_of(debugger, "AFTER");

    for (int trial = 0; trial < TRIALS; trial++) {
        prepare(machine, sample, seed);
        MachineState before = machine->state;
        run_between(machine, SAMPLE_ADDRESS, end);

        uint32_t psw = machine_psw(&machine->state);
        seen->changed_flags |= psw ^ machine_psw(&before);
        seen->set_flags |= psw;
        seen->clear_flags |= ~psw;
        for (unsigned number = 1; number < 16; number++)
            seen->changed_registers |= (unsigned)(machine->state.r[number] != before.r[number])
                                       << number;
        check_sign_and_zero(sample, &machine->state);
    }
}

/* A number may choose what the instruction does, so each small range is tried at both ends too. */
static void try_form(FormSample sample, Changes *seen, uint64_t *seed) {
    try_sample(&sample, seen, seed);

    const HelpOperand *const *operands = sample_form(&sample)->operands;
    for (size_t i = 0; operands[i]; i++) {
        if (operands[i]->kind != HELP_NUMBER || operands[i]->high > 31)
            continue;

        sample.values[i] = operands[i]->low;
        try_sample(&sample, seen, seed);
        sample.values[i] = operands[i]->high;
        try_sample(&sample, seen, seed);
    }
}

static const char *fate_seen(const Changes *seen, size_t flag) {
    if (!flag_in(seen->changed_flags, flag))
        return "kept";
    if (!flag_in(seen->set_flags, flag))
        return HELP_CLEARED;
    return flag_in(seen->clear_flags, flag) ? "either" : "always set";
}

static const char *fate_stated(const HelpTopic *topic, size_t flag) {
    const char *fate = fate_of(topic, flag);
    if (!fate)
        return "kept";
    return strcmp(fate, HELP_CLEARED) == 0 ? HELP_CLEARED : "either";
}

static void just_the_stated_registers_and_flags_change(void **state) {
    (void)state;
    uint64_t seed = 1;
    Changes seen = {0};

    FOR_EACH_FORM(sample) {
        const HelpTopic *topic = &sample.topic;
        if (topic->kind != HELP_INSTRUCTION)
            continue;

        try_form(sample, &seen, &seed);
        if (sample.form_index + 1 < help_form_count(topic))
            continue;

        if (seen.changed_registers != stated_registers(&sample))
            fail_msg("%s changes the registers #%X", topic->name, seen.changed_registers);
        for (size_t flag = 0; flag < FLAG_COUNT; flag++) {
            if (strcmp(fate_seen(&seen, flag), fate_stated(topic, flag)) != 0)
                fail_msg("%s leaves %c %s", topic->name, HELP_FLAG_NAMES[flag],
                         fate_seen(&seen, flag));
        }
        seen = (Changes){0};
    }
}

/* ---- The conditions for V and C ---- */

/* The line sets the flag if R3 and R4 hold the first pair, and clears it for the second.  C is 0
 * beforehand, and R5 points to a copy of R4. */
typedef struct {
    const char *line;
    char flag;
    const char *words; /* that the help has for it */
    uint32_t setting[2], clearing[2];
} FlagCase;

#define LEAST 0x80000000
#define MOST 0x7FFFFFFF
#define ONES 0xFFFFFFFF

static const FlagCase flag_cases[] = {
    {"ADD R3,R3,R4", 'V', "overflowed", {MOST, 1}, {ONES, 1}},
    {"ADD R3,R3,R4", 'C', "carried out of bit 31", {ONES, 1}, {MOST, 1}},
    {"SUB R3,R3,R4", 'V', "overflowed", {LEAST, 1}, {0, 1}},
    {"SUB R3,R3,R4", 'C', "no borrow", {1, 1}, {0, 1}},
    {"CMP R3,R4", 'V', "overflowed", {LEAST, 1}, {0, 1}},
    {"CMPI R3,1", 'C', "no borrow", {1}, {0}},
    {"ADDC R3,R4", 'V', "overflowed", {MOST, 1}, {ONES, 1}},
    {"ADDC R3,R4", 'C', "carried out of bit 31", {ONES, 1}, {MOST, 1}},
    {"SUBB R3,R4", 'V', "overflowed", {LEAST, 0}, {0, 0}},
    {"SUBB R3,R4", 'C', "no borrow", {2, 1}, {1, 1}},
    {"ROL R3", 'V', "the sign changed", {MOST}, {ONES}},
    {"ROL R3", 'C', "the last bit", {LEAST}, {MOST}},
    {"SL R3,2", 'C', "any 1", {LEAST}, {0x3FFFFFFF}},
    {"ADDSL R3,R4,1", 'V', "the shift never", {1, MOST}, {MOST, 0}},
    {"ADDSL R3,R4,2", 'C', "carried, or any 1", {LEAST, 0}, {1, MOST}},
    {"ADDSL R3,R4,2", 'C', "carried, or any 1", {1, ONES}, {0, ONES}},
    {"SR R3,2", 'V', "any 1", {1}, {4}},
    {"SR R3,2", 'C', "the last bit", {2}, {1}},
    {"SRU R3,2", 'V', "any 1", {1}, {4}},
    {"SRU R3,2", 'C', "the last bit", {2}, {1}},
    {"TRUNC R3,8", 'V', "as a signed", {128}, {ONES}},
    {"TRUNC R3,8", 'C', "as an unsigned", {ONES}, {255}},
    {"SXT R3,8", 'V', "as a signed", {128}, {ONES}},
    {"SXT R3,8", 'C', "as an unsigned", {ONES}, {255}},
    {"BITTST R3,15", 'C', "0 to 15", {0x8000}, {0xFFFF7FFF}},
    {"BITTST R3,16", 'N', "16 to 31", {0x10000}, {0xFFFEFFFF}},
    {"LOADSCC R3,R5", 'C', "bytes is zero", {0, 0x01000101}, {0, 0x01010101}},
    {"CPUSET R3,PSW", 'V', "bit 1", {2}, {13}},
    {"CPUSET R3,PSW", 'C', "bit 0", {1}, {0x800E}},
    {"COGET R3,2", 'C', "infinite", {0, 0x7F800000}, {0, 0x7F000000}},
    {"STOREC R3,R4", 'V', "did not store", {0, SAMPLE_WORD + 4}, {0, SAMPLE_WORD}},
};

static bool flag_after(const FlagCase *flag_case, const uint32_t values[2]) {
    Debugger *debugger = start_source(
        text_of("USE 'hawk.h'\nLIW R3,%u\nLIW R4,%u\nLIL R5,%d\nSTORES R4,R5\nLOADL R0,R5\n"
                "LIL R1,#102\nCOSET R1,COSTAT\nCOSET R4,2\nCPUSET R0,PSW\n%s\nLIL PC,0\n",
                values[0], values[1], SAMPLE_WORD, flag_case->line));
    assert_int_equal(move(debugger, (Motion){.kind = MOTION_CONTINUE}).reason, STOP_ENDED);
    return value_of(debugger, text_of("%c", flag_case->flag));
}

static HelpTopic topic_of_case(const FlagCase *flag_case) {
    size_t at = 0;
    HelpTopic topic;
    assert_true(help_find(text_before(flag_case->line, " "), &at, &topic));
    return topic;
}

static bool has_case(const HelpFlags *flags, char flag) {
    for (const FlagCase *each = flag_cases; each < flag_cases + COUNT_OF(flag_cases); each++) {
        const HelpFlags *tried = topic_of_case(each).flags;
        size_t index = flag == 'V' ? 2 : 3;
        if (each->flag == flag && strcmp(tried->fates[index], flags->fates[index]) == 0)
            return true;
    }
    return false;
}

static void each_condition_for_a_flag_holds(void **state) {
    (void)state;
    for (const FlagCase *each = flag_cases; each < flag_cases + COUNT_OF(flag_cases); each++) {
        size_t flag = strcspn(HELP_FLAG_NAMES, text_of("%c", each->flag));
        assert_contains(topic_of_case(each).flags->fates[flag], each->words);
        if (!flag_after(each, each->setting) || flag_after(each, each->clearing))
            fail_msg("%s does not set %c as the help says", each->line, each->flag);
    }

    FOR_EACH_FORM(sample) {
        for (size_t flag = 2; flag < FLAG_COUNT; flag++) {
            const HelpTopic *topic = &sample.topic;
            bool is_conditional = strcmp(fate_stated(topic, flag), "either") == 0 &&
                                  strcmp(fate_of(topic, flag), "spoiled") != 0;
            if (is_conditional && !has_case(topic->flags, HELP_FLAG_NAMES[flag]))
                fail_msg("no case tries %c after %s", HELP_FLAG_NAMES[flag], topic->name);
        }
    }
}

/* ---- Branches ---- */

static void each_branch_has_its_condition(void **state) {
    (void)state;
    unsigned count = 0;

    FOR_EACH_FORM(sample) {
        const char *effect = sample_form(&sample)->effect;
        if (!effect || strncmp(effect, "if ", strlen("if ")) != 0)
            continue;

        const char *condition = expression_of_claim(text_before(effect + strlen("if "), ","));
        Debugger *debugger = start_source(sample_source(&sample, sample_line(&sample)));
        Machine *machine = debugger->session->machine;

        for (uint32_t flags = 0; flags <= ALL_FOUR; flags++) {
            machine_set_psw(&machine->state, flags);
            run_between(machine, SAMPLE_ADDRESS, SAMPLE_ADDRESS + 2);
            assert_int_equal(machine->state.pc != SAMPLE_ADDRESS + 2,
                             value_of(debugger, condition));
        }
        count++;
    }
    assert_int_equal(count, 18);
}

int main(void) {
    const struct CMUnitTest tests[] = {CORE_TEST(just_the_stated_registers_and_flags_change),
                                       CORE_TEST(each_condition_for_a_flag_holds),
                                       CORE_TEST(each_branch_has_its_condition)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
