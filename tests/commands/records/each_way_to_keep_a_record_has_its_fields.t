Each routine has the fields that it uses, with the values in force at its own lines.

    $ hawk debug styles.a
    (hawk) until FILLED
    At styles.a:78 (FILLED, #00108A)
         78 FILLED: LOAD    R8,R2,0
    (hawk) backtrace full
    #0  LEAF at styles.a:78
        (saved R8) = -5 (#FFFFFFFB)
        SQUARES = {?, 1 (#1), 2 (#2), 3 (#3), ? <repeats 4 times>}, 32 bytes, 5 words not written yet
    #1  BELOW at styles.a:61
        LINK = 4174 (#0000104E) -> styles.a:49 (ONCE+22)
        OLDR8 = 0 (#00000000)
        TOTAL = -5 (#FFFFFFFB)
    #2  ONCE at styles.a:48
        RETAD = 4142 (#0000102E) -> styles.a:33 (PUSHED+26)
        TEXT = 65656 (#00010078) -> NAME in #3 MAIN "Ada L."
        LABEL = 4240 (#00001090) -> ADA "Ada L."
        PAIR = {?, 0 (#0)}, 8 bytes, 1 word not written yet
    #3  MAIN at styles.a:32
        (return address) = 526 (#0000020E) -> the monitor
        COUNT = 7 (#00000007)
        NAME = "Ada L." {543253569 (#20616441), 11852 (#2E4C), ?}, 12 bytes, 1 word not written yet
        SAVED = 0 (#00000000), not written yet
    #4  STARTUP at <hawk>/monitor.a:43

The record is in the same place between the push and the call.

    $ hawk debug styles.a
    (hawk) until PUSHED
    At styles.a:27 (PUSHED, #001014)
         27 PUSHED: CALL    STRCPY
    (hawk) info frame
    #0  MAIN at styles.a:27
    Its record is 24 bytes at #010070.  R2 is #010088, just past its end.
      #010070   +0  (return address) = 526 (#0000020E) -> the monitor, written at styles.a:21
      #010074   +4  COUNT = 7 (#00000007), written at styles.a:23
      #010078   +8  NAME = 0 (#00000000), not written yet
      #01007C  +12  NAME+4 = 0 (#00000000), not written yet
      #010080  +16  NAME+8 = 0 (#00000000), not written yet
      #010084  +20  SAVED = 0 (#00000000), not written yet

The Sparrowhawk works out each address in a register, and has the same fields.

    $ sed 's/"hawk.h"/"sparrowhawk.h"/; s/STORE   R1,R2,LINK/NOP/' styles.a > short.a
    $ hawk debug --sparrowhawk short.a
    (hawk) until FILLED
    At short.a:78 (FILLED, #0010E2)
         78 FILLED: LOAD    R8,R2,0
    (hawk) backtrace full 4
    #0  LEAF at short.a:78
        (saved R8) = -5 (#FFFFFFFB)
        SQUARES = {?, 1 (#1), 2 (#2), 3 (#3), ? <repeats 4 times>}, 32 bytes, 5 words not written yet
    #1  BELOW at short.a:61
        LINK = 0 (#00000000), not written yet
        OLDR8 = 0 (#00000000)
        TOTAL = -5 (#FFFFFFFB)
    #2  ONCE at short.a:48
        RETAD = 4174 (#0000104E) -> short.a:33 (PUSHED+48)
        TEXT = 65656 (#00010078) -> NAME in #3 MAIN "Ada L."
        LABEL = 4332 (#000010EC) -> ADA "Ada L."
        PAIR = {?, 0 (#0)}, 8 bytes, 1 word not written yet
    #3  MAIN at short.a:32
        (return address) = 532 (#00000214) -> the monitor
        COUNT = 7 (#00000007)
        NAME = "Ada L." {543253569 (#20616441), 11852 (#2E4C), ?}, 12 bytes, 1 word not written yet
        SAVED = 0 (#00000000), not written yet
    ... 1 more

So has a program with macros of its own for the instructions.

    $ hawk debug own_macros.a
    (hawk) until STORED
    At own_macros.a:17 (STORED, #001004)
         17 STORED: STORE   3,2,WIDE
    (hawk) info locals
    WIDE = 520 (#00000208), not written yet
    HIGH = 24 (#00000018)

A field that is never used is not shown, and is not taken for part of the one before.

    $ hawk debug unused.a
    (hawk) until DONE
    At unused.a:16 (DONE, #00100E)
         16 DONE:   JUMPS   R1
    (hawk) info locals
    MAINRET = 526 (#0000020E) -> the monitor
    BUF = {?, ?}, 8 bytes, not written yet
    CH = 120 (#00000078) 'x'
