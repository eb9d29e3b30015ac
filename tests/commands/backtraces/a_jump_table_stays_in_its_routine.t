A jump through a register is not a return, even if the register is R1.

    $ hawk debug jump_through_r3.a
    (hawk) break HERE
    Breakpoint 1 at jump_through_r3.a:16 (HERE, #001012)
    (hawk) continue
    Breakpoint 1.
    At jump_through_r3.a:16 (HERE, #001012)
         16 HERE:   JUMPS   R1
    (hawk) backtrace
    #0  F at jump_through_r3.a:16
    #1  MAIN at jump_through_r3.a:9
    #2  STARTUP at <hawk>/monitor.a:[...]

    $ hawk debug jump_through_r1.a
    (hawk) break HERE
    Breakpoint 1 at jump_through_r1.a:18 (HERE, #001016)
    (hawk) continue
    Breakpoint 1.
    At jump_through_r1.a:18 (HERE, #001016)
         18 HERE:   ADDSI   R2,-4
    (hawk) backtrace
    #0  F at jump_through_r1.a:18
    #1  MAIN at jump_through_r1.a:9
    #2  STARTUP at <hawk>/monitor.a:[...]
