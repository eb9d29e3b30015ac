/* Prints the data that the assembler's library gives and no command shows, for transcripts.
 *
 *     smal_dump lines FILE       the parts of each line
 *     smal_dump tokens FILE      the tokens of each line
 */
#include "posix/files.h"
#include "smal/line.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *path;
    char *text;
    size_t size;
} Source;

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

/* ---- The command */

static const struct {
    const char *name;
    void (*print)(const Source *source);
} dumps[] = {{"lines", dump_lines}, {"tokens", dump_tokens}};

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 3 && i < sizeof dumps / sizeof *dumps; i++) {
        if (strcmp(argv[1], dumps[i].name) != 0)
            continue;

        Source source = {.path = argv[2]};
        const char *failure = read_file(source.path, &source.text, &source.size);
        if (failure) {
            fprintf(stderr, "smal_dump: %s: %s\n", source.path, failure);
            return 2;
        }
        dumps[i].print(&source);
        free(source.text);
        return 0;
    }
    fputs("usage: smal_dump WHAT FILE; see tests/commands/smal_dump.c\n", stderr);
    return 2;
}
