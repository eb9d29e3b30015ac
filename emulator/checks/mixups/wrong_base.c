/* A structure's field that is taken from R2, as if it were a variable of the routine.
 *
 * A real field of a record is stored and loaded through R2, so it is on two lines at least.  A
 * *lone field* is a name that just one line of its module uses from R2, and that other lines use
 * from other registers.  Those could be pointers to this very record.  So the lone line is a fault
 * only if no line makes such a pointer from R2, and the others have run, but never in the stack. */
#include "checks/parts.h"

#include "checks/source_text.h"

#include <stdlib.h>

enum { MAX_LONE_FIELDS = 16 };

/* A line that uses a name as an offset from a register. */
typedef struct {
    uint32_t module;       /* NO_MODULE for a name from a header, which modules share */
    uint32_t name, offset; /* the name is a checksum */
    uint32_t site;
    bool is_from_stack;
} NamedOffset;

typedef struct {
    NamedOffset *items;
    size_t count;
    bool points_to_record; /* some line makes a pointer to a whole record */
} NamedOffsets;

/* As in LEA R3,R2,HEAD-ARSIZE. */
static bool names_a_field(const Checker *checker, const Instruction *instruction) {
    SmalLine line = parsed_line_at(checker->lookup, instruction->address);
    return instruction->operands.value != 0 && last_operand_subtracts(&line) &&
           name_in_last_operand(&line, true).text[0] != '\0';
}

static void collect(Checker *checker, const Instruction *instruction, void *context) {
    NamedOffsets *offsets = context;
    const Operands *in = &instruction->operands;
    if (instruction->effect == EFFECT_LEA && in->b == 2 && instruction->written != 2 &&
        (int32_t)in->value <= 0 && !names_a_field(checker, instruction))
        offsets->points_to_record = true;

    bool has_offset = instruction_info[instruction->mnemonic].form == FORM_LONG_ADDRESS;
    if (!has_offset || in->b == 0 ||
        !(instruction->traits & USES_MEMORY || instruction->effect == EFFECT_LEA))
        return;

    /* Every name on a line from R2 counts as used from there, as in POINT+X or X-ARSIZE. */
    SmalLine line = parsed_line_at(checker->lookup, instruction->address);
    SmalLineToken token = {0};
    Phrase name;
    while (next_operand_name(&line, &token, &name)) {
        if (!is_in_last_operand(&line, token.extent))
            continue;

        uint32_t checksum = (uint32_t)smal_source_checksum(name.text, strlen(name.text));
        const SmalSpan *span = lookup_span(checker->lookup, instruction->address);
        const SmalSymbol *symbol = lookup_symbol(checker->lookup, name.text, span->module);
        uint32_t module = symbol && symbol->file != span->file ? NO_MODULE : span->module;
        APPEND(offsets->items, offsets->count,
               (NamedOffset){module, checksum, in->value, instruction->address, in->b == 2});
    }
}

static int by_name(const void *one, const void *other) {
    const NamedOffset *first = one, *second = other;
    if (first->module != second->module)
        return first->module < second->module ? -1 : 1;
    if (first->name != second->name)
        return first->name < second->name ? -1 : 1;
    return (first->site > second->site) - (first->site < second->site);
}

static bool is_bare_name(const Checker *checker, uint32_t site) {
    SmalLine line = parsed_line_at(checker->lookup, site);
    return last_operand_is_name(&line);
}

/* The uses are those of one name in one module. */
static void consider_name(Checker *checker, const NamedOffset *uses, size_t count) {
    const NamedOffset *lone = NULL;
    for (size_t i = 0; i < count; i++) {
        if (uses[i].is_from_stack && lone)
            return;
        if (uses[i].is_from_stack)
            lone = &uses[i];
    }
    if (!lone || count == 1 || checker->fields[lone->site / 2] < FIRST_NAMED_FIELD ||
        !is_bare_name(checker, lone->site))
        return;

    /* A name may be defined again for each routine. */
    Phrase name = name_field(checker, lone->site);
    uint32_t definition = line_that_defines(checker->lookup, lone->site, name.text);
    for (size_t i = 0; i < count; i++) {
        const NamedOffset *use = &uses[i];
        if (use->offset != lone->offset ||
            line_that_defines(checker->lookup, use->site, name.text) != definition)
            continue;

        checker->code_marks[use->site / 2] |= USES_LONE_FIELD;
        if (use != lone)
            APPEND(checker->field_uses, checker->field_use_count,
                   (FieldUse){use->site, checker->lone_field_count});
    }
    APPEND(checker->lone_fields, checker->lone_field_count, (LoneField){.site = lone->site});
}

void start_lone_fields(Checker *checker) {
    NamedOffsets offsets = {0};
    visit_instructions(checker, &offsets, collect);
    if (offsets.count == 0 || offsets.points_to_record) {
        free(offsets.items);
        return;
    }

    qsort(offsets.items, offsets.count, sizeof *offsets.items, by_name);
    for (size_t start = 0, end = 0; start < offsets.count; start = end) {
        const NamedOffset *first = &offsets.items[start];
        while (end < offsets.count && offsets.items[end].module == first->module &&
               offsets.items[end].name == first->name)
            end++;
        if (checker->lone_field_count < MAX_LONE_FIELDS)
            consider_name(checker, first, end - start);
    }
    free(offsets.items);
}

static void follow_other_use(Checker *checker, const FieldUse *use) {
    LoneField *field = &checker->lone_fields[use->lone_field];
    unsigned base = machine_instruction_at(checker->machine, use->site).operands.b;
    uint32_t address = checker->machine->state.r[base];

    if (address >= checker->stack_base && address < checker->heap_low)
        field->is_used_in_stack = true;
    else if (!field->is_used_outside_stack)
        field->other_site = use->site;
    field->is_used_outside_stack = !field->is_used_in_stack;
}

static void report_lone_field(Checker *checker, const Step *step, const LoneField *field) {
    Instruction access = machine_instruction_at(checker->machine, field->site);
    Finding *finding = new_finding(checker, step, CHECK_WRONG_BASE, field->site);
    if (!finding)
        return;

    /* The structure's own field has gone without its value. */
    bool has_just_come = field->site == checker->machine->state.pc;
    if (!has_just_come)
        go_astray(checker);
    else
        finding->backtrace.pc = field->site; /* the step may have been a return */

    Phrase name = name_field(checker, field->site);
    finding->cause = remark(field->site,
                            "this takes %s as an offset from R2, but everywhere else it is a "
                            "field of a structure; use the register that points to the structure",
                            name.text);
    finding->notes[0] =
        remark(field->other_site, "here it is an offset from R%u",
               machine_instruction_at(checker->machine, field->other_site).operands.b);

    uint32_t address = checker->machine->state.r[2] + access.operands.value;
    if (has_just_come && address < checker->machine->memory.size)
        mark_as_spoilt(checker, address, address + 1);
}

/* The step has just led to the line. */
void check_lone_field(Checker *checker, const Step *step) {
    const MachineState *state = &checker->machine->state;
    for (size_t i = 0; i < checker->field_use_count; i++) {
        if (checker->field_uses[i].site == state->pc)
            follow_other_use(checker, &checker->field_uses[i]);
    }

    /* A coroutine's stack is a structure to the code that sets it up. */
    if (checker->has_own_stack || !is_on_monitors_stack(checker, state->r[2]))
        return;

    for (size_t i = 0; i < checker->lone_field_count; i++) {
        LoneField *field = &checker->lone_fields[i];
        field->has_run |= field->site == state->pc;
        bool is_news = field->site == state->pc || field->other_site == state->pc;
        if (is_news && field->has_run && field->is_used_outside_stack)
            report_lone_field(checker, step, field);
    }
}
