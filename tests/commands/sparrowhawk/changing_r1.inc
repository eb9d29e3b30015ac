; Each paragraph is tried alone, in compared.a.  These may use R1 as scratch.

        LEA     R4,R4,-4

        LOAD    R4,R4,-128

        TEST    DATA

        TEST    R4,8

        LIL     R3,AWAY+300
        JUMP    R3,-300

        LIL     R3,AWAY
        STORE   R3,R4,20
        LOAD    PC,R4,20

        STORE   R3,R4,-32768
        LOAD    R5,R4,-32768

        STORE   R1,R4,128
        LOAD    R5,R4,128

        MOVE    R1,R4
        STORE   R3,R1,12
        LOAD    R5,R4,12

        ADDI    R3,R3,16

        CMPI    R5,-1

        CMPI    R5,7

        CMPI    R3,32768

        LEACC   R3,DATA
        ADDSI   R5,1
