A case that fails sets no more variables, and a later case that needs one says so.

    $ cat >spec <<'END'
    > case "first"
    >     call SAME(2)
    >     expect R3 == 4
    >     set $x = 7
    > case "second"
    >     expect $x == 7
    > END
    $ hawk test spec routines.a
    routines.a: 0/2 points, 0 of 2 cases
      FAIL  first (0/1)
            spec:3:12: error: expected R3 == 4
                expect R3 == 4
                       ^
                R3 is 2 (#00000002)
      FAIL  second (0/1)
            spec:6:12: error: $x has not been set
                expect $x == 7
                       ^
            note: the line that sets $x was not reached; if it is in another case, that case must get so far first
    [status 1]

An `expect` after `quit` gets a warning, once in a case, and the score is as it would have been.

    $ cat >spec <<'END'
    > case "quits"
    >     call SAME(2)
    >     quit
    >     expect R3 == 5
    >     expect R3 == 6
    > case "may quit"
    >     if R3 == 1
    >         quit
    >     end
    >     expect R3 == 0
    > case "assembles"
    > END
    $ hawk test spec routines.a
    routines.a: 3/3 points, 3 of 3 cases
      pass  quits (1/1)
      pass  may quit (1/1)
      pass  assembles (1/1)
    2> spec:4:5: warning: this is never tested, as a `quit` comes before it
    2>     expect R3 == 5
    2>     ^
