In a spec, a routine that is still waiting for a key has no result.

    $ printf 'call NEVER(0)\nexpect R3 == 0\n' >spec; hawk test spec waits.a
    waits.a: 0/1 points, 0 of 1 cases
      FAIL  spec (0/1)
            spec:1:6: error: this routine did not return: it is waiting for a key
            call NEVER(0)
                 ^
    [status 1]

That holds however the case goes on, unless it shows that the wait was meant.

    $ cat >spec <<'END'
    > case "the convention"
    >     check on
    >     call NEVER(35, 21)
    > case "memory"
    >     call NEVER
    >     expect M[#10000] == 0
    > case "the keys are for the next call"
    >     call ONEKEY(0)
    >     set $key = R3
    >     type "a"
    >     call ONEKEY
    > case "the display and a result"
    >     call PROMPT
    >     expect screen contains "?"
    >     expect R3 != 1
    > case "it wants more keys than it got"
    >     call NEVER
    >     type "a"
    >     continue
    >     expect R3 != 1
    > case "after a breakpoint"
    >     break GETCHAR
    >     call ONEKEY(0)
    >     continue
    >     expect R3 == 0
    > case "it ends the program"
    >     call LEAVES
    >     type "a"
    >     continue
    >     expect R3 != 1
    > case "a later case does not count"
    >     call NEVER
    > case "idle"
    >     call NEVER
    >     expect idle
    > END
    $ hawk test spec waits.a | grep -e points -e FAIL -e error:
    waits.a: 1/9 points, 1 of 9 cases
      FAIL  the convention (0/1)
            spec:3:10: error: this routine did not return: it is waiting for a key
      FAIL  memory (0/1)
            spec:5:10: error: this routine did not return: it is waiting for a key
      FAIL  the keys are for the next call (0/1)
            spec:8:10: error: this routine did not return: it is waiting for a key
      FAIL  the display and a result (0/1)
            spec:13:10: error: this routine did not return: it is waiting for a key
      FAIL  it wants more keys than it got (0/1)
            spec:19:5: error: the routine that was called did not return: it is waiting for a key
      FAIL  after a breakpoint (0/1)
            spec:24:5: error: the routine that was called did not return: it is waiting for a key
      FAIL  it ends the program (0/1)
            spec:29:5: error: the routine that was called did not return
      FAIL  a later case does not count (0/1)
            spec:32:10: error: this routine did not return: it is waiting for a key

A spec may drive a routine with keys, or look at what it shows while it waits.

    $ printf 'type "a"\ncontinue\n' >press
    $ cat >spec <<'END'
    > case "types"
    >     call ONEKEY
    >     type "a"
    >     continue
    >     expect R3 == 'a'
    > case "types in a loop, in another file"
    >     call NEVER
    >     repeat 3
    >         source press
    >     end
    >     expect M[#10000] != 1
    > case "says so"
    >     call NEVER(7)
    >     expect R3 != 1
    >     expect idle
    > case "the screen"
    >     call PROMPT
    >     expect screen contains "?"
    > case "a cell"
    >     call PROMPT
    >     expect cell(0,0) == '?'
    > END
    $ hawk test spec waits.a
    waits.a: 5/5 points, 5 of 5 cases
      pass  types (1/1)
      pass  types in a loop, in another file (1/1)
      pass  says so (1/1)
      pass  the screen (1/1)
      pass  a cell (1/1)

A script that is not a spec is told that the program is idle, and goes on.

    $ printf 'call NEVER(0)\nexpect R3 == 0\n' >script; hawk debug -x script waits.a >said; grep idle said
    The program is idle: it is waiting for a key.
