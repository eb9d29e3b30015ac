; monitor-control.inc -- the control characters

;------------------------------------------------------------------------------
; CONTROL -- part of PUTCHAR: obey BS, HT, LF, VT, FF or CR, and ignore the rest
;   given   R3 = the character
;   uses    R3-R5, 8 bytes of stack
; Each case leaves the new cursor in R3.

;RETAD  =       0
SAVER6  =       4
ARSIZE  =       8

CONTROL:
        ADDSI   R3,-BS
        LIS     R4,CR-BS
        CMP     R3,R4
        BGTU    CONTROLQUIT     ; if (ch < BS || ch > CR) return
        STORES  R1,R2
        STORE   R6,R2,SAVER6
        ADDSI   R2,ARSIZE
        BTRUNC  R3,3            ; switch (ch) {
        BR      BACKSPACE
        BR      TAB
        BR      LINEFEED
        BR      VERTICALTAB
        BR      FORMFEED
        BR      CARRIAGERETURN

BACKSPACE:                      ; case BS:
        LIL     R3,CURSOR
        LOADS   R3,R3
        LIW     R4,FIRSTCELL
        CMP     R3,R4
        BLE     SETCURSOR       ;   if (cursor > firstcell)
        ADDSI   R3,-1           ;     cursor--
        BR      SETCURSOR

TAB:                            ; case HT:
        JSR     R1,FINDCOLUMN
        TRUNC   R4,3
        ADDSI   R4,-8           ;   count = findcolumn() % 8 - 8
        LIL     R6,CURSOR
        LOADS   R3,R6
        LOAD    R5,R6,CELLSEND-CURSOR
        LIS     R6,' '
TABCELL:                        ;   do {
        CMP     R3,R5
        BGE     TABNEXT         ;     if (cursor < cellsend)
        LOADS   R1,R3
        STUFFB  R1,R6,R3
        STORES  R1,R3           ;       *cursor = ' '
TABNEXT:
        ADDSI   R3,1            ;     cursor++
        ADDSI   R4,1
        BLT     TABCELL         ;   } while (++count < 0)
        BR      SETCURSOR

FORMFEED:                       ; case FF:
        LIW     R4,FIRSTCELL
        LIL     R5,CELLSEND
        LOADS   R5,R5
        JSR     R1,BLANKREST    ;   blankrest( firstcell, cellsend )
        LIW     R3,FIRSTCELL    ;   cursor = firstcell
        BR      SETCURSOR

VERTICALTAB:                    ; case VT:
        CLR     R4              ;   back = 0
        BR      ROWDOWN

LINEFEED:                       ; case LF:
        JSR     R1,FINDCOLUMN   ;   back = findcolumn()
ROWDOWN:
        LIL     R5,COLUMNS
        LOADS   R5,R5
        SUB     R4,R4,R5        ;   back -= columns
        BR      MOVEBACK

CARRIAGERETURN:                 ; case CR:
        JSR     R1,FINDCOLUMN   ;   back = findcolumn()
MOVEBACK:
        LIL     R3,CURSOR
        LOADS   R3,R3
        SUB     R3,R3,R4        ;   cursor -= back

SETCURSOR:                      ; }
        LIL     R4,CURSOR
        STORES  R3,R4
        ADDSI   R2,-ARSIZE
        LOAD    R6,R2,SAVER6
        LOADS   R1,R2
CONTROLQUIT:
        JUMPS   R1

;------------------------------------------------------------------------------
; FINDCOLUMN -- find which column the cursor is in
;   returns R4 = the column
;   uses    R3-R6

FINDCOLUMN:
        LIL     R5,CURSOR
        LOADS   R3,R5
        LOAD    R4,R5,COLUMNS-CURSOR
        LIW     R5,FIRSTCELL
        SUB     R3,R3,R5        ; place = cursor - firstcell
        BNR     FINDREMAINDER
FINDONSCREEN:                   ; while (place < 0)
        ADD     R3,R3,R4        ;   place += columns
        BNS     FINDONSCREEN
FINDREMAINDER:
        LEA     R5,DIVIDEU
        JUMPS   R5              ; return place % columns
