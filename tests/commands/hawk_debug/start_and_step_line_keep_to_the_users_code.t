    $ hawk debug sum.a
    (hawk) start
    At sum.a:10 (MAIN, #001000)
         10 MAIN:   STORES  R1,R2
    (hawk) step-line 3
    At sum.a:13 (CALLS, #001006)
         13 CALLS:  JSR     R1,SUM
    (hawk) step-line
    At sum.a:29 (SUM, #00102A)
         29 SUM:    TESTR   R3
    (hawk) reverse-step-line 2
    At sum.a:12 (MAIN+4, #001004)
         12         LIS     R3,4
    (hawk) until AFTER
    At sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    (hawk) step-line 2
    At sum.a:16 (AFTER+8, #001012)
         16         STORES  R3,R5           ; total = sum( 4 )
    (hawk) step-line 3
    The program is idle: it is waiting for a key.
    At <hawk>/[...] (WAITFORKEY[...]), called from sum.a:19
    [...]
    (hawk) type "a"
    (hawk) step-line
    At sum.a:20 (ECHO+6, #00101A)
         20         CMPI    R3,'!'
    (hawk) reverse-step-line
    At sum.a:19 (ECHO+4, #001018)
         19         JSRS    R1,R1
    (hawk) start
    At sum.a:10 (MAIN, #001000)
         10 MAIN:   STORES  R1,R2
    (hawk) reverse-step-line
    This is power-on: there is nothing earlier.
    At <hawk>/[...] (EXIT[...])
    [...]

A program with no MAIN starts at 0.

    $ echo start | hawk debug bare_lines.a
    At bare_lines.a:4 (#000000)
          4         LIL     R3,1
    $ echo start | hawk debug twice_module.a
    2> <stdin>:1:6: error: this program has no MAIN, so it cannot run; `call` runs one routine
    2> start
    2>      ^
    [status 1]

With no debug table there are no lines, but MAIN can still be found.

    $ smal sum.a && hawklink sum.o && rm link.dbg
    $ hawk debug link.o
    (hawk) start
    At #001000
                    STORES  R1,R2
    (hawk) step-line
    2> <stdin>:2:10: error: the program has no debug table, so its lines are not known
    2> step-line
    2>          ^
    [status 1]
