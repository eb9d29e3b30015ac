# mp5/main.a: each generation takes a block from the heap, and keeps it.
s/^MAINRUN:/MAINRUN: LIL R3,400\
CALL MALLOC\
STORES R0,R3/
