; life.h -- a second answer to mp5, which makes the other choice at each turn.
; It works only at 24x80, wraps at the edges, reads the keyboard first and
; takes every waiting key, calls nothing in the monitor, and redraws it all.

HEIGHT  =       24
WIDTH   =       80
CELLS   =       1920            ; a cell is known by row*WIDTH + column

        COMMON  GRID,CELLS<<2   ; a word for each cell: 1 if it is live
        COMMON  TALLY,CELLS<<2  ; and one for the number of its neighbours

; These registers are the game's global variables:
;   R11 = 1 if a key has come since the editor drew the display
;   R12 = 1 while it runs, R13 = the cursor's row, R14 = its column

        MACRO   ELEMENT dst,array,index
          LIL     R7,array
          MOVESL  dst,index,2
          ADD     dst,dst,R7    ; dst = &array[index]
        ENDMAC

        MACRO   CELLAT dst,row,column
          MOVESL  dst,row,2
          ADD     dst,dst,row
          ADDSL   dst,column,4  ; dst = row*80 + column
        ENDMAC
