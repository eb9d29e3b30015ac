A harmless fault is listed apart.

    $ hawk run row_99.a >/dev/null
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
    $ hawk run --check row_99.a 2>&1 | tail -n 4
    PUTAT was given column = 3 and row = 99; the display has 80 columns and 24 rows, counted from 0.
    The argument `row`, in R4, was 99. It came from:
        row_99.a:11  LIS R4,99  sets R4 to 99
    Nothing that the checks found above is known to have led there.

The same fault is the cause when the bad value came through it.

    $ hawk run spoilt_row.a >/dev/null
    2> spoilt_row.a:14:9: error: the monitor stopped the program: PUTAT was given a column and row that are off the display
    2>         JSRS    R1,R1
    2>         ^~~~~~~~~~~~~
    2>     #0  PUTAT at <hawk>/monitor-display.inc:[...]
    2>     #1  MAIN at spoilt_row.a:14
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    2> PUTAT was given column = 0 and row = 99; the display has 80 columns and 24 rows, counted from 0.
    2> The argument `row`, in R4, was 99. It came from, latest first:
    2>     spoilt_row.a:12  MOVE R4,R8    copies it from R8
    2>     spoilt_row.a:10  JSR R1,SPOIL  SPOIL leaves it in R8
    2>     spoilt_row.a:17  LIS R8,99     sets R8 to 99
    2> A replay with the checks on found what led there:
    2> spoilt_row.a:17:9: error: this changes R8, which SPOIL must give back to its caller unchanged; save it on entry, and load it again before returning [saved-register]
    2> SPOIL:  LIS     R8,99
    2>         ^~~~~~~~~~~~~
    2> spoilt_row.a:18:9: note: this is the return
    2>         JUMPS   R1
    2>         ^~~~~~~~~~
    2>     #0  SPOIL at spoilt_row.a:18
    2>     #1  MAIN at spoilt_row.a:10
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    [status 2]

A finding at a call of the monitor has each routine in its backtrace once.

    $ hawk run frees_null.a >/dev/null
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

A fault may feed the value through an operand that the trail does not follow.

    $ hawk run spoilt_addend.a 2>&1 | grep -A 1 "^A replay\|^Apart"
    A replay with the checks on found what led there:
    spoilt_addend.a:13:9: error: this changes R8, which SPOIL must give back to its caller unchanged; save it on entry, and load it again before returning [saved-register]

No trail can show what a missing call would have done, so that is neither blamed nor set apart.

    $ hawk run never_sets_up.a 2>&1 | grep -A 1 "^The checks\|^Apart"
    The checks found these faults, which may or may not be the reason:
    never_sets_up.a:6:9: error: this puts the address of SETUP in R1, but it is never called; add JSRS R1,R1 [missing-call]
