; Toggles the cell at $to_row, $to_column, and leaves the cursor on it.

source "move.spec"
set $key = 'j'
set $times = 1
source "press.spec"
