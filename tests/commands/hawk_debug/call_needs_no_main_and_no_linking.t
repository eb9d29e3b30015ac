A routine can be tried before the rest of its program is written.

    $ hawk debug twice.a
    (hawk) set R8 = 5
    (hawk) call TWICE(21)
    TWICE returned R3 = 42 (#0000002A).
    (hawk) expect R3 == 42 && R8 == 5

    $ hawk debug twice_module.a
    (hawk) set R8 = 5
    (hawk) call TWICE(21)
    TWICE returned R3 = 42 (#0000002A).
    (hawk) expect R3 == 42 && R8 == 5

But a module cannot be run without one.

    $ hawk debug twice_module.a
    (hawk) continue
    2> <stdin>:1:9: error: this program has no MAIN, so it cannot run; `call` runs one routine
    2> continue
    2>         ^
    [status 1]
