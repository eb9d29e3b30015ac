A debug table names its sources from its own folder. Two spellings of one path become one file, and
a full path that leads out of that folder stays as it is. So do the monitor's paths.

    $ echo " USE \"$PWD/elsewhere.inc\"" >old/src/outside.h
    $ smal old/src/main.a && grep ^file old/src/main.dbg
    file "main.a"
    file "part.inc"
    file "/[...]/elsewhere.inc"
    $ mkdir old/out && hawklink -o old/out/main old/src/main.o
    $ grep -E '^file.*(main\.a|part\.inc|elsewhere|monitor\.a)' old/out/main.dbg
    file "<hawk>/monitor.a"
    file "../src/main.a"
    file "../src/part.inc"
    file "/[...]/elsewhere.inc"

After the project moves, its sources are found in their new place.

    $ mv old new
    $ hawk debug new/out/main.o
    (hawk) break MAIN
    Breakpoint 1 at new/src/main.a:7 (MAIN, #001000)
    (hawk) break MAIN+6
    Breakpoint 2 at /[...]/elsewhere.inc:2 (MAIN+6, #001006)
    (hawk) break PUTCHAR
    Breakpoint 3 at <hawk>/[...]

That holds from any folder.

    $ cd new/out
    $ hawk debug main.o
    (hawk) break MAIN
    Breakpoint 1 at ../src/main.a:7 (MAIN, #001000)
    (hawk) break MAIN+6
    Breakpoint 2 at /[...]/elsewhere.inc:2 (MAIN+6, #001006)
    (hawk) break PUTCHAR
    Breakpoint 3 at <hawk>/[...]
