; stack.h -- a stack of words; each routine may use R3 to R7

        EXT     NEWSTACK        ; make it, empty
        EXT     PUSH            ; put R3 on it
        EXT     POP             ; take R3 off it
        EXT     ENDSTACK        ; give back its memory
