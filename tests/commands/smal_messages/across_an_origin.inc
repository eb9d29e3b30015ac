; Each instruction reaches between relocatable code and absolute.
FIX: JUMP VECTOR
 LOAD R3,WORD
. = #20
VECTOR: JUMP FIX
 BR FIX
 BEQ FIX+2
 JSR R1,FIX
 ALIGN 4
WORD: W 0
