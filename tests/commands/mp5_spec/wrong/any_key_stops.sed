# mp5/main.a: every key stops it.
/JSR  *R1,POLL/,/BNE/{
s/STARTSTOP$/NUL/
s/BNE/BEQ/
}
