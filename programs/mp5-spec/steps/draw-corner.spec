; Toggles the three neighbours of the corner at $at_row, $at_column.

set $to_row = $at_row
set $to_column = $at_column ? 78 : 1
source "toggle.spec"
set $to_row = $at_row ? 22 : 1
source "toggle.spec"
set $to_column = $at_column
source "toggle.spec"
