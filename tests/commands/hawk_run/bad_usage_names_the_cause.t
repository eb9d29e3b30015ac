Each message names the option and its value.

    $ hawk run echo.a --display 24
    2> hawk: error: --display 24: expected ROWSxCOLS, such as 24x80
    [status 1]
    $ hawk run echo.a --display 1001x1000
    2> hawk: error: --display 1001x1000: the limit is 1,000,000 cells
    [status 1]
    $ hawk run echo.a --ram 257M
    2> hawk: error: --ram 257M: the limit is 256 MiB
    [status 1]
    $ hawk run echo.a --ram 6
    2> hawk: error: --ram 6: the size must be a multiple of 4 bytes, and not 0
    [status 1]
    $ hawk run echo.a --max-steps -1
    2> hawk: error: --max-steps -1: expected a number, such as 5000 or 10M
    [status 1]
    $ hawk run echo.a --keys absent
    2> hawk: error: --keys absent: No such file or directory
    [status 1]
    $ hawk run echo.a --type '\q'
    2> hawk: error: --type \q: unknown escape after a backslash; write \\ for a backslash itself
    [status 1]
    $ hawk run echo.a --frob
    2> hawk: error: unknown option --frob; see hawk run --help
    [status 1]
    $ hawk run echo.a -Z
    2> hawk: error: -Z needs a value; see hawk run --help
    [status 1]
    $ hawk run
    2> hawk: error: no program was named; see hawk run --help
    [status 1]
