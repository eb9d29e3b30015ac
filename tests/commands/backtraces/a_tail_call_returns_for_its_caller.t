One return ends both routines.

    $ hawk debug tail_call.a
    (hawk) break HERE
    Breakpoint 1 at tail_call.a:11 (HERE, #001008)
    (hawk) continue
    Breakpoint 1.
    At tail_call.a:11 (HERE, #001008)
         11 HERE:   ADDSI   R2,-4
    (hawk) backtrace
    #0  MAIN at tail_call.a:11
    #1  STARTUP at <hawk>/monitor.a:[...]
