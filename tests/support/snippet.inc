; What a test of the monitor starts with: all of today's headers, a BUFFER of 256
; bytes, and macros that keep its calls short.  The lines after the USE of this
; file are the body of MAIN, and end with HALT.

        USE     "hawk.h"
        USE     "stdio.h"
        USE     "stdlib.h"
        USE     "string.h"
        USE     "float.h"
        USE     "exceptions.h"
        USE     "ascii.h"

        COMMON  BUFFER,256

        MACRO   ARGUMENT register,value
          IF    LEN(value) > 0
            IF  TYP(value) = 0
              LIW register,value
            ELSE
              LIL register,value
            ENDIF
          ENDIF
        ENDMAC

; Loads R3, R4 and R5 with the constants that are given, and calls the routine.
        MACRO   CALL routine,first,second,third
          ARGUMENT R3,first
          ARGUMENT R4,second
          ARGUMENT R5,third
          LIL   R1,routine
          JSRS  R1,R1
        ENDMAC

; Points the register at the text, one more byte if it is given, and a zero.
POOL    =       #F001
        MACRO   STRING register,text,more
          LIL   register,POOL
CODE    =       .
.       =       POOL
          ASCII text
          IF    LEN(more) > 0
            B   more
          ENDIF
          B     0
POOL    =       .
.       =       CODE
        ENDMAC

; Prints the register in hexadecimal, and a blank.
        MACRO   SHOW register
          MOVE  R3,register
          CALL  PUTHEX,,0
          CALL  PUTCHAR,32
        ENDMAC

; Goes on at #E000, so that reports hold known addresses.
        MACRO   FIXED
          LIL   PC,#E000
.       =       #E000
        ENDMAC

; Ends the run, with the registers as they are.
        MACRO   HALT
          LIL   PC,0
        ENDMAC

        INT     MAIN
MAIN:
