; Each paragraph is assembled alone, and has no form in short instructions.

        STORE   R1,R2,-4

        STORE   R1,.

        CMPI    R1,50

        LOAD    R1,R1,-4

        LOAD    R3,R4,L
L:

        ADDI    R3,R0,5

        LEA     R3,.-32764
