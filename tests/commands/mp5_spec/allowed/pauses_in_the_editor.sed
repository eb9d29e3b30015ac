# second/main.a: it pauses each time that it draws the display, even in the editor.
s/^SHOW: /SHOW: LIL R3,50000\
PAUSE: ADDSI R3,-1\
BGT PAUSE\
/
