; Leaves nothing on the board but a blinker, which is watched, to the right of the cursor's home.

source "learn-marks.spec"
source "clear.spec"
set $at_row = $home_row
set $at_column = $home_column + 4
source "draw-blinker.spec"
set $population = 3
set $watch_row = $at_row
set $watch_column = $at_column
