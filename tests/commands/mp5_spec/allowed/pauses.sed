# mp5/main.a: it pauses for ten million steps before each generation.
s/^MAINRUN:/MAINRUN: LIL R3,5000000\
PAUSE: ADDSI R3,-1\
BGT PAUSE/
