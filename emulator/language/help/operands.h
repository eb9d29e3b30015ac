/* The operands and the ways of setting the flags that several tables of instructions share. */
#ifndef LANGUAGE_HELP_OPERANDS_H
#define LANGUAGE_HELP_OPERANDS_H

#include "language/help/tables.h"

#define REGISTER(name_, letter_, lowest, note_)                                                    \
    {                                                                                              \
        .name = (name_), .letter = (letter_), .kind = HELP_REGISTER, .low = (lowest), .high = 15,  \
        .note = (note_)                                                                            \
    }

#define NUMBER(name_, letter_, lowest, highest)                                                    \
    .name = (name_), .letter = (letter_), .kind = HELP_NUMBER, .low = (lowest), .high = (highest)

/* A name that ends in _OR_R0 or _OR_PC allows register 0, and says what that means. */
static const HelpOperand DST = REGISTER("dst", 'd', 1, NULL);
static const HelpOperand DST_OR_R0 = REGISTER("dst", 'd', 0, "R0 throws the result away");
static const HelpOperand SRC = REGISTER("src", 's', 1, NULL);
static const HelpOperand SRC_OR_R0 = REGISTER("src", 's', 0, "R0 is zero");
static const HelpOperand X_OR_PC = REGISTER("x", 'x', 0, "R0 means PC");

static const HelpOperand DISP = {NUMBER("disp", 'c', -32768, 32767), .wraps_until = 65535};
static const HelpOperand COUNT = {NUMBER("count", 'n', 1, 16)};
static const HelpOperand NEAR_LABEL = {"label", 'c', HELP_LABEL, -32764, 32771, .note = NULL};

#define IF_NEGATIVE "set if the result is negative"
#define IF_ZERO "set if the result is zero"
#define IF_OVERFLOW "set if the result overflowed, as a signed number"

static const HelpFlags AS_FOR_A_SUM = {
    {IF_NEGATIVE, IF_ZERO, IF_OVERFLOW, "set if the addition carried out of bit 31"}};
static const HelpFlags BY_THE_RESULT = {{IF_NEGATIVE, IF_ZERO, HELP_CLEARED, HELP_CLEARED}};

#define SHORTENED "it is built from short instructions"

#endif
