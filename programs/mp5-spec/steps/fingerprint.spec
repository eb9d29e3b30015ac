; Sets $fingerprint to a number that changes if the game keeps a count, or uses up memory.
;
; It is made from the registers, the edge of the monitor's heap, and the two ends of the program's
; variables: the start of RAM, and the top of the stack.  To read all of RAM would take too long.

set $fingerprint = M[HEAPLOW] + 3*R2 + 5*R3 + 7*R4 + 11*R5 + 13*R6 + 17*R7 + 19*R8
set $fingerprint = $fingerprint + 23*R9 + 29*R10 + 31*R11 + 37*R12 + 41*R13 + 43*R14 + 47*R15

set $low = #10000
set $high = R2 > #10000 && R2 < #1FF00 ? (R2 & ~3) + 32 : #10000
repeat 32
    set $fingerprint = 33*$fingerprint + M[$low] + 3*M[$high]
    set $low = $low + 4
    set $high = $high > #10000 ? $high - 4 : $high
end
