A watched word is marked in the machine, so the run keeps its speed.  The stores that leave it as it was,
and those to the word beside it, do not stop the run.  The one that changes it does, in either direction.

    $ hawk debug late_stores.a
    (hawk) watch WORDS
    Watchpoint 1 on M[WORDS]
    (hawk) continue
    Watchpoint 1: M[WORDS] changed from 0 (#00000000) to 7 (#00000007) by late_stores.a:11 (LOOP, #001016)
         11 LOOP:   STORES  R3,R4
    At late_stores.a:12 (LOOP+2, #001018)
         12         STORE   R6,R4,4
    (hawk) expect R6 == 999
    (hawk) continue
    The program has ended.
    (hawk) reverse-continue
    Watchpoint 1: M[WORDS] changed from 0 (#00000000) to 7 (#00000007) by late_stores.a:11 (LOOP, #001016)
         11 LOOP:   STORES  R3,R4
    At late_stores.a:11 (LOOP, #001016)
    (hawk) expect R6 == 999 && M[WORDS] == 0

So it is for the display, for a watchpoint that is set once the loop is hot, and with the checks on.

    $ hawk debug --display 1x4 late_stores.a
    (hawk) step 10000
    At late_stores.a:19 (SAME+2, #00102A)
         19         BGT     LOOP
    (hawk) watch #FF000100
    Watchpoint 1 on M[#FF000100]
    (hawk) continue
    Watchpoint 1: M[#FF000100] changed from 538976288 (#20202020) to 538976289 (#20202021) by late_stores.a:13 (LOOP+6, #00101C)
         13         STORES  R7,R5
    At late_stores.a:14 (LOOP+8, #00101E)
         14         CMPI    R6,1000
    (hawk) expect R6 == 999

    $ hawk debug --check late_stores.a
    (hawk) step 10000
    At late_stores.a:15 (LOOP+12, #001022)
         15         BNE     SAME
    (hawk) watch WORDS
    Watchpoint 1 on M[WORDS]
    (hawk) continue
    Watchpoint 1: M[WORDS] changed from 0 (#00000000) to 7 (#00000007) by late_stores.a:11 (LOOP, #001016)
         11 LOOP:   STORES  R3,R4
    At late_stores.a:12 (LOOP+2, #001018)
         12         STORE   R6,R4,4
    (hawk) expect R6 == 999

The word stays watched while any of its watchpoints is enabled, and the lowest number is reported.

    $ hawk debug late_stores.a
    (hawk) watch WORDS
    Watchpoint 1 on M[WORDS]
    (hawk) watch WORDS
    Watchpoint 2 on M[WORDS]
    (hawk) watch WORDS
    Watchpoint 3 on M[WORDS]
    (hawk) watch WORDS
    Watchpoint 4 on M[WORDS]
    (hawk) delete 2
    (hawk) disable 1
    (hawk) continue
    Watchpoint 3: M[WORDS] changed from 0 (#00000000) to 7 (#00000007) by late_stores.a:11 (LOOP, #001016)
         11 LOOP:   STORES  R3,R4
    At late_stores.a:12 (LOOP+2, #001018)
         12         STORE   R6,R4,4
    (hawk) restart
    At <hawk>/monitor.a:34 (EXIT, #000000)
         34 EXIT:   JUMP    STARTUP         ; the machine halts whenever it comes back here
    (hawk) enable 1
    (hawk) continue
    Watchpoint 1: M[WORDS] changed from 0 (#00000000) to 7 (#00000007) by late_stores.a:11 (LOOP, #001016)
         11 LOOP:   STORES  R3,R4
    At late_stores.a:12 (LOOP+2, #001018)
         12         STORE   R6,R4,4
