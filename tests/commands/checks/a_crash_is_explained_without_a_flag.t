A run that fails is replayed with the checks on.

    $ hawk run wild_return.a
    ...
    2> wild_return.a:16:9: error: bus trap: a jump to #FFFFFFF8, where no code can be
    2>         LOADS   PC,R2
    2>         ^~~~~~~~~~~~~
    2>     #0  F at wild_return.a:16
    2>     #1  MAIN at wild_return.a:9
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    2> A replay with the checks on found what led there:
    2> wild_return.a:15:9: error: this overwrites the word where F saved its return address; check the offset or index, and the size of what is stored [return-address]
    2>         STORES  R3,R2
    2>         ^~~~~~~~~~~~~
    2> wild_return.a:16:9: note: so this return goes to #FFFFFFF8, and not to the caller
    2>         LOADS   PC,R2
    2>         ^~~~~~~~~~~~~
    2>     #0  F at wild_return.a:16
    2>     #1  MAIN at wild_return.a:9
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    [status 2]

So is one that reaches the step limit.

    $ hawk run never_returns.a --max-steps 1M
    2> never_returns.a:9:9: error: the program was still running after 1000000 steps
    2>         JUMPS   R1
    2>         ^~~~~~~~~~
    2>     #0  MAIN at never_returns.a:9
    2>     #1  STARTUP at <hawk>/monitor.a:[...]
    2> A replay with the checks on found what led there:
    2> never_returns.a:8:9: error: this call overwrites R1, which holds the return address of MAIN; store R1 in the activation record first, and return through that [return-address]
    2> MAIN:   JSR     R1,F
    2>         ^~~~~~~~~~~~
    2> never_returns.a:9:9: note: so this return goes to MAIN+4, and not to the caller
    2>         JUMPS   R1
    2>         ^~~~~~~~~~
    2>     #0  MAIN at never_returns.a:9
    2>     #1  STARTUP at <hawk>/monitor.a:[...]
    [status 3]

When the monitor stops a program, the call is blamed.

    $ hawk run off_the_display.a
    ...
    2> off_the_display.a:12:9: error: the monitor stopped the program: PUTAT was given a column and row that are off the display
    2>         JSRS    R1,R1
    2>         ^~~~~~~~~~~~~
    2>     #0  PUTAT at <hawk>/monitor-display.inc:[...]
    2>     #1  MAIN at off_the_display.a:12
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    [status 2]
