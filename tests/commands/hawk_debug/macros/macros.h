; Macros, and nothing else, so no debug table names this file.
        MACRO INC r
          ; a comment
          ADDSI r,1
        ENDMAC
        MACRO TWICE r
          INC r
          INC r
        ENDMAC
        MACRO NEVER
          NOP
        ENDMAC
