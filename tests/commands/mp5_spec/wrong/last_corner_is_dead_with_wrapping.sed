# second/rules.a: row 23, column 79 never lives.
s/^ *BGT  *JUDGE/&\
STORE R0,R3,-4/
