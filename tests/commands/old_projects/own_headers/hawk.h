; Just enough for the greeting, and a name that the standard header lacks.

PC      =       0
R3      =       3
OWN     =       1

        MACRO   LIS =dst,=const
          B     #D0|dst,const
        ENDMAC

        MACRO   LIL =dst,=const
          B     #E0|dst
          T     const
        ENDMAC
