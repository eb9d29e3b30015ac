; Each paragraph is tried alone, in compared.a.  These need no scratch register.

        LIL     R3,#800001

        NOP
        LIL     R3,-300

        LIL     R3,DATA+1

        NOP
        LIL     R3,DATA

        LIL     R1,DATA

        LIL     PC,AWAY

        NOP
        LIL     PC,AWAY

        LIW     R3,#89ABCDEF

        LEA     R3,DATA

        LEA     R3,R4,#8000

        LEA     R4,R4,200

        LEA     R1,R1,7

        LOAD    R3,DATA

        LOAD    R3,R4,-128

        LOAD    R4,R4,12

        LOAD    R3,PC,DATA-(.+4)

        LOADCC  R3,DATA

        LOADCC  R3,R4,4

        TEST    R4,0

        JUMP    AWAY

        NOP
        JUMP    AWAY

        LIL     R3,AWAY
        JUMP    R3,0

        JSR     R3,NEXT
NEXT:   LEA     R5,NEXT
        SUB     R3,R3,R5
        CLR     R5

        STORE   R1,R4,0
        LOAD    R5,R4,0

        ADDI    R3,R3,8

        ADDI    R1,-8

        ADDI    R5,R3,100

        ADDI    R5,R5,0

        CMPI    R1,0

        CMPI    R1,6

        CMPI    R5,1

        LEACC   R1,R3,-200
