# mp5/main.a: no generation reaches the last column.
s/BLT  *BREEDCELL/ADDSI R3,-1\
CMP R10,R3\
BLT BREEDCELL/
