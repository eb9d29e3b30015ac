; Draws a row of three live cells, centred on $at_row, $at_column, on an empty part of the board.
; It turns upright in one generation, and back in the next.

set $to_row = $at_row
set $to_column = $at_column - 1
repeat 3
    source "toggle.spec"
    set $to_column = $to_column + 1
end
source "go-home.spec"
