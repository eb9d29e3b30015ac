/* What a name means where it is written.
 *
 *     Meaning meaning;
 *     if (meaning_at(view, position, &meaning)) {
 *         Occurrence origin = origin_of(view, meaning.definition);
 *         ... kind_of_meaning(view, &meaning), help_on_meaning(view, &meaning, &topic) ...
 *     } */
#ifndef LANGUAGE_NAMES_MEANING_H
#define LANGUAGE_NAMES_MEANING_H

#include "language/help.h"
#include "language/names/inquiry.h"

typedef struct {
    uint32_t line_number;
    const SmalLine *line;
    SmalExtent extent;
    SmalEntityKind kind;
    const WorkspaceModule *module; /* through which it is understood */

    /* The index has no mention of a name in a standard macro's body, nor of one in unassembled text
     * that is met nowhere else.  It may still have a definition. */
    Occurrence written, definition;

    /* Where the index has none: a definition that was found in the text of this file. */
    uint32_t text_line;
    SmalExtent text_extent;
} Meaning;

/* These return false if there is no name there, or the file has no module. */
bool meaning_at(FileView *view, TextPosition position, Meaning *meaning);
bool meaning_of_token(FileView *view, uint32_t line, SmalLineToken token, Meaning *meaning);

TextRange range_of_extent(uint32_t line, SmalExtent extent);

/* For the caller to free.  If a macro made it from pieces, it is more than the extent spells. */
char *name_of_meaning(const Meaning *meaning);

/* Every assembled mention that has the same text and name: one for each call of a macro and each
 * reader of a header.  If there is none, it is just `written`.  The caller frees the items. */
Occurrences occurrences_of_text(FileView *view, const Meaning *meaning);

/* For a mention that was not assembled, it is the one that would be in force there. */
Occurrence definition_in_force(Occurrence occurrence);

/* The same for any line of a file, whether or not that mentions the entity. */
uint32_t index_line_from(const SmalIndex *index, uint32_t file, uint32_t line);
Occurrence definition_before(const WorkspaceModule *module, uint32_t entity, uint32_t index_line);

/* Follows an import to the module that supplies it.  Any other definition is its own origin. */
Occurrence origin_of(const FileView *view, Occurrence definition);

NameKind kind_of_definition(FileView *view, Occurrence definition);
NameKind kind_of_meaning(FileView *view, const Meaning *meaning);

/* The name must be spelt exactly. */
bool find_exact_help(const char *name, HelpKind kind, HelpTopic *topic);

/* These give nothing for a name of the user's, and nothing of the Hawk's for another CPU. */
bool help_on_definition(const FileView *view, Occurrence definition, HelpTopic *topic);
bool help_on_meaning(const FileView *view, const Meaning *meaning, HelpTopic *topic);

/* The comment on a definition, for the caller to free; or null. */
char *comment_on_occurrence(FileView *view, Occurrence definition);

#endif
