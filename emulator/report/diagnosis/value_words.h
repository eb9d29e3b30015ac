/* Words for a value and for what it looks like.  They hold the user's text, so print them safely.
 *
 *     say_number(debugger, 0x706D6520)   #706D6520
 *     say_looks(debugger, 0x706D6520)    the text ` emp`
 *     say_value(debugger, 0x706D6520)    #706D6520 (the text ` emp`) */
#ifndef REPORT_DIAGNOSIS_VALUE_WORDS_H
#define REPORT_DIAGNOSIS_VALUE_WORDS_H

#include "debugger/debugger.h"

/* In decimal, unless it is large or may be an address. */
Phrase say_number(const Debugger *debugger, uint32_t value);

/* Empty if it looks like nothing. */
Phrase say_looks(const Debugger *debugger, uint32_t value);

/* The number, with its looks if they add anything. */
Phrase say_value(const Debugger *debugger, uint32_t value);

/* The word at an address: "COUNT", "TABLE+8" or "the stack at #010090". */
Phrase say_word(const Debugger *debugger, uint32_t address);

/* "R3", or the word if the register's number is 0. */
Phrase say_holder(const Debugger *debugger, unsigned register_number, uint32_t word_address);

#endif
