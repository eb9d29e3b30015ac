/* What using, defining, importing and exporting do to a symbol, in each of the two passes. */
#include "smal/assemble/assembler.h"

#include <stdio.h>

Operand as_evaluate(Assembler *as, Name *name, Span span) {
    name->evaluated_in = (uint8_t)as->pass;
    as->used_state = true;
    if (name->defined_in != as->pass)
        as->forward_name = name;
    if (name->has_value)
        return (Operand){.value = name->value};
    as->missing_name = name->waits_for ? name->waits_for : name;
    as_explain_undefined(as, name, span);
    return (Operand){.is_incomplete = true};
}

static bool is_firmly_defined(const Assembler *as, const Name *name) {
    return name->defined_in == as->pass && !name->is_weak;
}

static void take_value(Assembler *as, Name *name, Operand operand, SmalSymbolKind kind) {
    if (!operand.is_incomplete) {
        name->value = operand.value;
        name->has_value = true;
    }
    name->waits_for = operand.is_incomplete ? as->missing_name : NULL;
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

/* Pass 1 has found out whether the program claims the name further down.  A constant holds even
 * then, until it is assigned again. */
static bool declare_weakly(Assembler *as, Name *name, Operand operand, SmalSymbolKind kind) {
    if (name->defined_in == as->pass)
        return false;
    name->defined_in = (uint8_t)as->pass;
    name->is_weak = true;
    bool is_constant = kind == SMAL_SYMBOL_CONSTANT && operand.value.base == SMAL_ABSOLUTE;
    if (name->is_fixed || (name->is_claimed && !is_constant))
        return false;
    take_value(as, name, operand, kind);
    return true;
}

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
static bool has_new_cause(Assembler *as, uint32_t shift) {
    ReportedFaults *reported = &as->reported;
    bool is_new = !reported->has_moved ||
                  (shift != reported->shift && !same_line(reported->moved_by, as->steered_at));
    reported->has_moved = true;
    reported->shift = shift;
    reported->moved_by = as->steered_at;
    return is_new;
}

static void report_phase_error(Assembler *as, const Name *name, Span span, SmalValue now) {
    if (!has_new_cause(as, now.offset - name->value.offset) && as_is_checked(as))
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

/* A label, or name =: expr */
void as_define_fixed(Assembler *as, Name *name, Span span, Operand operand, SmalSymbolKind kind) {
    if (as->line_is_weak) {
        declare_weakly(as, name, operand, kind);
        return;
    }
    if (is_firmly_defined(as, name)) {
        report_redefinition(as, name, span);
        return;
    }
    claim(as, name);
    if (!name->is_fixed) {
        take_value(as, name, operand, kind);
        name->is_fixed = name->has_value = !operand.is_incomplete;
    } else if (!operand.is_incomplete && !same_value(name->value, operand.value)) {
        report_phase_error(as, name, span, operand.value);
    }
}

void as_assign(Assembler *as, Name *name, Span span, Operand operand) {
    if (as->line_is_weak) {
        declare_weakly(as, name, operand, SMAL_SYMBOL_CONSTANT);
        return;
    }
    claim(as, name);
    if (name->is_fixed)
        report_redefinition(as, name, span);
    else
        take_value(as, name, operand, SMAL_SYMBOL_CONSTANT);
}

static Operand own_base(Assembler *as, Name *name) {
    if (!name->own_base) {
        buffer_append(&as->arena, &as->externals, &name, sizeof(Name *));
        name->own_base = (uint32_t)(as->externals.size / sizeof(Name *)) - 1 + SMAL_FIRST_EXTERNAL;
    }
    return (Operand){.value = {0, name->own_base}};
}

/* EXT or COMMON.  Returns whether the declaration holds. */
bool as_import(Assembler *as, Name *name, Span span, SmalSymbolKind kind) {
    if (as->line_is_weak)
        return declare_weakly(as, name, own_base(as, name), kind);
    if (is_firmly_defined(as, name)) {
        report_redefinition(as, name, span);
        return false;
    }
    if (name->evaluated_in == as->pass && name->defined_in != as->pass)
        as_report(as, (Complaint){SMAL_USED_BEFORE_DEFINED, span, .symbol = name},
                  "'%s' is used above this line; move the %s before its first use", name->key.text,
                  kind == SMAL_SYMBOL_COMMON ? "COMMON" : "EXT");
    claim(as, name);
    take_value(as, name, own_base(as, name), kind);
    name->is_fixed = true;
    return true;
}

void as_export(Assembler *as, Name *name, Span span) {
    if (!name->has_value && !name->defined_in)
        as_explain_undefined(as, name, span);
    if (name->is_exported)
        return;
    name->is_exported = true;
    *(as->last_export ? &as->last_export->next_export : &as->first_export) = name;
    as->last_export = name;
}

static void report_no_value(Assembler *as, const Name *name) {
    FileLine at = name->defined_at.file ? name->defined_at : (FileLine){as->main_file, 0};
    as_report(as, (Complaint){SMAL_UNDEFINED_SYMBOL, .symbol = name, .at = at},
              "'%s' is never given a value", name->key.text);
}

/* Errors that were put off, or passed over in favour of one that never came. */
void as_check_leftovers(Assembler *as) {
    if (as->excused_name && !as->result->error_count)
        report_no_value(as, as->excused_name);
    for (Name *name = as->first_export; name && !as->result->error_count; name = name->next_export)
        if (!name->has_value)
            report_no_value(as, name);
}
