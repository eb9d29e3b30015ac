; stream.h -- reading and writing files, through the stream device
;
; The command line says what the input and output are:
;
;       hawk run filter.a --in before.txt --out after.txt
;
; These routines are linked only into programs that use them.  A call may change
; R1, R3-R7 and the condition codes.  Each name here gives way to the program's
; own definition of it.

        .WEAK   EXT READBYTE    ; R3 = the next byte of input, or EOF
        .WEAK   EOF = -1

        .WEAK   EXT WRITEBYTE   ; write the low byte of R3 to the output
        .WEAK   EXT WRITESTR    ; write the string at R3, up to its zero byte
        .WEAK   EXT WRITEDEC    ; write R3 in decimal, with a sign if negative

        .WEAK   EXT ERRORBYTE   ; the same three, to standard error
        .WEAK   EXT ERRORSTR
        .WEAK   EXT ERRORDEC

        .WEAK   EXT SETRESULT   ; unless R3 is 0, the program has failed: the
                                ; status will be 5, and no file is written
