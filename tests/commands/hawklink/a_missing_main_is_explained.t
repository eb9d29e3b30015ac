Only the monitor needs one.

    $ smal -L no_main.a
    $ hawklink no_main.o
    2> no_main.o: error: no module exports MAIN, where the program starts
    2> note: label the first instruction MAIN: and add INT MAIN
    [status 1]
    $ hawklink -m no_main.o

The advice suits the mistake.

    $ smal -L hidden_main.a && hawklink hidden_main.o
    2> ...
    2> hidden_main.a:3:1: note: hidden_main.o defines MAIN but does not export it; add INT MAIN
    2> ...
    [status 1]
    $ smal -L imported_main.a && hawklink imported_main.o
    2> [...]no module exports MAIN[...]
    2> ...
    [status 1]
    $ hawklink imported_main.a
    2> ...
    2> imported_main.a: note: if this is a source[...]
    2> ...
    [status 1]
