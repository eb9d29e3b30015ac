Both places are shown.

    $ smal -L main.a && smal -L second_main.a
    $ hawklink main.o second_main.o
    2> second_main.a:6:1: error: MAIN is exported by both main.o and second_main.o
    2> MAIN:   W       1
    2> ^~~~
    2> main.a:5:1: note: the other is here; rename one of them, or take away its INT
    2> MAIN:   W       1
    2> ^~~~
    [status 1]

A module that is named twice is one error, however much it exports.

    $ smal -L exports_and_starts.a
    $ hawklink exports_and_starts.o exports_and_starts.o
    2> exports_and_starts.o: error: this module is linked twice, so MAIN is exported twice
    [status 1]
