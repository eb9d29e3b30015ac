The line that traps counts as run.

    $ hawk run --coverage out crash.a
    2> ...
    [status 2]
    $ grep ^DA: out
    DA:5,1
    DA:6,1
    DA:7,0
    $ hawk run --coverage out --max-steps 1 crash.a
    2> ...
    [status 3]
    $ grep ^DA: out
    DA:5,1
    DA:6,0
    DA:7,0
