; Kills the five cells from the cursor rightwards, and goes to the start of the next row.
; The cursor shows as O only on a live cell, and a full stop does nothing.
continue
type (count('O') ? 'j' : '.')
type "k"
continue
type (count('O') ? 'j' : '.')
type "k"
continue
type (count('O') ? 'j' : '.')
type "k"
continue
type (count('O') ? 'j' : '.')
type "k"
continue
type (count('O') ? 'j' : '.')
type "hhhhm"
