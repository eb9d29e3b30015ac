/* Writes a loaded program as source that assembles to the same bytes, in three passes.
 *
 *   1. The image is laid out by address, and each byte that is not the system's is marked as shown.
 *   2. The shown bytes are cut into statements.  The debug table says which are code, words or
 * other data, and no statement crosses the end of one of its spans.
 *   3. The statements are printed.  An operand is given as a label only if that label starts a
 *      statement, which is why the cutting must be finished first. */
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

typedef enum { STATEMENT_CODE, STATEMENT_WORD, STATEMENT_TEXT, STATEMENT_BYTES } DisassembledKind;

typedef struct {
    DisassembledKind kind;
    uint32_t size;
} DisassembledStatement;

typedef struct {
    FILE *stream;
    const Program *program;
    Lookup *lookup;
    uint8_t *bytes, *marks;
    uint32_t size;
} SourceWriter;

static bool is_in_system_module(const SourceWriter *writer, uint32_t address) {
    uint32_t module = lookup_module(writer->lookup, address);
    return module != NO_MODULE && writer->program->table.modules[module].is_system;
}

static void lay_out(SourceWriter *writer) {
    const Image *image = &writer->program->image;
    for (size_t i = 0; i < image->segment_count; i++) {
        uint32_t end = image->segments[i].address + image->segments[i].size;
        if (end > writer->size)
            writer->size = end;
    }

    writer->bytes = allocate(writer->size + 4, 1);
    writer->marks = allocate(writer->size + 4, 1);
    for (size_t i = 0; i < image->segment_count; i++) {
        const ImageSegment *segment = &image->segments[i];
        memcpy(writer->bytes + segment->address, image->bytes + segment->offset, segment->size);
        for (uint32_t at = segment->address; at < segment->address + segment->size; at++)
            writer->marks[at] = is_in_system_module(writer, at) ? 0 : IS_SHOWN;
    }
}

static uint32_t word_at(const SourceWriter *writer, uint32_t address) {
    const uint8_t *bytes = writer->bytes + address;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static const SmalSymbol *label_symbol_at(const SourceWriter *writer, uint32_t address) {
    const SmalSymbol *label = lookup_label(writer->lookup, address);
    if (!label || label->value.offset != address)
        return NULL;
    return label;
}

/* Two modules may use one name, and the text can give it to only one of them. */
static const char *defined_label_at(const SourceWriter *writer, uint32_t address) {
    if (address >= writer->size || !(writer->marks[address] & STARTS_LINE))
        return NULL;

    const SmalSymbol *label = label_symbol_at(writer, address);
    if (!label || lookup_symbol(writer->lookup, label->name, NO_MODULE) != label)
        return NULL;
    return label->name;
}

/* The bytes that may share a line with the one at `address`. */
static uint32_t room_at(const SourceWriter *writer, uint32_t address, const SmalSpan *span) {
    uint32_t most = span ? MAX_CHARACTERS : MAX_BYTES;
    for (uint32_t room = 1; room < most; room++) {
        bool is_shown = writer->marks[address + room] & IS_SHOWN;
        if (!is_shown || lookup_span(writer->lookup, address + room) != span)
            return room;
    }
    return most;
}

static uint32_t text_length(const uint8_t *bytes, uint32_t room) {
    uint32_t length = 0;
    while (length < room && bytes[length] >= ' ' && bytes[length] < 0x7F && bytes[length] != '"')
        length++;
    return length;
}

/* Without a table, whatever can be an instruction is taken for one. */
static DisassembledStatement statement_at(const SourceWriter *writer, uint32_t address) {
    const SmalSpan *span = lookup_span(writer->lookup, address);
    uint32_t room = room_at(writer, address, span);
    uint32_t length = disassemble(address, word_at(writer, address), STYLE_SOURCE, NULL).length;
    if (!span || span->kind == SMAL_SPAN_CODE) {
        if (address % 2 == 0 && length <= room)
            return (DisassembledStatement){STATEMENT_CODE, length};
        return (DisassembledStatement){STATEMENT_BYTES, address % 2 == 0 && room > 1 ? 2 : 1};
    }

    if (span->kind == SMAL_SPAN_WORDS && room >= 4)
        return (DisassembledStatement){STATEMENT_WORD, 4};

    length = text_length(writer->bytes + address, room);
    if (length > 1)
        return (DisassembledStatement){STATEMENT_TEXT, length};
    return (DisassembledStatement){STATEMENT_BYTES, room < MAX_BYTES ? room : MAX_BYTES};
}

/* Returns the name of an address that the statement uses but cannot show, or NULL. */
static const char *print_instruction(const SourceWriter *writer, FILE *stream, uint32_t address) {
    uint32_t bits = word_at(writer, address);
    uint32_t named;
    if (!instruction_names_address(address, bits, &named))
        named = 0;

    const char *label = NULL;
    if (named != 0)
        label = defined_label_at(writer, named);
    fputs(disassemble(address, bits, STYLE_SOURCE, label).text, stream);
    if (named == 0 || label)
        return NULL;

    const SmalSymbol *hidden = label_symbol_at(writer, named);
    return hidden ? hidden->name : NULL;
}

static void print_statement(const SourceWriter *writer, uint32_t address,
                            DisassembledStatement statement) {
    const uint8_t *bytes = writer->bytes + address;
    const char *remark = NULL;
    Capture capture;
    FILE *stream = capture_start(&capture);
    switch (statement.kind) {
    case STATEMENT_CODE:
        remark = print_instruction(writer, stream, address);
        break;
    case STATEMENT_WORD:
        fprintf(stream, "W       #%08X", word_at(writer, address));
        break;
    case STATEMENT_TEXT:
        fprintf(stream, "ASCII   \"%.*s\"", (int)statement.size, (const char *)bytes);
        break;
    case STATEMENT_BYTES:
        fprintf(stream, "B       #%02X", bytes[0]);
        for (uint32_t i = 1; i < statement.size; i++)
            fprintf(stream, ",#%02X", bytes[i]);
        break;
    }

    char *text = capture_finish(&capture);
    print_safely(writer->stream, "%*s%-*s ; %06X", INDENT, "", STATEMENT_WIDTH, text, address);
    free(text);

    if (statement.kind == STATEMENT_CODE) {
        fputc(':', writer->stream);
        for (uint32_t i = 0; i < statement.size; i++)
            fprintf(writer->stream, " %02X", bytes[i]);
    }

    if (remark)
        print_safely(writer->stream, "  %s", remark);
    fputc('\n', writer->stream);
}

static void print_line(const SourceWriter *writer, uint32_t address) {
    if (address == 0 || !(writer->marks[address - 1] & IS_SHOWN))
        fprintf(writer->stream, "\n.       =       #%06X\n", address);

    const SmalSymbol *label = label_symbol_at(writer, address);
    if (label)

        print_safely(writer->stream, "%s%s:\n", defined_label_at(writer, address) ? "" : "; ",
                     label->name);
    print_statement(writer, address, statement_at(writer, address));
}

static void mark_statements(SourceWriter *writer) {
    uint32_t address = 0;
    while (address < writer->size) {
        if (writer->marks[address] & IS_SHOWN) {
            writer->marks[address] |= STARTS_LINE;
            address += statement_at(writer, address).size;
        } else {
            address++;
        }
    }
}

void print_program_source(FILE *stream, const Program *program) {
    SourceWriter writer = {stream, program, .lookup = lookup_new(program)};
    lay_out(&writer);
    mark_statements(&writer);

    fputs("        USE     \"hawk.h\"\n", stream);
    for (uint32_t address = 0; address < writer.size; address++) {
        if (writer.marks[address] & STARTS_LINE)
            print_line(&writer, address);
    }

    if (program->image.has_start)
        fprintf(stream, "\n        S       #%06X\n", program->image.start);

    lookup_free(writer.lookup);
    free(writer.bytes);
    free(writer.marks);
}
