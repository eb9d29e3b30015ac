/* Tells an old copy of a module from a second module that exports the same name by mistake.  The
 * two must share most exports, and then one of these must hold:
 *
 *     rules.a   rules_old.a, Copy of rules.a, rules (1).a     one name is within the other
 *     rules.a   backup.a                                      a name says so
 *     rules1.a  rules2.a                                      numbered, with just the same exports
 *     rules.a   tuesday.a                                     they have the same TITLE line */
#include "language/workspace/state.h"

#include "base/paths.h"
#include "smal/line.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool sets_meet(const TextSet *one, const TextSet *other) {
    for (size_t i = 0; i < one->texts.count; i++) {
        if (text_set_has(other, one->texts.items[i]))
            return true;
    }
    return false;
}

static size_t count_shared_exports(const WorkspaceModule *one, const WorkspaceModule *other) {
    size_t count = 0;
    for (size_t i = 0; i < one->exports.texts.count; i++)
        count += text_set_has(&other->exports, one->exports.texts.items[i]);
    return count;
}

static bool have_same_exports(const WorkspaceModule *one, const WorkspaceModule *other) {
    size_t shared = count_shared_exports(one, other);
    return shared == one->exports.texts.count && shared == other->exports.texts.count;
}

/* More than half of those of either. */
static bool share_most_exports(const WorkspaceModule *one, const WorkspaceModule *other) {
    size_t shared = count_shared_exports(one, other);
    return 2 * shared > one->exports.texts.count || 2 * shared > other->exports.texts.count;
}

/* ---- Names ---- */

/* The name up to its first dot, in lower case, for the caller to free. */
static char *stem_of(const char *path) {
    const char *name = base_name(path);
    char *stem = copy_prefix(name, strcspn(name, "."));
    for (char *at = stem; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return stem;
}

/* With no letter on either side of it. */
static bool has_word(const char *text, const char *word) {
    for (const char *at = strstr(text, word); at && *word; at = strstr(at + 1, word)) {
        bool follows_letter = at > text && isalpha((unsigned char)at[-1]);
        if (!follows_letter && !isalpha((unsigned char)at[strlen(word)]))
            return true;
    }
    return false;
}

bool is_marked_as_old(const char *path) {
    static const char *const words[] = {"old",  "bak",      "backup", "copy",
                                        "orig", "original", "prev",   "saved"};
    char *name = copy_text(base_name(path));
    for (char *at = name; *at; at++)
        *at = (char)tolower((unsigned char)*at);

    bool is_so = false;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (has_word(name, words[i]))
            is_so = true;
    }
    free(name);
    return is_so;
}

static bool is_within_name(const char *stem, const char *longer) {
    enum { SHORTEST_TELLING = 4 };
    if (strlen(stem) >= SHORTEST_TELLING)
        return strstr(longer, stem) != NULL;
    return has_word(longer, stem);
}

static bool differ_only_in_number(const char *one, const char *other) {
    size_t length = strcspn(one, "0123456789");
    return length == strcspn(other, "0123456789") && strncmp(one, other, length) == 0;
}

static bool have_related_names(const WorkspaceModule *one, const WorkspaceModule *other) {
    char *first = stem_of(one->path), *second = stem_of(other->path);
    bool are_related = is_within_name(first, second) || is_within_name(second, first) ||
                       (differ_only_in_number(first, second) && have_same_exports(one, other));
    free(first);
    free(second);
    return are_related || is_marked_as_old(one->path) || is_marked_as_old(other->path);
}

/* ---- Titles ---- */

static WorkspaceText title_of(const WorkspaceModule *module) {
    if (module->assembly.index.file_count == 0)
        return (WorkspaceText){0};

    const SmalIndexedFile *file = &module->assembly.index.files[SMAL_MAIN_FILE];
    for (size_t at = 0; at < file->size;) {
        SmalLine line = smal_line_parse(file->text + at, file->size - at);
        at += line.size + 1;
        if (line.form == SMAL_LINE_TEXT && line.text[line.operation.start] == 'T')
            return (WorkspaceText){line.text + line.operands.start,
                                   line.operands.end - line.operands.start};
    }
    return (WorkspaceText){0};
}

static bool have_same_title(const WorkspaceModule *one, const WorkspaceModule *other) {
    WorkspaceText first = title_of(one), second = title_of(other);
    return first.size > 0 && first.size == second.size &&
           memcmp(first.text, second.text, first.size) == 0 && have_same_exports(one, other);
}

/* ---- Which is in use ---- */

/* A name that does not say "old" wins, then the shorter, then the higher number. */
static bool is_preferred(const char *path, const char *rival) {
    if (is_marked_as_old(path) != is_marked_as_old(rival))
        return is_marked_as_old(rival);
    if (strlen(path) != strlen(rival))
        return strlen(path) < strlen(rival);
    return strcmp(path, rival) > 0;
}

bool are_versions(const WorkspaceModule *one, const WorkspaceModule *other) {
    return is_copy_of(one, other) || is_copy_of(other, one);
}

bool is_named_as_older(const WorkspaceModule *module, const WorkspaceModule *other) {
    char *stem = stem_of(module->path), *other_stem = stem_of(other->path);
    bool is_so_named = is_marked_as_old(module->path) || is_within_name(other_stem, stem);
    free(stem);
    free(other_stem);
    return is_so_named && is_copy_of(module, other);
}

bool is_copy_of(const WorkspaceModule *module, const WorkspaceModule *other) {
    if (module == other || !share_most_exports(module, other))
        return false;
    if (!is_preferred(other->path, module->path))
        return false;
    return have_related_names(module, other) || have_same_title(module, other);
}
