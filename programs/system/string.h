; string.h -- the monitor's routines for strings that end with a zero byte
;
; stdio.h shows how to call them.  Each name here gives way to the program's own
; definition of it.

        .WEAK   EXT STRLEN      ; R3 = the length of the string at R3
        .WEAK   EXT STRCMP      ; R3 < 0, = 0 or > 0, as the string at R3 is
                                ; before, the same as or after the one at R4

; These keep R3.  Unlike C's, the N forms never pad, and add no zero if they
; reach their limit.
        .WEAK   EXT STRCPY      ; copy the string at R4 to R3
        .WEAK   EXT STRNCPY     ; the same, but at most R5 bytes
        .WEAK   EXT STRCAT      ; copy the string at R4 to the end of that at R3
        .WEAK   EXT STRNCAT     ; the same, but at most R5 bytes
