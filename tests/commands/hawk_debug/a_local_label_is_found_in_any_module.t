A breakpoint goes on each label of that name.

    $ cd two_loops && mv other.a 'my other.a'
    $ hawk debug .
    (hawk) break LOOP
    Breakpoint 1 at main.a:9 (LOOP, #001002) and at my other.a:8 (LOOP, #00100A)
    (hawk) c
    Breakpoint 1.
    At main.a:9 (LOOP, #001002)
          9 LOOP:   LIL     PC,F
    (hawk) expect PC == #1002
    (hawk) c
    Breakpoint 1.
    At my other.a:8 (LOOP, #00100A)
          8 LOOP:   JUMPS   R1
    (hawk) expect PC == F + 2

A file's name picks one, and in an expression it is that of the current file.

    $ hawk debug .
    (hawk) until "my other.a":LOOP
    At my other.a:8 (LOOP, #00100A)
          8 LOOP:   JUMPS   R1
    (hawk) expect PC == LOOP && PC == F + 2
