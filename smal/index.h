/* What an assembly learnt about its source: what each name means where it is written, and which
 * line, in which call of a macro, made which bytes.  It is made in spite of errors.
 *
 *     SmalOptions options = {.want_index = true};
 *     smal_assemble(path, text, size, &options, &result);
 *     const SmalIndex *index = &result.index;
 *
 *     uint32_t at = smal_index_mention_at(index, SMAL_MAIN_FILE, line, column, 0);
 *     if (at != SMAL_NONE) {
 *         const SmalEntity *entity = &index->entities[index->mentions[at].entity];
 *         for (uint32_t i = entity->first_mention; i != SMAL_NONE; i = index->mentions[i].next)
 *             show_reference(index->mentions[i].range);
 *     }
 *
 * The index is a few arrays, whose records refer to one another by position:
 *
 *     entity <---- mention ----> line <----> expansion ----> argument
 *                                 |
 *                                 v
 *                                run
 *
 * A line of a macro's body is assembled once for each call, so one piece of text may have many
 * lines and many mentions, with different values.
 *
 * A macro of a standard header counts as one instruction.  It has no expansion and no lines, and
 * what it stores or mentions belongs to the line that called it.  The headers' private names, and
 * their uses of directives and formals, are left out.
 *
 * Addresses are those of this module, before linking. */
#ifndef SMAL_INDEX_H
#define SMAL_INDEX_H

#include "smal/debug_table.h"

/* In place of a position in one of the arrays. */
#define SMAL_NONE UINT32_MAX

enum { SMAL_MAIN_FILE = 0 };

typedef struct {
    const char *path;
    char *text; /* as smal_normalise gives it */
    size_t size;
    bool is_standard;
} SmalIndexedFile;

/* Text on one line, as the programmer wrote it.  Lines and columns count from 1, and a column is a
 * byte of the normalised line, as in a diagnostic. */
typedef struct {
    uint32_t file, line, column, length;
} SmalRange;

/* ---- Names ---- */

typedef enum {
    SMAL_ENTITY_SYMBOL,
    SMAL_ENTITY_MACRO, /* or an operation that is not known */
    SMAL_ENTITY_DIRECTIVE,
    SMAL_ENTITY_FORMAL,
    SMAL_ENTITY_FILE
} SmalEntityKind;

/* Something that has a name.  There is one for each kind and name, however often it is defined,
 * except that each formal that is written in a MACRO line is its own. */
typedef struct {
    SmalEntityKind kind;
    const char *name;       /* for a file that was found, its path */
    uint32_t first_mention; /* a directive may have none */
    uint32_t definition;    /* the last that took effect, if any did */
    uint32_t file;          /* for a file that was read */
    bool is_exported, is_register;
} SmalEntity;

typedef enum {
    SMAL_MENTION_DEFINITION, /* a label, =, =:, EXT, COMMON, or a name in a MACRO line */
    SMAL_MENTION_USE,
    SMAL_MENTION_EXPORT, /* INT */

    /* A name that is spelt like the entity, in text where the assembly did not look it up: a
     * branch that was skipped, a macro that was never called, a rule of a kind, or the rest of a
     * faulty line.  It has no line and no value.  Standard headers are not searched for these. */
    SMAL_MENTION_UNASSEMBLED
} SmalMentionRole;

/* One meeting with a name.  If the name came as a macro's argument, `range` is in the call and
 * `line` is in the body.  The definitions of a macro's formals come straight after its own. */
typedef struct {
    uint32_t entity;
    SmalMentionRole role;
    SmalRange range;
    uint32_t line;    /* for a formal, the MACRO line */
    uint32_t operand; /* which of that line's it is in, from 1; otherwise 0 */
    uint32_t next;    /* of the same entity */

    /* The definition in force here, which may be further down.  For a call, the form chosen. */
    uint32_t definition;

    /* Of a symbol at this point; in a definition, just after it. */
    SmalValue value;
    bool has_value;

    /* For a definition.  It gives way if it had no effect, being weak or a second one. */
    SmalSymbolKind symbol_kind;
    bool gives_way;

    /* A macro made the name from pieces, as in L'N, or cut it from a longer one, so `range` does
     * not spell it.  Each piece that was written somewhere has a mention. */
    bool is_pasted;
    bool is_shared; /* a mention of another entity has some of the same text */
} SmalMention;

/* ---- Lines and expansions ---- */

/* Adjacent bytes that one line stored.  A later run overlays an earlier one. */
typedef struct {
    SmalValue start;
    uint32_t size;
    uint32_t line;
} SmalRun;

/* A line, one time that it was assembled.  One that mentions and stores nothing is left out. */
typedef struct {
    uint32_t file, number;
    uint32_t expansion; /* the innermost; none for a line of the main file or the prelude */
    uint32_t operation; /* the mention of its macro or directive */
    SmalValue location; /* `.` at its start */
    uint32_t first_run, run_count; /* its own, and those of all that it expanded to */
} SmalAssembledLine;

typedef struct {
    uint32_t formal; /* an entity; none if the macro is called above its definition */
    SmalRange range; /* its file is none if it is left out, or not written in one place */
    SmalValue value; /* if it is passed by value */
    bool has_value;
} SmalArgument;

/* A call of a macro, or a USE.  The runs of `line` are the bytes that it made. */
typedef struct {
    uint32_t entity;
    uint32_t line; /* that made the call */
    uint32_t first_argument, argument_count;
} SmalExpansion;

/* ---- The whole ---- */

typedef enum {
    SMAL_INDEX_ABSENT,   /* it was not asked for, or memory ran out */
    SMAL_INDEX_COMPLETE, /* though there may have been errors */

    /* The assembly stopped at a limit, so all that follows is unassembled. */
    SMAL_INDEX_CUT_SHORT,

    /* It reached the options' max_index_size, and lacks what follows, and the unassembled
     * mentions.  That is no error, and does not stop the assembly. */
    SMAL_INDEX_FULL
} SmalIndexState;

/* Mentions, lines, runs and expansions are in the order of assembly, with unassembled mentions
 * last.  If the assembly stopped in its first pass, they are of that pass, in which names have no
 * values above their definitions.  Everything lasts until smal_result_free. */
typedef struct {
    SmalIndexState state;
    uint32_t stop_line; /* of the main file, that was being read when it stopped; or 0 */

    SmalIndexedFile *files;
    SmalEntity *entities;
    SmalMention *mentions;
    SmalAssembledLine *lines;
    SmalRun *runs;
    SmalExpansion *expansions;
    SmalArgument *arguments;
    const char **externals; /* the names of the bases from SMAL_FIRST_EXTERNAL up */
    uint32_t file_count, entity_count, mention_count, line_count, run_count, expansion_count,
        argument_count, external_count;

    struct SmalIndexMemory *memory;
} SmalIndex;

/* Each of these returns a position, or SMAL_NONE, and takes time in proportion to one array. */

uint32_t smal_index_file(const SmalIndex *index, const char *path);
uint32_t smal_index_entity(const SmalIndex *index, SmalEntityKind kind, const char *name);

/* The first mention, from position `from` on, whose range holds that byte. */
uint32_t smal_index_mention_at(const SmalIndex *index, uint32_t file, uint32_t line,
                               uint32_t column, uint32_t from);

/* The definition in force as one of `index->lines` starts, whether or not that mentions the
 * entity.  For a symbol it has the value. */
uint32_t smal_index_definition_at(const SmalIndex *index, uint32_t entity, uint32_t line);

/* The line that last stored the byte at an address. */
uint32_t smal_index_line_at(const SmalIndex *index, SmalValue address);

/* A mention that forbids renaming the entity by rewriting its ranges: one that is pasted, shared
 * or in a standard header.  Only a complete index can show that there is none.  A macro may also
 * put its argument in a string or measure it, so compare the objects afterwards. */
uint32_t smal_index_rename_obstacle(const SmalIndex *index, uint32_t entity);

#endif
