/* What using, defining, importing and exporting do to a symbol.
 *
 * A symbol keeps its value from pass 1, so pass 2 can use it above its definition.  A label, =:,
 * EXT or COMMON fixes the value, and it is a phase error if pass 2 comes to another.  Plain = may
 * assign any number of times.  A weak declaration gives way to any other, which pass 2 can do even
 * for one further down, because pass 1 has marked the name as claimed. */
#include "smal/assemble/output.h"
#include "smal/index/indexing.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

#include <stdio.h>

void as_evaluate(Assembler *as, Name *name, Span span, Operand *result) {
    name->evaluated_in = (uint8_t)as->pass;
    as->used_state = true;
    if (name->defined_in != as->pass)
        as->forward_name = name;
    if (as->indexer)
        as_index_symbol(as, name, span, SMAL_MENTION_USE);

    if (name->has_value) {
        bool is_own_number = !name->is_standard && name->value.base == SMAL_ABSOLUTE;
        *result = (Operand){.value = name->value, .lead = is_own_number ? name : NULL};
        return;
    }

    as->missing_name = name->waits_for ? name->waits_for : name;
    as_explain_undefined(as, name, span);
    *result = (Operand){.is_incomplete = true};
}

/* ---- Errors ---- */

static void report_redefinition(Assembler *as, const Name *name, Span span) {
    Complaint complaint = {SMAL_MULTIPLE_DEFINITION, span, .symbol = name};
    const InputFile *file = name->defined_at.file;
    if (file && file->is_standard) {
        const char *slash = strrchr(file->path, '/');
        as_report(as, complaint, "'%s' is already defined by %s", name->key.text,
                  slash ? slash + 1 : file->path);
        return;
    }

    complaint.note = "its other definition is here";
    complaint.note_at = name->defined_at;
    as_report(as, complaint, "'%s' is defined twice", name->key.text);
}

/* Every label below the first that moves goes with it, give or take alignment. */
static bool has_new_cause(const Assembler *as, uint32_t shift) {
    const ReportedFaults *reported = &as->reported;
    if (!reported->has_moved)
        return true;
    return shift != reported->shift && !same_line(reported->moved_by, as->steered_at);
}

static void report_phase_error(Assembler *as, const Name *name, Span span, SmalValue now) {
    uint32_t shift = now.offset - name->value.offset;
    bool is_echo = as_is_checked(as) && !has_new_cause(as, shift);
    as->reported.has_moved = true;
    as->reported.shift = shift;
    as->reported.moved_by = as->steered_at;
    if (is_echo)
        return;

    char note[MESSAGE_SIZE];
    Complaint complaint = {SMAL_PHASE_ERROR, span, .symbol = name};
    if (as->steering_name) {
        snprintf(note, sizeof note, "this depends on '%s', which is defined further down",
                 as->steering_name->key.text);
        complaint.note = note;
        complaint.note_at = as->steered_at;
    }

    as_report(as, complaint,
              "'%s' moved from #%X to #%X%s between the two passes; "
              "the size of what is above it must not depend on anything defined later",
              name->key.text, name->value.offset, now.offset,
              now.base == name->value.base ? "" : " of another base");
}

/* ---- Definitions.  Those that return a bool say whether they took effect. ---- */

static bool is_firmly_defined(const Assembler *as, const Name *name) {
    return name->defined_in == as->pass && !name->is_weak;
}

static void take_value(Assembler *as, Name *name, Operand operand, SmalSymbolKind kind) {
    if (operand.is_incomplete) {
        name->waits_for = as->missing_name;
    } else {
        name->waits_for = NULL;
        name->value = operand.value;
        name->has_value = true;
    }

    name->symbol_kind = kind;
    name->defined_at = as->frame->file_frame->here;
    name->is_standard = as->frame->is_standard;
    name->is_register = false;
}

static void claim(const Assembler *as, Name *name) {
    name->defined_in = (uint8_t)as->pass;
    name->is_weak = false;
    name->is_claimed = true;
}

static bool declare_weakly(Assembler *as, Name *name, Operand operand, SmalSymbolKind kind) {
    if (name->defined_in == as->pass)
        return false;
    name->defined_in = (uint8_t)as->pass;
    name->is_weak = true;

    /* A constant holds until it is assigned again, even if that is known to be coming. */
    bool is_constant = kind == SMAL_SYMBOL_CONSTANT && operand.value.base == SMAL_ABSOLUTE;
    if (name->is_fixed || (name->is_claimed && !is_constant))
        return false;

    take_value(as, name, operand, kind);
    return true;
}

static bool fix_value(Assembler *as, Name *name, Span span, Operand operand, SmalSymbolKind kind) {
    if (is_firmly_defined(as, name)) {
        report_redefinition(as, name, span);
        return false;
    }

    claim(as, name);
    if (!name->is_fixed) {
        take_value(as, name, operand, kind);
        name->is_fixed = name->has_value = !operand.is_incomplete;
    } else if (!operand.is_incomplete && !same_value(name->value, operand.value)) {
        report_phase_error(as, name, span, operand.value);
    }
    return true;
}

void as_define_fixed(Assembler *as, Name *name, Span span, Operand operand, SmalSymbolKind kind) {
    bool takes_effect;
    if (as->line_is_weak)
        takes_effect = declare_weakly(as, name, operand, kind);
    else
        takes_effect = fix_value(as, name, span, operand, kind);

    if (takes_effect && kind == SMAL_SYMBOL_CONSTANT)
        as_record_assignment(as, name);
    if (as->indexer)
        as_index_definition(as, name, span, kind, takes_effect);
}

static bool assign_value(Assembler *as, Name *name, Span span, Operand operand) {
    claim(as, name);
    if (name->is_fixed) {
        report_redefinition(as, name, span);
        return false;
    }

    take_value(as, name, operand, SMAL_SYMBOL_CONSTANT);
    return true;
}

void as_assign(Assembler *as, Name *name, Span span, Operand operand) {
    bool takes_effect;
    if (as->line_is_weak)
        takes_effect = declare_weakly(as, name, operand, SMAL_SYMBOL_CONSTANT);
    else
        takes_effect = assign_value(as, name, span, operand);

    if (takes_effect)
        as_record_assignment(as, name);
    if (as->indexer)
        as_index_definition(as, name, span, SMAL_SYMBOL_CONSTANT, takes_effect);
}

/* ---- Imports and exports ---- */

/* The value of an external name, which is given a base of its own the first time. */
static Operand external_value(Assembler *as, Name *name) {
    if (!name->own_base) {
        buffer_append(&as->arena, &as->externals, &name, sizeof(Name *));
        name->own_base = SMAL_FIRST_EXTERNAL + external_count(as) - 1;
    }
    return (Operand){.value = {0, name->own_base}};
}

static bool fix_as_external(Assembler *as, Name *name, Span span, SmalSymbolKind kind) {
    if (is_firmly_defined(as, name)) {
        report_redefinition(as, name, span);
        return false;
    }
    if (name->evaluated_in == as->pass && name->defined_in != as->pass)
        as_report(as, (Complaint){SMAL_USED_BEFORE_DEFINED, span, .symbol = name},
                  "'%s' is used above this line; move the %s before its first use", name->key.text,
                  kind == SMAL_SYMBOL_COMMON ? "COMMON" : "EXT");

    claim(as, name);
    take_value(as, name, external_value(as, name), kind);
    name->is_fixed = true;
    return true;
}

bool as_import(Assembler *as, Name *name, Span span, SmalSymbolKind kind) {
    bool takes_effect;
    if (as->line_is_weak)
        takes_effect = declare_weakly(as, name, external_value(as, name), kind);
    else
        takes_effect = fix_as_external(as, name, span, kind);

    if (as->indexer)
        as_index_definition(as, name, span, kind, takes_effect);
    return takes_effect;
}

void as_export(Assembler *as, Name *name, Span span) {
    if (as->indexer)
        as_index_symbol(as, name, span, SMAL_MENTION_EXPORT);
    if (!name->has_value && !name->defined_in)
        as_explain_undefined(as, name, span);
    if (name->is_exported)
        return;

    name->is_exported = true;
    if (as->last_export)
        as->last_export->next_export = name;
    else
        as->first_export = name;
    as->last_export = name;
}

/* ---- After the passes ---- */

static void report_no_value(Assembler *as, const Name *name) {
    FileLine at = name->defined_at;
    if (!at.file)
        at = (FileLine){as->main_file, 0};

    as_report(as, (Complaint){SMAL_UNDEFINED_SYMBOL, .symbol = name, .at = at},
              "'%s' is never given a value", name->key.text);
}

void as_check_leftovers(Assembler *as) {
    if (as->excused_name && !as->result->error_count)
        report_no_value(as, as->excused_name);

    for (Name *name = as->first_export; name && !as->result->error_count; name = name->next_export)
        if (!name->has_value)
            report_no_value(as, name);
}
