/* The branches of the variable tree that are in the CPU. */
#include "report/panes/tree_parts.h"

#include <inttypes.h>
#include <stdlib.h>

enum { FIRST_REGISTER_OF_FRAME = 8 };

static Phrase name_register(RegisterId id) {
    static const char *const names[] = {"PC",    "PSW", "TPC", "TMA", "TSV", "CYC",
                                        "steps", "C",   "V",   "Z",   "N"};
    if (id < REGISTER_PC)
        return phrase_of("R%u", (unsigned)id);
    return phrase_of("%s", names[id - REGISTER_PC]);
}

static char *describe_special_register(const Debugger *debugger, RegisterId id, uint32_t value) {
    if (id == REGISTER_PC)
        return format_text("#%08X -> %s (%s)", value, name_line(debugger->lookup, value).text,
                           name_address(debugger->lookup, value).text);
    if (id == REGISTER_STEPS)
        return format_text("%" PRIu64, debugger->session->machine->state.steps);
    if (id >= REGISTER_CYC)
        return format_text("%u", value);
    return format_text("#%08X", value);
}

static Storage storage_of_register(const Debugger *debugger, RegisterId id) {
    uint32_t slot = selected_register_slot(debugger, id);
    if (slot != 0)
        return (Storage){STORAGE_MEMORY, .address = slot, .size = 4};

    bool is_kept_by_call = selected_frame(debugger) > 0 && (id == 2 || id == REGISTER_PC);
    if (id == 0 || id == REGISTER_STEPS || is_kept_by_call)
        return (Storage){0};
    return (Storage){STORAGE_REGISTER, id, .size = 4};
}

TreeItem item_of_register(Debugger *debugger, RegisterId id) {
    uint32_t value = selected_register(debugger, id);
    TreeItem item = {.has_number = true, .number = value};
    if (id < REGISTER_PC)
        item = item_of_number(debugger, value);
    else
        item.value = describe_special_register(debugger, id, value);

    bool is_lost = id != 0 && id != 2 && (int)id < FIRST_REGISTER_OF_FRAME;
    if (is_lost && selected_frame(debugger) > 0) {
        char *text = format_text("%s, in the innermost frame", item.value);
        free(item.value);
        item.value = text;
    }

    item.name = name_register(id);
    item.expression = id >= REGISTER_C ? phrase_of("PSW.%s", item.name.text) : item.name;
    item.storage = storage_of_register(debugger, id);
    return item;
}

static void add_item(TreeItems *items, const char *name, Phrase value, TreeBranchKind children) {
    TreeItem item = {phrase_of("%s", name), copy_text(value.text), .children.kind = children};
    APPEND(items->items, items->count, item);
}

static void add_registers(Debugger *debugger, TreeItems *items, RegisterId first, RegisterId last) {
    for (RegisterId id = first; id <= last; id++)
        APPEND(items->items, items->count, item_of_register(debugger, id));
}

static void add_fpu(const Fpu *fpu, TreeItems *items) {
    add_item(items, "FPA0", phrase_of("%.17g", fpu_accumulator(fpu, 0)), BRANCH_NONE);
    add_item(items, "FPA1", phrase_of("%.17g", fpu_accumulator(fpu, 1)), BRANCH_NONE);
    add_item(items, "FPLOW", phrase_of("#%08X", fpu->low), BRANCH_NONE);
    add_item(items, "COSTAT", phrase_of("#%04X", fpu->costat), BRANCH_NONE);
}

static void add_groups(const Machine *machine, TreeItems *items) {
    add_item(items, "Control", phrase_of("PSW #%08X", machine_psw(&machine->state)),
             BRANCH_CONTROL_REGISTERS);

    bool is_on = machine->state.fpu.costat & COSTAT_FPU_ENABLED;
    if (!machine->config.no_fpu && !machine->config.sparrowhawk)
        add_item(items, "Floating point", phrase_of("%s", is_on ? "on" : "off"), BRANCH_FPU);
}

TreeItems register_items(Debugger *debugger, TreeBranch branch) {
    const Machine *machine = debugger->session->machine;
    TreeItems items = {0};
    if (!select_frame(debugger, branch.level))
        return items;

    if (branch.kind == BRANCH_REGISTERS) {
        add_registers(debugger, &items, 1, REGISTER_PC);
        add_groups(machine, &items);
    } else if (branch.kind == BRANCH_CONTROL_REGISTERS) {
        add_registers(debugger, &items, REGISTER_PSW, REGISTER_STEPS);
    } else if (branch.kind == BRANCH_FPU) {
        add_fpu(&machine->state.fpu, &items);
    } else {
        for (RegisterId id = REGISTER_N; id >= REGISTER_C; id--)
            add_registers(debugger, &items, id, id);
    }
    return items;
}
