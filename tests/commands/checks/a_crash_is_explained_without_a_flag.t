A run that fails is replayed with the checks on.

    $ hawk run wild_return.a
    ...
    2> wild_return.a:16:9: error: bus trap: a jump to #FFFFFFF8, where no code can be
    2>         LOADS   PC,R2
    2>         ^~~~~~~~~~~~~
    2>     #0  F at wild_return.a:16
    2>     #1  MAIN at wild_return.a:9
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    2> The jump at wild_return.a:16 took its target from[...]
    2> ...
    2> A replay with the checks on found what led there:
    2> wild_return.a:15:9: error: this overwrites the word where F saved[...]
    2> ...
    [status 2]

So is one that reaches the step limit.

    $ hawk run never_returns.a --max-steps 1M
    2> never_returns.a:9:9: error: the program was still running after 1000000 steps
    2> ...
    2> never_returns.a:8:9: error: this call overwrites R1[...]
    2> ...
    [status 3]

When the monitor stops a program, the call is blamed.

    $ hawk run off_the_display.a
    ...
    2> off_the_display.a:12:9: error: the monitor stopped the program: PUTAT was given[...]
    2> ...
    [status 2]
