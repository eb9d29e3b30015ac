    $ hawk debug ninety_nine.a
    (hawk) until SMALL
    At ninety_nine.a:6 (SMALL, #001002)
          6 SMALL:  LIS     R3,20
    (hawk) watch R3 > 50
    Watchpoint 1 on the value of R3 > 50
    (hawk) c
    Watchpoint 1: R3 > 50 changed from 0 (#00000000) to 1 (#00000001) by ninety_nine.a:7 (SMALL+2, #001004)
          7         LIS     R3,99
    At ninety_nine.a:8 (SMALL+4, #001006)
          8         LIS     R3,0
    (hawk) c
    Watchpoint 1: R3 > 50 changed from 1 (#00000001) to 0 (#00000000) by ninety_nine.a:8 (SMALL+4, #001006)
          8         LIS     R3,0
    At ninety_nine.a:9 (SMALL+6, #001008)
          9         JUMPS   R1
    (hawk) rc
    Watchpoint 1: R3 > 50 changed from 1 (#00000001) to 0 (#00000000) by ninety_nine.a:8 (SMALL+4, #001006)
          8         LIS     R3,0
    At ninety_nine.a:8 (SMALL+4, #001006)
    (hawk) rc
    Watchpoint 1: R3 > 50 changed from 0 (#00000000) to 1 (#00000001) by ninety_nine.a:7 (SMALL+2, #001004)
          7         LIS     R3,99
    At ninety_nine.a:7 (SMALL+2, #001004)

What the user sets is no instruction's doing, then or in a replay.

    (hawk) set R3 = 60
    (hawk) c
    Watchpoint 1: R3 > 50 changed from 1 (#00000001) to 0 (#00000000) by ninety_nine.a:8 (SMALL+4, #001006)
          8         LIS     R3,0
    At ninety_nine.a:9 (SMALL+6, #001008)
          9         JUMPS   R1
    (hawk) rc
    Watchpoint 1: R3 > 50 changed from 1 (#00000001) to 0 (#00000000) by ninety_nine.a:8 (SMALL+4, #001006)
          8         LIS     R3,0
    At ninety_nine.a:8 (SMALL+4, #001006)

An expression may lose its value, and a flag has one.

    $ hawk debug ninety_nine.a
    (hawk) until SMALL
    At ninety_nine.a:6 (SMALL, #001002)
          6 SMALL:  LIS     R3,20
    (hawk) watch 1 + 0 / R3
    Watchpoint 1 on the value of 1 + 0 / R3
    (hawk) c
    Watchpoint 1: 1 + 0 / R3 changed from 1 (#00000001) to no value by ninety_nine.a:8 (SMALL+4, #001006)
          8         LIS     R3,0
    At ninety_nine.a:9 (SMALL+6, #001008)
          9         JUMPS   R1
    (hawk) watch Z
    Watchpoint 2 on the value of Z

An address stays an address, however it is written, and whatever is rebuilt.

    $ hawk debug sum.a
    (hawk) start
    At sum.a:10 (MAIN, #001000)
         10 MAIN:   STORES  R1,R2
    (hawk) watch TOTAL + 0
    Watchpoint 1 on M[TOTAL]
    (hawk) watch R2 + 8
    Watchpoint 2 on M[#01007C]
    (hawk) watch M[R2]
    Watchpoint 3 on M[#010074]
    (hawk) watch R3 + R4
    Watchpoint 4 on the value of R3 + R4
    (hawk) watch M[TOTAL] * 2
    Watchpoint 5 on the value of M[TOTAL] * 2
    (hawk) watch count('a')
    Watchpoint 6 on the value of count('a')
    (hawk) reload
    At <hawk>/[...] (EXIT[...])
    [...]
    (hawk) info watchpoints
    Watchpoint 1 on M[TOTAL]
    Watchpoint 2 on M[#01007C]
    Watchpoint 3 on M[#010074]
    Watchpoint 4 on the value of R3 + R4
    Watchpoint 5 on the value of M[TOTAL] * 2
    Watchpoint 6 on the value of count('a')

rwatch stops at a load.

    $ hawk debug sum.a
    (hawk) start
    At sum.a:10 (MAIN, #001000)
         10 MAIN:   STORES  R1,R2
    (hawk) rwatch R2 + 8
    Watchpoint 1 on reads of M[#01007C]
    (hawk) c
    Watchpoint 1: M[#01007C], which is 4 (#00000004), was read by sum.a:37 (BACK+2, #00103E)
         37         LOAD    R4,R2,4
    At sum.a:38 (BACK+6, #001042)
         38         ADD     R3,R3,R4        ; n + sum( n - 1 )
    (hawk) rc
    Watchpoint 1: M[#01007C], which is 4 (#00000004), was read by sum.a:37 (BACK+2, #00103E)
         37         LOAD    R4,R2,4
    At sum.a:37 (BACK+2, #00103E)
    (hawk) rwatch R3
    2> <stdin>:5:8: error: only a word of memory can be watched for reads; give its address
    2> rwatch R3
    2>        ^
    [status 1]
