A program that reads the input and ends, when it was given none, was surely meant to have some.

    $ hawk run copies.a --out -
    2> hawk: note: the program's input was empty; --in FILE gives it a file to read, and --in - standard input
    $ echo piped | hawk run copies.a --out -
    2> hawk: note: the program's input was empty; [...]

An input that was asked for may be empty.

    $ hawk run copies.a --in /dev/null --out -

A program that turns to the keyboard can do without a file, and so can one that never reads.

    $ hawk run waits.a
    $ hawk run waits.a --type x --max-steps 100k >/dev/null 2>errors; grep -c -- --in errors
    0
    [status 1]
    $ hawk run halts.a --out /dev/null
