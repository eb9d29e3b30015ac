goto-step goes either way, and passes breakpoints and watchpoints.

    $ hawk debug sum.a
    (hawk) break SUM
    Breakpoint 1 at sum.a:29 (SUM, #00102A)
    (hawk) watch R3
    Watchpoint 2 on R3
    (hawk) goto-step 90
    At sum.a:40 (BASE, #001046)
         40 BASE:   JUMPS   R1
    (hawk) expect steps == 90
    (hawk) goto-step 0
    At <hawk>/[...] (EXIT[...])
    [...]
    (hawk) goto-step 70
    At sum.a:32 (SUM+6, #001030)
         32         STORE   R3,R2,4
    (hawk) expect steps == 70
    (hawk) delete

until poll stops before the load, so a key that is typed there is found at once.

    (hawk) until poll
    At <hawk>/[...] (WAITFORKEY[...]), called from sum.a:19
    [...]
    (hawk) set $first = steps
    (hawk) type "ab"
    (hawk) until poll
    At <hawk>/[...] (WAITFORKEY[...]), called from sum.a:19
    [...]
    (hawk) screen
    a
    (hawk) until poll
    At <hawk>/[...] (WAITFORKEY[...]), called from sum.a:19
    [...]
    (hawk) screen
    ab

It does the same in the past, and when the checks are on.

    (hawk) check on
    (hawk) goto-step 0
    At <hawk>/[...] (EXIT[...])
    [...]
    (hawk) until poll
    At <hawk>/[...] (WAITFORKEY[...]), called from sum.a:19
    [...]
    (hawk) expect steps == $first
    (hawk) until poll
    At <hawk>/[...] (WAITFORKEY[...]), called from sum.a:19
    [...]
    (hawk) screen
    a

A step past the end is the end.

    $ echo 'goto-step 1M' | hawk debug ninety_nine.a
    The program has ended.
    $ echo goto-step | hawk debug sum.a
    2> <stdin>:1:10: error: expected the number of a step; `info history` gives this one's
    2> goto-step
    2>          ^
    [status 1]
