; Moves the cursor to $to_row, $to_column.

if $to_row != $row
    set $key = $to_row < $row ? 'u' : 'm'
    set $times = $to_row < $row ? $row - $to_row : $to_row - $row
    source "press.spec"
    set $row = $to_row
end

set $key = $to_column < $column ? 'h' : 'k'
set $times = $to_column < $column ? $column - $to_column : $to_column - $column
source "press.spec"
set $column = $to_column
