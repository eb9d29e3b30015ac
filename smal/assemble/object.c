/* The object file, which is SMAL source in a small subset, written during pass 2:
 *
 *     R=.                 R is wherever the linker puts this module
 *     W#00000008+R        an item, which is an address in this module
 *     W RPUTS             one that is the external name PUTS
 *     .=#0000000C+R       the next item is not adjacent, or the module ends here
 *     RMAIN= R            an export */
#include "smal/assemble/listing.h"
#include "smal/assemble/output.h"
#include "smal/base/digits.h"
#include "smal/index/indexing.h"
#include "smal/messages/report.h"

enum { MAX_OBJECT_SIZE = 64 * MIB, LONGEST_LINE = sizeof ".=#12345678+R\n" };

static void check_size(Assembler *as) {
    if (as->object.size > MAX_OBJECT_SIZE)
        as_give_up(as, SMAL_LIMIT, "the object is larger than the limit of 64 MiB");
}

/* address = ( "#" digits "+" | " " ) "R" [ external ] */
static char *put_address(char *out, uint32_t offset, Span external) {
    if (offset) {
        *out++ = '#';
        out = put_hex_bytes(out, offset, 4);
        *out++ = '+';
    } else {
        *out++ = ' ';
    }

    *out++ = 'R';
    memcpy(out, external.start, span_size(external));
    return out + span_size(external);
}

/* Writes a lead of up to two characters, a value, and the end of the line. */
static void write_value(Assembler *as, const char *lead, SmalValue value, unsigned size) {
    Span external = span_of("");
    if (value.base >= SMAL_FIRST_EXTERNAL) {
        external = name_key_span(&external_of(as, value.base)->key);
        as->needs_linking = true;
    }

    Buffer *object = &as->object;
    buffer_reserve(&as->arena, object, LONGEST_LINE + span_size(external));
    char *out = object->data + object->size;
    while (*lead)
        *out++ = *lead++;

    if (value.base == SMAL_ABSOLUTE) {
        *out++ = '#';
        out = put_hex_bytes(out, value.offset, size);
    } else {
        out = put_address(out, value.offset, external);
    }
    *out++ = '\n';

    object->size = (size_t)(out - object->data);
    check_size(as);
}

void as_begin_object(Assembler *as) {
    as->object_location = as->location;
    as->byte_owners = byte_owners_in(&as->arena);
    buffer_print(&as->arena, &as->object, "R=.\n");
}

/* A run of items that all overlap is one mistake. */
static void check_overlap(Assembler *as, unsigned size) {
    FileLine here = as_user_line(as);
    ByteOwner owner = {here.file, here.line};
    ByteClash clash = byte_owners_claim(&as->byte_owners, as->location, size, owner);
    if (!clash.earlier.file || clash.continues_run)
        return;

    const char *plus = "", *base = "";
    if (as->location.base == SMAL_RELATIVE) {
        plus = " from the start of the module";
    } else if (as->location.base != SMAL_ABSOLUTE) {
        plus = " from the start of ";
        base = external_of(as, as->location.base)->key.text;
    }

    Complaint complaint = {.problem = SMAL_NAMED_WARNING,
                           .warning = "overlap",
                           .note = "the earlier byte is stored here",
                           .note_at = {clash.earlier.file, clash.earlier.line}};
    as_report(as, complaint, "this overwrites the byte at #%X%s%s", clash.offset, plus, base);
}

static void write_item(Assembler *as, SmalValue value, unsigned size) {
    static const char *const directives[] = {"", "B", "H", "T", "W"};

    if (as->options->warns_of_overlap)
        check_overlap(as, size);

    if (!same_value(as->location, as->object_location))
        write_value(as, ".=", as->location, 4);
    write_value(as, directives[size], value, size);
    as->object_location = (SmalValue){as->location.offset + size, as->location.base};

    const SmalObserver *observer = &as->options->observer;
    FileLine here = as->frame->file_frame->here;
    if (observer->stored)
        observer->stored(observer->context, as->location, value, size, here.file->path, here.line);

    if (as->listing)
        as_list_item(as, value, size);
    if (as->options->want_table) {
        as_note_import_use(as, value);
        as_record_span(as, size);
    }
}

void as_store(Assembler *as, SmalValue value, unsigned size) {
    if (as->pass == FINAL_PASS)
        write_item(as, value, size);
    if (as->indexer)
        as_index_store(as, size);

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
    if (is_linker_mark(name))
        return;

    write_block(as, name);
    as->needs_linking = true;
}

/* A loader would refuse them, so an object that is otherwise a load file has none. */
static void write_marks(Assembler *as) {
    if (!as->needs_linking && !as->first_export)
        return;

    for (const Name *name = as->names.first; name; name = name->key.next)
        if (is_linker_mark(name))
            write_block(as, name);
}

uint32_t as_module_size(const Assembler *as) {
    return (as->high_water + 3) & ~3U;
}

void as_end_object(Assembler *as) {
    SmalValue end = {as_module_size(as), SMAL_RELATIVE};
    if (!same_value(as->location, end) || !same_value(as->object_location, end))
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
