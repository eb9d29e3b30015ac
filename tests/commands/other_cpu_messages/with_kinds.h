; A home-made CPU, whose header declares kinds.
        .KIND   address
        .REJECT (?<0)!(?>4095)
        .SAY    "{MACRO} reaches 0 to 4095, not {?}"
        .KIND   near
        .REJECT ((?-.)<-126)!((?-.)>129)
        .KIND   even
        .REJECT ?&1=1
        MACRO   GO =to:address
          B     to>>8+#40,to&#FF
        ENDMAC
        MACRO   SKIP =to:near
          B     #50,to-(.+1)
        ENDMAC
        MACRO   WIDE:even
          H     0
        ENDMAC
