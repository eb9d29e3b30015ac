# mp5/command.a: the cursor starts a quarter of the way across.
/SR  *R3,1/s/,1/,2/
