/* What the assembler, which knows no machine, should tell a Hawk programmer who has gone wrong.
 *
 *     SmalFiles files = {..., .advice = &hawk_advice};
 */
#ifndef PROGRAM_HAWK_ADVICE_H
#define PROGRAM_HAWK_ADVICE_H

#include "smal/smal.h"

extern const SmalAdvice hawk_advice;

#endif
