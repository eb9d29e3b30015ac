A handler's fields belong to the routine that installs it, and a guard is one field of three words.

    $ hawk debug paths.a
    (hawk) until TRY
    At paths.a:12 (TRY, #001020)
         12 TRY:    ADDI    R2,R2,ARSIZE
    (hawk) info locals
    RETAD = 526 (#0000020E) -> the monitor
    GUARD = {4164 (#1044) -> paths.a:23 (CATCH), 65648 (#10070) -> RETAD in #0 MAIN, 0 (#0)}, 12 bytes
    REASON = 0 (#00000000), not written yet
    (hawk) until CAUGHT
    At paths.a:25 (CAUGHT, #00104A)
         25 CAUGHT: LOAD    PC,R2,RETAD
    (hawk) info locals
    RETAD = 526 (#0000020E) -> the monitor
    GUARD = {4164 (#1044) -> paths.a:23 (CATCH), 65648 (#10070) -> RETAD in #0 MAIN, 0 (#0)}, 12 bytes
    REASON = 9 (#00000009)

The cases of a jump table are part of their routine, and the routine after them is not.  After a tail
call the fields are the new routine's, and it has not written them itself.

    $ hawk debug paths.a
    (hawk) until CHOSEN
    At paths.a:35 (CHOSEN, #001060)
         35 CHOSEN: JUMPS   R1
    (hawk) info locals
    EVEN = 0 (#00000000), not written yet
    ODD = 0 (#00000000)
    (hawk) until BYPOINTER
    At paths.a:41 (BYPOINTER, #00106C)
         41         STORE   R5,R2,FIRST
    (hawk) info locals
    FIRST = 0 (#00000000), not written yet
    (hawk) step 2
    At paths.a:45 (LAST, #001074)
         45 LAST:   STORE   R0,R2,SECOND
    (hawk) backtrace full 1
    #0  BYPOINTER at paths.a:45
        It has jumped to LAST, whose fields these are.
        SECOND = 4204 (#0000106C) -> paths.a:41 (BYPOINTER), written before the call, at paths.a:41
    ... 2 more
