Without its signature our monitor stands in for the original, which is known by the text of its report.

    $ for name in unsign.a traps.a row_99.a frees_null.a catches.a; do smal $name; done
    $ hawklink traps.o
    $ hawk run link.o unsign.o

    Bus Trap.          Trap PC = #00001006
                       Trap MA = #00000000 invalid addr
    2> traps.a:8:9: error: bus trap: a store to #000000, which is in ROM
    2>         STORES  R3,R3
    2>         ^~~~~~~~~~~~~
    2>     #0  MAIN at traps.a:8
    2>     #1  STARTUP at <hawk>/monitor.a:[...]
    2> The pointer, in R3, was 0, a null pointer. It came from:
    2>     traps.a:7  CLR R3  sets R3 to 0
    [status 2]
    $ hawk test unsigned.spec traps.a | grep 'points\|expected'
    traps.a: 0/1 points, 0 of 1 cases
            unsigned.spec:4:8: error: expected ended, but the program has failed

The report need not fit on the display.

    $ hawk run --display 2x12 link.o unsign.o >/dev/null 2>&1
    [status 2]

A refusal is a failure too.

    $ hawklink row_99.o
    $ hawk run link.o unsign.o

    PUTAT called from 00001012 with off-screen coordinates
    2> row_99.a:13:9: error: the monitor stopped the program: PUTAT was given a column and row that are off the display
    2>         JSRS    R1,R1
    2>         ^~~~~~~~~~~~~
    2>     #0  PUTAT at <hawk>/monitor-display.inc:[...]
    2>     #1  MAIN at row_99.a:13
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    2> PUTAT was given column = 3 and row = 99; the display has 80 columns and 24 rows, counted from 0.
    2> The argument `row`, in R4, was 99. It came from:
    2>     row_99.a:11  LIS R4,99  sets R4 to 99
    2> Apart from that, the checks found other faults, which --check shows in full:
    2>     row_99.a:17: this changes R8, which F must give back to its caller unchanged; save it on entry, and load it again before returning [saved-register]
    [status 2]
    $ hawklink frees_null.o
    $ hawk run link.o unsign.o

    FREE( 00000000 ) called from 0000100C; block is below heap
    2> frees_null.a:10:9: error: the monitor stopped the program: FREE was given an address that did not come from MALLOC
    2>         JSRS    R1,R1
    2>         ^~~~~~~~~~~~~
    2>     #0  FREE at <hawk>/monitor-heap.inc:[...]
    2>     #1  MAIN at frees_null.a:10
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    2> FREE was given block = 0.
    2> The argument `block`, in R3, was 0, a null pointer. It came from:
    2>     frees_null.a:8  CLR R3  sets R3 to 0
    2> A replay with the checks on found what led there:
    2> frees_null.a:10:9: error: this gives FREE #000000, which is not the start of a block; pass exactly what MALLOC returned [bad-free]
    2>         JSRS    R1,R1
    2>         ^~~~~~~~~~~~~
    2> frees_null.a:8:9: note: R3 was set here
    2>         CLR     R3
    2>         ^~~~~~~~~~
    2>     #0  MAIN at frees_null.a:10
    2>     #1  STARTUP at <hawk>/monitor.a:[...]
    [status 2]

A trap that the program catches is none.

    $ hawklink catches.o
    $ hawk run link.o unsign.o
