The handler changes R2 and jumps, as a throw does, but the calls that led to the trap are kept.

    $ hawk run --sparrowhawk sparrowhawk_trap.a
    ...
    2> sparrowhawk_trap.a:12:9: error: bus trap: a load from #00030000, where there is no memory
    2>         JSRS    R1,R1
    2>         ^~~~~~~~~~~~~
    2>     #0  PUTSTR at <hawk>/monitor-print.inc:[...]
    2>     #1  PUTS at <hawk>/monitor-print.inc:[...]
    2>     #2  MAIN at sparrowhawk_trap.a:12
    2>     #3  STARTUP at <hawk>/monitor.a:[...]
    2> PUTS was given string = #030000.
    2> ...
    [status 2]
