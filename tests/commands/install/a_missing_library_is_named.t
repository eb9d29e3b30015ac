A header that does not compile hides the real one.

    $ mkdir project && cd project && ln -s "$ROOT"/* .
    $ echo '#error as good as missing' >jansson.h
    $ MAKEFLAGS= make -s BUILD=new CPPFLAGS=-I.
    2> Missing: jansson [newline]
    2> error: [...]install[...]
    2> ...
    [status 2]
