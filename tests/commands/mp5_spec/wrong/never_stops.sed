# mp5/main.a: no key stops it.
s/BNE  *MAINRUN/BR MAINRUN/
