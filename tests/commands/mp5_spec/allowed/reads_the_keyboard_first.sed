# mp5/main.a: a space stops it before the next generation.
/^MAINRUN:/,/BR  *MAINSTOP/c\
MAINRUN: JSR R1,POLL\
CMPI R3,STARTSTOP\
BEQ MAINSTOP\
JSR R1,BREED\
JSR R1,ADVANCE\
BR MAINRUN
