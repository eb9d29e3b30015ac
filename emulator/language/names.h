/* What an editor asks about the names in a source, as plain data.
 *
 *     workspace_open(workspace, "game/main.a", text, size);
 *     Hover hover = names_hover(workspace, "game/main.a", (TextPosition){12, 17});
 *     for (size_t i = 0; i < hover.count; i++)
 *         show(hover.parts[i].form, hover.parts[i].text);
 *     hover_free(&hover);
 *
 * Any path and any position may be asked about, and the text may have errors.  Where nothing is
 * known, the answer is empty.  Each answer has a function that frees it.  Its paths are the
 * workspace's, and so last only until that changes.  One in SYSTEM_FOLDER is a built-in file, which
 * workspace_text gives and which can be asked about in turn.
 *
 * Any text of an answer may hold the user's own, with any bytes in it.  None of it is markup. */
#ifndef LANGUAGE_NAMES_H
#define LANGUAGE_NAMES_H

#include "language/workspace.h"
#include "smal/line.h"

typedef enum {
    NAME_UNKNOWN,
    NAME_ROUTINE,
    NAME_LABEL, /* of other code */
    NAME_DATA,  /* a label of data, or an import that is not known to be a routine */
    NAME_COMMON,
    NAME_FIELD, /* of an activation record */
    NAME_CONSTANT,
    NAME_REGISTER,
    NAME_MACRO,
    NAME_FORMAL,
    NAME_INSTRUCTION, /* a macro of the Hawk's headers */
    NAME_DIRECTIVE,
    NAME_FUNCTION, /* such as DEF */
    NAME_FILE,
    NAME_KIND_COUNT
} NameKind;

/* ---- Hover ---- */

typedef enum {
    HOVER_TITLE,   /* one line, with the name and perhaps its value */
    HOVER_PROSE,   /* one paragraph, which may be wrapped */
    HOVER_VERBATIM /* lines whose columns must be kept */
} HoverForm;

typedef struct {
    HoverForm form;
    char *text;
} HoverPart;

typedef struct {
    TextRange range; /* that it is about */
    HoverPart *parts;
    size_t count;
} Hover;

Hover names_hover(Workspace *workspace, const char *path, TextPosition position);
void hover_free(Hover *hover);

/* ---- Definitions and references ---- */

typedef struct {
    const char *path;
    TextRange range;
    bool is_definition; /* an EXT is one too */
} NamePlace;

typedef struct {
    NamePlace *items;
    size_t count;
} NamePlaces;

/* There are several if the name is in a macro or a header, and its meaning varies. */
NamePlaces names_definition(Workspace *workspace, const char *path, TextPosition position);

/* In order of path and place.  Where each routine assigns a name afresh, as with ARSIZE, these are
 * the places that mean the same assignment. */
NamePlaces names_references(Workspace *workspace, const char *path, TextPosition position);
void name_places_free(NamePlaces *places);

/* ---- Renaming ---- */

typedef struct {
    char *refusal; /* a sentence that says why it cannot be done safely; or null */
    char *old_name;
    TextRange range;   /* of the name that was asked about */
    NamePlaces places; /* to be replaced by the new name; none after a refusal */
} Renaming;

/* The first says whether there is any new name that would do.  The second also assembles the
 * result, and refuses unless it is the same program.  Neither changes the workspace. */
Renaming names_prepare_rename(Workspace *workspace, const char *path, TextPosition position);
Renaming names_rename(Workspace *workspace, const char *path, TextPosition position,
                      const char *new_name);
void renaming_free(Renaming *renaming);

/* ---- Outlines ---- */

#define NO_OUTLINE_PARENT SIZE_MAX

typedef struct {
    NameKind kind;
    char *name;
    char *detail; /* a constant's expression, a macro's formals or a block's size; or "" */
    const char *path;
    TextRange range; /* of the name */
    TextRange whole; /* a routine's has its header comment, and the whole of each of its members */
    size_t parent;   /* the position of its routine, which for a field is further on */
} OutlineItem;

typedef struct {
    OutlineItem *items;
    size_t count;
} Outline;

/* What a file defines, in the order of its text. */
Outline names_outline(Workspace *workspace, const char *path);
void outline_free(Outline *outline);

typedef struct {
    NameKind kind;
    char *name;
    char *routine; /* that it belongs to, or "" */
    NamePlace place;
} FoundName;

typedef struct {
    FoundName *items;
    size_t count;
} FoundNames;

/* Searches the outlines of the sources in some folders, and of the user's headers that
 * those use.  The letters of the query must be in the name, in order but in any case. */
FoundNames names_search(Workspace *workspace, const TextList *folders, const char *query);
void found_names_free(FoundNames *found);

/* ---- Completion ---- */

typedef struct {
    NameKind kind;
    char *name;
    char *detail; /* a few words, such as its form or value; or "" */
    char *about;  /* its summary or comment; or "" */

    /* For an operation with nothing after it yet: the names of its operands, if it has just one
     * form, and the blanks that lead to their column. */
    TextList operands;
    unsigned padding;

    char *needed_line; /* null, or a USE with its LF, to be put above `use_line` */
} NameChoice;

typedef struct {
    TextRange range; /* that a choice replaces */
    uint32_t use_line;
    NameChoice *items; /* the likeliest first; they are not filtered by what has been typed */
    size_t count;
} NameChoices;

NameChoices names_complete(Workspace *workspace, const char *path, TextPosition position);
void name_choices_free(NameChoices *choices);

/* ---- Signatures ---- */

typedef struct {
    SmalExtent extent; /* in the signature's text */
    char *about;       /* or "" */
} SignatureOperand;

typedef struct {
    char *text;  /* "LOAD dst,x,disp" */
    char *about; /* or "" */
    SignatureOperand *operands;
    size_t operand_count;
    size_t active_operand; /* it is `operand_count` if the cursor is beyond them */
} Signature;

typedef struct {
    Signature *items;
    size_t count;
    size_t active; /* the form that best fits what has been typed */
} Signatures;

Signatures names_signatures(Workspace *workspace, const char *path, TextPosition position);
void signatures_free(Signatures *signatures);

/* ---- Colouring ---- */

typedef struct {
    TextRange range; /* on one line, and not empty */
    SmalLineTokenKind syntax;
    NameKind kind; /* NAME_UNKNOWN unless it is a name */
    bool is_definition, is_standard;
} SourceToken;

typedef struct {
    SourceToken *items;
    size_t count;
} SourceTokens;

/* In order, and all but the punctuation and the foreign characters. */
SourceTokens names_tokens(Workspace *workspace, const char *path);
void source_tokens_free(SourceTokens *tokens);

/* ---- The bytes of each line ---- */

/* One instruction, or some bytes of data. */
typedef struct {
    char *address;     /* "#001004"; or if the program is not linked, "+#0004" or "TOTAL+#0004" */
    char *bytes;       /* "E1 04 02 00", with ?? for a byte that only the linker can fill in */
    char *instruction; /* "" for data, and for another CPU */
} BytesRow;

typedef struct {
    uint32_t line;
    uint32_t size, size_in_rows; /* a long line's last bytes are in no row */
    char *summary;               /* its first few bytes, and "..." if it has more */
    BytesRow *rows;
    size_t row_count;
} LineBytes;

typedef struct {
    LineBytes *items;
    size_t count;
} FileBytes;

/* In order, for each line that stores something and has no error.  A macro's bytes are its call's.
 */
FileBytes names_bytes(Workspace *workspace, const char *path);
void file_bytes_free(FileBytes *bytes);

#endif
