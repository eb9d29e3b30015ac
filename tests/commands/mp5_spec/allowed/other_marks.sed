# second/main.a: it has marks of its own, and one cursor for both kinds of cell.
s/" X+O"/".#@@"/
