; shared.h -- what both need
        COMMON  TOTAL,4
; CALL routine -- call it
        MACRO   CALL routine
          LIL   R1,routine
          JSRS  R1,R1
        ENDMAC
        MACRO   PUSH
          ADDI  R2,R2,ARSIZE
        ENDMAC
