; Stops the game, and fails unless the editor is then ready.

source "try-to-stop.spec"
expect !$has_ended, "The program has ended. Space should only stop the game, and bring back the editor."
expect $has_stopped, "Space should stop the game, and the cursor should then show."
source "settle.spec"

; On a live cell, the cursor may look like that cell.
set $cursors = 24*80 - count($dead) - count($live)
expect $cursors == 1 || ($cursors == 0 && cell($row, $column) == $live), "One cursor should show when the game has stopped."
