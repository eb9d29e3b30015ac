# mp5/main.a: it empties the queue after each generation, and stops if it held a space.
/^MAINRUN:/,/BR  *MAINSTOP/c\
MAINRUN: JSR R1,BREED\
JSR R1,ADVANCE\
LEA R15,MAINRUN\
DRAIN: JSR R1,POLL\
CMPI R3,STARTSTOP\
BNE OTHER\
LEA R15,MAINSTOP\
OTHER: TESTR R3\
BNE DRAIN\
JUMPS R15
