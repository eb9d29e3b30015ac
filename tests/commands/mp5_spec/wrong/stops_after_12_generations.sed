# mp5/main.a: it counts down in a register, and then stops by itself.
s/^MAINRUN:/LIS R13,13\
MAINRUN: ADDSI R13,-1\
BEQ MAINSTOP/
