; Each long instruction, with a name for every operand.

        LIL     D,K
        LIL     D,L
        LIL     D,X
        LIW     D,K
        LEA     D,I,K
        LOAD    D,I,K
        LOAD    I,I,K
        STORE   D,I,K
        STORE   LINK,I,4
        JSR     LINK,L
        JUMP    L
        JUMP    I,K
        ADDI    I,I,K
        CMPI    I,K
        LEACC   D,L
L:
