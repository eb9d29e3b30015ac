/* LOAD R8,TABLE, where LEA was meant.  The table's first word is then used as a pointer, and leads
 * into the monitor or to where there is no data.  If the pointer comes straight from that load,
 * there is no doubt.  It may also have been copied or added to.  Then the load is blamed if its
 * label heads several words, and the pointer is the first of them plus an offset that the table
 * has. */
#include "checks/parts.h"

#include "checks/source_text.h"

static bool loads_labelled_word(const Checker *checker, const Instruction *load) {
    uint32_t label = load->operands.value;
    return load->effect == EFFECT_LOAD && load->operands.b == 0 && load->written != 0 &&
           label_at(checker->lookup, label) && is_users_data(checker, label);
}

static void note_table_load(Checker *checker, const Instruction *load, void *unused) {
    (void)unused;
    uint32_t label = load->operands.value;
    if (checker->table_load_count == MAX_TABLE_LOADS || !loads_labelled_word(checker, load) ||
        checker->word_provenances[label / 4] > FROM_ANYTHING)
        return;

    uint32_t size = size_of_table(checker, label);
    if (size > 4)
        checker->table_loads[checker->table_load_count++] = (TableLoad){load->address, label, size};
}

/* Any pointer may be null, so a table that starts with 0 counts only if nothing else names it. */
static void drop_if_addressed(Checker *checker, const Instruction *instruction, void *unused) {
    (void)unused;
    for (size_t i = 0; i < checker->table_load_count && names_address(instruction); i++) {
        TableLoad *load = &checker->table_loads[i];
        if (instruction->operands.value == load->label &&
            checker->machine->memory.words[load->label / 4] == 0)
            load->size = 0;
    }
}

void start_table_loads(Checker *checker) {
    visit_instructions(checker, NULL, note_table_load);
    if (checker->table_load_count > 0)
        visit_instructions(checker, NULL, drop_if_addressed);
}

/* The site of the load that a senseless pointer came from, or NOWHERE. */
static uint32_t load_behind(const Checker *checker, const Step *step) {
    unsigned base = step->instruction->operands.b;
    uint32_t setter = checker->setters[base];
    if (!is_users_line(checker, setter))
        return NOWHERE;

    uint32_t value = value_before(checker, step, base);
    bool is_null = value == 0 || checker->provenances[base] == FROM_ZERO;
    for (size_t i = 0; i < checker->table_load_count; i++) {
        const TableLoad *load = &checker->table_loads[i];
        uint32_t first_word = checker->machine->memory.words[load->label / 4];
        if (step->address - first_word < load->size && (!is_null || first_word == 0))
            return load->site;
    }

    /* A single word may be meant for a pointer: a null one, or one to a routine of the monitor. */
    Instruction load = machine_instruction_at(checker->machine, setter);
    if (!loads_labelled_word(checker, &load))
        return NOWHERE;

    SmalLine data = parsed_line_at(checker->lookup, load.operands.value);
    bool is_meant = value >= MONITOR_END || monitor_routine_at(checker, value) != ROUTINE_UNKNOWN;
    return !is_meant || has_operation(&data, "ASCII") ? setter : NOWHERE;
}

void check_value_for_address(Checker *checker, const Step *step) {
    const Instruction *access = step->instruction;
    unsigned base = access->operands.b;
    bool is_senseless =
        is_system_code(checker, step->address) || is_outside_data(checker, step->address);
    if (base == 0 || !is_senseless || !is_users_line(checker, access->address) ||
        is_tainted(checker, base) || kind_of(checker->provenances[base]) == KIND_DATA)
        return;

    uint32_t site = load_behind(checker, step);
    if (site == NOWHERE || !is_check_on(checker, CHECK_ADDRESS_MIXUP))
        return;

    Finding *finding = new_value_finding(checker, step, CHECK_ADDRESS_MIXUP, site);
    mark_as_reported(checker, base);
    if (!finding)
        return;

    uint32_t address = machine_instruction_at(checker->machine, site).operands.value;
    const char *label = label_at(checker->lookup, address);
    finding->cause = remark(site,
                            "this loads %u, the word at %s, which is then used as an "
                            "address; use LEA to get the address of %s",
                            checker->machine->memory.words[address / 4], label, label);
    finding->notes[0] = remark(access->address, "it is used here");
}
