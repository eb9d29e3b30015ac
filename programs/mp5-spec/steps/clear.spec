; Empties the board, whatever its pattern.  The cursor must be on a dead cell.
;
; Most patterns are near the middle, so the rows are taken in the order 12, 11, 13, 10 and so on,
; rightwards and leftwards by turns.  Cells are passed over five at a time while all are dead.

set $rows_done = 0
while $rows_done < 24 && count($live) > 0
    set $to_row = $rows_done % 2 ? 11 - $rows_done/2 : 12 + $rows_done/2
    set $way = $rows_done % 2 ? -1 : 1
    set $five = $rows_done % 2 ? 77 : 2
    repeat 16
        if cell($to_row,$five-2) == $live || cell($to_row,$five-1) == $live || cell($to_row,$five) == $live || cell($to_row,$five+1) == $live || cell($to_row,$five+2) == $live
            set $to_column = $five - 2*$way
            repeat 5
                if cell($to_row, $to_column) == $live
                    source "toggle.spec"
                end
                set $to_column = $to_column + $way
            end
        end
        set $five = $five + 5*$way
    end
    set $rows_done = $rows_done + 1
end

source "go-home.spec"
expect count($dead) == 24*80 - 1, "This case first empties the board with h, k, u, m and j, but that did not work."
