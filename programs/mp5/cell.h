; cell.h -- what the board and the rules agree on.

; A cell is one byte, which holds one of these two states.  They are 0 and 1,
; so the sum of some cells is the number of them that are live.
DEAD    =       0
LIVE    =       1

; The rules may look this many cells away in any direction.
REACH   =       2               ; enough for a template of 5 by 5
