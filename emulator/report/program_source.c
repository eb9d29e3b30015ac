/* The image is laid out as memory and cut into *items*, each of which will be a line.  Only then is
 * it printed, since an operand may name a label further on, and a label needs a line to stand at.
 *
 * The text has one set of names, which it shares with hawk.h.  Where two things want one name, an
 * open import comes first, as nothing else can stand for it.  Then come hawk.h's registers, one of
 * the labels, and last hawk.h's weak names, such as BCD.  The loser is written as a number. */
#include "report/program_source.h"

#include "base/allocation.h"
#include "base/terminal_text.h"
#include "machine/isa/disassembler.h"
#include "program/lookup.h"
#include "smal/object.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { INDENT = 8, STATEMENT_WIDTH = 36, MAX_BYTES = 4, MAX_CHARACTERS = 24 };

/* What is known of each byte. */
enum { IS_SHOWN = 1, STARTS_LINE = 2, STARTS_IMPORT = 4 };

typedef enum { ITEM_CODE, ITEM_WORD, ITEM_TEXT, ITEM_BYTES, ITEM_IMPORT } ItemKind;

typedef struct {
    ItemKind kind;
    uint32_t size;
} Item;

typedef struct {
    FILE *stream;
    const Program *program;
    Decoding decoding;
    Lookup *lookup;
    uint8_t *bytes, *marks;
    uint32_t size;

    ImportUse *import_uses; /* those that are shown, by address */
    size_t import_use_count;
    const char **import_names; /* in order, with repeats */
    size_t import_name_count;
    bool can_use_header;
} Printer;

/* ---- Memory ---- */

static bool is_system(const Printer *printer, uint32_t address) {
    uint32_t module = lookup_module(printer->lookup, address);
    return module != NO_MODULE && printer->program->table.modules[module].is_system;
}

static void lay_out(Printer *printer) {
    const Image *image = &printer->program->image;
    printer->size = image_end(image);
    printer->bytes = allocate(printer->size + 4, 1);
    printer->marks = allocate(printer->size + 4, 1);
    image_copy(image, printer->bytes);

    for (size_t i = 0; i < image->segment_count; i++) {
        const ImageSegment *segment = &image->segments[i];
        for (uint32_t at = segment->address; at < segment->address + segment->size; at++) {
            if (!is_system(printer, at))
                printer->marks[at] = IS_SHOWN;
        }
    }
}

static uint32_t word_at(const Printer *printer, uint32_t address) {
    const uint8_t *bytes = printer->bytes + address;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static OperandForm form_at(const Printer *printer, uint32_t address) {
    Instruction instruction = instruction_decode(address, word_at(printer, address), false);
    if (instruction.effect == EFFECT_ILLEGAL)
        return FORM_NONE;
    return instruction_info[instruction.mnemonic].form;
}

/* The field that holds an index register, or a number that hawk.h may have a name for. */
static unsigned field_b_at(const Printer *printer, uint32_t address) {
    return printer->bytes[address + 1] & 15U;
}

/* ---- Open imports ---- */

static int compare_use_addresses(const void *first, const void *second) {
    const ImportUse *one = first, *other = second;
    return (one->address > other->address) - (one->address < other->address);
}

static int compare_names(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static bool is_use_shown(const Printer *printer, const ImportUse *use) {
    for (uint32_t i = 0; i < use->size; i++) {
        uint32_t address = use->address + i;
        const ImageSegment *segment = image_segment_at(&printer->program->image, address);
        bool is_overlaid = segment->offset + (address - segment->address) != use->position + i;
        if (is_overlaid || !(printer->marks[address] & IS_SHOWN))
            return false;
    }
    return true;
}

static void gather_imports(Printer *printer) {
    const OpenImports *imports = &printer->program->open_imports;
    printer->import_uses = allocate(imports->count + 1, sizeof *printer->import_uses);
    printer->import_names = allocate(imports->count + 1, sizeof *printer->import_names);

    for (size_t i = 0; i < imports->count; i++) {
        const ImportUse *use = &imports->uses[i];
        if (!is_use_shown(printer, use))
            continue;

        printer->marks[use->address] |= STARTS_IMPORT;
        printer->import_uses[printer->import_use_count++] = *use;
        printer->import_names[printer->import_name_count++] = use->name;
    }
    if (imports->start.name)
        printer->import_names[printer->import_name_count++] = imports->start.name;

    qsort(printer->import_uses, printer->import_use_count, sizeof(ImportUse),
          compare_use_addresses);
    qsort(printer->import_names, printer->import_name_count, sizeof(char *), compare_names);
}

static const ImportUse *import_at(const Printer *printer, uint32_t address) {
    return bsearch(&(ImportUse){.address = address}, printer->import_uses,
                   printer->import_use_count, sizeof(ImportUse), compare_use_addresses);
}

static bool is_imported(const Printer *printer, const char *name) {
    return bsearch(&name, printer->import_names, printer->import_name_count, sizeof name,
                   compare_names) != NULL;
}

/* The import that is the whole last operand of the instruction at `address`, or NULL. */
static const ImportUse *imported_operand(const Printer *printer, uint32_t address) {
    OperandForm form = form_at(printer, address);
    uint32_t start = 1, size;
    if (form == FORM_LONG_CONSTANT)
        size = 3;
    else if (form == FORM_SIGNED_BYTE || form == FORM_BYTE)
        size = 1;
    else if (form == FORM_LONG_ADDRESS && field_b_at(printer, address) != 0)
        start = size = 2;
    else
        return NULL;

    const ImportUse *use = import_at(printer, address + start);
    if (!use || use->size != size)
        return NULL;
    return use;
}

static void print_import(FILE *stream, const ImportUse *use) {
    fputs(use->name, stream);
    if (use->offset != 0)
        fprintf(stream, "%+" PRId32, (int32_t)use->offset);
}

/* ---- Names ---- */

/* The symbols of hawk.h that do not give way to a program's own. */
static bool is_reserved(const char *name) {
    static const char *const names[] = {"R0", "R1", "R2",  "R3",  "R4",  "R5",  "R6",  "R7",
                                        "R8", "R9", "R10", "R11", "R12", "R13", "R14", "R15",
                                        "RA", "RB", "RC",  "RD",  "RE",  "RF",  "PC",  "__if_set"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(names[i], name) == 0)
            return true;
    }
    return false;
}

static bool can_use_header(const Printer *printer) {
    for (size_t i = 0; i < printer->import_name_count; i++) {
        if (is_reserved(printer->import_names[i]))
            return false;
    }
    return true;
}

/* A stored table may hold any text. */
static bool is_well_formed(const char *name) {
    size_t length = smal_object_word_length(name);
    return length > 0 && name[length] == '\0' && !isdigit((unsigned char)name[0]);
}

static const SmalSymbol *label_at(const Printer *printer, uint32_t address) {
    const SmalSymbol *label = lookup_label(printer->lookup, address);
    if (!label || label->value.offset != address)
        return NULL;
    return label;
}

/* The label that the text defines at an address, or NULL. */
static const char *defined_label_at(const Printer *printer, uint32_t address) {
    if (address >= printer->size || !(printer->marks[address] & STARTS_LINE))
        return NULL;

    const SmalSymbol *label = label_at(printer, address);
    if (!label || lookup_symbol(printer->lookup, label->name, NO_MODULE) != label)
        return NULL;
    if (!is_well_formed(label->name) || is_reserved(label->name))
        return NULL;
    if (is_imported(printer, label->name))
        return NULL;
    return label->name;
}

static bool is_defined_in_text(const Printer *printer, const char *name) {
    const SmalSymbol *symbol = lookup_symbol(printer->lookup, name, NO_MODULE);
    if (symbol && defined_label_at(printer, symbol->value.offset) == symbol->name)
        return true;
    return is_imported(printer, name);
}

/* ---- Cutting into items ---- */

static bool is_data(const SmalSpan *span) {
    return span && span->kind != SMAL_SPAN_CODE;
}

/* An instruction that was coded by hand may take several lines of data. */
static bool goes_with(const Printer *printer, const SmalSpan *first, uint32_t address) {
    if (!(printer->marks[address] & IS_SHOWN))
        return false;

    const SmalSpan *span = lookup_span(printer->lookup, address);
    if (span == first)
        return true;
    return printer->decoding == DECODE_ALL && is_data(first) && is_data(span) &&
           !label_at(printer, address);
}

/* How many bytes, up to `most`, may share a line with the one at `address`.  `operand` is an import
 * that the line can show, or NULL. */
static uint32_t room_at(const Printer *printer, uint32_t address, uint32_t most,
                        const ImportUse *operand) {
    const SmalSpan *span = lookup_span(printer->lookup, address);
    uint32_t room = 1;
    for (; room < most && goes_with(printer, span, address + room); room++) {
        bool is_operand = operand && operand->address == address + room;
        if (printer->marks[address + room] & STARTS_IMPORT && !is_operand)
            break;
    }
    return room;
}

static Item decoded_item_at(const Printer *printer, uint32_t address) {
    if (address % 2 != 0)
        return (Item){ITEM_BYTES, 1};

    uint32_t length = disassemble(address, word_at(printer, address), STYLE_SOURCE, NULL).length;
    if (printer->can_use_header &&
        room_at(printer, address, length, imported_operand(printer, address)) == length)
        return (Item){ITEM_CODE, length};
    return (Item){ITEM_BYTES, room_at(printer, address, 2, NULL)};
}

static uint32_t text_length(const uint8_t *bytes, uint32_t room) {
    uint32_t length = 0;
    while (length < room && bytes[length] >= ' ' && bytes[length] < 0x7F && bytes[length] != '"')
        length++;
    return length;
}

/* Without a table, whatever can be an instruction is taken for one. */
static Item item_at(const Printer *printer, uint32_t address) {
    if (printer->marks[address] & STARTS_IMPORT)
        return (Item){ITEM_IMPORT, import_at(printer, address)->size};

    const SmalSpan *span = lookup_span(printer->lookup, address);
    if (!is_data(span) || printer->decoding == DECODE_ALL)
        return decoded_item_at(printer, address);

    uint32_t room = room_at(printer, address, MAX_BYTES, NULL);
    if (span->kind == SMAL_SPAN_WORDS && room == 4)
        return (Item){ITEM_WORD, 4};

    uint32_t length =
        text_length(printer->bytes + address, room_at(printer, address, MAX_CHARACTERS, NULL));
    if (length > 1)
        return (Item){ITEM_TEXT, length};
    return (Item){ITEM_BYTES, room};
}

static void mark_lines(Printer *printer) {
    for (uint32_t address = 0; address < printer->size;) {
        if (printer->marks[address] & IS_SHOWN) {
            printer->marks[address] |= STARTS_LINE;
            address += item_at(printer, address).size;
        } else {
            address++;
        }
    }
}

/* ---- Printing ---- */

static bool has_named_number(OperandForm form) {
    return form == FORM_ADJUSTMENT || form == FORM_COPROCESSOR || form == FORM_CONTROL;
}

/* Returns the name of an address that the statement uses but cannot show, or NULL. */
static const char *print_instruction(const Printer *printer, FILE *stream, uint32_t address) {
    uint32_t bits = word_at(printer, address);
    Disassembly plain = disassemble(address, bits, STYLE_SOURCE, NULL);
    const char *comma = strrchr(plain.text, ',');
    int before_last_operand = comma ? (int)(comma + 1 - plain.text) : 0;

    const ImportUse *import = imported_operand(printer, address);
    if (import) {
        fprintf(stream, "%.*s", before_last_operand, plain.text);
        print_import(stream, import);
        return NULL;
    }

    if (has_named_number(form_at(printer, address)) &&
        is_defined_in_text(printer, plain.text + before_last_operand)) {
        fprintf(stream, "%.*s%u", before_last_operand, plain.text, field_b_at(printer, address));
        return NULL;
    }

    uint32_t named;
    if (!instruction_names_address(address, bits, &named) || named == 0) {
        fputs(plain.text, stream);
        return NULL;
    }

    const char *name = defined_label_at(printer, named);
    fputs(disassemble(address, bits, STYLE_SOURCE, name).text, stream);
    const SmalSymbol *label = label_at(printer, named);
    if (label && !name)
        return label->name;
    return NULL;
}

static void print_data(const Printer *printer, FILE *stream, uint32_t address, Item item) {
    const uint8_t *bytes = printer->bytes + address;
    if (item.kind == ITEM_WORD) {
        fprintf(stream, "W       #%08X", word_at(printer, address));
    } else if (item.kind == ITEM_TEXT) {
        fprintf(stream, "ASCII   \"%.*s\"", (int)item.size, (const char *)bytes);
    } else if (item.kind == ITEM_IMPORT) {
        fprintf(stream, "%c       ", "BHTW"[item.size - 1]);
        print_import(stream, import_at(printer, address));
    } else {
        fprintf(stream, "B       #%02X", bytes[0]);
        for (uint32_t i = 1; i < item.size; i++)
            fprintf(stream, ",#%02X", bytes[i]);
    }
}

/* The bytes of an import are not known. */
static void print_encoding(const Printer *printer, uint32_t address, uint32_t size) {
    const ImportUse *import = imported_operand(printer, address);
    fputc(':', printer->stream);
    for (uint32_t at = address; at < address + size; at++) {
        if (import && at >= import->address)
            fputs(" ??", printer->stream);
        else
            fprintf(printer->stream, " %02X", printer->bytes[at]);
    }
}

static void print_item(const Printer *printer, uint32_t address, Item item) {
    const char *remark = NULL;
    Capture statement;
    FILE *stream = capture_start(&statement);
    if (item.kind == ITEM_CODE)
        remark = print_instruction(printer, stream, address);
    else
        print_data(printer, stream, address, item);

    char *text = capture_finish(&statement);
    print_safely(printer->stream, "%*s%-*s ; %06X", INDENT, "", STATEMENT_WIDTH, text, address);
    free(text);

    if (item.kind == ITEM_CODE)
        print_encoding(printer, address, item.size);
    if (remark && is_well_formed(remark))
        fprintf(printer->stream, "  %s", remark);
    fputc('\n', printer->stream);
}

static void print_line(const Printer *printer, uint32_t address) {
    if (address == 0 || !(printer->marks[address - 1] & IS_SHOWN))
        fprintf(printer->stream, "\n.       =       #%06X\n", address);

    const SmalSymbol *label = label_at(printer, address);
    if (defined_label_at(printer, address))
        fprintf(printer->stream, "%s:\n", label->name);
    else if (label && is_well_formed(label->name))
        fprintf(printer->stream, "; %s:\n", label->name);

    print_item(printer, address, item_at(printer, address));
}

static void print_heading(const Printer *printer) {
    if (printer->can_use_header)
        fputs("        USE     \"hawk.h\"\n", printer->stream);
    else
        fputs("; An import has a name that hawk.h needs, so instructions are shown as bytes.\n",
              printer->stream);

    const char **names = printer->import_names;
    for (size_t i = 0; i < printer->import_name_count; i++) {
        if (i == 0 || strcmp(names[i - 1], names[i]) != 0)
            fprintf(printer->stream, "        EXT     %s\n", names[i]);
    }
}

static void print_start(const Printer *printer) {
    const Program *program = printer->program;
    if (program->open_imports.start.name) {
        fputs("\n        S       ", printer->stream);
        print_import(printer->stream, &program->open_imports.start);
        fputc('\n', printer->stream);
    } else if (program->image.has_start) {
        fprintf(printer->stream, "\n        S       #%06X\n", program->image.start);
    }
}

void print_program_source(FILE *stream, const Program *program, Decoding decoding) {
    Printer printer = {stream, program, decoding, .lookup = lookup_new(program)};
    lay_out(&printer);
    gather_imports(&printer);
    printer.can_use_header = can_use_header(&printer);
    mark_lines(&printer);

    print_heading(&printer);
    for (uint32_t address = 0; address < printer.size; address++) {
        if (printer.marks[address] & STARTS_LINE)
            print_line(&printer, address);
    }
    print_start(&printer);

    lookup_free(printer.lookup);
    free(printer.bytes);
    free(printer.marks);
    free(printer.import_uses);
    free(printer.import_names);
}
