/* What the files of the variable tree share. */
#ifndef REPORT_PANES_TREE_PARTS_H
#define REPORT_PANES_TREE_PARTS_H

#include "report/panes/variable_tree.h"

/* variable_tree.c: a number, with what it points to */
TreeItem item_of_number(Debugger *debugger, uint32_t number);

/* tree_registers.c: the first is of the selected frame */
TreeItem item_of_register(Debugger *debugger, RegisterId id);
TreeItems register_items(Debugger *debugger, TreeBranch branch);

#endif
