; Calls a routine, in a way that works with the headers of any era.

        MACRO   DO routine
          LIL   R1,routine
          JSRS  R1,R1
        ENDMAC
