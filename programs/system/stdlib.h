; stdlib.h -- the monitor's routines for arithmetic, the heap and stopping
;
; stdio.h shows how to call them.  Each name here gives way to the program's own
; definition of it.

        .WEAK   EXT TIMES       ; R3 = R3 * R4, the low 32 bits
        .WEAK   EXT TIMESU      ; the same, unsigned
        .WEAK   EXT DIVIDEU     ; R3 = R3 / R4, R4 = the remainder; unsigned
        .WEAK   EXT RAND        ; R3 = a pseudo-random number from 0 to 32767

        .WEAK   EXT MALLOC      ; R3 = address of a block of R3 bytes, or NULL
        .WEAK   EXT FREE        ; give back the block at R3
        .WEAK   NULL = 0

        .WEAK   EXT EXIT        ; halt
