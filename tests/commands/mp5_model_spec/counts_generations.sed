# R15 counts the generations, so a running game is never idle.
s/^MAIN: /MAIN: CLR R15\
/
s/^MAINRUN:/MAINRUN: ADDSI R15,1/
