What an earlier call left in the same place does not count, going either way.

    $ hawk debug stale.a
    (hawk) until KEPT
    At stale.a:23 (KEPT, #00102A)
         23 KEPT:   JUMPS   R1
    (hawk) info locals
    VALUE = 11 (#0000000B)
    (hawk) until KEEP
    At stale.a:22 (KEEP, #001026)
         22 KEEP:   STORE   R3,R2,VALUE
    (hawk) info locals
    VALUE = 11 (#0000000B), not written yet
    (hawk) step
    At stale.a:23 (KEPT, #00102A)
         23 KEPT:   JUMPS   R1
    (hawk) info locals
    VALUE = 22 (#00000016)
    (hawk) reverse-step
    At stale.a:22 (KEEP, #001026)
         22 KEEP:   STORE   R3,R2,VALUE
    (hawk) info locals
    VALUE = 11 (#0000000B), not written yet

A command's write counts, also when it is replayed, until a new future drops it.

    (hawk) set M[R2] = 5
    (hawk) info frame
    #0  KEEP at stale.a:22
    Its record is 4 bytes at #010074.  R2 is #010074, at its start.
      #010074   +0  VALUE = 5 (#00000005), written by a command
    (hawk) reverse-step
    At stale.a:13 (MAIN+14, #00100E)
         13         JSR     R1,KEEP
    (hawk) step
    At stale.a:22 (KEEP, #001026)
         22 KEEP:   STORE   R3,R2,VALUE
    (hawk) info locals
    VALUE = 5 (#00000005)
    (hawk) reverse-step
    At stale.a:13 (MAIN+14, #00100E)
         13         JSR     R1,KEEP
    (hawk) set R9 = 1
    (hawk) step
    At stale.a:22 (KEEP, #001026)
         22 KEEP:   STORE   R3,R2,VALUE
    (hawk) info locals
    VALUE = 11 (#0000000B), not written yet

A callee that overwrites a field is named, and so is a caller that leaves an argument.

    $ hawk debug stale.a
    (hawk) until SPOILT
    At stale.a:32 (SPOILT, #00103C)
         32 SPOILT: LOAD    PC,R2,RETAD
    (hawk) info locals
    RETAD = 4118 (#00001016) -> stale.a:15 (MAIN+22)
    TOTAL = 22 (#00000016), overwritten during a call, at stale.a:22
    (hawk) until TAKE
    At stale.a:35 (TAKE, #001040)
         35 TAKE:   LOAD    R3,R2,GIVEN
    (hawk) info locals
    GIVEN = 33 (#00000021) '!', written before the call, at stale.a:16

A routine that a command calls has an activation too.

    $ hawk debug stale.a
    (hawk) call KEEP(1)
    KEEP returned R3 = 1 (#00000001).
    (hawk) break KEPT
    Breakpoint 1 at stale.a:23 (KEPT, #00102A)
    (hawk) call KEEP(2)
    Breakpoint 1.
    At stale.a:23 (KEPT, #00102A)
         23 KEPT:   JUMPS   R1
    (hawk) reverse-step
    At stale.a:22 (KEEP, #001026)
         22 KEEP:   STORE   R3,R2,VALUE
    (hawk) backtrace full 2
    #0  KEEP at stale.a:22
        VALUE = 1 (#00000001), not written yet
    #1  (the call command)

After a crash the records are as they were at the fault, which here is the end of RAM.

    $ sed 's/^KEPT:   JUMPS   R1/KEPT:   NOP/' stale.a > overflow.a
    $ printf 'continue\ninfo frame\nup\ninfo locals\n' | hawk debug overflow.a 2> /dev/null | tail -8
        It has jumped to SMALL, whose fields these are.
    Its record is 4 bytes at #01FFFC.  R2 is #01FFFC, at its start.
      #01FFFC   +0  RETAD = 4154 (#0000103A) -> overflow.a:31 (SMALL+14), written at overflow.a:27
      #020000   +4  TOTAL = nothing, as #00020000 is outside memory
    #1  KEEP at overflow.a:30
         30         JSR     R1,KEEP
    RETAD = 4154 (#0000103A) -> overflow.a:31 (SMALL+14)
    TOTAL = 4154 (#0000103A) -> overflow.a:31 (SMALL+14), overwritten during a call, at overflow.a:27
