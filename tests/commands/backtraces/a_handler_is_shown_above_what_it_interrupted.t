A trap counts as a call.

    $ hawk debug own_handler.a
    (hawk) break HERE
    Breakpoint 1 at own_handler.a:18 (HERE, #000022)
    (hawk) continue
    Breakpoint 1.
    At own_handler.a:18 (HERE, #000022)
         18 HERE:   BR      HERE
    (hawk) backtrace
    #0  HERE at own_handler.a:18, entered by a trap
    #1  F at own_handler.a:13
    #2  MAIN at own_handler.a:9
    #3  STARTUP at <hawk>/monitor.a:[...]
