/* Which COMMON block an address in the program's code or data belongs to.
 *
 * The value alone cannot say: the end of one block is the start of the next, and an array that
 * counts from 1 has its base in the block before.  So the line or its macro must name the block, or
 * a constant that was defined from it.  Any other pointer is not checked. */
#include "checks/parts.h"

#include "checks/source_text.h"
#include "program/system_files.h"

enum {
    MAX_LINES_TO_MACRO = 1000, /* of a file, in which its definition is looked for */
    MAX_DEFINITIONS = 4        /* how many to follow, from a name towards a block */
};

/* What some operands say of an address. */
typedef struct {
    const Checker *checker;
    uint32_t module;
    Provenance block; /* FROM_ANYTHING if they name none, and FROM_TWO_BLOCKS if several */
} Naming;

static void read_operand(Naming *naming, const SmalLine *line, SmalExtent operand, unsigned depth);

/* ---- Names ---- */

/* A label at the edge of a block may belong to its neighbour. */
static Provenance named_by_label(const Checker *checker, const SmalSymbol *label) {
    const SmalDebugTable *table = lookup_table(checker->lookup);
    uint32_t address = label->value.offset;

    for (size_t i = 0; i < table->symbol_count; i++) {
        const SmalSymbol *common = &table->symbols[i];
        uint32_t start = common->value.offset;
        if (is_common(checker, common) && address > start && address - start < common->size)
            return provenance_of_block(start, 0);
    }
    return FROM_ANYTHING;
}

static Provenance named_by(const Checker *checker, const SmalSymbol *symbol, unsigned depth) {
    if (is_common(checker, symbol))
        return provenance_of_block(symbol->value.offset, 0);
    if (symbol->value.offset - checker->commons_low >= checker->commons_reach)
        return FROM_ANYTHING;
    if (symbol->kind == SMAL_SYMBOL_LABEL)
        return named_by_label(checker, symbol);
    if (depth == MAX_DEFINITIONS)
        return FROM_TWO_BLOCKS;

    SmalLine definition = parsed_line(checker->lookup, symbol->file, symbol->line);
    Naming naming = {checker, symbol->module, FROM_ANYTHING};
    read_operand(&naming, &definition, definition.operands, depth + 1);
    return naming.block;
}

static void read_operand(Naming *naming, const SmalLine *line, SmalExtent operand, unsigned depth) {
    const Checker *checker = naming->checker;
    SmalLineToken token = {0};
    Phrase name;

    while (next_operand_name(line, &token, &name) && token.extent.start < operand.end) {
        const SmalSymbol *symbol = lookup_symbol(checker->lookup, name.text, naming->module);
        if (!symbol || token.extent.start < operand.start)
            continue;

        Provenance named = named_by(checker, symbol, depth);
        if (named == FROM_ANYTHING)
            continue;

        bool is_first = naming->block == FROM_ANYTHING || naming->block == named;
        naming->block = is_first ? named : FROM_TWO_BLOCKS;
    }
}

/* ---- Macros ---- */

/* Returns whether the file defines the macro. */
static bool read_macro_in(Naming *naming, uint32_t file, const char *macro) {
    const Lookup *lookup = naming->checker->lookup;
    bool is_inside = false;
    size_t length;
    for (uint32_t number = 1; number < MAX_LINES_TO_MACRO; number++) {
        if (!lookup_source_line(lookup, file, number, &length))
            break;

        SmalLine line = parsed_line(lookup, file, number);
        SmalLineToken token = {0};
        Phrase name;
        if (is_inside && has_operation(&line, "ENDMAC"))
            break;
        if (has_operation(&line, "MACRO")) {
            is_inside = next_operand_name(&line, &token, &name) && strcmp(name.text, macro) == 0;
        } else if (is_inside) {
            read_operand(naming, &line, line.operands, 0);
        }
    }
    return is_inside;
}

/* The block that the body of a call's macro names.  The macro is looked for in the call's own file,
 * and then in the user's others.  That is slow, so the answer is kept. */
static Provenance named_in_macro(Checker *checker, const SmalSpan *span, const SmalLine *call) {
    Phrase macro = phrase_of("%.*s", (int)(call->operation.end - call->operation.start),
                             call->text + call->operation.start);
    uint64_t checksum = smal_source_checksum(macro.text, strlen(macro.text));
    for (size_t i = 0; i < checker->macro_block_count; i++) {
        const MacroBlock *known = &checker->macro_blocks[i];
        if (known->checksum == checksum && known->module == span->module)
            return known->block;
    }

    const SmalDebugTable *table = lookup_table(checker->lookup);
    Naming naming = {checker, span->module, FROM_ANYTHING};
    bool is_found = read_macro_in(&naming, span->file, macro.text);
    for (uint32_t file = 0; file < table->file_count && !is_found; file++) {
        bool is_users = strncmp(table->files[file], SYSTEM_FOLDER, strlen(SYSTEM_FOLDER)) != 0;
        if (is_users && file != span->file)
            is_found = read_macro_in(&naming, file, macro.text);
    }

    APPEND(checker->macro_blocks, checker->macro_block_count,
           (MacroBlock){checksum, span->module, naming.block});
    return naming.block;
}

/* ---- Lines ---- */

static SmalExtent operand_at(const SmalLine *line, uint32_t index) {
    SmalExtent operand = {0};
    for (uint32_t i = 0; i <= index; i++) {
        if (!smal_line_next_operand(line, &operand))
            return (SmalExtent){0};
    }
    return operand;
}

Provenance block_named_at(Checker *checker, uint32_t site, uint32_t value) {
    const SmalSpan *span = lookup_span(checker->lookup, site);
    if (!span || is_system_address(checker->lookup, site))
        return FROM_ANYTHING;

    SmalLine line = parsed_line_at(checker->lookup, site);
    bool is_word = has_operation(&line, "W");
    bool is_one_constant = is_word || has_operation(&line, "LIL") || has_operation(&line, "LIW");

    Naming naming = {checker, span->module, FROM_ANYTHING};
    read_operand(&naming, &line,
                 is_word ? operand_at(&line, (site - span->start.offset) / 4) : line.operands, 0);
    if (!is_one_constant && span->kind == SMAL_SPAN_CODE && value >= ROM_SIZE) {
        /* The start of the call's block may be the end of the body's. */
        Provenance in_body = named_in_macro(checker, span, &line);
        if (naming.block == FROM_ANYTHING)
            naming.block = in_body;
        else if (kind_of(in_body) == KIND_BLOCK &&
                 value == start_of_block(in_body) + block_of(checker, in_body)->size)
            return FROM_ANYTHING;
    }
    if (kind_of(naming.block) != KIND_BLOCK)
        return FROM_ANYTHING;

    /* A macro may load other addresses too, which its call does not name. */
    uint32_t leeway = is_one_constant ? MAX_OUTSIDE : 0;
    uint32_t offset = value - start_of_block(naming.block);
    if (offset + leeway >= block_of(checker, naming.block)->size + 2 * leeway)
        return FROM_ANYTHING;
    return naming.block;
}
