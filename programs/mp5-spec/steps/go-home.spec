; Takes the cursor back to where it started, which is clear of all that the cases draw.

set $to_row = $home_row
set $to_column = $home_column
source "move.spec"
