# mp5/command.a: the cursor has a mark of its own only on a dead cell.
s/^LIVECURSOR = *'O'/LIVECURSOR = 'X'/
