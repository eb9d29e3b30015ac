# mp5/command.a: the cursor starts at row 11, column 39.
s/SR  *\(R[34]\),1/ADDSI \1,-1\
SR \1,1/
