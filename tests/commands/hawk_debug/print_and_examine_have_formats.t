They are gdb's.

    $ hawk debug sum.a
    (hawk) p 'A'
    65 (#00000041) 'A'
    (hawk) p/x -1
    #FFFFFFFF
    (hawk) p/t 5
    00000000000000000000000000000101
    (hawk) p TEXT+1
    4169 (#00001049) <TEXT+1>
    (hawk) x/s TEXT
    #001048 <TEXT>: "hi\n"
    (hawk) x/2db TEXT
    #001048 <TEXT>: 104 105
    (hawk) x/i SUM
    SUM:
       #00102A  MOVECC  R0,R3                   sum.a:29
