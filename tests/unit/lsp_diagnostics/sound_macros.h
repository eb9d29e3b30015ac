        MACRO   M n
          LIS     R3,n
        ENDMAC
        MACRO   REFUSE
          ERROR   no
        ENDMAC
