To run the submission's own code as well does not make the monitor's answer its own.

    $ cat >main.a <<'END'
    >         USE     "hawk.h"
    >         INT     MAIN
    > MAIN:   JUMPS   R1
    > ANSWER: LIS     R3,42
    >         JUMPS   R1
    > TEXT:   ASCII   "abc",0
    > END
    $ cat >spec <<'END'
    > case "after the program"
    >     continue
    >     call TIMES(6,7)
    >     expect R3 == 42
    > case "before another routine"
    >     call TIMES(6,7)
    >     expect R3 == 42
    >     call ANSWER
    > case "with variables"
    >     continue
    >     set $n = random(100)
    >     call TIMES($n, 3)
    >     expect R3 == 3 * $n
    > case "with a string"
    >     continue
    >     call STRLEN("four")
    >     expect R3 == 4
    > case "on the display"
    >     continue
    >     call PUTDEC(42, 1)
    >     expect screen contains "42"
    > END
    $ hawk test spec main.a
    main.a: 0/5 points, 0 of 5 cases
      FAIL  after the program (0/1)
            error: the submission has no label TIMES, so this case called only the monitor's routines
      FAIL  before another routine (0/1)
            error: the submission has no label TIMES, so this case tested the monitor's routine of that name
      FAIL  with variables (0/1)
            error: the submission has no label TIMES, so this case called only the monitor's routines
      FAIL  with a string (0/1)
            error: the submission has no label STRLEN, so this case called only the monitor's routines
      FAIL  on the display (0/1)
            error: the submission has no label PUTDEC, so this case called only the monitor's routines
    [status 1]

The monitor may still set things up, work out an answer, or look at what the submission has.

    $ cat >spec <<'END'
    > case "sets up"
    >     call PUTS("ready")
    >     continue
    >     expect screen contains "ready"
    > case "works out an answer"
    >     call ANSWER
    >     set $answer = R3
    >     call TIMES(6,7)
    >     expect R3 == $answer
    > case "looks at a string"
    >     continue
    >     call STRLEN(TEXT)
    >     expect R3 == 3
    > case "looks at the heap"
    >     continue
    >     call MALLOC(30000)
    >     expect R3 != 0
    > END
    $ hawk test spec main.a
    main.a: 4/4 points, 4 of 4 cases
      pass  sets up (1/1)
      pass  works out an answer (1/1)
      pass  looks at a string (1/1)
      pass  looks at the heap (1/1)
