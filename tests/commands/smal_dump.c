/* Prints the data that the assembler's library gives and no command shows, for transcripts.
 *
 *     smal_dump lines FILE                 the parts of each line
 *     smal_dump tokens FILE                the tokens of each line
 *
 *     smal_dump bytes FILE                 the bytes stored, even if there are errors
 *     smal_dump table FILE                 the debug table
 *     smal_dump state FILE [MAX_SIZE]      whether the index is complete
 *     smal_dump mentions FILE [MAX_SIZE]
 *     smal_dump at FILE LINE COLUMN        the mentions there
 *     smal_dump entities FILE              and whether each can be renamed
 *     smal_dump expansions FILE            the lines as a tree, with their bytes
 *     smal_dump owners FILE                the line that stored each byte
 *     smal_dump values FILE SYMBOL         as each line starts
 *     smal_dump renamed FILE               the source, with all that can be renamed renamed
 *
 * All but the first two assemble the file, with no advice, and print its errors on standard error.
 * What is in standard headers is left out.  The status is 1 if a rule of smal_rules.h is broken. */
#include "posix/files.h"
#include "program/system_files.h"
#include "smal/line.h"
#include "tests/support/smal_rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *path;
    char *text;
    size_t size;
    const char *arguments[2]; /* "0" if they are not given */
    SmalResult result;
} Source;

static uint32_t number_argument(const Source *source, int position) {
    return (uint32_t)strtoul(source->arguments[position], NULL, 10);
}

/* ---- Lines */

static void print_extent(const SmalLine *line, const char *name, SmalExtent extent) {
    printf(" %s@%zu[", name, extent.start);
    for (size_t at = extent.start; at < extent.end; at++) {
        unsigned char byte = (unsigned char)line->text[at];
        if (byte < ' ' || byte > '~')
            printf("\\x%02X", byte);
        else
            putchar(byte);
    }
    putchar(']');
}

static void print_part(const SmalLine *line, const char *name, SmalExtent extent) {
    if (extent.end > extent.start)
        print_extent(line, name, extent);
}

static void print_parts(const SmalLine *line) {
    static const char *const forms[] = {"no-statement", "operation", "assignment", "text",
                                        "unknown"};
    printf(" %s", forms[line->form]);
    if (line->is_flawed)
        printf(" flawed");
    if (line->macro_depth)
        printf(" depth=%zu", line->macro_depth);

    print_part(line, "weak", line->weak);
    print_part(line, "labels", line->labels);
    print_part(line, "statement", line->statement);
    print_part(line, "target", line->target);
    print_part(line, "operation", line->operation);
    for (SmalExtent operand = {0}; smal_line_next_operand(line, &operand);)
        print_extent(line, "operand", operand);
    print_part(line, "comment", line->comment);
}

static void print_tokens(const SmalLine *line) {
    static const char *const kinds[] = {"label", "operation", "name",    "number", "string",
                                        "mark",  "text",      "comment", "foreign"};
    for (SmalLineToken token = {0}; smal_line_next_token(line, &token);) {
        print_extent(line, kinds[token.kind], token.extent);
        if (token.is_flawed)
            putchar('!');
    }
}

static void print_each_line(const Source *source, void (*print)(const SmalLine *line)) {
    SmalLine line = {0};
    const char *end = source->text + source->size;
    size_t number = 1;
    for (const char *at = source->text; at < end; number++) {
        line = smal_line_parse_next(&line, at, (size_t)(end - at));
        printf("%zu:", number);
        print(&line);
        putchar('\n');

        const char *line_feed = memchr(at, '\n', (size_t)(end - at));
        at = line_feed ? line_feed + 1 : end;
    }
}

static void dump_lines(const Source *source) {
    print_each_line(source, print_parts);
}

static void dump_tokens(const Source *source) {
    print_each_line(source, print_tokens);
}

/* ---- Values and places */

static const char *const KINDS[] = {"symbol", "macro", "directive", "formal", "file"};

static void print_value(const SmalIndex *index, SmalValue value) {
    if (value.base == SMAL_ABSOLUTE)
        printf("%d", (int32_t)value.offset);
    else if (value.base == SMAL_RELATIVE)
        printf("+%u", value.offset);
    else
        printf("%s+%u", index->externals[value.base - SMAL_FIRST_EXTERNAL], value.offset);
}

static const char *text_of_range(const SmalIndex *index, SmalRange range) {
    const SmalIndexedFile *file = &index->files[range.file];
    const char *at = file->text;
    for (uint32_t line = 1; line < range.line; line++)
        at = (const char *)memchr(at, '\n', file->size - (size_t)(at - file->text)) + 1;
    return at + range.column - 1;
}

/* A standard header's line numbers would only make the cases brittle. */
static void print_file_line(const SmalIndex *index, uint32_t file, uint32_t line) {
    if (index->files[file].is_standard)
        printf("%s", index->files[file].path);
    else if (file != SMAL_MAIN_FILE)
        printf("%s:%u", index->files[file].path, line);
    else
        printf("%u", line);
}

static void print_range(const SmalIndex *index, SmalRange range) {
    print_file_line(index, range.file, range.line);
    if (!index->files[range.file].is_standard)
        printf(":%u", range.column);
    printf("[%.*s]", (int)range.length, text_of_range(index, range));
}

/* As in "3<9": line 3, by way of a call on line 9. */
static void print_line_and_callers(const SmalIndex *index, uint32_t position) {
    for (;;) {
        const SmalAssembledLine *line = &index->lines[position];
        print_file_line(index, line->file, line->number);
        if (line->expansion == SMAL_NONE)
            return;

        putchar('<');
        position = index->expansions[line->expansion].line;
    }
}

static bool is_standard_line(const SmalIndex *index, uint32_t line) {
    return line != SMAL_NONE && index->files[index->lines[line].file].is_standard;
}

/* ---- Mentions and entities */

static void print_mention(const SmalIndex *index, uint32_t position) {
    static const char *const roles[] = {"defines", "uses", "exports", "unassembled"};
    static const char *const symbols[] = {"label", "constant", "common", "import"};
    const SmalMention *mention = &index->mentions[position];
    const SmalEntity *entity = &index->entities[mention->entity];

    const char *kind = KINDS[entity->kind];
    if (mention->role == SMAL_MENTION_DEFINITION && entity->kind == SMAL_ENTITY_SYMBOL)
        kind = symbols[mention->symbol_kind];
    print_range(index, mention->range);
    printf(" %s %s %s", roles[mention->role], kind, entity->name);

    if (mention->has_value) {
        printf(" = ");
        print_value(index, mention->value);
    }
    if (mention->line != SMAL_NONE) {
        printf(", line ");
        print_line_and_callers(index, mention->line);
    }
    if (mention->operand)
        printf(", operand %u", mention->operand);
    if (mention->definition != SMAL_NONE && mention->definition != position) {
        printf(", from ");
        print_range(index, index->mentions[mention->definition].range);
    }
    printf("%s%s%s\n", mention->gives_way ? ", gives way" : "",
           mention->is_pasted ? ", pasted" : "", mention->is_shared ? ", shared" : "");
}

static void dump_state(const Source *source) {
    static const char *const states[] = {"absent", "complete", "cut short", "full"};
    const SmalIndex *index = &source->result.index;
    printf("%s", states[index->state]);
    if (index->stop_line)
        printf(" at line %u", index->stop_line);
    putchar('\n');
}

static void dump_mentions(const Source *source) {
    const SmalIndex *index = &source->result.index;
    for (uint32_t i = 0; i < index->mention_count; i++)
        if (!is_standard_line(index, index->mentions[i].line))
            print_mention(index, i);

    if (index->state != SMAL_INDEX_COMPLETE)
        dump_state(source);
}

static void dump_at(const Source *source) {
    const SmalIndex *index = &source->result.index;
    uint32_t file = smal_index_file(index, source->path);
    uint32_t line = number_argument(source, 0), column = number_argument(source, 1);

    uint32_t at = smal_index_mention_at(index, file, line, column, 0);
    for (; at != SMAL_NONE; at = smal_index_mention_at(index, file, line, column, at + 1))
        print_mention(index, at);
}

static uint32_t count_own_mentions(const SmalIndex *index, const SmalEntity *entity) {
    uint32_t count = 0;
    for (uint32_t i = entity->first_mention; i != SMAL_NONE; i = index->mentions[i].next)
        count += !is_standard_line(index, index->mentions[i].line);
    return count;
}

static void dump_entities(const Source *source) {
    const SmalIndex *index = &source->result.index;
    for (uint32_t i = 0; i < index->entity_count; i++) {
        const SmalEntity *entity = &index->entities[i];
        uint32_t count = count_own_mentions(index, entity);
        if (count == 0 || entity->kind == SMAL_ENTITY_DIRECTIVE)
            continue;

        printf("%s %s, %u mentioned%s%s", KINDS[entity->kind], entity->name, count,
               entity->is_exported ? ", exported" : "", entity->is_register ? ", register" : "");
        if (entity->file != SMAL_NONE)
            printf(", read as %s", index->files[entity->file].path);

        uint32_t obstacle = smal_index_rename_obstacle(index, i);
        if (obstacle != SMAL_NONE) {
            printf(", not to be renamed for ");
            print_range(index, index->mentions[obstacle].range);
        }
        putchar('\n');
    }
}

static void dump_values(const Source *source) {
    const SmalIndex *index = &source->result.index;
    uint32_t symbol = smal_index_entity(index, SMAL_ENTITY_SYMBOL, source->arguments[0]);
    for (uint32_t line = 0; line < index->line_count && symbol != SMAL_NONE; line++) {
        uint32_t definition = smal_index_definition_at(index, symbol, line);
        if (is_standard_line(index, line) || definition == SMAL_NONE)
            continue;

        print_line_and_callers(index, line);
        printf(": ");
        print_value(index, index->mentions[definition].value);
        putchar('\n');
    }
}

/* Names that other files know stay as they are. */
static bool is_renamed(const SmalIndex *index, uint32_t position) {
    const SmalEntity *entity = &index->entities[position];
    if (entity->definition == SMAL_NONE || entity->is_exported)
        return false;

    for (uint32_t i = entity->first_mention; i != SMAL_NONE; i = index->mentions[i].next) {
        const SmalMention *mention = &index->mentions[i];
        if (mention->range.file != SMAL_MAIN_FILE || mention->symbol_kind == SMAL_SYMBOL_IMPORT ||
            mention->symbol_kind == SMAL_SYMBOL_COMMON)
            return false;
    }
    return smal_index_rename_obstacle(index, position) == SMAL_NONE;
}

static void dump_renamed(const Source *source) {
    const SmalIndex *index = &source->result.index;
    const SmalIndexedFile *file = &index->files[SMAL_MAIN_FILE];
    bool *starts_new_name = calloc(file->size + 1, sizeof(bool));
    for (uint32_t i = 0; i < index->mention_count; i++)
        if (is_renamed(index, index->mentions[i].entity))
            starts_new_name[text_of_range(index, index->mentions[i].range) - file->text] = true;

    for (size_t at = 0; at < file->size; at++) {
        if (starts_new_name[at])
            printf("new_");
        putchar(file->text[at]);
    }
    free(starts_new_name);
}

/* ---- Expansions and bytes */

static void print_call(const SmalIndex *index, const SmalExpansion *expansion) {
    printf(", expands %s", index->entities[expansion->entity].name);
    for (uint32_t i = 0; i < expansion->argument_count; i++) {
        const SmalArgument *argument = &index->arguments[expansion->first_argument + i];
        printf(" %s:",
               argument->formal == SMAL_NONE ? "?" : index->entities[argument->formal].name);
        if (argument->range.file != SMAL_NONE)
            print_range(index, argument->range);
        if (argument->has_value) {
            putchar('=');
            print_value(index, argument->value);
        }
    }
}

static void print_assembled_line(const SmalIndex *index, uint32_t position) {
    const SmalAssembledLine *line = &index->lines[position];
    print_line_and_callers(index, position);
    if (line->operation != SMAL_NONE)
        printf(" %s", index->entities[index->mentions[line->operation].entity].name);
    printf(" at ");
    print_value(index, line->location);

    for (uint32_t i = 0; i < line->run_count; i++) {
        const SmalRun *run = &index->runs[line->first_run + i];
        printf("%s %u@", i == 0 ? ", stores" : "", run->size);
        print_value(index, run->start);
    }
    for (uint32_t i = 0; i < index->expansion_count; i++)
        if (index->expansions[i].line == position)
            print_call(index, &index->expansions[i]);
    putchar('\n');
}

static void dump_expansions(const Source *source) {
    const SmalIndex *index = &source->result.index;
    for (uint32_t i = 0; i < index->line_count; i++)
        if (!is_standard_line(index, i))
            print_assembled_line(index, i);
}

static void dump_owners(const Source *source) {
    const SmalIndex *index = &source->result.index;
    for (uint32_t offset = 0; offset < source->result.table.modules[0].size; offset++) {
        uint32_t line = smal_index_line_at(index, (SmalValue){offset, SMAL_RELATIVE});
        printf("+%u: ", offset);
        if (line == SMAL_NONE)
            printf("none");
        else
            print_line_and_callers(index, line);
        putchar('\n');
    }
}

static void dump_table(const Source *source) {
    static const char *const kinds[] = {"code", "words", "data"};
    const SmalDebugTable *table = &source->result.table;
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        printf("line %u: %u bytes of %s at #%X%s\n", span->line, span->size, kinds[span->kind],
               span->start.offset, span->follows_origin ? ", after an origin" : "");
    }
    for (size_t i = 0; i < table->symbol_count; i++)
        printf("line %u: %s\n", table->symbols[i].line, table->symbols[i].name);
    for (size_t i = 0; i < table->module_count; i++)
        printf("module of %u bytes\n", table->modules[i].size);
}

/* Each line that stores something gets a line of output. */
static void print_item(void *latest_line, SmalValue address, SmalValue value, unsigned size,
                       const char *file, uint32_t line) {
    (void)address, (void)file;
    uint32_t *latest = latest_line;
    if (line != *latest)
        printf("%s%u:", *latest ? "\n" : "", line);
    *latest = line;

    for (unsigned i = 0; i < size; i++)
        printf(" %02X", value.offset >> 8 * i & 0xFF);
}

static void end_bytes(const Source *source) {
    (void)source;
    putchar('\n');
}

/* ---- The command */

static SmalFileStatus read_path(void *context, const char *name, SmalFile *file) {
    (void)context;
    char *text;
    if (read_file(name, &text, &file->size))
        return SMAL_FILE_MISSING;

    file->text = file->to_free = text;
    return SMAL_FILE_READ;
}

static SmalFileStatus read_standard(void *context, const char *name, SmalFile *file) {
    (void)context;
    for (const SystemFile *system = system_files; system->name; system++) {
        if (strcmp(system->name, name) == 0) {
            *file = (SmalFile){.text = system->text, .size = system->size};
            return SMAL_FILE_READ;
        }
    }
    return SMAL_FILE_MISSING;
}

static void print_message(void *context, const SmalDiagnostic *diagnostic) {
    (void)context;
    const SmalPlace *place = &diagnostic->place;
    fprintf(stderr, "%u:%u: %s\n", place->line, place->column, diagnostic->message);
}

typedef void Dump(const Source *source);

static void assemble(Source *source, Dump *dump) {
    uint32_t latest_line = 0;
    SmalOptions options = {.files = {.read_path = read_path, .read_standard = read_standard},
                           .report = print_message,
                           .want_table = true,
                           .want_index = true};
    if (dump == dump_state || dump == dump_mentions)
        options.max_index_size = number_argument(source, 0);
    if (dump == end_bytes)
        options.observer = (SmalObserver){.stored = print_item, .context = &latest_line};

    smal_assemble(source->path, source->text, source->size, &options, &source->result);
}

static Dump *dump_named(const char *name) {
    static const struct {
        const char *name;
        Dump *dump;
    } dumps[] = {{"lines", dump_lines},   {"tokens", dump_tokens},
                 {"bytes", end_bytes},    {"table", dump_table},
                 {"state", dump_state},   {"mentions", dump_mentions},
                 {"at", dump_at},         {"entities", dump_entities},
                 {"owners", dump_owners}, {"expansions", dump_expansions},
                 {"values", dump_values}, {"renamed", dump_renamed}};

    for (size_t i = 0; i < sizeof dumps / sizeof *dumps; i++)
        if (strcmp(name, dumps[i].name) == 0)
            return dumps[i].dump;
    return NULL;
}

int main(int argc, char **argv) {
    Dump *dump = argc >= 3 && argc <= 5 ? dump_named(argv[1]) : NULL;
    if (!dump) {
        fputs("usage: smal_dump WHAT FILE; see tests/commands/smal_dump.c\n", stderr);
        return 2;
    }

    Source source = {.path = argv[2], .arguments = {"0", "0"}};
    for (int i = 3; i < argc; i++)
        source.arguments[i - 3] = argv[i];
    const char *failure = read_file(source.path, &source.text, &source.size);
    if (failure) {
        fprintf(stderr, "smal_dump: %s: %s\n", source.path, failure);
        return 2;
    }

    if (dump != dump_lines && dump != dump_tokens)
        assemble(&source, dump);
    const char *broken = broken_line_rule(source.text, source.size);
    if (!broken)
        broken = broken_index_rule(&source.result);

    if (broken)
        fprintf(stderr, "smal_dump: %s: not so: %s\n", source.path, broken);
    else
        dump(&source);
    smal_result_free(&source.result);
    free(source.text);
    return broken != NULL;
}
