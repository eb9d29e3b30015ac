F and G never return, but are no longer under way.

    $ hawk debug throw.a
    (hawk) break HERE
    Breakpoint 1 at throw.a:13 (HERE, #00106E)
    (hawk) continue
    Breakpoint 1.
    At throw.a:13 (HERE, #00106E)
         13 HERE:   ADDSI   R2,-4
    (hawk) backtrace
    #0  MAIN at throw.a:13
    #1  STARTUP at <hawk>/monitor.a:[...]
