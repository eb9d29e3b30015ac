; CALL routine[,R3[,R4[,R5]]] loads the arguments that are given, and calls.
; If LOSE_AT is n, the nth call is followed by a return through the R1 that it overwrote.
        USE     "ascii.h"
        USE     "float.h"
        USE     "stdio.h"
        USE     "stdlib.h"
        USE     "stream.h"
        USE     "string.h"
        EXT     DSPINI,DSPHX,DIVIDE,__OLD_TIMES

        MACRO   ARGUMENT register,value
          IF    LEN(value) = 0
          ELSEIF TYP(value) = 0
            LIW register,value
          ELSE
            LIL register,value
          ENDIF
        ENDMAC

CALLS   =       0
        MACRO   CALL routine,first,second,third
          ARGUMENT R3,first
          ARGUMENT R4,second
          ARGUMENT R5,third
          LIL   R1,routine
          JSRS  R1,R1
CALLS     =     CALLS+1
          IF    DEF(LOSE_AT)
            IF  CALLS = LOSE_AT
              JUMPS R1
            ENDIF
          ENDIF
        ENDMAC
