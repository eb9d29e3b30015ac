Both modules are named.

    $ smal -L exports_and_starts.a && smal -L starts_too.a
    $ hawklink exports_and_starts.o starts_too.o
    2> starts_too.o: error: both exports_and_starts.o and starts_too.o have an S line, but a program has only one start address
    [status 1]
