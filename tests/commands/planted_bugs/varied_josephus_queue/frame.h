; frame.h -- macros that lay out, push and pop activation records.
        MACRO   RECORD
ARSIZE  =       4
        ENDMAC
        MACRO   LOCAL name,=bytes
name    =       ARSIZE
ARSIZE  =       ARSIZE+bytes
        ENDMAC
        MACRO   ENTER
        STORES  R1,R2
        ADDI    R2,R2,ARSIZE
        ENDMAC
        MACRO   RETURN
        ADDI    R2,R2,-ARSIZE
        LOADS   PC,R2
        ENDMAC
