; One common call, chosen by CASE.  With a CASE of 0 there is only the start-up.
        USE     "hawk.h"
        USE     "call.inc"
        INT     MAIN
        B       0
DIGITS: ASCII   "0123456789",0
        ALIGN   2
MAIN:   IF      CASE = 1
          CALL  PUTCHAR,'x'
        ELSEIF  CASE = 2
          CALL  PUTAT,79,23
        ELSEIF  CASE = 3
          CALL  PUTSTR,DIGITS
        ELSEIF  CASE = 4
          CALL  TIMES,-1000,-100
        ELSEIF  CASE = 5
          CALL  DIVIDEU,1919,80
        ENDIF
        LIL     PC,0
