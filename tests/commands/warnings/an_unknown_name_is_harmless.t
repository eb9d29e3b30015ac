Turning off a warning that does not exist gets a note, even with -Werror.

    $ smal -Werror -Wno-such correct.a
    2> smal: note: -Wno-such: no standard warning has that name
    $ hawklink -Werror -Wno-such correct.o
    2> hawklink: note: -Wno-such: no standard warning has that name
    $ hawk run -Werror -Wno-such correct.a
    2> hawk: note: -Wno-such: no standard warning has that name

Any other unknown switch is an error.

    $ hawklink -Wall correct.o
    2> ...
    [status 1]
    $ hawk run -Wall correct.a
    2> ...
    [status 1]
