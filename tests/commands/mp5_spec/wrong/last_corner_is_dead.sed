# mp5/main.a: row 23, column 79 never lives.
s/CALL  *NEXTSTATE.*/&\
ADD R4,R9,R10\
CMPI R4,102\
BNE INSIDE\
LIS R3,DEAD\
INSIDE:/
