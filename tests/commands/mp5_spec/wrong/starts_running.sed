# mp5/main.a: it runs before any key.
s/^MAINSTOP:/BR MAINRUN\
MAINSTOP:/
