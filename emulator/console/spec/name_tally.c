#include "console/spec/name_tally.h"

#include "base/paths.h"
#include "base/phrase.h"
#include "program/messages.h"
#include "smal/smal.h"

#include <stdlib.h>
#include <string.h>

/* Of two places or two guesses, the one that is kept does not depend on which came first. */
typedef struct TalliedName {
    bool is_known;
    char *path; /* of a line that failed for lack of it; null if none has */
    unsigned line;
    char *guess; /* the nearest name that a program does have; null if none is near */
    unsigned slips;
} TalliedName;

static const TextList *names_of(const NameTally *tally) {
    return &tally->spec->symbol_names.texts;
}

NameTally name_tally_start(const Spec *spec) {
    return (NameTally){spec, allocate(spec->symbol_names.texts.count + 1, sizeof(TalliedName))};
}

void name_tally_free(NameTally *tally) {
    for (size_t i = 0; i < names_of(tally)->count; i++) {
        free(tally->names[i].path);
        free(tally->names[i].guess);
    }
    free(tally->names);
}

static void offer_place(TalliedName *name, const char *path, unsigned line) {
    int order = name->path ? strcmp(path, name->path) : -1;
    if (order > 0 || (order == 0 && line >= name->line))
        return;

    free(name->path);
    name->path = copy_text(path);
    name->line = line;
}

static void offer_guess(TalliedName *name, const char *guess, unsigned slips) {
    if (name->guess && slips > name->slips)
        return;
    if (name->guess && slips == name->slips && strcmp(guess, name->guess) >= 0)
        return;

    free(name->guess);
    name->guess = copy_text(guess);
    name->slips = slips;
}

/* ---- One submission ---- */

/* Most of a spec's words are no file at all, and lookup_file would ask the disk about each. */
static bool has_source_called(const Lookup *lookup, const char *name) {
    const SmalDebugTable *table = lookup_table(lookup);
    for (size_t i = 0; i < table->file_count; i++) {
        if (strcmp(base_name(table->files[i]), name) == 0)
            return true;
    }
    return false;
}

void name_tally_see_program(NameTally *tally, const Lookup *lookup) {
    for (size_t i = 0; i < names_of(tally)->count; i++) {
        const char *text = names_of(tally)->items[i];
        if (lookup_symbol(lookup, text, NO_MODULE) || has_source_called(lookup, base_name(text)))
            tally->names[i].is_known = true;
    }
}

static void consider_guess(TalliedName *name, const char *text, const char *guess) {
    unsigned most = strlen(text) > 5 ? 2 : 1;
    unsigned slips = smal_spelling_slips(text, guess, most);
    if (slips <= most)
        offer_guess(name, guess, slips);
}

void name_tally_see_lack(NameTally *tally, const Lookup *lookup, const char *text, const char *path,
                         unsigned line) {
    uint32_t number = text_set_find(&tally->spec->symbol_names, text, strlen(text));
    if (number == SMAL_NO_TEXT)
        return;

    TalliedName *name = &tally->names[number];
    bool has_guessed = name->path != NULL;
    offer_place(name, path, line);
    if (has_guessed)
        return;

    size_t count;
    const SmalSymbol *const *symbols = lookup_all_symbols(lookup, &count);
    for (size_t i = 0; i < count; i++)
        consider_guess(name, text, symbols[i]->name);

    const SmalDebugTable *table = lookup_table(lookup);
    for (size_t i = 0; i < table->file_count && strchr(text, '.'); i++)
        consider_guess(name, text, base_name(table->files[i]));
}

/* ---- The class ---- */

void name_tally_add(NameTally *tally, const NameTally *more) {
    for (size_t i = 0; i < names_of(tally)->count; i++) {
        TalliedName *name = &tally->names[i];
        const TalliedName *other = &more->names[i];
        name->is_known |= other->is_known;
        if (other->path)
            offer_place(name, other->path, other->line);
        if (other->guess)
            offer_guess(name, other->guess, other->slips);
    }
}

void name_tally_report(const NameTally *tally) {
    for (size_t i = 0; i < names_of(tally)->count; i++) {
        const TalliedName *name = &tally->names[i];
        if (name->is_known || !name->path)
            continue;

        Phrase hint = name->guess ? phrase_of("; did you mean %s?", name->guess) : (Phrase){""};
        report_note(tally->spec->host, "hawk", "no submission has %s (%s:%u)%s",
                    names_of(tally)->items[i], name->path, name->line, hint.text);
    }
}
