        .WEAK   SIZE = 1
        .WEAK   EXT HELP,OTHER
        .WEAK   MACRO PAD
          B     0
        ENDMAC
        B       SIZE
