; What each program here starts with, after the header for its machine.

        USE     "stdio.h"
        USE     "stream.h"

        INT     MAIN

        MACRO   CALL routine
          LIL   R1,routine
          JSRS  R1,R1
        ENDMAC

; Copies all the input to the output.  A program may use this once.
        MACRO   COPY
LOOP:     CALL  READBYTE
          CMPI  R3,EOF
          BEQ   DONE
          CALL  WRITEBYTE
          BR    LOOP
DONE:
        ENDMAC
