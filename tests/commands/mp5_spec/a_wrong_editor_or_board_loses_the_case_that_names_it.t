A fault that does not get in the way of drawing a pattern costs only its own case.

    $ sh grade.sh wrong/off_centre.sed wrong/cursor_leaves_the_board.sed wrong/skips_the_last_column.sed
    off_centre: 95/100
      the cursor starts in the centre (0/5)
        The cursor should start in column 39 or 40, of columns 0 to 79.
    cursor_leaves_the_board: 95/100
      the cursor reaches every edge, and never leaves the board (0/5)
        A move off the board should do nothing.
    skips_the_last_column: 95/100
      the board is as large as the display (0/5)
        The rules should hold in the last column.

With the others, the first case to fail names the fault.

    $ sh grade.sh wrong/up_and_down_swapped.sed >report; head -n 3 report
    up_and_down_swapped: 33/100
      h, k, u and m move the cursor, and leave the cells alone (0/10)
        Each m should move the cursor one cell down.
    $ sh grade.sh wrong/toggle_only_sets.sed >report; head -n 3 report
    toggle_only_sets: 60/100
      j toggles the cell under the cursor (0/5)
        j should bring a dead cell to life, kill a live one, and change no other.

A neighbour that is never counted makes several counts go wrong.

    $ sh grade.sh wrong/misses_a_neighbour.sed | grep -e 100 -e '^  with'
    misses_a_neighbour: 55/100
      with 2 neighbours, a live cell survives and a dead one stays dead (0/6)
      with 4 neighbours, a live cell dies and a dead one stays dead (0/4)

The rules must hold in the corners, whether or not the board wraps.

    $ sh grade.sh wrong/skips_the_first_corner.sed wrong/last_corner_is_dead.sed wrong/last_corner_is_dead_with_wrapping.sed
    skips_the_first_corner: 95/100
      the board is as large as the display (0/5)
        The rules should hold in all four corners.
    last_corner_is_dead: 95/100
      the board is as large as the display (0/5)
        The rules should hold in all four corners.
    last_corner_is_dead_with_wrapping: 95/100
      the board is as large as the display (0/5)
        The rules should hold in all four corners.
