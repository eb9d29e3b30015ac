/* Gives any bytes to the assembler as a source, and to the linker as an object or control file.
 * What assembles is linked too, and each debug table must survive being written and read back.
 * The line syntax and the index must keep their rules, and the index must change nothing else. */
#include "program/system_files.h"
#include "smal/debug_file.h"
#include "smal/link.h"
#include "tests/support/smal_rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition, const char *what) {
    if (condition)
        return;
    fprintf(stderr, "not so: %s\n", what);
    abort();
}

/* The input is the only file of the user's, so it can USE itself. */
static SmalFileStatus read_path(void *context, const char *name, SmalFile *file) {
    const SmalLinkInput *input = context;
    if (strcmp(name, input->path) != 0)
        return SMAL_FILE_MISSING;
    *file = (SmalFile){.text = input->text, .size = input->size};
    return SMAL_FILE_READ;
}

static SmalFileStatus read_standard(void *context, const char *name, SmalFile *file) {
    (void)context;
    for (const SystemFile *system = system_files; system->name; system++) {
        if (strcmp(system->name, name) == 0) {
            *file = (SmalFile){.text = system->text, .size = system->size, .path = system->path};
            return SMAL_FILE_READ;
        }
    }
    return SMAL_FILE_MISSING;
}

static SmalFiles files_around(SmalLinkInput *input) {
    static const char *const suggested[] = {"stdio.h", NULL};
    static const SmalAdvice advice = {.suggested_headers = suggested};
    return (SmalFiles){read_path, read_standard, input, &advice, NULL};
}

/* Reads every byte that a printer would, so that ASan sees a stale pointer. */
static void check_place(const SmalPlace *place) {
    require(!place->file || strlen(place->file) > 0, "a file has a name");
    if (!place->text)
        return;
    require(!memchr(place->text, '\n', place->text_size), "a quoted line is one line");
    require(place->column <= place->text_size + 1, "the caret is on the line");
}

static void check_diagnostic(void *context, const SmalDiagnostic *diagnostic) {
    size_t *errors = context;
    *errors += diagnostic->severity == SMAL_ERROR;
    require(strlen(diagnostic->message) > 0, "a diagnostic says something");
    check_place(&diagnostic->place);
    for (size_t i = 0; i < diagnostic->note_count; i++) {
        require(strlen(diagnostic->notes[i].message) > 0, "a note says something");
        check_place(&diagnostic->notes[i].place);
    }
}

static void read_table_back(const SmalDebugTable *table, SmalText object) {
    size_t size, second_size;
    SmalDebugTable copy = {0};
    char *text = smal_debug_file_write(table, object.text, object.size, &size);
    require(smal_debug_file_read(&copy, text, size, object.text, object.size),
            "a debug file can be read back");
    char *second = smal_debug_file_write(&copy, object.text, object.size, &second_size);
    require(size == second_size && memcmp(text, second, size) == 0, "the table is unchanged");
    smal_table_free(&copy);
    free(second);
    free(text);
}

static void link_alone(SmalLinkInput input) {
    size_t errors = 0;
    SmalLinkOptions options = {.inputs = &input,
                               .input_count = 1,
                               .layout = {0x1000, 0x10000, 0x20000, "UNUSED", "UNAVAIL", "MAIN"},
                               .entry_is_optional = true,
                               .want_map = true,
                               .files = files_around(&input),
                               .report = check_diagnostic,
                               .context = &errors};
    SmalLinkResult result;
    bool linked = smal_link(&options, &result);
    require(linked == (errors == 0), "a link fails exactly when it reports an error");
    if (linked)
        read_table_back(&result.table, result.image);
    smal_link_result_free(&result);
}

static void require_unbroken(const char *rule) {
    require(!rule, rule);
}

static bool is_same_text(SmalText a, SmalText b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.text, b.text, a.size) == 0);
}

/* The input's size picks the limit, so that the index fills at every kind of record. */
static void assemble_with_index(SmalLinkInput source, SmalOptions options,
                                const SmalResult *plain) {
    options.want_index = true;
    options.max_index_size = source.size % 2 ? 16 * source.size : 1 << 19;

    SmalResult result;
    smal_assemble(source.path, source.text, source.size, &options, &result);
    require(result.index.state != SMAL_INDEX_ABSENT, "there is an index in spite of errors");
    require_unbroken(broken_index_rule(&result));
    require(is_same_text(result.object, plain->object) &&
                is_same_text(result.listing, plain->listing),
            "the index changes nothing else");
    smal_result_free(&result);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    require_unbroken(broken_line_rule((const char *)data, size));

    SmalLinkInput source = {.path = "main.a", .text = (const char *)data, .size = size};
    size_t errors = 0;
    SmalOptions options = {.files = files_around(&source),
                           .report = check_diagnostic,
                           .report_context = &errors,
                           .want_listing = true,
                           .want_dump = true,
                           .want_table = true,
                           .time = "14:05:09",
                           .date = "Thu Apr  4 2024"};
    SmalResult result;
    bool assembled = smal_assemble(source.path, source.text, size, &options, &result);
    require(assembled == (errors == 0), "an assembly fails exactly when it reports an error");
    assemble_with_index(source, options, &result);

    if (assembled) {
        SmalText object = result.object;
        require(!smal_examine_object(object.text, object.size).defect, "an object is usable");
        read_table_back(&result.table, object);
        link_alone((SmalLinkInput){"main.o", object.text, object.size, &result.table});
    }
    smal_result_free(&result);
    link_alone(source);
    return 0;
}
