; Empties a 5x5 board, whatever its pattern, and leaves the cursor at the top left.
display 5x5
type "uuuuhhhh"
source "clear-row.spec"
source "clear-row.spec"
source "clear-row.spec"
source "clear-row.spec"
source "clear-row.spec"
type "uuuu"
continue
expect cell(0,0) == '+' && count(' ') == 24
