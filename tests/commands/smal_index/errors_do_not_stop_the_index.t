What the assembler passed over after an error is still found, by its spelling.

    $ smal_dump mentions errors.a
    1:1[TWICE] defines label TWICE = +0, line 1
    1:9[B] uses directive B, line 1
    1:17[GONE] uses symbol GONE, line 1, operand 1
    1:22[TWICE] uses symbol TWICE = +0, line 1, operand 2, from 1:1[TWICE]
    2:1[TWICE] defines label TWICE = +0, line 2, from 1:1[TWICE], gives way
    2:9[FROB] uses macro FROB, line 2
    3:9[B] uses directive B, line 3
    4:9[W] uses directive W, line 4
    4:17[AGAIN] uses symbol AGAIN, line 4, operand 1
    4:24[TWICE] uses symbol TWICE = +0, line 4, operand 2, from 1:1[TWICE]
    5:9[B] uses directive B, line 5
    6:9[USE] uses directive USE, line 6
    6:18[absent.h] uses file absent.h, line 6, operand 1
    7:17[GONE] uses symbol GONE, line 7, operand 1
    7:1[LOST] defines constant LOST, line 7
    8:9[INT] uses directive INT, line 8
    8:17[LOST] exports symbol LOST, line 8, operand 1, from 7:1[LOST]
    9:9[MACRO] uses directive MACRO, line 9
    9:17[OPEN] defines macro OPEN, line 9, operand 1
    9:22[x] defines formal x, line 9, operand 1
    10:17[x] uses formal x, line 9, from 9:22[x]
    2:17[TWICE] unassembled symbol TWICE, from 1:1[TWICE]
    3:1[AGAIN] unassembled symbol AGAIN
    5:19[TWICE] unassembled symbol TWICE, from 1:1[TWICE]
    10:19[TWICE] unassembled symbol TWICE, from 1:1[TWICE]
    2> 1:17: 'GONE' is not defined
    2> 2:1: 'TWICE' is defined twice
    2> 2:9: 'FROB' is not an instruction, a directive or a macro
    2> 3:1: 'AGAIN' is not an instruction; a label needs a colon, as in 'AGAIN:'
    2> 4:17: 'AGAIN' is not defined
    2> 4:23: this '(' is never closed
    2> 5:19: expected a comma, not 'TWICE'
    2> 6:17: cannot find the file 'absent.h'
    2> 7:17: 'GONE' is not defined
    2> 11:0: the file ends with an ENDMAC missing
