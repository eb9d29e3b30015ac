That is still a return.

    $ hawk debug data_after_call.a
    (hawk) break HERE
    Breakpoint 1 at data_after_call.a:11 (HERE, #00100A)
    (hawk) continue
    Breakpoint 1.
    At data_after_call.a:11 (HERE, #00100A)
         11 HERE:   ADDSI   R2,-4
    (hawk) backtrace
    #0  MAIN at data_after_call.a:11
    #1  STARTUP at <hawk>/monitor.a:[...]
