        MACRO   PAIR a, b
          W     a, b
        ENDMAC
