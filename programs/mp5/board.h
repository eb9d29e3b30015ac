; board.h -- the board, which the game and the editor share.
; Use it after stdlib.h, macros.h and cell.h.
;
; The board has two grids of cells.  One holds the generation that is on the
; display, and the next generation is worked out in the other.
;
; A grid's rows follow one another in memory.  All round them lies a margin of
; cells that stay dead, so the rules need no test for the edge.  This is a grid
; of 2 rows and 5 columns, with 0 at row 0, column 0:
;
;       . . . . . . . . .
;       . . . . . . . . .
;       . . 0 c c c c . .       c  a cell of the board
;       . . c c c c c . .       .  a cell of the margin
;       . . . . . . . . .
;       . . . . . . . . .
;       <--- stride ---->

MARGIN  =       REACH           ; the margin's width
MARGINS =       MARGIN+MARGIN   ; that of two opposite sides together

DEADMARK =      ' '             ; how cells look on the display
LIVEMARK =      'X'

; struct board {
ROWS    =       0               ;   int rows      \ those of the display,
COLUMNS =       4               ;   int columns   / without the margin
STRIDE  =       8               ;   int stride    bytes from row to row
NOW     =       12              ;   char *now     \ row 0, column 0
NEXT    =       16              ;   char *next    / of each grid
BOARDSIZE =     20              ; }

        COMMON  BOARD,BOARDSIZE

; -----------------------------------------------------------------------------
; FINDROW dst,grid,row -- find the first cell of a row.  The comments write
; this as board.now[row] or board.next[row].
;   given    grid, which is NOW or NEXT; row, a register
;   returns  dst = pointer to the cell in column 0
;   uses     R1, R3-R7, and the stack, as a call does

        MACRO   FINDROW dst,grid,row
          MOVE    R4,row
          LIL     R3,BOARD
          LOAD    R3,R3,STRIDE
          CALL    TIMES         ; offset = board.stride * row
          LIL     R4,BOARD
          LOAD    R4,R4,grid
          ADD     dst,R4,R3     ; dst = board.grid + offset
        ENDMAC

; -----------------------------------------------------------------------------
; IFOFFBOARD column,row,label -- go to the label if a place is off the board.
;   given    column and row, two registers other than R6 and R7
;   uses     R6, R7

        MACRO   IFOFFBOARD column,row,label
          LIL     R6,BOARD
          TESTR   column
          BLT     label         ; if (column < 0) goto label
          LOAD    R7,R6,COLUMNS
          CMP     column,R7
          BGE     label         ; if (column >= board.columns) goto label
          TESTR   row
          BLT     label         ; if (row < 0) goto label
          LOAD    R7,R6,ROWS
          CMP     row,R7
          BGE     label         ; if (row >= board.rows) goto label
        ENDMAC
