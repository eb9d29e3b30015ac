All its errors are reported.

    $ mv two_errors.spec spec
    $ hawk test spec good
    2> spec:1:6: error: expected the case's name in double quotes
    2> case one
    2>      ^
    2> spec:2:1: error: 'frob' is not a command; `help` lists them
    2> frob
    2> ^
    [status 1]
    $ mv empty.spec spec
    $ hawk test spec good
    2> spec: error: cannot use this spec: it has no commands
    [status 1]
