/* Notes on where a faulty pointer was made, and on the loops that have taken it so far. */
#include "checks/parts.h"

PointerSource source_in_register(const Checker *checker, const Step *step, unsigned number) {
    if (number == 0)
        return (PointerSource){.setter = NOWHERE};
    return (PointerSource){number, checker->setters[number], value_before(checker, step, number),
                           checker->time};
}

/* Inside the monitor, it is the argument that the address was most likely reached from. */
PointerSource source_of_pointer(const Checker *checker, const Step *step) {
    unsigned base = step->instruction->operands.b;
    if (!is_system_code(checker, step->instruction->address))
        return source_in_register(checker, step, base);

    PointerSource source = {.setter = NOWHERE};
    uint32_t least_distance = UINT32_MAX;
    const MonitorEntry *entry = &checker->monitor_entry;
    for (const MonitorValue *given = monitor_routines[entry->routine].given; given->name; given++) {
        uint32_t distance = step->address - (entry->registers[given->number] & ~3U);
        bool is_pointer = given->kind == MONITOR_BUFFER ||
                          (given->kind == MONITOR_STRING && step->access != ACCESS_STORE);
        if (is_pointer && base != 2 && distance < least_distance) {
            source = (PointerSource){given->number, entry->setters[given->number],
                                     entry->registers[given->number], entry->time};
            least_distance = distance;
        }
    }
    return source;
}

static bool are_both_stepped(const Checker *checker, CodeLoop loop, const Instruction *compare) {
    const Operands *in = &compare->operands;
    return only_step_of(checker, loop, in->a) != NOWHERE &&
           only_step_of(checker, loop, in->b) != NOWHERE;
}

/* A register that a loop's test reads, if the loop changes nothing that it reads; otherwise 0. */
static unsigned unchanging_input(const Checker *checker, CodeLoop loop, const Instruction *test) {
    bool has_call = has_call_between(checker, loop.start, loop.end);
    if (test->traits & USES_MEMORY || jumps_out(checker, loop) ||
        (has_call && test->reads & SCRATCH_REGISTERS))
        return 0;

    unsigned input = 0;
    for (unsigned number = 15; number > 0; number--) {
        if (!(test->reads >> number & 1))
            continue;
        if (count_writers(checker, loop, number) > 0)
            return 0;
        input = number;
    }
    return input;
}

void note_wrong_counter(const Checker *checker, Finding *finding, CodeLoop loop) {
    uint32_t site = flag_setter_before(checker, instruction_before(checker, loop.end).address);
    Instruction test = machine_instruction_at(checker->machine, site);
    Instruction step = instruction_before(checker, site);
    if (!is_in_loop(loop, site) || !is_step(&step))
        return;

    unsigned still = unchanging_input(checker, loop, &test);
    if (still != 0 && step.written > 2)
        add_note(checker, finding,
                 remark(step.address,
                        "this steps R%u, but the loop tests R%u, which it never "
                        "changes",
                        step.written, still));
}

void note_loop(const Checker *checker, Finding *finding, CodeLoop loop) {
    uint32_t exit = only_exit_of(checker, loop);
    if (exit == NOWHERE)
        return;

    uint32_t site = flag_setter_before(checker, exit);
    Instruction test = machine_instruction_at(checker->machine, site);
    Effect condition = machine_instruction_at(checker->machine, exit).effect;
    bool wants_equals = is_in_loop(loop, site) && test.effect == EFFECT_SUB && test.written == 0 &&
                        (condition == EFFECT_BEQ || condition == EFFECT_BNE) &&
                        are_both_stepped(checker, loop, &test);
    add_note(checker, finding,
             remark(exit, "this is the branch that ends the loop%s",
                    wants_equals ? ", but only if the two are ever equal; they may pass each other"
                                 : ""));
    if (!is_in_loop(loop, site))
        return;

    unsigned still = unchanging_input(checker, loop, &test);
    if (still != 0)
        add_note(checker, finding,
                 remark(site, "it tests the flags from here, but the loop never changes %s",
                        test.effect == EFFECT_SUB && test.reads != 1U << still
                            ? phrase_of("R%u or R%u", test.operands.a, test.operands.b).text
                            : phrase_of("R%u", still).text));
    else
        add_note(checker, finding, remark(site, "and this sets the flags that it tests"));
}

/* The arithmetic that made the index which a sum adds to a pointer. */
static void note_index(const Checker *checker, Finding *finding, const Instruction *sum) {
    for (unsigned number = 3; number < 16; number++) {
        uint32_t site =
            sum->reads >> number & 1 ? writer_before(checker, sum->address, number) : NOWHERE;
        if (site == NOWHERE)
            continue;

        Instruction maker = machine_instruction_at(checker->machine, site);
        Effect effect = maker.effect;
        if (effect == EFFECT_MOVESL || effect == EFFECT_ADDSL || effect == EFFECT_ADD ||
            effect == EFFECT_SUB || maker.mnemonic == MNEMONIC_LEA)
            add_note(checker, finding, remark(site, "from R%u, which was worked out here", number));
    }
}

/* In a set of inputs it takes R0's place, and stands for any word that is loaded. */
enum { MEMORY_INPUT = 1 };

/* The registers that a line's value is worked out from, as its straight run of code begins. */
static unsigned inputs_of(const Checker *checker, const Instruction *maker) {
    unsigned inputs = maker->reads & ~(unsigned)MEMORY_INPUT;
    uint32_t at = maker->address;
    while (!label_at(checker->lookup, at) && maker->address - at < MAX_WALK) {
        Instruction before = instruction_before(checker, at);
        if (before.traits & JUMPS)
            break;
        if (before.writes & inputs)
            inputs = (inputs & ~(unsigned)before.writes) |
                     (before.traits & USES_MEMORY ? MEMORY_INPUT
                                                  : before.reads & ~(unsigned)MEMORY_INPUT);
        at = before.address;
    }
    return inputs;
}

/* The index that the loop changes, if that still has the value from just above the loop; or 0. */
static unsigned unchanged_index(const Checker *checker, const Instruction *sum, CodeLoop loop) {
    unsigned inputs = inputs_of(checker, sum), index = 0;
    for (unsigned number = 3; number < 16; number++) {
        if (!(inputs >> number & 1) || count_writers(checker, loop, number) == 0)
            continue;

        uint32_t setter = checker->setters[number];
        if (setter >= loop.start || loop.start - setter > MAX_WALK ||
            end_of_run(checker, setter).address < loop.start)
            return 0;
        index = number;
    }
    return index;
}

static bool may_change_value(const Checker *checker, CodeLoop loop, const Instruction *maker) {
    unsigned inputs = inputs_of(checker, maker);
    if (inputs & MEMORY_INPUT ||
        (inputs & SCRATCH_REGISTERS && has_call_between(checker, loop.start, loop.end)))
        return true;

    for (unsigned number = 3; number < 16; number++) {
        if (inputs >> number & 1 && count_writers(checker, loop, number) > 0)
            return true;
    }
    return false;
}

void note_loops(const Checker *checker, Finding *finding, const Instruction *maker) {
    CodeLoop loop = loop_round(checker, maker->address);
    while (loop.end != 0 && !may_change_value(checker, loop, maker))
        loop = loop_outside(checker, loop);
    if (loop.end == 0)
        return;

    bool is_stepped = maker->reads == maker->writes;
    unsigned index = is_stepped ? 0 : unchanged_index(checker, maker, loop);
    if (index != 0)
        add_note(checker, finding,
                 remark(checker->setters[index],
                        "R%u still has the value that it is given here, above the loop", index));
    else
        note_loop(checker, finding, loop);

    /* An outer loop has a say too, if the inner has only begun, or goes on where it left off. */
    CodeLoop outer = loop_outside(checker, loop);
    uint32_t exit = only_exit_of(checker, outer);
    bool is_carried_on = is_stepped && count_writers(checker, outer, maker->written) ==
                                           count_writers(checker, loop, maker->written);
    if (exit != NOWHERE && (index != 0 || is_carried_on))
        add_note(checker, finding, remark(exit, "this is the branch that ends the outer loop"));
}

/* The pointer is kept in a field, and the loop round its load stores a new one each time. */
static void note_loop_of_field(const Checker *checker, Finding *finding, const Instruction *load) {
    Counter field = {load->written, checker->fields[load->address / 2]};
    CodeLoop loop = loop_round(checker, load->address);
    if (load->operands.b == 2 && field.field >= FIRST_NAMED_FIELD &&
        count_setters(checker, loop, field) == 1)
        note_loop(checker, finding, loop);
}

void note_pointer(const Checker *checker, Finding *finding, PointerSource source) {
    if (source.number == 2 || !is_users_line(checker, source.setter))
        return;

    finding->pointer =
        (FaultyPointer){source.time, source.value, .register_number = (uint8_t)source.number};
    Instruction setter = machine_instruction_at(checker->machine, source.setter);
    if (setter.traits & USES_MEMORY) {
        add_note(checker, finding, remark(source.setter, "R%u was loaded here", source.number));
        if (finding->check == CHECK_TABLE_OVERFLOW || finding->stray_word != 0)
            note_loop_of_field(checker, finding, &setter);
        return;
    }

    CodeLoop loop = loop_round(checker, source.setter);
    bool is_sum = setter.effect == EFFECT_ADD || setter.effect == EFFECT_ADDSL;
    bool is_stepped = setter.reads == setter.writes && loop.end != 0;
    const char *deed = is_stepped ? "is changed here each time round" : "was set here";
    if (finding->stray_word != 0 && setter.effect == EFFECT_ADDSL && setter.operands.value == 4)
        deed =
            "was set here, with the index multiplied by 16; if the elements are words, shift by 2";
    add_note(checker, finding, remark(source.setter, "R%u %s", source.number, deed));

    if (is_sum)
        note_index(checker, finding, &setter);

    /* How often the loop goes round has no bearing on these. */
    bool is_about_base = finding->check == CHECK_UNALIGNED ||
                         (finding->check == CHECK_ADDRESS_MIXUP && is_sum) ||
                         (finding->check == CHECK_NULL_POINTER && is_sum);
    if ((is_sum || is_stepped) && !is_about_base)
        note_loops(checker, finding, &setter);
}

/* The finding's cause is a load, whose pointer may be going along an array. */
void note_stepping(const Checker *checker, Finding *finding) {
    Instruction load = machine_instruction_at(checker->machine, finding->cause.address);
    unsigned base = load.operands.b;
    if (!(load.traits & USES_MEMORY) || base <= 2)
        return;

    uint32_t stepper = only_step_of(checker, loop_round(checker, load.address), base);
    if (stepper != NOWHERE)
        note_pointer(checker, finding, (PointerSource){.number = base, .setter = stepper});
}
