The linker leaves a debug table beside the image.

    $ smal sum.a && hawklink sum.o
    $ hawk debug link.o
    (hawk) break sum.a:36
    Breakpoint 1 at sum.a:36 (BACK, #00103C)
    (hawk) c
    Breakpoint 1.
    At sum.a:36 (BACK, #00103C)
         36 BACK:   ADDSI   R2,-8

Without it there are only addresses.

    $ rm link.dbg
    $ hawk debug link.o
    (hawk) break #102A
    Breakpoint 1 at #00102A
    (hawk) c
    Breakpoint 1.
    At #00102A
                    MOVECC  R0,R3
    (hawk) bt
    #0  #00102A at #00102A
    #1  #001000 at #001006
    #2  (start) at [...]
    (hawk) break SUM
    2> <stdin>:4:7: error: there is no symbol SUM: this program has no debug table, so use an address
    2> break SUM
    2>       ^
    [status 1]
