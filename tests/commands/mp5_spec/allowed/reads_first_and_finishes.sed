# mp5/main.a: it reads a key, shows a generation, and then obeys the key.
/^MAINRUN:/,/BR  *MAINSTOP/c\
MAINRUN: JSR R1,POLL\
MOVE R15,R3\
JSR R1,BREED\
JSR R1,ADVANCE\
CMPI R15,STARTSTOP\
BNE MAINRUN\
BR MAINSTOP
