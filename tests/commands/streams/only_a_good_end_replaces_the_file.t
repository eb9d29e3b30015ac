Each of these programs writes all its output, but does not end well.

    $ sh keeps_out.sh fails.a
    2> ...
    [status 5]
    $ sh keeps_out.sh fails_and_traps.a
    ...
    2> [...]instruction trap[...]
    2> ...
    [status 2]
    $ sh keeps_out.sh never_ends.a --max-steps 5000
    2> [...]still running[...]
    2> ...
    [status 3]
    $ sh keeps_out.sh waits.a
    2> [...]out was not written[...]

Here the fault is in the options.

    $ sh keeps_out.sh copies.a --in absent
    2> [...]cannot read absent: No such file or directory
    [status 1]
    $ sh keeps_out.sh copies.a --in .
    2> [...]cannot read .: Is a directory
    [status 1]
    $ sh keeps_out.sh copies.a --in out
    2> [...]out is an input[...]
    [status 1]
    $ sh keeps_out.sh copies.a --out main.a
    2> [...]main.a is an input[...]
    [status 1]
    $ sh keeps_out.sh copies.a --out no/out
    2> [...]cannot write to no/out: No such file[...]
    [status 1]
