There is no folder called no.

    $ sh class.sh
    $ hawk run sign.a --coverage no/out
    2> hawk: error: cannot write to no/out: No such file or directory
    [status 1]
    $ hawk run sign.a --callgrind no/out
    2> hawk: error: cannot write to no/out: No such file or directory
    [status 1]
    $ hawk test sign.spec ann --coverage no/out >/dev/null
    2> hawk: error: cannot write to no/out: No such file or directory
    [status 1]

Nor can one file hold two outputs.

    $ hawk run sign.a --callgrind out --coverage ./out
    2> hawk: error: ./out is named for two outputs
    [status 1]
