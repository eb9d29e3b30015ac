A finding names the line that caused it, and the other lines that matter.

    $ hawk run --check changes_r8.a
    2> changes_r8.a:13:9: error: this changes R8, which F must give back to its caller unchanged; save it on entry, and load it again before returning [saved-register]
    2> F:      LIS     R8,1
    2>         ^~~~~~~~~~~~
    2> changes_r8.a:14:9: note: R8 was last changed here
    2>         ADDSI   R8,1
    2>         ^~~~~~~~~~~~
    2> changes_r8.a:15:9: note: this is the return
    2>         JUMPS   R1
    2>         ^~~~~~~~~~
    2>     #0  F at changes_r8.a:15
    2>     #1  MAIN at changes_r8.a:9
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    [status 4]
