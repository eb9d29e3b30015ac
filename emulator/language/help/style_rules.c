/* Help on the rules of style, whose names are in style/findings.c.  Examples are printed in the
 * usual columns, so the rules about layout have none. */
#include "language/help/tables.h"

// clang-format off
const HelpTopic help_on_style_rules[STYLE_RULE_COUNT] = {
    [STYLE_MISSING_TITLE] = {
        .summary = "A source has no TITLE.",
        .details = "The title says what the file is, and heads each page of its listing.",
        .example = {"LIS R3,1\n", .mended = "TITLE \"one.a: loads the number 1\"\nLIS R3,1\n"},
        .see_also = "TITLE"},
    [STYLE_LONG_LINE] = {
        .summary = "A line is over 80 columns wide.",
        .details = "It wraps on a terminal and on paper. Carry a long comment on to the next line, "
                   "and split a long string over several ASCII lines. A tab goes on to the next "
                   "multiple of 8.",
        .see_also = "ASCII"},
    [STYLE_MIXED_TABS] = {
        .summary = "A file makes its columns partly with tabs and partly with spaces.",
        .details = "They line up only in an editor whose tabs are as wide as yours. Use one or the "
                   "other throughout; hawk fmt --write changes to spaces.",
        .see_also = "ragged-columns"},
    [STYLE_RAGGED_COLUMNS] = {
        .summary = "Neighbouring lines do not line up.",
        .details = "Labels, operations, operands and comments are easiest to read when each has a "
                   "column of its own. hawk fmt --write aligns them.",
        .see_also = "mixed-tabs"},
    [STYLE_UNCOMMENTED_ROUTINE] = {
        .summary = "A routine has no header comment.",
        .details = "Its caller must know what it does, what it is given, what it returns and which "
                   "registers it uses, without reading its code.",
        .example = {"INT TWICE\nTWICE: ADD R3,R3,R3\nJUMPS R1\n",
                    .mended = "INT TWICE\n; TWICE -- double a number.\n;   given    R3 = n\n"
                              ";   returns  R3 = n + n\nTWICE: ADD R3,R3,R3\nJUMPS R1\n"},
        .see_also = "uncommented-code"},
    [STYLE_UNCOMMENTED_CODE] = {
        .summary = "More than 20 instructions in a row have no comment.",
        .details = "Beside each group of instructions, write the statement of a high-level "
                   "language that it carries out, such as total = total + n.",
        .see_also = "uncommented-routine"},
    [STYLE_BARE_OFFSET] = {
        .summary = "An offset from R2 is a bare number.",
        .details = "A name says which field of the activation record is meant, and lets you move "
                   "the field by changing one line.",
        .example = {"STORE R3,R2,4\n", .mended = "COUNT = 4\nSTORE R3,R2,COUNT\n"},
        .see_also = "R2"},
    [STYLE_UNUSED_LABEL] = {
        .summary = "Nothing uses a label.",
        .details = "A reader will look for the branch that leads there. Remove the label, unless "
                   "some branch was meant to name it.",
        .example = {"LIS R3,1\nNEXT: LIS R4,2\n", .mended = "LIS R3,1\nLIS R4,2\n"},
        .see_also = "unreachable-code"},
    [STYLE_UNUSED_IMPORT] = {
        .summary = "Nothing uses a name that is imported.",
        .details = "The EXT lines should tell a reader just what the module depends on.",
        .example = {"EXT TABLE,SORT\nLIL R3,TABLE\n", .mended = "EXT TABLE\nLIL R3,TABLE\n"},
        .see_also = "EXT"},
    [STYLE_UNREACHABLE_CODE] = {
        .summary = "An instruction can never run.",
        .details = "It comes straight after a jump or a return, and has no label. Remove it, or "
                   "move it above the jump.",
        .example = {"JUMPS R1\nLIS R3,0\n", .mended = "LIS R3,0\nJUMPS R1\n"},
        .see_also = "unused-label"},
};
// clang-format on
