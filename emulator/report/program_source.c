#include "report/program_source.h"

#include "base/allocation.h"
#include "base/terminal_text.h"
#include "machine/isa/disassembler.h"
#include "program/lookup.h"

#include <stdlib.h>
#include <string.h>

enum { INDENT = 8, STATEMENT_WIDTH = 36, MAX_BYTES = 4, MAX_CHARACTERS = 24 };

/* What is known of each byte. */
enum { IS_SHOWN = 1, STARTS_LINE = 2 };

typedef enum { ITEM_CODE, ITEM_WORD, ITEM_TEXT, ITEM_BYTES } ItemKind;

typedef struct {
    ItemKind kind;
    uint32_t size;
} Item;

typedef struct {
    FILE *stream;
    const Program *program;
    Lookup *lookup;
    uint8_t *bytes, *marks;
    uint32_t size;
} Printer;

static bool is_system(const Printer *printer, uint32_t address) {
    uint32_t module = lookup_module(printer->lookup, address);
    return module != NO_MODULE && printer->program->table.modules[module].is_system;
}

static void lay_out(Printer *printer) {
    const Image *image = &printer->program->image;
    for (size_t i = 0; i < image->segment_count; i++) {
        uint32_t end = image->segments[i].address + image->segments[i].size;
        printer->size = end > printer->size ? end : printer->size;
    }
    printer->bytes = allocate(printer->size + 4, 1);
    printer->marks = allocate(printer->size + 4, 1);
    for (size_t i = 0; i < image->segment_count; i++) {
        const ImageSegment *segment = &image->segments[i];
        memcpy(printer->bytes + segment->address, image->bytes + segment->offset, segment->size);
        for (uint32_t at = segment->address; at < segment->address + segment->size; at++)
            printer->marks[at] = is_system(printer, at) ? 0 : IS_SHOWN;
    }
}

static uint32_t word_at(const Printer *printer, uint32_t address) {
    const uint8_t *bytes = printer->bytes + address;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static const SmalSymbol *label_at(const Printer *printer, uint32_t address) {
    const SmalSymbol *label = lookup_label(printer->lookup, address);
    return label && label->value.offset == address ? label : NULL;
}

/* Two modules may use one name, and the text can give it to only one of them. */
static const char *defined_label_at(const Printer *printer, uint32_t address) {
    if (address >= printer->size || !(printer->marks[address] & STARTS_LINE))
        return NULL;
    const SmalSymbol *label = label_at(printer, address);
    bool owns_name = label && lookup_symbol(printer->lookup, label->name, NO_MODULE) == label;
    return owns_name ? label->name : NULL;
}

/* The bytes that may share a line with the one at `address`. */
static uint32_t room_at(const Printer *printer, uint32_t address, const SmalSpan *span) {
    uint32_t room = 1;
    while (room < MAX_CHARACTERS && printer->marks[address + room] & IS_SHOWN &&
           lookup_span(printer->lookup, address + room) == span && (span || room < MAX_BYTES))
        room++;
    return room;
}

static uint32_t text_length(const uint8_t *bytes, uint32_t room) {
    uint32_t length = 0;
    while (length < room && bytes[length] >= ' ' && bytes[length] < 0x7F && bytes[length] != '"')
        length++;
    return length;
}

/* Without a table, whatever can be an instruction is taken for one. */
static Item item_at(const Printer *printer, uint32_t address) {
    const SmalSpan *span = lookup_span(printer->lookup, address);
    uint32_t room = room_at(printer, address, span);
    uint32_t length = disassemble(address, word_at(printer, address), STYLE_SOURCE, NULL).length;
    if (!span || span->kind == SMAL_SPAN_CODE) {
        if (address % 2 == 0 && length <= room)
            return (Item){ITEM_CODE, length};
        return (Item){ITEM_BYTES, address % 2 == 0 && room > 1 ? 2 : 1};
    }
    if (span->kind == SMAL_SPAN_WORDS && room >= 4)
        return (Item){ITEM_WORD, 4};
    length = text_length(printer->bytes + address, room);
    if (length > 1)
        return (Item){ITEM_TEXT, length};
    return (Item){ITEM_BYTES, room < MAX_BYTES ? room : MAX_BYTES};
}

/* Returns the name of an address that the statement uses but cannot show, or NULL. */
static const char *print_instruction(const Printer *printer, FILE *stream, uint32_t address) {
    uint32_t bits = word_at(printer, address), named;
    bool is_named = instruction_names_address(address, bits, &named) && named != 0;
    const char *label = is_named ? defined_label_at(printer, named) : NULL;
    const SmalSymbol *other = is_named && !label ? label_at(printer, named) : NULL;
    fputs(disassemble(address, bits, STYLE_SOURCE, label).text, stream);
    return other ? other->name : NULL;
}

static void print_item(const Printer *printer, uint32_t address, Item item) {
    const uint8_t *bytes = printer->bytes + address;
    const char *remark = NULL;
    Capture statement;
    FILE *stream = capture_start(&statement);
    if (item.kind == ITEM_CODE)
        remark = print_instruction(printer, stream, address);
    else if (item.kind == ITEM_WORD)
        fprintf(stream, "W       #%08X", word_at(printer, address));
    else if (item.kind == ITEM_TEXT)
        fprintf(stream, "ASCII   \"%.*s\"", (int)item.size, (const char *)bytes);
    for (uint32_t i = 0; item.kind == ITEM_BYTES && i < item.size; i++)
        fprintf(stream, "%s#%02X", i ? "," : "B       ", bytes[i]);
    char *text = capture_finish(&statement);
    print_safely(printer->stream, "%*s%-*s ; %06X", INDENT, "", STATEMENT_WIDTH, text, address);
    free(text);
    for (uint32_t i = 0; item.kind == ITEM_CODE && i < item.size; i++)
        fprintf(printer->stream, "%s %02X", i ? "" : ":", bytes[i]);
    print_safely(printer->stream, "%s%s\n", remark ? "  " : "", remark ? remark : "");
}

static void print_line(const Printer *printer, uint32_t address) {
    if (address == 0 || !(printer->marks[address - 1] & IS_SHOWN))
        fprintf(printer->stream, "\n.       =       #%06X\n", address);
    const SmalSymbol *label = label_at(printer, address);
    if (label)
        print_safely(printer->stream, "%s%s:\n", defined_label_at(printer, address) ? "" : "; ",
                     label->name);
    print_item(printer, address, item_at(printer, address));
}

void print_program_source(FILE *stream, const Program *program) {
    Printer printer = {stream, program, .lookup = lookup_new(program)};
    lay_out(&printer);
    for (uint32_t address = 0; address < printer.size;) {
        bool is_shown = printer.marks[address] & IS_SHOWN;
        printer.marks[address] |= is_shown ? STARTS_LINE : 0;
        address += is_shown ? item_at(&printer, address).size : 1;
    }
    fputs("        USE     \"hawk.h\"\n", stream);
    for (uint32_t address = 0; address < printer.size; address++)
        if (printer.marks[address] & STARTS_LINE)
            print_line(&printer, address);
    if (program->image.has_start)
        fprintf(stream, "\n        S       #%06X\n", program->image.start);
    lookup_free(printer.lookup);
    free(printer.bytes);
    free(printer.marks);
}
