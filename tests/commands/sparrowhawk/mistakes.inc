; Each paragraph is assembled alone, and has a mistake on either machine.

        LIL     R3,#1000000

        LIL     20,1

        LIW     R0,1

L:      LIW     R3,L

        LEA     R0,R2,4

        LOAD    R3,R2

        LOAD    R3,R2,70000

        LOAD    R3

        STORE   R3,16,4

        JUMP    NOWHERE

        CMPI    R3,R4

        CMPI    NOWHERE,1

        ADDI    R3,R3,70000

        B       1
        LOAD    R3,R2,4

        EXT     X
        JSR     R1,X

        STORE   R1,R2,NOWHERE

        B       1
        LIL     R3,.

        B       1
        JUMP    .
