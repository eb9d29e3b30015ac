; A stricter spec than mp5.spec, for a course that asks for just what programs/mp5 does: its
; marks, dead cells beyond the edge, one generation for each key, and any size of display.
;
;       hawk test programs/mp5-spec/model.spec SUBMISSION...
;
; It looks only at the display, and assumes nothing about the starting pattern.
; The cases about the rules first empty the board, so they need a working editor.

; Enough for a solution that pauses for ten million steps in each generation.
limit 50M

case "starts stopped, showing a pattern and one cursor" 10
    continue
    expect idle
    expect count('+') + count('O') == 1
    expect count('X') + count('O') > 0
    expect count('X') + count(' ') == 24*80 - 1

case "the cursor starts in the centre" 5
    continue
    expect cell(12,40) == '+' || cell(12,40) == 'O'
    display 7x9
    continue
    expect cell(3,4) == '+' || cell(3,4) == 'O'

case "h, k, u and m move the cursor, and leave the cells alone" 10
    display 9x9
    type "uuuuuuuuhhhhhhhh"
    continue
    screen save corner
    type "mmmmkkkkkuh"
    continue
    expect cell(3,4) == '+' || cell(3,4) == 'O'
    expect count('+') + count('O') == 1
    type "uuuhhhh"
    continue
    expect screen same corner

case "a move off the board does nothing" 10
    display 3x5
    type "hhhhhuuu"
    continue
    expect cell(0,0) == '+' || cell(0,0) == 'O'
    type "kkkkkkk"
    continue
    expect cell(0,4) == '+' || cell(0,4) == 'O'
    type "mmmmm"
    continue
    expect cell(2,4) == '+' || cell(2,4) == 'O'

case "j toggles the cell" 10
    continue
    screen save before
    set $live = count('O')
    set $others = count('X')
    type "j"
    continue
    expect count('O') == !$live && count('+') == $live && count('X') == $others
    type "j"
    continue
    expect screen same before

case "other keys do nothing" 5
    continue
    screen save before
    type "xJHKUM1?\n\t"
    continue
    expect count('+') + count('O') == 1
    expect screen same before

case "space starts and stops; the cursor hides, and keeps its place" 10
    display 3x3
    type "kkmm"
    continue
    type " "
    step 500k
    expect count('+') + count('O') == 0
    type "hu "
    continue
    expect idle
    expect cell(2,2) == '+' || cell(2,2) == 'O'
    expect count('+') + count('O') == 1

case "a block stays, and a lone cell dies" 5
    source "clear.spec"
    type "mkjkjmjhjmmkkkjuuuuhhhh  "
    continue
    expect screen "screens/block.txt"

case "a blinker turns in one generation" 10
    source "clear.spec"
    type "mmkjkjkjuuhhh  "
    continue
    expect screen "screens/blinker.txt"

case "a glider moves in four generations, one for each key" 10
    source "clear.spec"
    type "kjmkjmjhjhjuu xjx "
    continue
    expect screen "screens/glider.txt"

case "cells beyond the edge are dead" 10
    source "clear.spec"
    type "kjkjkjmkjmjmjmhhhh  "
    continue
    expect screen "screens/edges.txt"

case "the board may be 1x1 or 100x240" 5
    display 1x1
    type "  "
    continue
    expect cell(0,0) == '+'
    limit 500M
    display 100x240
    type "  "
    continue
    expect idle
    expect count('+') + count('O') == 1
    expect count('X') + count(' ') == 100*240 - 1
