/* Null pointers, and stores to ROM.  Such a store traps, and the program may have a handler for
 * that.  So the refused store is only noted, and is reported if the trap turns out to be fatal. */
#include "checks/parts.h"

enum { MAX_TEST_TO_ACCESS = 10 }; /* instructions */

static bool is_counted_up(const Checker *checker, const Step *step) {
    CodeLoop loop = loop_round(checker, step->instruction->address);
    return only_step_of(checker, loop, step->instruction->operands.b) != NOWHERE;
}

/* A pointer is null if it is 0, or was made from 0 by adding an offset. */
static bool is_through_null(const Checker *checker, const Step *step) {
    unsigned base = step->instruction->operands.b;
    if (!checker->session->exits.is_present || base == 0)
        return false;

    /* The Sparrowhawk's monitor reads its own low words. */
    bool is_zero = value_before(checker, step, base) == 0;
    if (is_system_code(checker, step->instruction->address))
        return is_zero && step->address < 4;

    /* Further on, 0 may be an index, and the offset the address of a table. */
    Provenance provenance = checker->provenances[base];
    if (step->address >= NULL_REACH)
        return (is_zero || kind_of(provenance) == KIND_FULL_HEAP) &&
               is_outside_data(checker, step->address) &&
               !(is_zero && is_counted_up(checker, step));

    /* The user may have put data of their own among the vectors. */
    bool was_zero = provenance == FROM_ZERO || kind_of(provenance) == KIND_FULL_HEAP;
    bool is_users = lookup_span(checker->lookup, step->address) &&
                    !is_system_address(checker->lookup, step->address);
    return is_zero || (was_zero && !is_users);
}

static bool is_made_like_index(const Checker *checker, PointerSource source) {
    Effect effect = machine_instruction_at(checker->machine, source.setter).effect;
    return is_users_line(checker, source.setter) &&
           (effect == EFFECT_MOVESL || effect == EFFECT_ADDSL);
}

/* TESTS R3 or TEST R3,R3, where TESTR may have been meant. */
static bool only_tests_word(const Checker *checker, uint32_t site) {
    Instruction load = machine_instruction_at(checker->machine, site);
    return load.effect == EFFECT_LOADCC && load.written == 0 &&
           (load.operands.length == 2 || load.operands.value == load.operands.b);
}

/* A branch on the only way to the site, which goes that way just when the register is 0. */
static void note_test_for_null(const Checker *checker, Finding *finding, unsigned number) {
    uint32_t at = finding->cause.address;
    for (int i = 0; i < MAX_TEST_TO_ACCESS; i++) {
        Instruction before = only_way_to(checker, at);
        if (before.traits & JUMPS || before.written == number)
            return;

        bool is_taken = before.operands.next != at;
        Instruction test = instruction_before(checker, before.address);
        bool tests_it = test.effect == EFFECT_LEACC && test.operands.value == 0
                            ? test.operands.b == number || test.written == number
                            : test.effect == EFFECT_LOADCC && test.written == number;
        if (tests_it && !label_at(checker->lookup, before.address) &&
            before.effect == (is_taken ? EFFECT_BEQ : EFFECT_BNE))
            add_note(checker, finding,
                     remark(before.address, "this %s that line just when R%u is 0; was %s meant?",
                            is_taken ? "branches to" : "goes on to", number,
                            is_taken ? "BNE" : "BEQ"));
        at = before.address;
    }
}

/* The line above the sum that made the pointer has put an array's address elsewhere. */
static void note_unadded_address(const Checker *checker, Finding *finding, PointerSource source) {
    Instruction sum = machine_instruction_at(checker->machine, source.setter);
    Instruction maker = instruction_before(checker, source.setter);
    if ((sum.effect != EFFECT_ADD && sum.effect != EFFECT_ADDSL) ||
        maker.effect != EFFECT_CONSTANT || maker.writes & sum.reads ||
        checker->setters[maker.written] != maker.address ||
        !is_pointer_into_its_data(checker, checker->provenances[maker.written],
                                  maker.operands.value))
        return;

    add_note(checker, finding,
             remark(maker.address,
                    "this puts the address of %s in R%u, which the sum below does not use",
                    name_address(checker->lookup, maker.operands.value).text, maker.written));
}

/* `pointer` is the value of the register that the access went through. */
static void report_null(Checker *checker, const Step *step, uint32_t site, const char *access,
                        uint32_t pointer, Provenance provenance, PointerSource source) {
    bool is_from_malloc = kind_of(provenance) == KIND_FULL_HEAP;
    Finding *finding = new_value_finding(checker, step, CHECK_NULL_POINTER,
                                         is_from_malloc ? detail_of(provenance) : site);
    if (!finding)
        return;

    if (is_from_malloc) {
        finding->cause = remark(site,
                                "this %s through a null pointer, which MALLOC gave as the heap is "
                                "full; ask for less, FREE what is finished with, or test for NULL",
                                access);
        finding->notes[0] = remark(detail_of(provenance), "this is the call that gave 0");
        return;
    }

    Phrase offset = pointer != 0 ? phrase_of(" plus %u", pointer) : (Phrase){""};
    Phrase other_mend = phrase_of("test it for NULL");
    if (pointer != 0 || is_made_like_index(checker, source))
        other_mend = phrase_of("if this is an index, add the array's address to it");
    else if (only_tests_word(checker, site))
        other_mend = phrase_of("to test R%u itself, use TESTR", source.number);

    finding->cause = remark(site, "this %s through a null pointer%s; set the pointer first, or %s",
                            access, offset.text, other_mend.text);
    note_test_for_null(checker, finding, source.number);
    note_pointer(checker, finding, source);
    note_unadded_address(checker, finding, source);
}

static void report_display_size(Checker *checker, const Step *step, uint32_t site, unsigned base) {
    Finding *finding = new_value_finding(checker, step, CHECK_UNWRITTEN, ~base);
    if (finding)
        finding->cause = remark(site,
                                "this uses R%u as a pointer, but it holds the display's size, "
                                "which MAIN was given; set it first",
                                base);
}

/* The monitor loads a word of a buffer only to store a byte in it. */
static bool is_for_buffer(const Checker *checker, const Step *step) {
    const MonitorValue *first = monitor_routines[checker->monitor_entry.routine].given;
    return is_system_code(checker, step->instruction->address) && first->name &&
           first->kind == MONITOR_BUFFER &&
           source_of_pointer(checker, step).number == first->number;
}

/* A pointer that is undefined has had its finding at this step. */
void check_null_load(Checker *checker, const Step *step) {
    unsigned base = step->instruction->operands.b;
    Provenance provenance = checker->provenances[base];
    uint32_t site = user_site(checker, step);
    if (checker->undefined_use_time == checker->time)
        return;

    if (provenance == FROM_DISPLAY_SIZE && step->address < NULL_REACH &&
        !is_system_code(checker, step->instruction->address))
        report_display_size(checker, step, site, base);
    else if (is_through_null(checker, step))
        report_null(checker, step, site, is_for_buffer(checker, step) ? "stores" : "loads",
                    value_before(checker, step, base), provenance,
                    source_of_pointer(checker, step));

    /* The same pointer's next use is the same mistake. */
    if (checker->reported_time == checker->time)
        mark_as_reported(checker, base);
}

/* Address 0 is also EXIT, so only a pointer that came from RAM is taken to be null by mistake. */
void check_null_call(Checker *checker, const Step *step) {
    const ShadowCall *call = checker->call;
    uint32_t site = step->instruction->address;
    if (step->instruction->operands.b != 1 || is_tainted(checker, 1) ||
        is_system_code(checker, site))
        return;

    if (call->link_source == LINK_FROM_LOAD && call->link_load_address >= ROM_SIZE)
        report_null(checker, step, site, "calls", 0, FROM_ZERO,
                    source_in_register(checker, step, 1));
}

/* R2 is stored through the link; or the line above made the address of a COMMON block, and that is
 * what is stored. */
static bool seems_swapped(const Checker *checker, const Step *step) {
    const Instruction *store = step->instruction;
    if (store->mnemonic == MNEMONIC_STORES && store->operands.d == 2 && store->operands.b == 1)
        return step->address == checker->call->frame.return_address;

    Instruction maker = instruction_before(checker, store->address);
    Instruction other =
        machine_instruction_at(checker->machine, checker->setters[store->operands.b]);
    return store->mnemonic == MNEMONIC_STORES && step->address < MONITOR_END &&
           maker.effect == EFFECT_CONSTANT && maker.written == store->operands.d &&
           kind_of(checker->provenances[maker.written]) == KIND_BLOCK &&
           !(other.traits & USES_MEMORY) && is_users_line(checker, other.address);
}

void note_refused_store(Checker *checker, const Step *step) {
    RefusedStore *store = &checker->refused_store;
    *store = (RefusedStore){.site = NOWHERE};
    if (!(step->events & EVENT_TRAP) || step->access == ACCESS_NONE || step->access == ACCESS_FETCH)
        return;

    unsigned base = step->instruction->operands.b;
    if (!is_tainted(checker, base))
        check_block_access(checker, step);
    if (checker->reported_time == checker->time)
        return;

    if (step->address >= ROM_SIZE) {
        if (base == 2 && is_on_monitors_stack(checker, checker->machine->state.r[2]))
            report_stack_overflow(checker, step);
    } else if (!is_tainted(checker, base)) {
        *store = (RefusedStore){.site = user_site(checker, step),
                                .address = step->address,
                                .time = checker->time,
                                .stores_pointer =
                                    kind_of(checker->provenances[step->instruction->operands.d]) ==
                                    KIND_BLOCK,
                                .is_through_null = is_through_null(checker, step),
                                .seems_swapped = seems_swapped(checker, step),
                                .provenance = checker->provenances[base],
                                .source = source_of_pointer(checker, step),
                                .instruction = *step->instruction,
                                .depth = shadow_depth(checker)};
    }
}

static uint8_t byte_of(uint32_t word, uint32_t address) {
    return (uint8_t)(word >> address % 4 * 8);
}

/* STRCPY or STRCAT was to copy nothing over a string in ROM. */
static bool has_swapped_strings(const Checker *checker, const RefusedStore *store) {
    const MonitorEntry *entry = &checker->monitor_entry;
    const Memory *memory = &checker->machine->memory;
    uint32_t from = entry->registers[4];
    if (store->site == store->instruction.address || from < ROM_SIZE || from >= memory->size ||
        (entry->routine != ROUTINE_STRCPY && entry->routine != ROUTINE_STRCAT))
        return false;

    uint32_t to = entry->registers[3];
    bool is_empty = byte_of(memory->words[from / 4], from) == 0 ||
                    byte_of(checker->words[from / 4].shadow.undefined, from);
    return is_empty && to < ROM_SIZE && byte_of(memory->words[to / 4], to) != 0;
}

static void explain_swapped_strings(const Checker *checker, Finding *finding,
                                    const RefusedStore *store) {
    const MonitorEntry *entry = &checker->monitor_entry;
    finding->cause = remark(store->site,
                            "this has %s copy an empty string to %s, which is in ROM; R3 is where "
                            "to copy to, and R4 where to copy from, so should they change places?",
                            monitor_routines[entry->routine].name,
                            name_address(checker->lookup, entry->registers[3]).text);
    note_pointer(checker, finding, store->source);
    if (is_users_line(checker, entry->setters[4]))
        add_note(checker, finding, remark(entry->setters[4], "R4 was set here"));
}

/* The monitor's part of ROM holds nothing that the user can have meant. */
static void explain_rom_store(Checker *checker, Finding *finding, const RefusedStore *store) {
    Provenance held = checker->word_provenances[store->address / 4];
    if (kind_of(held) == KIND_BLOCK && !store->stores_pointer &&
        is_users_data(checker, store->address))
        finding->cause = remark(
            store->site,
            "this stores to %s, which is in ROM, and holds the address of %s; "
            "get that address with LOAD, and store through it",
            name_address(checker->lookup, store->address).text,
            name_address(checker->lookup, checker->machine->memory.words[store->address / 4]).text);
    else if (store->address < MONITOR_END && is_system_code(checker, store->address))
        finding->cause =
            remark(store->site,
                   "this stores to address %u, which is in ROM with the monitor; the "
                   "pointer holds a small number, and not an address%s",
                   store->address,
                   store->stores_pointer ? " (the value comes first, and the pointer second)" : "");
    else if (!lookup_span(checker->lookup, store->address))
        finding->cause =
            remark(store->site, "this stores to #%06X, which is in ROM; check the pointer",
                   store->address);
    else
        finding->cause = remark(store->site, "this stores to %s, which is in ROM with the code; %s",
                                name_address(checker->lookup, store->address).text,
                                has_code_between(checker, store->address, store->address + 1)
                                    ? "that is an instruction, so check where the pointer came from"
                                    : "a variable belongs in a COMMON block or on the stack");

    const SmalSymbol *label = lookup_label(checker->lookup, store->address);
    if (label && is_users_data(checker, store->address))
        add_note(checker, finding,
                 remark(label->value.offset, "%s is put in ROM here", label->name));

    note_pointer(checker, finding, store->source);
    if (store->source.number != 0)
        note_unused_value(checker, finding, store->site, store->source.number);
}

static void report_swapped_store(Checker *checker, const Step *step, const RefusedStore *store) {
    const Operands *in = &store->instruction.operands;
    Check check = store->is_through_null ? CHECK_NULL_POINTER : CHECK_ROM_STORE;
    Finding *finding = new_finding(checker, step, check, store->site);
    if (!finding)
        return;

    bool is_through_link = in->d == 2 && in->b == 1;
    Phrase held =
        is_through_link ? phrase_of("the return address") : phrase_of("%u", store->address);
    finding->cause = remark(store->site,
                            "this stores an address through R%u, which holds %s; the value comes "
                            "first and the pointer second, so was STORES R%u,R%u meant?",
                            in->b, held.text, in->b, in->d);
    note_pointer(checker, finding, store->source);
}

void report_refused_store(Checker *checker) {
    const RefusedStore *store = &checker->refused_store;
    if (store->site == NOWHERE || checker->calls + store->depth > checker->call)
        return;

    Step step = {.instruction = &store->instruction};
    checker->call = checker->calls + store->depth;
    const Operands *in = &store->instruction.operands;
    if (store->seems_swapped) {
        report_swapped_store(checker, &step, store);
        return;
    }
    if (store->is_through_null) {
        report_null(checker, &step, store->site, "stores", store->address - in->value,
                    store->provenance, store->source);
        return;
    }
    if (store->provenance == FROM_DISPLAY_SIZE) {
        report_display_size(checker, &step, store->site, in->b);
        return;
    }

    Finding *finding = new_finding(checker, &step, CHECK_ROM_STORE, store->site);
    if (finding && has_swapped_strings(checker, store))
        explain_swapped_strings(checker, finding, store);
    else if (finding)
        explain_rom_store(checker, finding, store);
}
