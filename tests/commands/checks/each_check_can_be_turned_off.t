Either spelling leaves only the other finding.

    $ hawk run --check two_faults.a --no-check saved-register
    2> two_faults.a:15:9: error: this loads through a null pointer[...][null-pointer]
    2>         LOADS   R3,R8
    2>         ^~~~~~~~~~~~~
    2> two_faults.a:13:9: note: R8 was set here
    2> F:      LIS     R8,0
    2>         ^~~~~~~~~~~~
    2>     #0  F at two_faults.a:15
    2>     #1  MAIN at two_faults.a:9
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    [status 4]
    $ hawk run --check two_faults.a --check=no-saved-register,leak
    2> two_faults.a:15:9: error: this loads through a null pointer[...][null-pointer]
    2>         LOADS   R3,R8
    2>         ^~~~~~~~~~~~~
    2> two_faults.a:13:9: note: R8 was set here
    2> F:      LIS     R8,0
    2>         ^~~~~~~~~~~~
    2>     #0  F at two_faults.a:15
    2>     #1  MAIN at two_faults.a:9
    2>     #2  STARTUP at <hawk>/monitor.a:[...]
    [status 4]
    $ hawk run --check --no-check saved-register,null-pointer two_faults.a
    $ hawk run --check=frob two_faults.a
    2> hawk: error: --check frob: there is no such check; the names are in brackets after each finding
    [status 1]
