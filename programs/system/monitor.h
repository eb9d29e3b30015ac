; monitor.h -- the monitor's routines, as programs knew them until 2018
;
; Newer programs use stdio.h and stdlib.h instead.  What this file declares
; depends on whether hawk.macs or hawk.h came before it.  A call may change R1,
; R3-R7 and the condition codes.  Each name here gives way to the program's own
; definition of it.

        IF      \DEF(__MONITOR_H)
__MONITOR_H =   1

        .WEAK   EXT __OLD_TIMES,__OLD_DIVIDE,__OLD_PUTS

        .WEAK   EXT DSPINI      ; cursor to top left; R3 = columns, R4 = rows
        .WEAK   EXT EXIT        ; halt
        .WEAK   TIMES = __OLD_TIMES     ; R3 = R4 * R5

        IF      DEF(__HAWK_MACS)

; After hawk.macs, the names of 1996 to 2009.  Each routine has a word that
; points to it, which is stored here, at the place of the USE:
;
;       LOAD    R1,PDSPCH
;       JSRS    R1,R1           ; or just CALL DSPCH

        .WEAK   EXT DSPAT       ; move the cursor to column R3 of row R4, from 0
        .WEAK   EXT DSPCH       ; print the character R3
        .WEAK   EXT DSPST       ; print the string at R3, up to its zero byte
        .WEAK   EXT DSPHX       ; print R3 as 8 hex digits
        .WEAK   EXT DSPDEC      ; print R3 in decimal, with blanks to width R4
        .WEAK   EXT DSPDECU     ; the same, unsigned
        .WEAK   EXT KBGETC      ; R3 = the next key, which is not echoed
        .WEAK   EXT KBGETS      ; read and echo a line, into the buffer at R3
        .WEAK   EXT DIVIDE      ; R3 = R3 / R5, R4 = the remainder; unsigned

        ALIGN   4
        .WEAK   PDSPINI:  W     DSPINI
        .WEAK   PDSPAT:   W     DSPAT
        .WEAK   PDSPCH:   W     DSPCH
        .WEAK   PDSPST:   W     DSPST
        .WEAK   PDSPHX:   W     DSPHX
        .WEAK   PDSPDEC:  W     DSPDEC
        .WEAK   PDSPDECU: W     DSPDECU
        .WEAK   PKBGETC:  W     KBGETC
        .WEAK   PKBGETS:  W     KBGETS
        .WEAK   PTIMES:   W     TIMES
        .WEAK   PDIVIDE:  W     DIVIDE
        .WEAK   PEXIT:    W     EXIT

        .WEAK   MACRO CALL routine
        LOAD    R1,P'routine
        JSRS    R1,R1
        ENDMAC

        ELSE

; After hawk.h, the names of about 2011 to 2018:
;
;       LIL     R1,PUTCHAR
;       JSRS    R1,R1

        .WEAK   EXT PUTAT       ; move the cursor to column R3 of row R4, from 0
        .WEAK   EXT PUTCHAR     ; print the character R3
        .WEAK   EXT PUTDEC      ; print R3 in decimal, with blanks to width R4
        .WEAK   EXT PUTDECU     ; the same, unsigned
        .WEAK   EXT PUTHEX      ; print R3 in hex, with zeros to width R4
        .WEAK   EXT GETCHAR     ; R3 = the next key, which is not echoed
        .WEAK   EXT GETS        ; read and echo a line, into the buffer at R3
        .WEAK   EXT MALLOC      ; R3 = address of a block of R3 bytes, or 0
        .WEAK   EXT FREE        ; give back the block at R3
        .WEAK   PUTS = __OLD_PUTS       ; print the string at R3; no new line
        .WEAK   TIMESU = __OLD_TIMES    ; R3 = R4 * R5
        .WEAK   DIVIDEU = __OLD_DIVIDE  ; R3 = R3 / R5, R4 = the remainder

        ENDIF
        ENDIF
