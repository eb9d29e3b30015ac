# mp5/main.a: each generation takes a block from the heap, and gives back the one before.
s/^MAIN: /MAIN: CLR R13\
/
s/^MAINRUN:/MAINRUN: LIL R3,400\
CALL MALLOC\
MOVE R14,R3\
MOVECC R3,R13\
BEQ FIRST\
CALL FREE\
FIRST: MOVE R13,R14/
