/* The core's tree of variables, as scopes and variables.  A reference is the number of a branch
 * that has been handed out.  The numbers go on rising, so one from before the last stop is refused.
 */
#include "front/dap/parts.h"

#include <string.h>

/* A longer list is offered in pages. */
enum { MAX_UNPAGED_BLOCKS = 100 };

void forget_branches(Adapter *adapter) {
    adapter->first_reference += (json_int_t)adapter->branch_count;
    free(adapter->branches);
    adapter->branches = NULL;
    adapter->branch_count = 0;
}

static json_t *reference_to(Adapter *adapter, TreeBranch branch) {
    if (branch.kind == BRANCH_NONE)
        return json_integer(0);

    APPEND(adapter->branches, adapter->branch_count, branch);
    return json_integer(adapter->first_reference + (json_int_t)adapter->branch_count - 1);
}

static bool read_branch(Adapter *adapter, const json_t *arguments, TreeBranch *branch) {
    json_int_t reference = json_integer_member(arguments, "variablesReference", 0);
    if (reference < adapter->first_reference ||
        (uint64_t)(reference - adapter->first_reference) >= adapter->branch_count)
        return refuse(adapter, "that reference is not from the present stop");

    *branch = adapter->branches[reference - adapter->first_reference];
    return true;
}

/* ---- Looking ---- */

static json_t *add_scope(Adapter *adapter, json_t *scopes, const char *name, TreeBranch branch) {
    json_t *scope = json_pack("{ss so sb}", "name", name, "variablesReference",
                              reference_to(adapter, branch), "expensive", false);
    append_json(scopes, scope);
    return scope;
}

bool handle_scopes(Adapter *adapter, const json_t *arguments, json_t *body) {
    size_t level;
    if (!read_level(adapter, arguments, &level))
        return false;

    json_t *scopes = json_array();
    json_t *locals =
        add_scope(adapter, scopes, "Locals", (TreeBranch){BRANCH_LOCALS, .level = level});
    set_json_member(locals, "presentationHint", json_text("locals"));
    json_t *registers =
        add_scope(adapter, scopes, "Registers", (TreeBranch){BRANCH_REGISTERS, .level = level});
    set_json_member(registers, "presentationHint", json_text("registers"));
    add_scope(adapter, scopes, "Flags", (TreeBranch){.kind = BRANCH_FLAGS});
    add_scope(adapter, scopes, "Common blocks", (TreeBranch){.kind = BRANCH_COMMONS});

    json_t *heap = add_scope(adapter, scopes, "Heap", (TreeBranch){.kind = BRANCH_HEAP});
    size_t block_count = tree_heap_count(adapter->debugger);
    if (block_count > MAX_UNPAGED_BLOCKS)
        set_json_member(heap, "indexedVariables", json_integer((json_int_t)block_count));

    set_json_member(body, "scopes", scopes);
    return true;
}

/* Its own memory; or for a register or a number, what that points to. */
static void set_memory_reference(const Adapter *adapter, json_t *object, const TreeItem *item) {
    uint32_t word;
    if (item->storage.kind == STORAGE_MEMORY)
        set_json_member(object, "memoryReference", json_address(item->storage.address));
    else if (item->has_number && item->storage.id < REGISTER_PSW &&
             bus_peek(adapter->debugger->session->machine, item->number, &word))
        set_json_member(object, "memoryReference", json_address(item->number));
}

static void describe_item(Adapter *adapter, json_t *object, const char *name,
                          const TreeItem *item) {
    set_json_member(object, name, json_text(item->value));
    set_json_member(object, "variablesReference", reference_to(adapter, item->children));
    if (item->element_count > 0)
        set_json_member(object, "indexedVariables", json_integer((json_int_t)item->element_count));
    set_memory_reference(adapter, object, item);
}

static json_t *json_variable(Adapter *adapter, const TreeItem *item) {
    json_t *variable = must_have(json_pack("{so}", "name", json_text(item->name.text)));
    describe_item(adapter, variable, "value", item);
    if (item->expression.text[0] != '\0')
        set_json_member(variable, "evaluateName", json_text(item->expression.text));
    if (!item->has_number || item->storage.kind == STORAGE_NONE)
        set_json_member(variable, "presentationHint",
                        json_pack("{s[s]}", "attributes", "readOnly"));
    return variable;
}

static bool is_filtered_out(Adapter *adapter, const json_t *arguments, TreeBranch branch) {
    const char *filter = json_text_member(arguments, "filter", "");
    bool is_indexed = branch.is_array;
    if (branch.kind == BRANCH_HEAP && filter[0] != '\0')
        is_indexed = tree_heap_count(adapter->debugger) > MAX_UNPAGED_BLOCKS;
    return strcmp(filter, is_indexed ? "named" : "indexed") == 0;
}

bool handle_variables(Adapter *adapter, const json_t *arguments, json_t *body) {
    TreeBranch branch = {0};
    if (!read_branch(adapter, arguments, &branch))
        return false;

    TreeItems items = {0};
    if (!is_filtered_out(adapter, arguments, branch))
        items = tree_items(adapter->debugger, branch, count_member(arguments, "start", 0),
                           count_member(arguments, "count", SIZE_MAX));

    json_t *variables = json_array();
    for (size_t i = 0; i < items.count; i++)
        append_json(variables, json_variable(adapter, &items.items[i]));

    set_json_member(body, "variables", variables);
    tree_items_free(&items);
    return true;
}

bool evaluate_expression(Adapter *adapter, size_t level, const char *text, json_t *body) {
    TreeItem item;
    Phrase error;
    if (!tree_evaluate(adapter->debugger, level, text, &item, &error))
        return refuse(adapter, "%s", error.text);

    describe_item(adapter, body, "result", &item);
    free(item.value);
    return true;
}

/* ---- Setting and watching ---- */

/* A child of a branch, or with no branch an expression in a frame. */
typedef struct {
    TreeBranch branch;
    const char *text;
} ItemName;

static bool find_item(Adapter *adapter, ItemName name, TreeItem *item, Phrase *error) {
    if (name.branch.kind == BRANCH_NONE)
        return tree_evaluate(adapter->debugger, name.branch.level, name.text, item, error);
    return tree_find(adapter->debugger, name.branch, name.text, item, error);
}

static bool set_item(Adapter *adapter, ItemName name, const json_t *arguments, json_t *body) {
    TreeItem item;
    Phrase error;
    if (!find_item(adapter, name, &item, &error))
        return refuse(adapter, "%s", error.text);

    const char *value = json_text_member(arguments, "value", "");
    bool is_set = tree_set(adapter->debugger, name.branch.level, &item, value, &error);
    free(item.value);
    if (!is_set)
        return refuse(adapter, "%s", error.text);

    /* The change may have taken away what the name meant, as one to a heap block's tag does. */
    if (find_item(adapter, name, &item, &error)) {
        describe_item(adapter, body, "value", &item);
        free(item.value);
    } else {
        set_json_member(body, "value", json_text(value));
    }

    announce_edit(adapter);
    return true;
}

bool handle_set_variable(Adapter *adapter, const json_t *arguments, json_t *body) {
    ItemName name = {.text = json_text_member(arguments, "name", "")};
    if (!read_branch(adapter, arguments, &name.branch))
        return false;
    return set_item(adapter, name, arguments, body);
}

bool handle_set_expression(Adapter *adapter, const json_t *arguments, json_t *body) {
    ItemName name = {.text = json_text_member(arguments, "expression", "")};
    if (!read_level(adapter, arguments, &name.branch.level))
        return false;
    return set_item(adapter, name, arguments, body);
}

bool handle_data_breakpoint_info(Adapter *adapter, const json_t *arguments, json_t *body) {
    ItemName name = {.text = json_text_member(arguments, "name", "")};
    bool is_child = json_integer_member(arguments, "variablesReference", 0) != 0;
    if (is_child && !read_branch(adapter, arguments, &name.branch))
        return false;
    if (!is_child && !read_level(adapter, arguments, &name.branch.level))
        return false;

    TreeItem item;
    Phrase watched, error;
    bool can_be_watched = find_item(adapter, name, &item, &error);
    if (can_be_watched) {
        can_be_watched = tree_watch_text(adapter->debugger, &item, &watched, &error);
        free(item.value);
    }
    if (!can_be_watched) {
        set_json_member(body, "dataId", json_null());
        set_json_member(body, "description", json_text(error.text));
        return true;
    }

    set_json_member(body, "dataId", json_text(watched.text));
    set_json_member(body, "description", json_text(name.text));
    if (item.storage.kind == STORAGE_MEMORY)
        set_json_member(body, "accessTypes", json_pack("[sss]", "write", "read", "readWrite"));
    else
        set_json_member(body, "accessTypes", json_pack("[s]", "write"));
    return true;
}
