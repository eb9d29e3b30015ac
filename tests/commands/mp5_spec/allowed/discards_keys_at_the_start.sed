# mp5/main.a: keys that are waiting when it starts are thrown away.
s/^MAINRUN:/FLUSH: JSR R1,POLL\
TESTR R3\
BNE FLUSH\
MAINRUN:/
