/* The formatter changes only blanks and never an object, it adds no finding of style, and a second
 * pass changes nothing.  That is tried on every source in the tree, and on generated ones that are
 * hard on it. */
#include "tests/support/memory_host.h"
#include "tests/support/testing.h"

#include "language/format/placed_lines.h"
#include "posix/posix_host.h"

#include <stdlib.h>
#include <string.h>

/* ---- What must hold of any text ---- */

static char *without_blanks(const char *bytes, size_t size) {
    size_t text_size, kept = 0;
    char *text = must_have(smal_normalise(bytes, size, &text_size));
    for (size_t i = 0; i < text_size; i++) {
        if (!strchr(" \t\xC2\xA0", text[i]))
            text[kept++] = text[i];
    }

    /* A last line that had only blanks, and no end, is gone. */
    while (kept > 0 && text[kept - 1] == '\n')
        kept--;
    text[kept] = '\0';
    return text;
}

/* Empty if there is an error.  The caller frees it. */
static char *object_of(const Host *host, const char *path, const char *bytes, size_t size) {
    SourceFiles sources = {.host = host};
    SmalResult result;
    smal_assemble(path, bytes, size, &(SmalOptions){.files = source_files_callbacks(&sources)},
                  &result);

    char *object = copy_text(result.object.text ? result.object.text : "");
    smal_result_free(&result);
    source_files_free(&sources);
    return object;
}

static void assert_same_and_free(char *one, char *other, const char *what, const char *name) {
    if (strcmp(one, other) != 0)
        fail_msg("formatting changed %s of %s", what, name);
    free(one);
    free(other);
}

/* A host on which one file has other contents. */
typedef struct {
    const Host *host;
    const FormatRequest *file;
} Overlay;

static FileContents read_from_overlay(void *context, const char *path) {
    const Overlay *overlay = context;
    const FormatRequest *file = overlay->file;
    if (strcmp(path, file->path) != 0)
        return host_read_file(overlay->host, path);

    char *bytes = allocate(file->size + 1, 1);
    memcpy(bytes, file->bytes, file->size);
    return (FileContents){FILE_READ, bytes, file->size, NULL};
}

static StyleFindings findings_of(const Host *host, const FormatRequest *file) {
    Overlay overlay = {host, file};
    const char *path = file->path;
    StyleFindings findings = {0};
    style_check_program(&(Host){.context = &overlay, .read_file = read_from_overlay},
                        &(ProgramOptions){.paths = &path, .path_count = 1}, &findings);
    return findings;
}

/* A file gets one such finding, at the first such line.  A full line cannot be moved right. */
static bool is_about_margin(const StyleFinding *finding) {
    return strstr(finding->message, "in the column of the labels") != NULL;
}

static bool has_finding(const StyleFindings *findings, const StyleFinding *wanted) {
    for (size_t i = 0; i < findings->count; i++) {
        const StyleFinding *each = &findings->items[i];
        bool is_there =
            each->line == wanted->line || (is_about_margin(each) && is_about_margin(wanted));
        if (each->rule == wanted->rule && is_there && strcmp(each->path, wanted->path) == 0)
            return true;
    }
    return false;
}

static void assert_no_new_finding(const Host *host, const FormatRequest *before,
                                  const FormatRequest *after, const char *name) {
    StyleFindings old = findings_of(host, before), new = findings_of(host, after);
    for (size_t i = 0; i < new.count; i++) {
        if (!has_finding(&old, &new.items[i]))
            fail_msg("after formatting, line %u: %s, in %s", new.items[i].line,
                     new.items[i].message, name);
    }

    style_findings_free(&old);
    style_findings_free(&new);
}

/* `name` is for messages.  The caller frees the bytes. */
static FormattedText format_soundly(const Host *host, FormatRequest request, const char *name) {
    FormattedText once = format_source(host, &request);
    if (once.failure)
        fail_msg("%s: %s", once.failure, name);

    bool is_same = once.size == request.size && memcmp(once.bytes, request.bytes, once.size) == 0;
    assert_int_equal(is_same, once.first_change == 0);
    if (is_same)
        return once;

    assert_same_and_free(without_blanks(request.bytes, request.size),
                         without_blanks(once.bytes, once.size), "the words", name);
    assert_same_and_free(object_of(host, request.path, request.bytes, request.size),
                         object_of(host, request.path, once.bytes, once.size), "the object", name);

    FormatRequest again = {.path = request.path, .bytes = once.bytes, .size = once.size};
    assert_no_new_finding(host, &request, &again, name);
    FormattedText twice = format_source(host, &again);
    if (twice.failure || twice.first_change != 0)
        fail_msg("a second pass changes line %u of %s", twice.first_change, name);
    free(twice.bytes);
    return once;
}

/* ---- The tree ---- */

static bool expands_without_end(const char *path) {
    return has_suffix(path, "_bomb.a") || has_suffix(path, "saved_files/doubles.a") ||
           has_suffix(path, "smal_index/growing.a");
}

static void every_source_in_the_tree_keeps_its_object(void **state) {
    (void)state;
    Host host = posix_host();
    const char *paths = shell("cd \"$ROOT\" && find programs tests -type f \\( -name '*.a' -o "
                              "-name '*.inc' -o -name '*.macs' -o -name '*.h' ! -exec grep -q "
                              "'^#[a-z]* ' {} \\; \\) -print")
                            .out;

    size_t count = 0, changed_count = 0;
    for (const char *line = paths; *line; line = strchr(line, '\n') + 1) {
        const char *path = project_path(text_of("%.*s", (int)strcspn(line, "\n"), line));
        FileContents file = host_read_file(&host, path);
        assert_null(file.failure);

        FormatRequest request = {.path = path, .bytes = file.bytes, .size = file.size};
        FormattedText formatted;
        if (expands_without_end(path)) {
            formatted = format_source(&host, &request);
            assert_contains(formatted.failure, "too much work");
        } else {
            formatted = format_soundly(&host, request, path);
        }
        count++;
        changed_count += formatted.first_change > 0;
        free(formatted.bytes);
        free(file.bytes);
    }

    assert_true(count > 900);
    assert_true(changed_count > 200);
}

/* The blanks are closed up, and then each comment is filled out to the margin or near it. */
static void full_lines_gain_no_finding(void **state) {
    (void)state;
    Host host = posix_host();
    const char *paths = shell("cd \"$ROOT\" && find programs -type f -name '*.a'").out;
    const char *filler = "{ gsub(/ +/, \" \") } "
                         "/;/ { while (length($0) < 80 - NR % 3 * 7) $0 = $0 \"x\" } { print }";

    size_t count = 0;
    for (const char *line = paths; *line; line = strchr(line, '\n') + 1) {
        const char *path = project_path(text_of("%.*s", (int)strcspn(line, "\n"), line));
        const char *text = shell("awk '%s' '%s'", filler, path).out;

        FormatRequest request = {.path = path, .bytes = text, .size = strlen(text)};
        FormattedText formatted = format_soundly(&host, request, path);
        count += formatted.first_change > 0;
        free(formatted.bytes);
    }
    assert_true(count > 10);
}

/* ---- Generated sources.  In a pattern, _ is any blanks, ~ at least one, and @ a new label. ----
 */

static const char *const macros[] = {
    "_MACRO~SAY~words_", "_ASCII_\"[words]\"_",  "_B~LEN(words)_",
    "_ENDMAC_",          "_MACRO~DO~op_,_what_", "_op~what~tail_",
    "_ENDMAC",           "_MACRO~AT~place_",     "_place_:_SAY~x_",
    "_ENDMAC",           "_MACRO~HALF~(q)_",     "_ASCII~q~a_;_b~q",
    "_ENDMAC",           "_MACRO~QUOTE~c_",      "_B~''c''_,_'';''_,_\"c\"_",
    "_IF~LEN(c)>0_",     "_ASCII_''_;_''",       "_ENDIF",
    "_ENDMAC_",
};

static const char *const statements[] = {
    "_LIS~R3_,_' '_",
    "_@_:_ADD~R3,_R4_,R5",
    "_@:_",
    "_@:_@:_JUMPS~R1_",
    "_ASCII_\"a_b\"_,_'_;_'_",
    "_@:_ASCII_\"\xC3\xA9_\xE6\xBC\xA2\"_",
    "_SAY~one~two_",
    "_SAY~(a_,_b)_",
    "_DO~SAY,_some~thing_",
    "_DO~SAY~first,_x",
    "_AT~@_",
    "_AT~SAY~@_",
    "_HALF~(\"x\"):1:1_",
    "_QUOTE~z_",
    "_X_=_LEN(_a~b_)_",
    "_@_=_:_1_+_2",
    "_._=_._+_2",
    "_W~X_",
    "_.WEAK~@_=_3",
    "_TITLE~it's_;_a_title_",
    "_",
    "_",
    "",
};

static const char *const faulty_statements[] = {
    "_ASCII_\"open_", "_LOOP~ADD~R3,R4,R5", "_some~words_", "_12_,_X", "_W_(1_", "\f_",
    "_\xC2\xA0W~1",
};

typedef struct {
    FILE *stream;
    uint64_t seed;
    unsigned label_count;
    const char *line_end;
} Generator;

static void put_blanks(Generator *generator, uint32_t least) {
    uint32_t count = least + random_below(&generator->seed, 3);
    if (random_below(&generator->seed, 8) == 0)
        count += random_below(&generator->seed, 30);
    for (uint32_t i = 0; i < count; i++)
        fputc(random_below(&generator->seed, 5) == 0 ? '\t' : ' ', generator->stream);
}

static void put_line(Generator *generator, const char *pattern) {
    for (const char *at = pattern; *at; at++) {
        if (*at == '_' || *at == '~')
            put_blanks(generator, *at == '~');
        else if (*at == '@')
            fprintf(generator->stream, "L%0*u", 1 + (int)random_below(&generator->seed, 20),
                    generator->label_count++);
        else
            fputc(*at, generator->stream);
    }

    if (random_below(&generator->seed, 2) == 0)
        fprintf(generator->stream, ";\t%0*d", (int)random_below(&generator->seed, 70), 0);
    fputs(generator->line_end, generator->stream);
}

static char *generated_source(uint64_t seed, bool has_faults) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    Capture capture;
    Generator generator = {capture_start(&capture), seed, 0, line_ends[seed % 3]};

    put_line(&generator, "_USE_\"hawk.h\"_");
    put_line(&generator, "X_=_1");
    for (size_t i = 0; i < COUNT_OF(macros); i++)
        put_line(&generator, macros[i]);

    for (int i = 0; i < 30; i++) {
        if (has_faults && i % 5 == 0)
            put_line(&generator,
                     faulty_statements[random_below(&generator.seed, COUNT_OF(faulty_statements))]);

        const char *pattern = statements[random_below(&generator.seed, COUNT_OF(statements))];
        if (strstr(pattern, "R3") || strstr(pattern, "R1"))
            put_line(&generator, "_ALIGN~2");
        put_line(&generator, pattern);
    }
    return capture_finish(&capture);
}

static void assert_layout_passes(MemoryHost *memory, const char *text) {
    memory_host_put(memory, "main.a", text);
    const char *path = "main.a";
    StyleFindings findings = {.left_out =
                                  ~(STYLE_BIT(STYLE_MIXED_TABS) | STYLE_BIT(STYLE_RAGGED_COLUMNS))};
    style_check_program(&memory->host, &(ProgramOptions){.paths = &path, .path_count = 1},
                        &findings);

    for (size_t i = 0; i < findings.count; i++) {
        const StyleFinding *each = &findings.items[i];
        bool is_full = column_after_text(each->text, strlen(each->text), 1) > LINE_WIDTH;
        if (!is_about_margin(each) || !is_full)
            fail_msg("line %u: %s, in\n%s", each->line, each->message, text);
    }
    style_findings_free(&findings);
}

static void generated_sources_keep_their_objects(void **state) {
    (void)state;
    MemoryHost *memory = memory_host_create();

    for (uint64_t seed = 1; seed <= 300; seed++) {
        bool has_faults = seed % 4 == 0;
        char *text = generated_source(seed, has_faults);
        FormatRequest request = {.path = "main.a", .bytes = text, .size = strlen(text)};

        char *object = object_of(&memory->host, request.path, text, request.size);
        if (!has_faults && !*object)
            fail_msg("this should assemble:\n%s", text);

        FormattedText formatted = format_soundly(&memory->host, request, text);
        assert_layout_passes(memory, formatted.bytes);
        free(formatted.bytes);
        free(object);
        free(text);
    }
    memory_host_destroy(memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(every_source_in_the_tree_keeps_its_object),
                                       SCRATCH_TEST(full_lines_gain_no_finding),
                                       SCRATCH_TEST(generated_sources_keep_their_objects)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
