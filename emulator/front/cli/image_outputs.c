#include "front/cli/image_outputs.h"

#include "front/cli/errors.h"
#include "posix/files.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *suffix;
    bool has_words;
} formats[SMAL_IMAGE_FORMAT_COUNT] = {
    [SMAL_IMAGE_BIN] = {"bin", ".bin", false},
    [SMAL_IMAGE_IHEX] = {"ihex", ".hex", false},
    [SMAL_IMAGE_MEMH] = {"memh", ".mem", true},
    [SMAL_IMAGE_LOGISIM] = {"logisim", ".rom", true},
};

/* bytes = "1" | ( "2" | "4" ) [ "be" ] */
static bool parse_word(const char *text, SmalImageOptions *options) {
    if (strcmp(text, "1") == 0)
        return true;
    if (text[0] != '2' && text[0] != '4')
        return false;

    options->word_size = (unsigned)(text[0] - '0');
    options->is_high_byte_first = strcmp(text + 1, "be") == 0;
    return options->is_high_byte_first || text[1] == '\0';
}

/* value = format [ ":" bytes ] */
const char *image_outputs_add(ImageOutputs *images, const char *value) {
    size_t length = strcspn(value, ":");
    for (SmalImageFormat format = 0; format < SMAL_IMAGE_FORMAT_COUNT; format++) {
        const char *name = formats[format].name;
        if (strlen(name) != length || strncmp(name, value, length) != 0)
            continue;

        SmalImageOptions options = {.format = format, .word_size = 1};
        if (value[length] == ':') {
            if (!formats[format].has_words)
                return "takes a word's width only after memh or logisim";
            if (!parse_word(value + length + 1, &options))
                return "needs a word's width in bytes: 1, 2, 4, 2be or 4be";
        }

        images->options[format] = options;
        return NULL;
    }
    return IMAGE_FORMAT_HINT;
}

void image_outputs_name(ImageOutputs *images, const char *object_path) {
    for (size_t i = 0; i < SMAL_IMAGE_FORMAT_COUNT; i++) {
        if (images->options[i].word_size > 0)
            images->paths[i] = with_suffix(object_path, formats[i].suffix);
    }
}

static void report(void *sources, const SmalDiagnostic *diagnostic) {
    report_with_quotes(sources, diagnostic, NULL);
}

bool image_outputs_write(const ImageOutputs *images, SourceFiles *sources, const char *path,
                         SmalText object, const SmalDebugTable *table) {
    for (size_t i = 0; i < SMAL_IMAGE_FORMAT_COUNT; i++) {
        if (!images->paths[i])
            continue;

        SmalImageOptions options = images->options[i];
        options.path = path;
        options.table = table;
        options.report = report;
        options.report_context = sources;
        SmalText file = smal_make_image_file(object, &options);
        if (!file.text)
            return false;

        const char *failure = replace_file(images->paths[i], file.text, file.size);
        free(file.text);
        if (failure) {
            print_error_in(images->paths[i], "cannot write this file: %s", failure);
            return false;
        }
    }
    return true;
}

void image_outputs_free(ImageOutputs *images) {
    for (size_t i = 0; i < SMAL_IMAGE_FORMAT_COUNT; i++)
        free(images->paths[i]);
}
