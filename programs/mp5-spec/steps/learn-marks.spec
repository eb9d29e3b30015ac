; Finds the cursor, and learns how cells look by toggling the one under it.
;   sets    $dead and $live, the marks of the two kinds of cell
;   leaves  the cursor at home, on a dead cell

source "find-cursor.spec"
set $times = 1
set $key = 'k'
source "press.spec"
set $first = cell($row, $column)
set $key = 'h'
source "press.spec"
expect cell($row, $column) != $first, "k should move the cursor right, and h should bring it back."

set $key = 'j'
source "press.spec"
set $key = 'k'
source "press.spec"
set $second = cell($row, $column)
expect $second != $first, "j should toggle the cell under the cursor. This case needs that, to draw its pattern."

; If neither mark is a blank, the commoner one is taken for dead.
set $is_dead = $second == ' ' || ($first != ' ' && count($second) > count($first))
set $dead = $is_dead ? $second : $first
set $live = $is_dead ? $first : $second

set $key = 'h'
source "press.spec"
if !$is_dead
    set $key = 'j'
    source "press.spec"
end
