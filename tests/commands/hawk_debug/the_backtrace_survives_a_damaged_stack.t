It comes from the calls that happened, and not from the program's stack.

    $ hawk debug sum.a
    (hawk) break BASE
    Breakpoint 1 at sum.a:40 (BASE, #001046)
    (hawk) c
    Breakpoint 1.
    At sum.a:40 (BASE, #001046)
         40 BASE:   JUMPS   R1
    (hawk) set M[R2-8] = 0
    (hawk) set M[R2-16] = 0
    (hawk) set R2 = 0
    (hawk) bt
    #0  SUM at sum.a:40
    #1  SUM at sum.a:35
    #2  SUM at sum.a:35
    #3  SUM at sum.a:35
    #4  SUM at sum.a:35
    #5  MAIN at sum.a:13
    #6  STARTUP at <hawk>/monitor.a:[...]
