; Sets $view to a number that changes when a generation is shown.  Its low four bits are the
; cells of $watch_row from $watch_column - 1, and the rest is the count of live cells.

set $view = count($live) << 4 | (cell($watch_row, $watch_column - 1) == $live) << 3 | (cell($watch_row, $watch_column) == $live) << 2
set $view = $view | (cell($watch_row, $watch_column + 1) == $live) << 1 | cell($watch_row, $watch_column + 2) == $live
