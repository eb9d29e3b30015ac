; board.h -- the board of the game of Life, as main.a and command.a share it.
;
; A cell is one byte, DEAD or LIVE, and the rows follow one another in memory.
; All round them lies a margin of cells that stay dead, so that the rules can
; look MARGIN cells in any direction with no test for the edge.

DEAD    =       0
LIVE    =       1
MARGIN  =       2               ; enough for a template of 5 by 5
MARGINS =       MARGIN+MARGIN   ; those of two opposite sides together

DEADMARK =      ' '             ; how cells look on the display
LIVEMARK =      'X'

STARTSTOP =     ' '             ; the key that starts and stops the game

; struct board {
ROWS    =       0               ;   int rows      \ those of the display,
COLUMNS =       4               ;   int columns   / without the margin
STRIDE  =       8               ;   int stride    bytes from row to row
SIZE    =       12              ;   int size      bytes in all, whole words
CELLS   =       16              ;   char *cells   this generation, with margin
ORIGIN  =       20              ;   char *origin  its row 0, column 0
BOARDSIZE =     24              ; }

        COMMON  BOARD,BOARDSIZE
