# mp5/main.a: it counts in a common block, and then stops by itself.
s/^MAINRUN:/COMMON AGE,4\
MAINRUN: LIL R4,AGE\
LOADS R3,R4\
ADDSI R3,1\
STORES R3,R4\
CMPI R3,100\
BEQ MAINSTOP/
