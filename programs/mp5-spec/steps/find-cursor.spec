; Runs a fresh program to its first look at the keyboard, and finds its cursor.
;   sets  $row and $column, which follow the cursor; $home_row and $home_column, which do not
;
; The cursor may be any mark, so it is known by being the only one of its kind on the display.

until poll
set $raise_limit_at = 0
set $edits_by_kbgetc = PC < #1000                ; the monitor is below #1000
set $takes_interrupts = M[#F0] != M[#E0]         ; its unused vectors all start alike
source "settle.spec"

; It should be on one of the four middle cells, but a pattern of one cell may be there too.
set $found = 0
set $cell = 0
repeat 4
    set $mark = cell(11 + $cell/2, 39 + $cell%2)
    if $mark != ' ' && count($mark) == 1
        if $found
            set $other_row = $row
            set $other_column = $column
        end
        set $found = $found + 1
        set $row = 11 + $cell/2
        set $column = 39 + $cell%2
    end
    set $cell = $cell + 1
end

; Of two such marks, the cursor is the one that moves.
if $found > 1
    set $mark = cell($row, $column)
    set $key = 'k'
    set $times = 2
    source "press.spec"
    if cell($row, $column) == $mark
        set $row = $other_row
        set $column = $other_column
    end
    set $key = 'h'
    source "press.spec"
end

; A cursor that starts in the wrong place should cost only the case about that.
set $cell = 0
while !$found && $cell < 24*80
    set $row = $cell/80
    set $column = $cell%80
    set $found = cell($row, $column) != ' ' && count(cell($row, $column)) == 1
    set $cell = $cell + 1
end
expect $found, "No cursor shows at the start. The game must start stopped, and show one."

set $home_row = $row
set $home_column = $column
