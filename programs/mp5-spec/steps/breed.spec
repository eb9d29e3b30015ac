; Draws $top, $middle and $bottom, which are two squares of 3 by 3, and runs one generation.
;   sets  $left_lives and $right_lives, for the cells in the middle of the two squares

source "learn-marks.spec"
source "draw-watched.spec"
source "one-generation.spec"
set $left_lives = cell(15,39) == $live
set $right_lives = cell(15,42) == $live
