; What each program here starts with.  It has no monitor, and goes on at #100.
; A trap ends it, with its vector's number in R13, TPC in R14 and TMA in R15.

        USE     "hawk.h"
        USE     "float.h"

KEYBOARD =      #FF100000

        MACRO   VECTORS =number
.         =     number<<4
          LIS   R13,number
          CPUGET R14,TPC
          CPUGET R15,TMA
          BR    .
          IF    number < 15
            VECTORS number+1
          ENDIF
        ENDMAC

.       =       0
        BR      #100

        VECTORS 1

.       =       #100
