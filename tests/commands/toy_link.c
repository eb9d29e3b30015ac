/* Links objects with a toy monitor and library, which hawklink cannot do, for transcripts.
 *
 *     toy_link SYSTEM OBJECT...
 *
 * The folder SYSTEM holds monitor.o, and the library's modules as library/NAME.o.  Code starts at
 * #100, and common blocks lie from #800 to #900.  The linker exports FREE and LIMIT, and the entry
 * is GO, which is optional.
 *
 * It prints the words of the image, in hex, in the order of linking.  Then it says whether the
 * entry is lacking, and has a line for each time that the library was opened. */
#include "base/allocation.h"
#include "posix/files.h"
#include "smal/link.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    SmalLinkInput *inputs;
    size_t count;
} InputList;

typedef struct {
    InputList modules;
    int times_opened;
} ToyLibrary;

static InputList read_inputs(char *const *paths, size_t count) {
    InputList list = {allocate(count, sizeof(SmalLinkInput)), count};
    for (size_t i = 0; i < count; i++) {
        char *text;
        const char *failure = read_file(paths[i], &text, &list.inputs[i].size);
        if (failure) {
            fprintf(stderr, "toy_link: %s: %s\n", paths[i], failure);
            exit(2);
        }

        list.inputs[i].path = copy_text(paths[i]);
        list.inputs[i].text = text;
    }
    return list;
}

static InputList read_matching(const char *folder, const char *pattern) {
    char full_pattern[256];
    snprintf(full_pattern, sizeof full_pattern, "%s/%s", folder, pattern);
    glob_t found;
    if (glob(full_pattern, 0, NULL, &found) != 0) {
        fprintf(stderr, "toy_link: there is no %s\n", full_pattern);
        exit(2);
    }

    InputList list = read_inputs(found.gl_pathv, found.gl_pathc);
    globfree(&found);
    return list;
}

static void free_inputs(InputList list) {
    for (size_t i = 0; i < list.count; i++) {
        free((char *)list.inputs[i].path);
        free((char *)list.inputs[i].text);
    }
    free(list.inputs);
}

static const SmalLinkInput *open_library(void *context, size_t *count) {
    ToyLibrary *library = context;
    library->times_opened++;
    *count = library->modules.count;
    return library->modules.inputs;
}

static SmalFileStatus read_path(void *context, const char *name, SmalFile *file) {
    (void)context;
    char *text;
    if (read_file(name, &text, &file->size))
        return SMAL_FILE_MISSING;

    file->text = text;
    file->to_free = text;
    return SMAL_FILE_READ;
}

static void report(void *context, const SmalDiagnostic *diagnostic) {
    (void)context;
    fprintf(stderr, "%s\n", diagnostic->message);
    for (size_t i = 0; i < diagnostic->note_count; i++)
        fprintf(stderr, "note: %s\n", diagnostic->notes[i].message);
}

static void print_words(const char *image) {
    fputs("words:", stdout);
    for (const char *at = strstr(image, "W#"); at; at = strstr(at + 1, "W#"))
        printf(" %lX", strtoul(at + 2, NULL, 16));
    putchar('\n');
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: toy_link SYSTEM OBJECT...; see tests/commands/toy_link.c\n", stderr);
        return 2;
    }

    InputList monitor = read_matching(argv[1], "monitor.o");
    ToyLibrary library = {.modules = read_matching(argv[1], "library/*.o")};
    InputList objects = read_inputs(argv + 2, (size_t)argc - 2);
    SmalLinkOptions options = {.inputs = objects.inputs,
                               .input_count = objects.count,
                               .monitor = monitor.inputs,
                               .layout = {0x100, 0x800, 0x900, "FREE", "LIMIT", "GO"},
                               .entry_is_optional = true,
                               .files.read_path = read_path,
                               .open_library = open_library,
                               .report = report,
                               .context = &library};

    SmalLinkResult result;
    bool is_linked = smal_link(&options, &result);
    if (is_linked)
        print_words(result.image.text);
    if (result.lacks_entry)
        puts("there is no entry");
    for (int i = 0; i < library.times_opened; i++)
        puts("the library was opened");

    smal_link_result_free(&result);
    free_inputs(objects);
    free_inputs(library.modules);
    free_inputs(monitor);
    return !is_linked;
}
