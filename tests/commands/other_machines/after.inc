; What comes after the instructions that a hint offers.  It keeps the flags.

AFTER:  LIS     R10,1
        LIL     PC,0

NAME:   LIS     R9,1
        LIL     PC,0
