; A home-made CPU, in plain SMAL.
        MACRO   GO =to
          B     to>>8+#40,to&#FF
        ENDMAC
