; Each would get advice about the Hawk in a program for it.
        ADD     RA,RB
        RET
        W       PUTCHAR,DSPST
        GO      4(1)
NOP
        .word   1
