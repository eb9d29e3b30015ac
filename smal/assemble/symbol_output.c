/* What the assembler tells of a module besides its code: the debug table and the symbol dump. */
#include "smal/assemble/output.h"
#include "smal/messages/report.h"

/* ---- The debug table ---- */

/* Of assignments and named operands together.  A module with more counts as having none. */
enum { MAX_NAME_RECORDS = 200000 };

static void check_memory(Assembler *as, bool succeeded) {
    if (!succeeded)
        as_out_of_memory(as);
}

static void add_file(Assembler *as, InputFile *file) {
    if (file->is_in_table)
        return;

    uint64_t checksum = smal_source_checksum(file->text, file->size);
    SmalDebugTable *table = &as->result->table;
    check_memory(as, smal_table_add_file(table, file->path, checksum, &file->table_position));
    file->is_in_table = true;
}

/* The main file comes first. */
static uint32_t position_in_table(Assembler *as, InputFile *file) {
    add_file(as, as->main_file);
    add_file(as, file);
    return file->table_position;
}

void as_note_import_use(Assembler *as, SmalValue value) {
    if (value.base < SMAL_FIRST_EXTERNAL || as->pass != FINAL_PASS)
        return;

    Name *external = external_of(as, value.base);
    if (!external->used_at.file)
        external->used_at = as_user_line(as);
}

static SmalSpanKind span_kind(const InputFrame *frame, unsigned size) {
    if (frame->macro && frame->is_standard)
        return SMAL_SPAN_CODE;
    if (size == 4)
        return SMAL_SPAN_WORDS;
    if (frame->macro && !span_is(frame->operation, "ASCII"))
        return SMAL_SPAN_CODE;
    return SMAL_SPAN_DATA;
}

static bool continues_span(const SmalSpan *span, const SmalSpan *last) {
    if (span->line != last->line || span->file != last->file || span->kind != last->kind)
        return false;
    if (span->is_presumed_code != last->is_presumed_code)
        return false;

    SmalValue end = {last->start.offset + last->size, last->start.base};
    return !span->follows_origin && same_value(span->start, end);
}

void as_record_span(Assembler *as, unsigned size) {
    SmalDebugTable *table = &as->result->table;
    FileLine here = as->frame->file_frame->here;
    SmalSpan span = {.start = as->location,
                     .size = size,
                     .file = position_in_table(as, here.file),
                     .line = here.line,
                     .kind = span_kind(as->frame, size),
                     .follows_origin = as->follows_origin};
    span.is_presumed_code = span.kind == SMAL_SPAN_CODE && !as->frame->is_standard;

    size_t count = table->span_count;
    if (count > 0 && continues_span(&span, &table->spans[count - 1]))
        table->spans[count - 1].size += size;
    else
        check_memory(as, smal_table_add_span(table, &span));
}

static bool has_room_for_names(const SmalDebugTable *table) {
    return table->assignment_count + table->named_operand_count < MAX_NAME_RECORDS;
}

static bool is_recording_names(const Assembler *as) {
    return as->pass == FINAL_PASS && as->options->want_table &&
           has_room_for_names(&as->result->table);
}

void as_record_assignment(Assembler *as, Name *name) {
    if (name->is_standard || !name->has_value || !is_recording_names(as))
        return;

    SmalDebugTable *table = &as->result->table;
    SmalAssignment assignment = {.name = (char *)name->key.text,
                                 .value = name->value,
                                 .is_address = name->value.base != SMAL_ABSOLUTE,
                                 .first_span = (uint32_t)table->span_count};

    /* A value that was in force at no span is replaced, so a macro's counter takes little room. */
    if (name->latest_assignment > 0) {
        SmalAssignment *latest = &table->assignments[name->latest_assignment - 1];
        if (latest->first_span == assignment.first_span) {
            latest->value = assignment.value;
            latest->is_address = assignment.is_address;
            return;
        }
    }

    check_memory(as, smal_table_add_assignment(table, &assignment));
    name->latest_assignment = (uint32_t)table->assignment_count;
}

void as_record_operand(Assembler *as, Operand operand, const Name *common) {
    if (!is_recording_names(as))
        return;

    SmalNamedOperand named = {.name = (char *)operand.lead->key.text,
                              .value = operand.lead->value.offset,
                              .operand = operand.value,
                              .place = common ? common->value : as->location,
                              .is_size = common != NULL};
    check_memory(as, smal_table_add_named_operand(&as->result->table, &named));
}

/* A library's own labels and commons matter even if it was read as a standard file. */
static bool belongs_in_table(const Name *name) {
    if (!name->has_value || is_linker_mark(name))
        return false;
    if (name->is_exported)
        return true;
    if (name->symbol_kind == SMAL_SYMBOL_IMPORT)
        return name->used_at.file != NULL;
    return !name->is_standard || (name->symbol_kind != SMAL_SYMBOL_CONSTANT && !name->is_weak);
}

static void add_symbol(Assembler *as, Name *name) {
    FileLine where = name->defined_at;
    if (name->symbol_kind == SMAL_SYMBOL_IMPORT && name->used_at.file)
        where = name->used_at;

    SmalSymbol symbol = {.name = (char *)name->key.text,
                         .value = name->value,
                         .size = name->common_size,
                         .file = position_in_table(as, where.file),
                         .line = where.line,
                         .kind = name->symbol_kind,
                         .exported = name->is_exported};
    check_memory(as, smal_table_add_symbol(&as->result->table, &symbol));
}

void as_finish_table(Assembler *as) {
    SmalDebugTable *table = &as->result->table;
    uint32_t main_position = position_in_table(as, as->main_file);
    SmalModule module = {.name = table->files[main_position],
                         .size = as_module_size(as),
                         .has_names = has_room_for_names(table)};
    check_memory(as, smal_table_add_module(table, &module));

    for (uint32_t i = 0; i < external_count(as); i++) {
        const Name *external = external_of(as, SMAL_FIRST_EXTERNAL + i);
        check_memory(as, smal_table_add_external(table, external->key.text));
    }

    for (Name *name = as->names.first; name; name = name->key.next)
        if (belongs_in_table(name))
            add_symbol(as, name);
}

/* ---- The dump ---- */

const char *as_spell_base(const Assembler *as, uint32_t base) {
    if (base == SMAL_RELATIVE)
        return "REL(0)";
    return external_of(as, base)->key.text;
}

static void dump_symbol(Assembler *as, Buffer *dump, const Name *name) {
    SmalValue value = name->value;
    if (value.base == SMAL_ABSOLUTE) {
        buffer_print(&as->arena, dump, "\t%s\t=#%08X\n", name->key.text, value.offset);
    } else if (value.base == name->own_base) {
        buffer_print(&as->arena, dump, "EXT\t%s\n", name->key.text);
    } else {
        buffer_print(&as->arena, dump, "\t%s\t=%s", name->key.text, as_spell_base(as, value.base));
        if (value.offset)
            buffer_print(&as->arena, dump, "+#%08X", value.offset);
        buffer_print(&as->arena, dump, "\n");
    }
}

void as_write_dump(Assembler *as) {
    as->scratch.size = 0;
    for (const Name *name = as->names.first; name; name = name->key.next)
        if (name->has_value && !(name->is_standard && is_private(name)))
            dump_symbol(as, &as->scratch, name);

    as->result->dump = as_take_text(as, &as->scratch);
}
