; pattern.h -- the routines that put the text of init.a on the board.
; Use it in one module only, after ascii.h and board.h.
;
; They are here, and not in init.a, so that a new starting pattern needs no
; code.  The top of init.a says how a pattern is written.

        EXT     PATTERN         ; from init.a

SEED    =       'X'             ; a live cell, in the text of a pattern

; -----------------------------------------------------------------------------
; PLANT -- make the starting pattern the next generation.  It goes in the
; centre, and what does not fit is left out.
;   given    a board whose next grid is all dead
;   returns  nothing
;   uses     R3-R7

RETAD   =       0               ; activation record
SAVER8  =       4               ; R8 = text, the rest of the pattern
SAVER9  =       8               ; R9 = left, the column where its rows begin
SAVER10 =       12              ; R10 = column
SAVER11 =       16              ; R11 = row
ARSIZE  =       20

PLANT:  STORE   R1,R2,RETAD
        STORE   R8,R2,SAVER8
        STORE   R9,R2,SAVER9
        STORE   R10,R2,SAVER10
        STORE   R11,R2,SAVER11
        ADDI    R2,R2,ARSIZE

        JSR     R1,MEASURE      ; width, height = measure()
        LIL     R5,BOARD
        LOAD    R9,R5,COLUMNS
        SR      R9,1
        SR      R3,1
        SUB     R9,R9,R3        ; left = board.columns/2 - width/2
        LOAD    R11,R5,ROWS
        SR      R11,1
        SR      R4,1
        SUB     R11,R11,R4      ; row = board.rows/2 - height/2
        MOVE    R10,R9          ; column = left

        LIL     R8,PATTERN              ; text = pattern
PLANTLOOP:
        LOADB   R3,R8
        CMPI    R3,NUL
        BEQ     PLANTDONE               ; while (*text != NUL) {
        CMPI    R3,LF
        BNE     PLANTCELL               ;   if (*text == LF) {
        ADDSI   R11,1                   ;     row++
        MOVE    R10,R9                  ;     column = left
        BR      PLANTNEXT
PLANTCELL:                              ;   } else {
        CMPI    R3,SEED
        BNE     PLANTRIGHT              ;     if (*text == SEED
        IFOFFBOARD R10,R11,PLANTRIGHT   ;   && the place is on the board)
        FINDROW R3,NEXT,R11
        ADD     R3,R3,R10
        LIS     R4,LIVE
        STOREB  R4,R3,R5                ;       board.next[row][column] = LIVE
PLANTRIGHT:
        ADDSI   R10,1                   ;     column++
PLANTNEXT:                              ;   }
        ADDSI   R8,1                    ;   text++
        BR      PLANTLOOP
PLANTDONE:                              ; }

        ADDI    R2,R2,-ARSIZE
        LOAD    R8,R2,SAVER8
        LOAD    R9,R2,SAVER9
        LOAD    R10,R2,SAVER10
        LOAD    R11,R2,SAVER11
        LOAD    PC,R2,RETAD     ; return

; -----------------------------------------------------------------------------
; MEASURE -- find the size of the starting pattern.
;   given    nothing
;   returns  R3 = width, the length of its longest row
;            R4 = height, the number of its rows
;   uses     R5 = text, R6 = length of this row so far, R7 = *text

MEASURE:
        CLR     R3              ; width = 0
        CLR     R4              ; height = 0
        CLR     R6              ; length = 0

        LIL     R5,PATTERN      ; text = pattern
MEASURELOOP:
        LOADB   R7,R5
        CMPI    R7,NUL
        BEQ     MEASUREDONE     ; while (*text != NUL) {
        CMPI    R7,LF
        BNE     MEASURECELL     ;   if (*text == LF) {
        ADDSI   R4,1            ;     height++
        CLR     R6              ;     length = 0
        BR      MEASURENEXT
MEASURECELL:                    ;   } else {
        ADDSI   R6,1            ;     length++
        CMP     R6,R3
        BLE     MEASURENEXT     ;     if (length > width)
        MOVE    R3,R6           ;       width = length
MEASURENEXT:                    ;   }
        ADDSI   R5,1            ;   text++
        BR      MEASURELOOP
MEASUREDONE:                    ; }

        JUMPS   R1              ; return width, height
