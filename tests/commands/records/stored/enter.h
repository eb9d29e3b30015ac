; ENTER pushes a record with room for so many words besides the return address.
RETAD   =       0
        MACRO   ENTER =words
ARSIZE  =       4+(words*4)
          STORE   R1,R2,RETAD
          ADDI    R2,R2,ARSIZE
        ENDMAC
        MACRO   RETURN
          ADDI    R2,R2,-ARSIZE
          LOAD    PC,R2,RETAD
        ENDMAC

USED    =       0
LIMIT   =       4
POOLSIZE =      8
        COMMON  POOL,POOLSIZE
