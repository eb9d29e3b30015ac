/* The object file, which is SMAL source in a small subset, written during pass 2. */
#include "smal/assemble/assembler.h"

enum { MAX_OBJECT_SIZE = 64 * MIB, LONGEST_LINE = sizeof ".=#12345678+R\n" };

static void check_size(Assembler *as) {
    if (as->object.size > MAX_OBJECT_SIZE)
        as_give_up(as, SMAL_LIMIT, "the object is larger than the limit of 64 MiB");
}

/* Writes a lead of up to two characters, a value, and the end of the line. */
static void write_value(Assembler *as, const char *lead, SmalValue value, unsigned size) {
    const Name *external = value.base >= SMAL_FIRST_EXTERNAL ? external_of(as, value.base) : NULL;
    bool is_absolute = value.base == SMAL_ABSOLUTE;
    Buffer *object = &as->object;
    buffer_reserve(&as->arena, object, LONGEST_LINE + (external ? external->key.size : 0));
    char *out = object->data + object->size;
    while (*lead)
        *out++ = *lead++;
    if (is_absolute || value.offset) {
        *out++ = '#';
        for (unsigned digit = is_absolute ? 2 * size : 8; digit > 0; digit--)
            *out++ = "0123456789ABCDEF"[value.offset >> 4 * (digit - 1) & 15];
    }
    if (!is_absolute) {
        *out++ = value.offset ? '+' : ' ';
        *out++ = 'R';
    }
    if (external) {
        out = (char *)memcpy(out, external->key.text, external->key.size) + external->key.size;
        as->needs_linking = true;
    }
    *out++ = '\n';
    object->size = (size_t)(out - object->data);
    check_size(as);
}

void as_begin_object(Assembler *as) {
    as->stream = as->location;
    buffer_print(&as->arena, &as->object, "R=.\n");
}

static void write_item(Assembler *as, SmalValue value, unsigned size) {
    static const char *const directives[] = {"", "B", "H", "T", "W"};
    if (!same_value(as->location, as->stream))
        write_value(as, ".=", as->location, 4);
    write_value(as, directives[size], value, size);
    as->stream = (SmalValue){as->location.offset + size, as->location.base};

    const SmalObserver *observer = &as->options->observer;
    FileLine here = as->frame->file_frame->here;
    if (observer->stored)
        observer->stored(observer->context, as->location, value, size, here.file->path, here.line);
    if (as->listing)
        as_list_item(as, value, size);
    if (as->options->want_table) {
        as_note_use(as, value);
        as_record_span(as, size);
    }
}

void as_store(Assembler *as, SmalValue value, unsigned size) {
    if (as->pass == FINAL_PASS)
        write_item(as, value, size);
    as->location.offset += size;
    as->follows_origin = as->follows_label = false;
}

/* The first module to mention a block gives its size, and places it at C. */
static void write_block(Assembler *as, const Name *name) {
    const char *text = name->key.text;
    buffer_print(&as->arena, &as->object, "IF\\DEF(S%s)\n S%s=#%04X\nENDIF\n", text, text,
                 name->common_size);
    buffer_print(&as->arena, &as->object,
                 "IF\\DEF(R%s)\n R%s=C\n C=C+S%s\n CT=.\n .=C\n .=CT\nENDIF\n", text, text, text);
    check_size(as);
}

void as_write_common(Assembler *as, const Name *name) {
    if (is_mark(name))
        return;
    write_block(as, name);
    as->needs_linking = true;
}

/* A loader would refuse them, so an object that is otherwise a load file has none. */
static void write_marks(Assembler *as) {
    if (!as->needs_linking && !as->first_export)
        return;
    for (const Name *name = as->names.first; name; name = name->key.next)
        if (is_mark(name))
            write_block(as, name);
}

uint32_t as_module_size(const Assembler *as) {
    return (as->high_water + 3) & ~3U;
}

void as_end_object(Assembler *as) {
    SmalValue end = {as_module_size(as), SMAL_RELATIVE};
    if (!same_value(as->location, end) || !same_value(as->stream, end))
        write_value(as, ".=", end, 4);
    write_marks(as);
    if (as->result->has_start)
        write_value(as, "S", as->result->start, 4);
    for (const Name *name = as->first_export; name; name = name->next_export) {
        buffer_print(&as->arena, &as->object, "R%s", name->key.text);
        write_value(as, "=", name->value, 4);
    }
    as->result->object = as_take_text(as, &as->object);
}
