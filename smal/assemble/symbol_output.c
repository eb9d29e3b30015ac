/* What the assembler tells of a module besides its code: the debug table and the symbol dump. */
#include "smal/assemble/assembler.h"

static void must(Assembler *as, bool succeeded) {
    if (!succeeded)
        as_out_of_memory(as);
}

static void add_file(Assembler *as, InputFile *file) {
    if (!file->in_table)
        must(as,
             smal_table_add_file(&as->result->table, file->path,
                                 smal_source_checksum(file->text, file->size), &file->table_index));
    file->in_table = true;
}

/* The main file comes first. */
static uint32_t index_of(Assembler *as, InputFile *file) {
    add_file(as, as->main_file);
    add_file(as, file);
    return file->table_index;
}

/* An import is used once a value based on it reaches the object. */
void as_note_use(Assembler *as, SmalValue value) {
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
    return frame->macro && !span_is(frame->operation, "ASCII") ? SMAL_SPAN_CODE : SMAL_SPAN_DATA;
}

void as_record_span(Assembler *as, unsigned size) {
    SmalDebugTable *table = &as->result->table;
    FileLine here = as->frame->file_frame->here;
    SmalSpan span = {.start = as->location,
                     .size = size,
                     .file = index_of(as, here.file),
                     .line = here.line,
                     .kind = span_kind(as->frame, size),
                     .follows_origin = as->follows_origin};
    SmalSpan *last = table->span_count ? &table->spans[table->span_count - 1] : NULL;
    if (last && last->line == span.line && last->file == span.file && last->kind == span.kind &&
        !span.follows_origin && last->start.base == span.start.base &&
        last->start.offset + last->size == span.start.offset)
        last->size += size;
    else
        must(as, smal_table_add_span(table, &span));
}

/* A library's own labels and commons matter even if it was read as a standard file. */
static bool belongs_in_table(const Name *name) {
    if (!name->has_value || is_mark(name))
        return false;
    if (name->is_exported)
        return true;
    if (name->symbol_kind == SMAL_SYMBOL_IMPORT)
        return name->used_at.file != NULL;
    return !name->is_standard || (name->symbol_kind != SMAL_SYMBOL_CONSTANT && !name->is_weak);
}

static void add_symbol(Assembler *as, Name *name) {
    bool is_used_import = name->symbol_kind == SMAL_SYMBOL_IMPORT && name->used_at.file;
    FileLine where = is_used_import ? name->used_at : name->defined_at;
    SmalSymbol symbol = {.name = (char *)name->key.text,
                         .value = name->value,
                         .size = name->common_size,
                         .file = index_of(as, where.file),
                         .line = where.line,
                         .kind = name->symbol_kind,
                         .exported = name->is_exported};
    must(as, smal_table_add_symbol(&as->result->table, &symbol));
}

void as_finish_table(Assembler *as) {
    SmalDebugTable *table = &as->result->table;
    uint32_t main_index = index_of(as, as->main_file);
    SmalModule module = {.name = table->files[main_index], .size = as_module_size(as)};
    must(as, smal_table_add_module(table, &module));
    for (uint32_t i = 0; i < as->externals.size / sizeof(Name *); i++)
        must(as,
             smal_table_add_external(table, external_of(as, SMAL_FIRST_EXTERNAL + i)->key.text));
    for (Name *name = as->names.first; name; name = name->key.next)
        if (belongs_in_table(name))
            add_symbol(as, name);
}

static void dump_symbol(Assembler *as, Buffer *dump, const Name *name) {
    SmalValue value = name->value;
    if (value.base == SMAL_ABSOLUTE) {
        buffer_print(&as->arena, dump, "\t%s\t=#%08X\n", name->key.text, value.offset);
    } else if (value.base == name->own_base) {
        buffer_print(&as->arena, dump, "EXT\t%s\n", name->key.text);
    } else {
        buffer_print(&as->arena, dump, "\t%s\t=%s", name->key.text,
                     value.base == SMAL_RELATIVE ? "REL(0)"
                                                 : external_of(as, value.base)->key.text);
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
