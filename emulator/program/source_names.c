/* Objects and control files are SMAL too, so a source is known only by what it alone would say.  It
 * exports, declares a common block, has a title or uses a header.  A control file may do those
 * things as well, but gives itself away: it uses an object, or supplies MAIN as RMAIN. */
#include "program/source_names.h"

#include "base/allocation.h"
#include "smal/line.h"
#include "smal/smal.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ---- Names ---- */

static bool ends_with(const char *text, size_t length, const char *ending) {
    size_t ending_length = strlen(ending);
    return length >= ending_length &&
           strncasecmp(text + length - ending_length, ending, ending_length) == 0;
}

static size_t length_without_txt(const char *name) {
    size_t length = strlen(name);
    if (ends_with(name, length, ".txt"))
        return length - strlen(".txt");
    return length;
}

bool is_source_name(const char *path) {
    static const char *const suffixes[] = {".a", ".asm", ".s", ".smal"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        if (ends_with(path, length_without_txt(path), suffixes[i]))
            return true;
    }
    return false;
}

bool is_header_name(const char *path) {
    static const char *const suffixes[] = {".h", ".inc", ".macs"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        if (ends_with(path, length_without_txt(path), suffixes[i]))
            return true;
    }
    return false;
}

bool is_same_source_name(const char *first, const char *second) {
    size_t length = length_without_txt(first);
    return length == length_without_txt(second) && strncasecmp(first, second, length) == 0;
}

/* ---- Texts ---- */

static bool part_is(const SmalLine *line, SmalExtent part, const char *word) {
    size_t length = part.end - part.start;
    return length == strlen(word) && memcmp(line->text + part.start, word, length) == 0;
}

static bool uses_file_ending_in(const SmalLine *line, const char *suffix) {
    if (!part_is(line, line->operation, "USE") || line->operands.end == line->operands.start)
        return false;

    size_t before_quote = line->operands.end - line->operands.start - 1;
    return ends_with(line->text + line->operands.start, before_quote, suffix);
}

static bool is_sign_of_source(const SmalLine *line) {
    return part_is(line, line->operation, "INT") || part_is(line, line->operation, "COMMON") ||
           part_is(line, line->operation, "TITLE") || uses_file_ending_in(line, ".h");
}

static bool is_sign_of_control_file(const SmalLine *line) {
    return uses_file_ending_in(line, ".o") || part_is(line, line->target, "RMAIN") ||
           part_is(line, line->labels, "RMAIN:");
}

bool is_source_text(const char *bytes, size_t size) {
    size_t text_size;
    char *text = must_have(smal_normalise(bytes, size, &text_size));
    bool is_source = false;
    bool is_ruled_out = strncmp(text, "R=.\n", 4) == 0; /* as every object starts */

    SmalLine line = {0};
    for (size_t at = 0; at < text_size && !is_ruled_out; at += line.size + 1) {
        line = smal_line_parse_next(&line, text + at, text_size - at);
        if (is_sign_of_source(&line))
            is_source = true;
        is_ruled_out = is_sign_of_control_file(&line);
    }

    free(text);
    return is_source && !is_ruled_out;
}
