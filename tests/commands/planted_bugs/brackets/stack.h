; stack.h -- a stack of words, kept as a list on the heap by stack.a.

        EXT     PUSH            ; put R3 on the stack
        EXT     POP             ; R3 = the top word, taken off; 0 if empty
