; What comes before the instructions that a hint offers; after.inc follows them.

        USE     "hawk.h"
        USE     "stdio.h"
        USE     "stdlib.h"

ARSIZE  =       8

        COMMON  DATA,12
CODE    =       .
.       =       DATA
        W       #84838281,2,3
.       =       CODE

        MACRO   COMPARE left,right
          LIW   R4,left
          LIW   R5,right
          CMP   R4,R5
        ENDMAC

        INT     MAIN
MAIN:   LIW     R3,#80000185
        LIS     R4,12
        LIS     R5,5
        CLR     R9
        CLR     R10
