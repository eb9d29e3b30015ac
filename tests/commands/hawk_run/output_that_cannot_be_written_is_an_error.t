Standard output is closed.

    $ hawk run echo.a --type hi >&-
    2> hawk: error: cannot write to standard output[...]
    [status 1]
