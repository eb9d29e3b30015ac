; Just the instructions that EXREMOVE needs.

R1      =       1
R2      =       2
R3      =       3

        MACRO   LOAD =d,=x,=k
          B     #F0|d,#50|x
          H     k
        ENDMAC

        MACRO   STORES =d,=x
          B     #F0|d,#A0|x
        ENDMAC

        MACRO   LIL =d,=k
          B     #E0|d
          T     k
        ENDMAC
