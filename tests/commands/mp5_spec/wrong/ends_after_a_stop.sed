# mp5/main.a: the second space ends the program.
s/BR  *MAINSTOP/LIL PC,0/
