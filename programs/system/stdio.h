; stdio.h -- the monitor's routines for the display and the keyboard
;
; Call one with its arguments in place and R2 at the first free word of stack:
;
;       LIL     R1,PUTCHAR
;       JSRS    R1,R1
;
; A call may change R1, R3-R7 and the condition codes.  Each name here gives way
; to the program's own definition of it.

        .WEAK   EXT PUTAT       ; move the cursor to column R3 of row R4, from 0
        .WEAK   EXT PUTCHAR     ; print R3, or obey BS, HT, LF, VT, FF or CR
        .WEAK   EXT PUTSTR      ; print the string at R3, up to its zero byte
        .WEAK   EXT PUTS        ; the same, then start a new line
        .WEAK   EXT PUTDEC      ; print R3 in decimal, with blanks to width R4
        .WEAK   EXT PUTDECU     ; the same, unsigned
        .WEAK   EXT PUTHEX      ; print R3 in hex, with zeros to width R4

        .WEAK   EXT GETCHAR     ; R3 = the next key, which is not echoed
        .WEAK   EXT GETS        ; read and echo a line, into the buffer at R3

        .WEAK   EXT TERMINFO    ; address of a record: the size of the display
        .WEAK   EXT TERMSIZE    ; the same address
        .WEAK   TERMROWS = 0    ; its fields
        .WEAK   TERMCOLS = 4
