# mp5/main.a: it counts the generations, so its state never repeats.
s/^MAINRUN:/CLR R13\
MAINRUN: ADDSI R13,1/
