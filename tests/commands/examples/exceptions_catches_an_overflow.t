The throw comes from eight calls of FACTORIAL down, and the next report is none the worse.

    $ hawk run --check "$ROOT/programs/examples/exceptions.a"
     5! is 120
    20! is too big for a word
    12! is 479001600

Whether or not it throws, no handler is left behind.

    $ hawk debug "$ROOT/programs/examples/exceptions.a"
    (hawk) call REPORT(12)
    ...
    (hawk) expect M[TOOBIG] == 0
    (hawk) call REPORT(13)
    ...
    (hawk) expect M[TOOBIG] == 0
    (hawk) screen
    12! is 479001600
    13! is too big for a word
