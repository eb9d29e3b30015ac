; Makes three rows of six cells, from $at_row, $at_column, look like the bits of $top, $middle
; and $bottom.  The cursor must be outside them, and is left at home.

set $picture = $top << 12 | $middle << 6 | $bottom
set $cell = 0
repeat 18
    if (cell($at_row + $cell/6, $at_column + $cell%6) == $live) != ($picture >> 17 - $cell & 1)
        set $to_row = $at_row + $cell/6
        set $to_column = $at_column + $cell%6
        source "toggle.spec"
    end
    set $cell = $cell + 1
end
source "go-home.spec"
