/* Lists a module's labels, instructions and data in the order of assembly, with the user's macros
 * expanded.  An instruction is known by its name, if the Hawk's header defined that, so the list
 * needs no object and suits the Sparrowhawk as well.  Another machine's instructions are data. */
#include "language/style/rules.h"

#include <stdlib.h>
#include <string.h>

/* ---- Lines ---- */

const StyleFile *file_of_line(const StyleModule *module, uint32_t line) {
    return &module->files[module->index->lines[line].file];
}

const PlacedLine *source_of_line(const StyleModule *module, uint32_t line) {
    const PlacedLines *lines = &file_of_line(module, line)->lines;
    uint32_t number = module->index->lines[line].number;
    if (number == 0 || number > lines->count)
        return NULL;
    return &lines->items[number - 1];
}

const PlacedLine *statement_above(const StyleFile *file, const PlacedLine *line) {
    while (line > file->lines.items) {
        line--;
        if (line->syntax.form != SMAL_LINE_NO_STATEMENT)
            return line;
    }
    return NULL;
}

/* ---- Making the list ---- */

typedef struct {
    uint32_t outer_line;
    bool is_within_instruction; /* as are the lines of a macro in a copy of hawk.h */
    bool is_instruction;
} LineContext;

static const SmalMention *operation_of(const SmalIndex *index, uint32_t line) {
    uint32_t mention = index->lines[line].operation;
    return mention == SMAL_NONE ? NULL : &index->mentions[mention];
}

static bool is_machine_operation(const StyleModule *module, uint32_t line) {
    const SmalMention *operation = operation_of(module->index, line);
    if (!operation || operation->definition == SMAL_NONE)
        return false;

    uint32_t file = module->index->mentions[operation->definition].range.file;
    return module->files[file].is_machine_header || module->index->files[file].is_standard;
}

static LineContext context_of(const StyleModule *module, const LineContext *contexts,
                              uint32_t line) {
    const SmalIndex *index = module->index;
    LineContext context = {.outer_line = line,
                           .is_instruction = is_machine_operation(module, line)};
    if (index->lines[line].expansion == SMAL_NONE)
        return context;

    const SmalExpansion *expansion = &index->expansions[index->lines[line].expansion];
    const LineContext *caller = &contexts[expansion->line];
    context.is_within_instruction = caller->is_instruction || caller->is_within_instruction;
    if (index->entities[expansion->entity].kind == SMAL_ENTITY_MACRO)
        context.outer_line = caller->outer_line;
    return context;
}

static bool is_whole_operand(const PlacedLine *source, SmalExtent operand) {
    SmalLineToken token = {.extent.end = operand.start};
    if (!smal_line_next_token(&source->syntax, &token))
        return false;
    return token.kind == SMAL_TOKEN_NAME && token.extent.end == operand.end;
}

/* `first` to `end` are the mentions of the item's line. */
static void read_operands(const StyleModule *module, CodeItem *item, uint32_t first, uint32_t end) {
    const PlacedLine *source = source_of_line(module, item->line);
    if (!source)
        return;

    SmalExtent operand = {0};
    while (item->operand_count < COUNT_OF(item->operands) &&
           smal_line_next_operand(&source->syntax, &operand)) {
        size_t number = item->operand_count;
        item->operand_count++;

        for (uint32_t i = first; i < end && is_whole_operand(source, operand); i++) {
            const SmalMention *mention = &module->index->mentions[i];
            if (mention->operand == number + 1 && mention->role == SMAL_MENTION_USE)
                item->operands[number] = i;
        }
    }
}

/* These move the location, give it a name, or choose among lines. */
static bool is_break(const StyleModule *module, uint32_t line) {
    const SmalIndex *index = module->index;
    const SmalMention *operation = operation_of(index, line);
    if (operation) {
        const SmalEntity *entity = &index->entities[operation->entity];
        bool is_unknown = entity->kind == SMAL_ENTITY_MACRO && entity->definition == SMAL_NONE;
        return is_unknown ||
               is_one_of(entity->name, strlen(entity->name), "ALIGN IF ELSEIF ELSE ENDIF");
    }

    const PlacedLine *source = source_of_line(module, line);
    if (!source)
        return false;

    SmalExtent statement = source->syntax.statement;
    return memchr(source->syntax.text + statement.start, '.', statement.end - statement.start);
}

/* A line such as `. = 16` mentions nothing, so it is known only by the gap that it leaves. */
static bool follows_gap(const StyleModule *module, uint32_t line, SmalValue *end) {
    const SmalAssembledLine *assembled = &module->index->lines[line];
    const SmalRun *first = &module->index->runs[assembled->first_run];
    const SmalRun *last = first + assembled->run_count - 1;

    bool has_gap =
        assembled->location.base != end->base || assembled->location.offset != end->offset;
    *end = (SmalValue){last->start.offset + last->size, last->start.base};
    return has_gap;
}

static void add_item(StyleModule *module, CodeItem item, CodeItemKind kind) {
    item.kind = kind;
    APPEND(module->items, module->item_count, item);
}

static void list_line(StyleModule *module, LineContext context, uint32_t line, uint32_t first,
                      uint32_t end, SmalValue *location) {
    const SmalIndex *index = module->index;
    const SmalAssembledLine *assembled = &index->lines[line];
    CodeItem item = {.line = line,
                     .outer_line = context.outer_line,
                     .operands = {SMAL_NONE, SMAL_NONE, SMAL_NONE}};

    for (item.mention = first; item.mention < end; item.mention++) {
        const SmalMention *mention = &index->mentions[item.mention];
        if (mention->role == SMAL_MENTION_DEFINITION && mention->symbol_kind == SMAL_SYMBOL_LABEL &&
            index->entities[mention->entity].kind == SMAL_ENTITY_SYMBOL)
            add_item(module, item, CODE_LABEL);
    }

    if (is_break(module, line)) {
        add_item(module, item, CODE_BREAK);
        return;
    }

    bool stores = assembled->run_count > 0 &&
                  (context.is_instruction || index->runs[assembled->first_run].line == line);
    if (!stores)
        return;
    if (follows_gap(module, line, location))
        add_item(module, item, CODE_BREAK);

    if (context.is_instruction) {
        item.operation = index->entities[operation_of(index, line)->entity].name;
        read_operands(module, &item, first, end);
    }
    add_item(module, item, context.is_instruction ? CODE_INSTRUCTION : CODE_DATA);
}

static void describe_module(StyleModule *module) {
    const SmalIndex *index = module->index;
    for (uint32_t i = 0; i < index->file_count; i++) {
        if (module->files[i].is_machine_header)
            module->is_for_hawk = true;
    }
    for (uint32_t i = 0; i < index->entity_count; i++) {
        if (index->entities[i].is_exported)
            module->has_exports = true;
    }
}

void list_code(StyleModule *module) {
    const SmalIndex *index = module->index;
    LineContext *contexts = allocate(index->line_count + 1, sizeof *contexts);
    SmalValue location = {0, SMAL_RELATIVE};
    uint32_t mention = 0;

    describe_module(module);
    for (uint32_t line = 0; line < index->line_count; line++) {
        uint32_t first = mention;
        while (mention < index->mention_count && index->mentions[mention].line <= line)
            mention++;

        contexts[line] = context_of(module, contexts, line);
        if (!contexts[line].is_within_instruction)
            list_line(module, contexts[line], line, first, mention, &location);
    }
    free(contexts);
}

/* ---- What an instruction does ---- */

bool is_instruction_among(const CodeItem *item, const char *operations) {
    return item && item->kind == CODE_INSTRUCTION &&
           is_one_of(item->operation, strlen(item->operation), operations);
}

bool operand_is_register(const StyleModule *module, const CodeItem *item, size_t operand,
                         uint32_t number) {
    if (item->operands[operand] == SMAL_NONE)
        return false;

    const SmalMention *mention = &module->index->mentions[item->operands[operand]];
    return mention->has_value && mention->value.base == SMAL_ABSOLUTE &&
           mention->value.offset == number;
}

bool is_call_item(const StyleModule *module, const CodeItem *item) {
    return is_instruction_among(item, "JSR JSRS CALL") && !never_goes_on(module, item);
}

bool never_goes_on(const StyleModule *module, const CodeItem *item) {
    if (is_instruction_among(item, "BR JUMP JUMPS RTT"))
        return true;
    return is_instruction_among(item, "LOAD LOADS LIL JSR JSRS") &&
           operand_is_register(module, item, 0, 0);
}

bool has_written_target(const StyleModule *module, const CodeItem *item) {
    if (item->kind != CODE_INSTRUCTION || item->operand_count == 0)
        return false;
    if (is_instruction_among(item, "LIL"))
        return never_goes_on(module, item);
    if (is_instruction_among(item, "JSR"))
        return item->operand_count == 2;
    if (is_instruction_among(item, "JUMP"))
        return item->operand_count == 1;
    return item->operation[0] == 'B' && item->operand_count == 1;
}

static bool loads_target_of_next(const StyleModule *module, const CodeItem *item) {
    const CodeItem *next = item + 1;
    if (!is_instruction_among(item, "LIL LEA") || item->operand_count != 2 ||
        item->operands[0] == SMAL_NONE || next == module->items + module->item_count)
        return false;

    uint32_t loaded = module->index->mentions[item->operands[0]].value.offset;
    return is_instruction_among(next, "JSRS") && operand_is_register(module, next, 1, loaded);
}

uint32_t target_of_item(const StyleModule *module, const CodeItem *item) {
    if (has_written_target(module, item) || loads_target_of_next(module, item))
        return item->operands[item->operand_count - 1];
    return SMAL_NONE;
}

/* ---- Neighbours ---- */

/* To pass over more than this is to be in no real program, and would take quadratic time. */
enum { MAX_PASSED_ITEMS = 64 };

static bool stores_bytes(const CodeItem *item) {
    return item->kind == CODE_INSTRUCTION || item->kind == CODE_DATA;
}

const CodeItem *item_above(const StyleModule *module, const CodeItem *item) {
    for (size_t passed = 0; passed < MAX_PASSED_ITEMS && item > module->items; passed++) {
        item--;
        if (stores_bytes(item))
            return item;
    }
    return NULL;
}

const CodeItem *item_labelled(const StyleModule *module, const CodeItem *item) {
    const CodeItem *end = module->items + module->item_count;
    for (size_t passed = 0; passed < MAX_PASSED_ITEMS && item < end; passed++, item++) {
        if (stores_bytes(item))
            return item;
    }
    return NULL;
}
