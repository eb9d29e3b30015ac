/* The machine's values as a tree that is opened a branch at a time: a frame's fields, the
 * registers, the common blocks and the heap.
 *
 *     TreeItems items = tree_items(debugger, (TreeBranch){BRANCH_LOCALS, .level = 0}, 0, SIZE_MAX);
 *     ... items.items[i].name and .value; tree_items again for .children ...
 *     tree_items_free(&items);
 *
 * A branch is a plain value that says where to look, and means the same until the machine moves.
 * Each call replays a bounded part of the past to learn which words have been written, and a value
 * says so if that was not enough.  They may change the selected frame.  The texts are the user's,
 * so show them safely. */
#ifndef REPORT_PANES_VARIABLE_TREE_H
#define REPORT_PANES_VARIABLE_TREE_H

#include "debugger/debugger.h"
#include "debugger/records/records.h"

typedef enum {
    BRANCH_NONE,
    BRANCH_REGISTERS, /* as the frame at `level` has them */
    BRANCH_CONTROL_REGISTERS,
    BRANCH_FPU,
    BRANCH_FLAGS,
    BRANCH_COMMONS,
    BRANCH_HEAP,

    /* The fields of one record, or with `is_array` the words of one of those. */
    BRANCH_LOCALS,       /* of the frame at `level` */
    BRANCH_COMMON_BLOCK, /* the one at `base` */
    BRANCH_HEAP_BLOCK    /* likewise */
} TreeBranchKind;

typedef struct {
    TreeBranchKind kind;
    size_t level;
    uint32_t base;
    bool is_array;
    int32_t offset; /* of that array in the record */
} TreeBranch;

typedef enum { STORAGE_NONE, STORAGE_REGISTER, STORAGE_MEMORY } StorageKind;

/* Where a value is kept. */
typedef struct {
    StorageKind kind;
    RegisterId id;
    uint32_t address, size; /* more than 4 bytes cannot be set or watched as one */
} Storage;

typedef struct {
    Phrase name;
    char *value;
    Phrase expression; /* that tree_evaluate gives it for; may be empty */
    Storage storage;
    bool has_number;
    uint32_t number;
    TreeBranch children;
    size_t element_count; /* if the children are an array's words */
} TreeItem;

typedef struct {
    TreeItem *items;
    size_t count;
} TreeItems;

/* At most `most` of them, from the one at `first`. */
TreeItems tree_items(Debugger *debugger, TreeBranch branch, size_t first, size_t most);
void tree_items_free(TreeItems *items);

/* How many the heap's branch has, which may be too many to ask for at once. */
size_t tree_heap_count(Debugger *debugger);

/* The rest return false, with the cause in `error`.  The caller frees an item's value. */
bool tree_find(Debugger *debugger, TreeBranch branch, const char *name, TreeItem *item,
               Phrase *error);

/* An expression of debugger/records/field_names.h, in the frame at a level. */
bool tree_evaluate(Debugger *debugger, size_t level, const char *text, TreeItem *item,
                   Phrase *error);

/* Gives the item the value of such an expression.  The text may also be the item's own value with
 * either of its numbers edited, as in "5 (#00000003)". */
bool tree_set(Debugger *debugger, size_t level, const TreeItem *item, const char *text,
              Phrase *error);

/* What a breakpoint's request would have as `watched`, to stop when the item changes. */
bool tree_watch_text(const Debugger *debugger, const TreeItem *item, Phrase *text, Phrase *error);

#endif
