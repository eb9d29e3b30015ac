; monitor-report.inc -- saying on the display why a program has failed

;------------------------------------------------------------------------------
; ABORT -- report a misuse of the monitor, and halt; jump here, do not call
;   given   R3 = address of a sentence that the emulator shows
;           R4, R5 = numbers for the report, R6 = its text
; It needs no privilege, and leaves R2 and R8-R15 as they were, for inspection.

;SAVER2 =       0
ARSIZE  =       4

ABORT:  LIL     R1,SAFESTACK
        STORES  R2,R1
        LEA     R2,R1,ARSIZE
        MOVE    R3,R6
        JSR     R1,REPORT       ; report( text, first, second )
        LOAD    R2,R2,-ARSIZE
        JUMP    EXIT

;------------------------------------------------------------------------------
; REPORT -- print a text, with a number as 8 hex digits in place of each %
;   given   R3 = address of the text, R4 = first number, R5 = second number
;   uses    R3-R7, 32 bytes of stack

;RETAD  =       0
TEXT    =       4
FIRST   =       8
SECOND  =       12
ARSIZE  =       16

REPORT: STORES  R1,R2
        STORE   R3,R2,TEXT
        STORE   R4,R2,FIRST
        STORE   R5,R2,SECOND
        ADDI    R2,R2,ARSIZE

; A program that has run wild may have stored over the display's variables.
        LIL     R7,CURSOR
        LOADS   R7,R7           ; old = cursor
        JSR     R1,DSPINI       ; dspini()
        LIW     R3,DISPLAY
        CMP     R7,R3
        BLTU    REPORTNEXT      ; if (old makes sense)
        LIL     R3,CURSOR
        STORES  R7,R3           ;   cursor = old

REPORTNEXT:
        LOAD    R4,R2,TEXT-ARSIZE
        LOADS   R3,R4
        EXTB    R3,R3,R4
        BEQ     REPORTQUIT      ; while ((ch = *text) != 0) {
        ADDSI   R4,1
        STORE   R4,R2,TEXT-ARSIZE       ; text++
        CMPI    R3,'%'
        BEQ     REPORTNUMBER    ;   if (ch != '%') {
        JSR     R1,PUTCHAR      ;     putchar( ch )
        BR      REPORTNEXT
REPORTNUMBER:                   ;   } else {
        LOAD    R3,R2,FIRST-ARSIZE      ; n = first
        LOAD    R4,R2,SECOND-ARSIZE
        STORE   R4,R2,FIRST-ARSIZE      ; first = second
        LIS     R4,8
        JSR     R1,PUTHEX       ;     puthex( n, 8 )
        BR      REPORTNEXT      ;   }
REPORTQUIT:                     ; }
        ADDI    R2,R2,-ARSIZE
        LOADS   PC,R2
