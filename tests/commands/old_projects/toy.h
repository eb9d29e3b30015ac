; A home-made CPU, with names that mean something else on the Hawk.

R1      =       64
PC      =       255
R       =       9

        MACRO   LOAD =r,=k
          B     r,k
        ENDMAC

        MACRO   ADD r
          B     #80+r
        ENDMAC

        MACRO   ALIGN
          B     0
        ENDMAC
