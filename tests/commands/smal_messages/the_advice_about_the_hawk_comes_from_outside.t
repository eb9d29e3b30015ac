smal_dump gives the assembler no advice.  It then suggests no header, and knows nothing of how the
Hawk returns, indexes or uses EQU.

    $ smal_dump state no_stdio.a
    complete
    2> 3:8: 'PUTS' is not defined
    2> 4:8: 'PUTCHAR' is not defined
    $ smal_dump state foreign_instruction.a
    complete
    2> 3:2: 'RET' is not an instruction, a directive or a macro; did you mean 'RTT'?
    $ smal_dump state index_in_parentheses.a
    complete
    2> 3:10: expected a comma, not '('
    $ smal_dump state equ.a
    complete
    2> 3:1: 'N' is not an instruction; a label needs a colon, as in 'N:'
