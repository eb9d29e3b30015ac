; monitor-display.inc -- the cursor, printing one character, and scrolling

        INT     DSPINI,PUTAT,PUTCHAR
        INT     DSPAT,DSPCH     ; the names of 2004

;------------------------------------------------------------------------------
; DSPINI -- read the size of the display and put the cursor at the top left
;   returns R3 = columns, R4 = rows
;   uses    R3-R5, 4 bytes of stack

;RETAD  =       0
ARSIZE  =       4

        ALIGN   2
DSPINI: STORES  R1,R2
        ADDSI   R2,ARSIZE
        LIW     R5,DISPLAY
        LOAD    R3,R5,DISPLAYCOLUMNS
        LOAD    R4,R5,DISPLAYROWS
        LIL     R5,TERMINFO
        STORE   R3,R5,COLUMNS-TERMINFO  ; columns = display.columns
        STORE   R4,R5,ROWS-TERMINFO     ; rows = display.rows
        JSR     R1,TIMES
        LIW     R4,FIRSTCELL
        ADD     R3,R3,R4
        LIL     R5,TERMINFO
        STORE   R4,R5,CURSOR-TERMINFO   ; cursor = firstcell
        STORE   R3,R5,CELLSEND-TERMINFO ; cellsend = firstcell + columns * rows
        LOAD    R3,R5,COLUMNS-TERMINFO
        LOAD    R4,R5,ROWS-TERMINFO
        ADDSI   R2,-ARSIZE
        LOADS   R1,R2
        JUMPS   R1                      ; return columns, rows

;------------------------------------------------------------------------------
; PUTAT -- move the cursor, or abort the program if the place is off the display
;   given   R3 = column, R4 = row, both counted from 0
;   uses    R3-R7, 4 bytes of stack
; Up to 256 places before the first cell are allowed: the display ignores what
; is stored there, so text can slide in from the top left.

;RETAD  =       0
ARSIZE  =       4

PUTAT:  STORES  R1,R2
        ADDSI   R2,ARSIZE
        MOVE    R7,R3
        LIL     R6,COLUMNS
        LOADS   R3,R6
        JSR     R1,TIMES
        ADDSI   R2,-ARSIZE
        LIW     R4,FIRSTCELL
        ADD     R3,R3,R7
        ADD     R3,R3,R4        ; place = firstcell + row * columns + column
        LIW     R4,DISPLAY
        CMP     R3,R4
        BLTU    OFFSCREEN       ; if (place < firstcell - 256) goto offscreen
        LIL     R5,CURSOR
        LOAD    R4,R5,CELLSEND-CURSOR
        CMP     R3,R4
        BGEU    OFFSCREEN       ; if (place >= cellsend) goto offscreen
        STORES  R3,R5           ; cursor = place
        LOADS   R1,R2
        JUMPS   R1              ; return

OFFSCREEN:
        LEA     R3,WHYOFFSCREEN
        LOADS   R4,R2
        LEA     R6,SAYOFFSCREEN
        JUMP    ABORT           ; abort( why, return address, report )

WHYOFFSCREEN:
        ASCII   "PUTAT was given a column and row that are off the display.",0
SAYOFFSCREEN:
        B       LF
        ASCII   "PUTAT called from % with off-screen coordinates  ",0

;------------------------------------------------------------------------------
; SCROLL -- part of PUTCHAR: move the text up until the cursor is on the display
;   given   R4 = cursor, R5 = cellsend
;   uses    R4, R5, 12 bytes of stack

;RETAD  =       0
CHAR    =       4
SAVER6  =       8
ARSIZE  =       12

        ALIGN   2
SCROLL: STORES  R1,R2
        STORE   R3,R2,CHAR
        STORE   R6,R2,SAVER6
        LIL     R3,COLUMNS
        LOADS   R3,R3
        LIW     R6,FIRSTCELL    ; from = firstcell
SCROLLROW:                      ; do {
        ADD     R6,R6,R3        ;   from += columns
        SUB     R4,R4,R3        ;   cursor -= columns
        CMP     R4,R5
        BGE     SCROLLROW       ; } while (cursor >= cellsend)
        LIL     R3,CURSOR
        STORES  R4,R3

        LIW     R4,FIRSTCELL    ; to = firstcell
        CMP     R6,R5
        BGE     SCROLLBLANK     ; if (from >= cellsend) nothing is kept
        MOVE    R3,R6
        TRUNC   R3,2
        BNE     SCROLLBYTE      ; if (from % 4 == 0) {
SCROLLWORD:                     ;   do {
        LOADS   R3,R6
        STORES  R3,R4           ;     copy four cells at once
        ADDSI   R6,4            ;     from += 4
        ADDSI   R4,4            ;     to += 4
        CMP     R6,R5
        BLT     SCROLLWORD      ;   } while (from < cellsend)
        BR      SCROLLBLANK     ; } else {
SCROLLBYTE:                     ;   do {
        LOADS   R3,R6
        EXTB    R3,R3,R6
        LOADS   R1,R4
        STUFFB  R1,R3,R4
        STORES  R1,R4           ;     *to = *from
        ADDSI   R6,1            ;     from++
        ADDSI   R4,1            ;     to++
        CMP     R6,R5
        BLT     SCROLLBYTE      ;   } while (from < cellsend)
SCROLLBLANK:                    ; }
        ADDI    R2,R2,ARSIZE
        JSR     R1,BLANKREST    ; blankrest( to, cellsend )
        ADDI    R2,R2,-ARSIZE
        LOAD    R6,R2,SAVER6
        LOAD    R3,R2,CHAR
        LOADS   R1,R2
        BR      PRINTABLE       ; now there is room

;------------------------------------------------------------------------------
; BLANKREST -- blank the display from one cell to its end
;   given   R4 = address of the cell, R5 = cellsend
;   uses    R3, R4, R6
; It may write up to three bytes too many, which the display ignores.

BLANKREST:
        LIW     R3,"    "
BLANKBYTE:
        MOVE    R6,R4
        TRUNC   R6,2
        BEQ     BLANKTEST       ; while (cell % 4 != 0) {
        LOADS   R6,R4
        STUFFB  R6,R3,R4
        STORES  R6,R4           ;   *cell = ' '
        ADDSI   R4,1            ;   cell++
        BR      BLANKBYTE       ; }
BLANKWORD:                      ; while (cell < cellsend) {
        STORES  R3,R4           ;   blank four cells at once
        ADDSI   R4,4            ;   cell += 4
BLANKTEST:
        CMP     R4,R5
        BLT     BLANKWORD       ; }
        JUMPS   R1

;------------------------------------------------------------------------------
; PUTCHAR -- print a character at the cursor, or obey a control character
;   given   R3 = the character
;   uses    R4, R5; for a control character also R3 and 8 bytes of stack
; The cursor may rest below the display: only printing there makes it scroll.

PUTCHAR:
        LIS     R4,' '
        CMP     R3,R4
        BLT     CONTROL         ; if (ch < ' ') goto control
PRINTABLE:
        LIL     R4,CURSOR
        LOAD    R5,R4,CELLSEND-CURSOR
        LOADS   R4,R4
        CMP     R4,R5
        BGE     SCROLL          ; if (cursor >= cellsend) scroll first
        LOADS   R5,R4
        STUFFB  R5,R3,R4
        STORES  R5,R4           ; *cursor = ch
        ADDSI   R4,1
        LIL     R5,CURSOR
        STORES  R4,R5           ; cursor++
        JUMPS   R1

DSPAT   =       PUTAT
DSPCH   =       PUTCHAR
