; A header that has only a macro.
        MACRO   ADDTO   address,register
          LIL   R5,address
          LOADS R6,R5
          ADD   R6,R6,register
          STORES R6,R5
        ENDMAC
