The command saves them, leaves the file of --out alone, and dies of the signal.

    $ echo old >out
    $ sh signal.sh TERM hawk run spins.a --in /dev/null --out out --profile --coverage lines
    status 143
    $ grep -E 'interrupted|^Profile' errors; tail -n 1 lines; cat out
    !hawk: note: the run was interrupted after [...] steps
    Profile: [...]
    end_of_record
    old

So it does while the program waits for input, and in a script of the debugger's.

    $ mkfifo pipe
    $ sh signal.sh TERM hawk run spins.a --in pipe --json --callgrind calls 7<>pipe | grep -o -e '"interrupted"' -e '^status.*'
    "interrupted"
    status 143
    $ grep -c '^events:' calls
    1
    $ echo continue >script && sh signal.sh TERM hawk debug -x script spins.a --profile
    ...
    status 143
    $ grep -c 'Profile: ' errors
    1
