The debug table tells data from instructions.

    $ hawk dis labelled.a
            USE     "hawk.h"

    .       =       #001000
    MAIN:
            LEA     R3,TEXT                      ; 001000: F3 70 0C 00
            ADDSI   R13,-1                       ; 001004: 1D CF
            BGT     MAIN                         ; 001006: 0E FC
            CPUGET  R4,CYC                       ; 001008: 14 18
            LOADS   PC,R2                        ; 00100A: F0 D2
    TABLE:
            W       #00000005                    ; 00100C
    TEXT:
            ASCII   "hi"                         ; 001010
            B       #00                          ; 001012
