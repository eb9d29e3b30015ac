; Machine Problem 5, Life with an editor: 100 points.
;
;       hawk test programs/mp5-spec/mp5.spec SUBMISSION...
;
; It tests what the assignment asks, through the keyboard and a display of 24x80, and allows all
; that the assignment leaves open: the pattern, the marks, the speed, what lies beyond the edge,
; which middle cell is the centre, and when and how the keyboard is read.  docs/example-specs.md
; has the assignment.
;
; Most cases draw a pattern of their own, so they need a working editor.  The files in steps/ do
; the driving, and each opens by saying what it does.  Rows and columns count from 0.

files main.a rules.a init.a command.a
display 24x80
limit 100M

case "has no sources but main.a, rules.a, init.a and command.a" -5
    files exactly main.a rules.a init.a command.a

; ---- The editor: 30 points ----

case "starts stopped, and shows a cursor" 5
    source "steps/find-cursor.spec"
    screen save start
    repeat 3
        source "steps/settle.spec"
        expect screen same start, "The display should not change until a key is typed."
    end

    ; A still pattern looks the same either way, but only a stopped game obeys the editor's keys.
    set $to_row = $row - 1
    set $to_column = $column - 1
    source "steps/move.spec"
    expect screen changed start, "The game should start in the editor, but u and h did nothing."

case "the cursor starts in the centre" 5
    source "steps/find-cursor.spec"
    expect $row == 11 || $row == 12, "The cursor should start in row 11 or 12, of rows 0 to 23."
    expect $column == 39 || $column == 40, "The cursor should start in column 39 or 40, of columns 0 to 79."

case "h, k, u and m move the cursor, and leave the cells alone" 10
    source "steps/find-cursor.spec"
    screen save start
    set $to_row = $row
    set $to_column = $column + 3
    source "steps/move.spec"
    expect count(cell($row, $column)) == 1, "Each k should move the cursor one cell right."
    set $to_row = $row + 2
    source "steps/move.spec"
    expect count(cell($row, $column)) == 1, "Each m should move the cursor one cell down."
    set $to_column = $column - 5
    source "steps/move.spec"
    expect count(cell($row, $column)) == 1, "Each h should move the cursor one cell left."
    set $to_row = $row - 4
    source "steps/move.spec"
    expect count(cell($row, $column)) == 1, "Each u should move the cursor one cell up."
    source "steps/go-home.spec"
    expect screen same start, "The cursor went round and came back, so the display should be as it was."

case "the cursor reaches every edge, and never leaves the board" 5
    source "steps/find-cursor.spec"
    screen save start
    set $to_column = $column

    set $to_row = 0
    source "steps/move.spec"
    expect count(cell($row, $column)) == 1, "u should take the cursor as far as the top edge."
    set $key = 'u'
    source "steps/push.spec"

    set $to_column = 0
    source "steps/move.spec"
    expect count(cell($row, $column)) == 1, "h should take the cursor as far as the left edge."
    set $key = 'h'
    source "steps/push.spec"

    set $to_row = 23
    source "steps/move.spec"
    expect count(cell($row, $column)) == 1, "m should take the cursor as far as the bottom edge."
    set $key = 'm'
    source "steps/push.spec"

    set $to_column = 79
    source "steps/move.spec"
    expect count(cell($row, $column)) == 1, "k should take the cursor as far as the right edge."
    set $key = 'k'
    source "steps/push.spec"

    source "steps/go-home.spec"
    expect screen same start, "After a move that was refused, the cursor should go on from the edge."

case "j toggles the cell under the cursor" 5
    source "steps/learn-marks.spec"
    set $here = $column
    set $to_row = $row
    set $to_column = $here + 1
    source "steps/move.spec"
    screen save dead
    set $others = count($live)

    set $to_column = $here
    source "steps/toggle.spec"
    set $to_column = $here + 1
    source "steps/move.spec"
    expect cell($row, $here) == $live && count($live) == $others + 1, "j should bring a dead cell to life, kill a live one, and change no other."

    set $to_column = $here
    source "steps/toggle.spec"
    set $to_column = $here + 1
    source "steps/move.spec"
    expect screen same dead, "A second j should undo the first."

; ---- Starting and stopping: 30 points ----

case "once started, it runs by itself, without waiting for a key" 10
    source "steps/set-blinker.spec"
    source "steps/start.spec"
    expect $has_changed, "Space should start the game, but no generation was shown."

    ; The blinker turns once more, and then twice, which brings it back to where it was.
    set $changes = 0
    set $first_view = -1
    while $changes < 3 || ($view != $first_view && $changes < 12)
        source "steps/await-change.spec"
        expect $has_changed, "A blinker should keep turning, with no key typed. Test the keyboard's status, and read a key only if one is ready."
        if $changes == 0
            source "steps/fingerprint.spec"
            set $first_fingerprint = $fingerprint
            set $first_view = $view
        end
        set $changes = $changes + 1
    end

    ; A game that is back where it was, too, will go on for ever.  Any other has to show that it can.
    source "steps/fingerprint.spec"
    if $fingerprint != $first_fingerprint
        source "steps/run-long.spec"
        expect !$has_ended, "The game should run until a space is typed, but the program ended in a long run. Does each generation use up stack or heap?"
        source "steps/look.spec"
        set $old_view = $view
        set $population = 0
        source "steps/await-change.spec"
        expect $has_changed, "The game should run until a space is typed, but the blinker stopped turning in a long run."
        expect !$is_leaking, "The game should run until a space is typed, but it keeps using up stack or heap, and so will run out."
    end

case "space stops it, and the program does not end" 5
    source "steps/learn-marks.spec"
    set $top    = 2#000000
    set $middle = 2#011100
    set $bottom = 2#000000
    source "steps/draw-watched.spec"
    source "steps/start.spec"
    expect $has_changed, "Space should start the game, but no generation was shown."
    source "steps/stop.spec"
    screen save stopped
    repeat 3
        source "steps/settle.spec"
        expect screen same stopped, "After the second space, the display should stay as it is."
    end
    set $key = 'u'
    set $times = 1
    source "steps/press.spec"
    expect screen changed stopped, "The editor should work again after a stop, but u did not move the cursor."

case "it can be started a second time, and again" 5
    source "steps/set-blinker.spec"
    repeat 3
        source "steps/start.spec"
        expect $has_changed, "Space should start the game each time that it is stopped, but no generation was shown."
        source "steps/stop.spec"
    end

case "other keys are ignored while it runs" 5
    source "steps/set-blinker.spec"

    ; These four cells are a tub, which never changes.  Nor would it with a fifth cell in its
    ; corner, where the cursor is.  So a toggle there would last.
    set $at_row = $home_row - 2
    set $at_column = $home_column - 5
    set $top    = 2#000010
    set $middle = 2#000101
    set $bottom = 2#000010
    source "steps/draw.spec"
    set $population = 7

    ; A run with no keys shows where a stop leaves the cursor.
    source "steps/start.spec"
    source "steps/stop.spec"
    set $cursor_stays = count(cell($row, $column)) == 1

    ; The editor's moves do not cancel out.  Each key costs a generation, so the rest are only one
    ; of each kind: a small letter, a capital, a digit, a sign and a control character.
    source "steps/start.spec"
    expect $has_changed, "Space should start the game again, but no generation was shown."
    set $keys = 'j' | 'h' << 8 | 'h' << 16 | 'k' << 24
    set $next_keys = 'u' | 'u' << 8 | 'm' << 16 | 'q' << 24
    repeat 3
        repeat 4
            set $key = $keys & #FF
            source "steps/send.spec"
            source "steps/await-change.spec"
            expect $has_changed, "The game should run on after any key but space."
            set $keys = $keys >> 8
        end
        set $keys = $next_keys
        set $next_keys = 'S' | '0' << 8 | '.' << 16 | '\n' << 24
    end
    source "steps/stop.spec"

    if $cursor_stays
        expect count(cell($row, $column)) == 1, "h, k, u and m should not move the cursor while the game runs."
    end
    set $key = 'm'
    set $times = 1
    source "steps/press.spec"
    expect count($live) == 7, "j should not toggle a cell while the game runs."

case "it stops only after a complete update of the display" 5
    ; Two blinkers, at opposite corners, turn in step with the one in the middle.
    source "steps/set-blinker.spec"
    set $at_row = 2
    set $at_column = 2
    source "steps/draw-blinker.spec"
    set $at_row = 21
    set $at_column = 77
    source "steps/draw-blinker.spec"
    set $population = 9

    ; The space comes at the first poll after a change, and then at later ones.  If the next poll
    ; is a whole generation later, then those after it would show nothing new.
    set $delay = 0
    set $polls_often = 1
    while $delay <= 3 && $polls_often
        source "steps/start.spec"
        expect $has_changed, "Space should start the game each time that it is stopped, but no generation was shown."
        repeat $delay
            source "steps/advance.spec"
            set $polls_often = steps - $then < $pace - $pace/16
        end
        source "steps/stop.spec"
        set $delay = 2*$delay + 1

        set $lying = (cell(2,1) == $live) + (cell(2,3) == $live) + (cell(21,76) == $live) + (cell(21,78) == $live)
        set $upright = (cell(1,2) == $live) + (cell(3,2) == $live) + (cell(20,77) == $live) + (cell(22,77) == $live)
        expect $lying + $upright == 4 && $lying * $upright == 0 && count($live) == 9, "The three blinkers should be whole, and point the same way. If your rules are right, then the game stopped before the update was complete."
    end

    ; A display that lags behind the board is found out when the cursor passes over it.
    screen save stopped
    set $key = 'k'
    set $times = 6
    source "steps/press.spec"
    set $key = 'h'
    source "steps/press.spec"
    expect screen same stopped, "The cursor passed over a blinker, and changed it. Show each generation before you stop."

; ---- Conway's rules: 40 points ----
; Each picture is two squares of 3 by 3, with a live cell in the middle of the left one, and a
; dead cell in the middle of the right one.

case "with 0 neighbours, a live cell dies and a dead one stays dead" 2
    set $top    = 2#000000
    set $middle = 2#010000
    set $bottom = 2#000000
    source "steps/breed.spec"
    expect !$left_lives, "A live cell with 0 neighbours should die. See row 15, column 39."
    expect !$right_lives, "A dead cell with 0 neighbours should stay dead. See row 15, column 42."

case "with 1 neighbour, a live cell dies and a dead one stays dead" 4
    set $top    = 2#000000
    set $middle = 2#011000
    set $bottom = 2#000100
    source "steps/breed.spec"
    expect $has_changed, "Space should start the game, but no generation was shown."
    expect !$left_lives, "A live cell with 1 neighbour should die. See row 15, column 39."
    expect !$right_lives, "A dead cell with 1 neighbour should stay dead. See row 15, column 42."

case "with 2 neighbours, a live cell survives and a dead one stays dead" 6
    set $top    = 2#101110
    set $middle = 2#010000
    set $bottom = 2#000000
    source "steps/breed.spec"
    expect $has_changed, "Space should start the game, but no generation was shown."
    expect $left_lives, "A live cell with 2 neighbours should survive. See row 15, column 39."
    expect !$right_lives, "A dead cell with 2 neighbours should stay dead. See row 15, column 42."

case "with 3 neighbours, a live cell survives and a dead one is born" 6
    set $top    = 2#010001
    set $middle = 2#110100
    set $bottom = 2#100001
    source "steps/breed.spec"
    expect $has_changed, "Space should start the game, but no generation was shown."
    expect $left_lives, "A live cell with 3 neighbours should survive. See row 15, column 39."
    expect $right_lives, "A dead cell with 3 neighbours should come to life. See row 15, column 42."

case "with 4 neighbours, a live cell dies and a dead one stays dead" 4
    set $top    = 2#111000
    set $middle = 2#110001
    set $bottom = 2#000111
    source "steps/breed.spec"
    expect $has_changed, "Space should start the game, but no generation was shown."
    expect !$left_lives, "A live cell with 4 neighbours should die. See row 15, column 39."
    expect !$right_lives, "A dead cell with 4 neighbours should stay dead. See row 15, column 42."

case "with 5 neighbours, a live cell dies and a dead one stays dead" 2
    set $top    = 2#100101
    set $middle = 2#011001
    set $bottom = 2#111101
    source "steps/breed.spec"
    expect $has_changed, "Space should start the game, but no generation was shown."
    expect !$left_lives, "A live cell with 5 neighbours should die. See row 15, column 39."
    expect !$right_lives, "A dead cell with 5 neighbours should stay dead. See row 15, column 42."

case "with 6 neighbours, a live cell dies and a dead one stays dead" 2
    set $top    = 2#011111
    set $middle = 2#111000
    set $bottom = 2#101111
    source "steps/breed.spec"
    expect $has_changed, "Space should start the game, but no generation was shown."
    expect !$left_lives, "A live cell with 6 neighbours should die. See row 15, column 39."
    expect !$right_lives, "A dead cell with 6 neighbours should stay dead. See row 15, column 42."

case "with 7 neighbours, a live cell dies and a dead one stays dead" 2
    set $top    = 2#101111
    set $middle = 2#111001
    set $bottom = 2#111111
    source "steps/breed.spec"
    expect $has_changed, "Space should start the game, but no generation was shown."
    expect !$left_lives, "A live cell with 7 neighbours should die. See row 15, column 39."
    expect !$right_lives, "A dead cell with 7 neighbours should stay dead. See row 15, column 42."

case "with 8 neighbours, a live cell dies and a dead one stays dead" 2
    set $top    = 2#111111
    set $middle = 2#111101
    set $bottom = 2#111111
    source "steps/breed.spec"
    expect $has_changed, "Space should start the game, but no generation was shown."
    expect !$left_lives, "A live cell with 8 neighbours should die. See row 15, column 39."
    expect !$right_lives, "A dead cell with 8 neighbours should stay dead. See row 15, column 42."

case "a glider travels across the board" 5
    source "steps/set-blinker.spec"
    set $at_row = 14
    set $at_column = 50
    set $top    = 2#010000
    set $middle = 2#001000
    set $bottom = 2#111000
    source "steps/draw.spec"
    set $population = 0

    ; Its nose, at row 16, column 52, moves one cell down and right in four generations.
    source "steps/start.spec"
    set $changes = 0
    while $has_changed && cell(17,53) != $live && $changes < 200
        source "steps/await-change.spec"
        set $changes = $changes + 1
    end
    expect $has_changed, "The game should keep running, with no key typed, but the display stopped changing."
    expect cell(17,53) == $live, "In four generations, a glider should move one cell down and one right."
    source "steps/stop.spec"
    expect count($live) == 8, "A glider should keep its five cells, and a blinker its three."

case "the board is as large as the display" 5
    ; Three cells lie along each edge.  Each three should turn, to point inwards.  Three more lie
    ; round each corner.  They are drawn in one trip, to the top and then anticlockwise.
    source "steps/set-blinker.spec"
    set $side = 0
    repeat 4
        set $cell = 0
        repeat 3
            set $to_row = $side == 0 ? 0 : $side == 1 ? 5 + $cell : $side == 2 ? 23 : 18 - $cell
            set $to_column = $side == 0 ? 31 - $cell : $side == 1 ? 0 : $side == 2 ? 49 + $cell : 79
            source "steps/toggle.spec"
            set $cell = $cell + 1
        end
        set $at_row = $side == 1 || $side == 2 ? 23 : 0
        set $at_column = $side < 2 ? 0 : 79
        source "steps/draw-corner.spec"
        set $side = $side + 1
    end
    source "steps/go-home.spec"
    set $population = 0
    source "steps/one-generation.spec"

    expect cell(0,30) == $live && cell(1,30) == $live && cell(0,29) == $dead, "The rules should hold in the top row."
    expect cell(23,50) == $live && cell(22,50) == $live && cell(23,49) == $dead, "The rules should hold in the bottom row."
    expect cell(6,0) == $live && cell(6,1) == $live && cell(5,0) == $dead, "The rules should hold in the first column."
    expect cell(17,79) == $live && cell(17,78) == $live && cell(16,79) == $dead, "The rules should hold in the last column."

    ; If the board wraps, each three also reaches the opposite edge.
    set $wrapped_rows = (cell(23,30) == $live) + (cell(0,50) == $live)
    set $wrapped_columns = (cell(6,79) == $live) + (cell(17,0) == $live)
    expect $wrapped_rows != 1 && $wrapped_columns != 1, "If one edge wraps round to the opposite one, then that one should wrap too."

    ; A corner is born, unless wrapping gives it more neighbours.  Then cells beside the threes are.
    set $wrapped = $wrapped_rows + $wrapped_columns
    set $corners = (cell(0,0) == $live) + (cell(0,79) == $live) + (cell(23,0) == $live) + (cell(23,79) == $live)
    expect $corners == ($wrapped ? 0 : 4), "The rules should hold in all four corners."
    expect count($live) == 23 + $corners + 3*$wrapped, "Beyond an edge there should be dead cells, or else the opposite edge."

    ; So a board that wraps has yet to show that its corners can live.  With one cell fewer beside
    ; each, they have three neighbours.
    if $wrapped && $has_stopped
        source "steps/settle.spec"
        set $corner = 0
        repeat 4
            set $to_row = $corner == 1 || $corner == 2 ? 22 + ($wrapped == 4) : 1 - ($wrapped == 4)
            set $to_column = $corner < 2 ? 1 : 78
            source "steps/toggle.spec"
            set $corner = $corner + 1
        end
        source "steps/go-home.spec"
        source "steps/one-generation.spec"
        expect cell(0,0) == $live && cell(0,79) == $live && cell(23,0) == $live && cell(23,79) == $live, "The rules should hold in all four corners."
    end
