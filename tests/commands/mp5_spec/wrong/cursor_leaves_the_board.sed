# second/command.a: the cursor can pass the last column.
s/R7,WIDTH/R7,WIDTH+1/
