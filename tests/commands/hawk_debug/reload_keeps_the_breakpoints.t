The source is edited once the debugger has answered its first command. The new instruction is
longer, so the breakpoint has to move.

    $ mkfifo commands answers
    $ hawk debug sum.a <commands >answers &
    > exec 3>commands 4<answers
    > echo 'break AFTER' >&3
    > read first <&4
    > sed 's/LIS     R3,4/LIL     R3,5/' sum.a >new && mv new sum.a
    > printf '%s\n' reload c 'print R3' >&3
    > exec 3>&-
    > tail -n 3 <&4
    At sum.a:14 (AFTER, #00100C)
         14 AFTER:  MOVE    R9,R3
    15 (#0000000F)
