No message says "1 steps".

    $ hawk debug sum.a
    (hawk) limit 1
    (hawk) c
    The program was still running after 1 step.
    ...
    2> <stdin>:2:1: error: the limit of 1 step ran out
    2> c
    2> ^
    [status 1]
    $ hawk run --max-steps 1 sum.a
    2> [...]still running after 1 step
    2> ...
    [status 3]
