; The values of those operands.

D       =       R3
I       =       R4
LINK    =       R1
K       =       -300
X       =       FAR
