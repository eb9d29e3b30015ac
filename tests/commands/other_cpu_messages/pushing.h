; A Hawk programmer's own macro.
        MACRO   SAVE register
          STORES register,R2
        ENDMAC
