This program would say "!" at once.

    $ hawk run spins.a --max-steps 1M --coverage no/file
    2> hawk: error: cannot write to no/file: No such file or directory
    [status 1]
    $ hawk run spins.a --max-steps 1M --callgrind .
    2> hawk: error: cannot write to .: Is a directory
    [status 1]
    $ echo continue | hawk debug spins.a --max-steps 1M --coverage spins.a/file
    2> hawk: error: cannot write to spins.a/file: Not a directory
    [status 1]
    $ hawk test ends.spec greets.a --coverage no/file
    2> hawk: error: cannot write to no/file: No such file or directory
    [status 1]

The check does not make the reader of a named pipe think that all has come.

    $ mkfifo pipe
    $ tail -n 1 pipe >last & hawk run greets.a --out out --coverage pipe; wait; cat last
    *
    end_of_record
