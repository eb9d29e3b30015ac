; Draws $top, $middle and $bottom from row 14, column 38, and watches the middle row.  The rest of
; the board is left as it is, which cannot affect that row's inner cells in one generation.

set $at_row = 14
set $at_column = 38
source "draw.spec"

set $population = 0
set $watch_row = 15
set $watch_column = 40
