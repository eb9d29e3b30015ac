One command searches only so far back.  The next goes on from there.

    $ printf 'until DONE\ninfo locals\ninfo locals\n' | hawk debug long.a
    At long.a:13 (DONE, #001012)
         13 DONE:   LOAD    R3,R2,NEVER
    EARLY = 80 (#00000050) 'P', perhaps not written
    LATE = 24 (#00000018)
    NEVER = 0 (#00000000), perhaps not written
    Only the last 66854332 steps have been searched; give the command again to search further back.
    EARLY = 80 (#00000050) 'P'
    LATE = 24 (#00000018)
    NEVER = 0 (#00000000), not written yet
