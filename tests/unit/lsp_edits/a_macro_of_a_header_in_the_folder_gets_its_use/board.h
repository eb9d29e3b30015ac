ROWS    =       8
        MACRO   PUSH
          W       0
        ENDMAC
