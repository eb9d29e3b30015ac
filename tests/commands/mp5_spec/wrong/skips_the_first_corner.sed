# mp5/main.a: the rules are not applied to row 0, column 0.
s/^BREEDCELL:/TESTR R9\
BNE BREEDCELL\
LIS R10,1\
&/
