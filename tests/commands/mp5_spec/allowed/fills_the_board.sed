# second/init.a: one cell in 29, all over the board, is live.
s/^SOWN: /SOWN: LIL R3,CELLS-1\
FILL: ELEMENT R4,GRID,R3\
STORES R5,R4\
ADDI R3,R3,-29\
BGE FILL\
/
