Neither F nor the monitor's handler is under way at the catch.

    $ hawk debug caught_trap.a
    (hawk) break HERE
    Breakpoint 1 at caught_trap.a:13 (HERE, #001028)
    (hawk) continue
    Breakpoint 1.
    At caught_trap.a:13 (HERE, #001028)
         13 HERE:   ADDSI   R2,-4
    (hawk) backtrace
    #0  MAIN at caught_trap.a:13
    #1  STARTUP at <hawk>/monitor.a:[...]
