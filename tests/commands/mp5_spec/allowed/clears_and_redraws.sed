# mp5/main.a: each generation clears the display, and draws every cell through the monitor.
/BEQ  *ADVANCERIGHT/d
s/^ADVANCEROW:/LIS R3,FF\
CALL DSPCH\
ADVANCEROW:/
