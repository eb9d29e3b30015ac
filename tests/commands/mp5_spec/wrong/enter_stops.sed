# mp5/main.a: a second key stops it.
s/^ *BNE  *MAINRUN/BEQ MAINSTOP\
CMPI R3,LF\
&/
