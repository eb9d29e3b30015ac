F has tried to return, and has not.

    $ hawk debug lost_return.a
    (hawk) break HERE
    Breakpoint 1 at lost_return.a:20 (HERE, #00101C)
    (hawk) continue
    Breakpoint 1.
    At lost_return.a:20 (HERE, #00101C)
         20 HERE:   BR      HERE
    (hawk) backtrace
    #0  F at lost_return.a:20
    #1  MAIN at lost_return.a:9
    #2  STARTUP at <hawk>/monitor.a:[...]
