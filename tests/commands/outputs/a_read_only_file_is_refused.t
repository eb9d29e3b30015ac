That holds for root too.

    $ echo old >kept && chmod 444 kept
    $ for option in --out --coverage --callgrind; do hawk run greets.a $option kept; done
    2> hawk: error: cannot write to kept: it is read-only
    2> hawk: error: cannot write to kept: it is read-only
    2> hawk: error: cannot write to kept: it is read-only
    [status 1]

Nor is it removed as an output that is out of date.

    $ smal greets.a && cp kept link.o && hawklink greets.o
    2> link.o: error: cannot write this file: it is read-only
    2> link.o: error: cannot remove this old output: it is read-only
    [status 1]
    $ cp kept spins.o && smal spins.a
    2> spins.o: error: cannot write: it is read-only
    2> spins.o: error: cannot remove this old output: it is read-only
    [status 1]
    $ cat kept link.o spins.o
    old
    old
    old
