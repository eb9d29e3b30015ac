The log keeps its first line, by whatever name it is reached.

    $ echo old >log && ln -s /dev/stdout link
    $ for name in /dev/stdout /dev/fd/1 link log; do hawk run greets.a --out $name >>log; done
    $ hawk run greets.a --out /dev/stderr 2>>log
    *
    $ hawk run greets.a --out /dev/fd/7 7>>log
    *
    $ tr '\n' ' ' <log; echo
    old hi * hi * hi * hi * hi hi [newline]

Several outputs follow each other there, and the grades are not lost.

    $ hawk run greets.a --out /dev/stdout --callgrind /dev/stdout --coverage /dev/stdout >all
    $ grep -E '^(hi|\*|events:.*|end_of_record)$' all
    hi
    *
    events:[...]
    end_of_record
    $ hawk test ends.spec greets.a --coverage /dev/stderr >grades 2>&1
    $ grep -E 'points|end_of_record' grades
    greets.a: 1/1 points[...]
    end_of_record

What is open for reading is not replaced.

    $ hawk run greets.a --out /dev/fd/7 7<log
    2> hawk: error: cannot write to /dev/fd/7: it is not open for writing
    [status 1]
    $ head -n 1 log
    old

No file takes the place of a standard stream that is closed.

    $ hawk run greets.a --out /dev/fd/7 7>only <&- >&-
    2> hawk: error: cannot write to standard output: [...]
    [status 1]
    $ cat only
    hi
