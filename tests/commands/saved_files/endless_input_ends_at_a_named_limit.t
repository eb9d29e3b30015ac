All three commands assemble, and so all three need the limits.

    $ smal calls_itself.a
    2> [...]limit of 10,000[...]
    2> ...
    [status 1]
    $ hawklink calls_itself.a
    2> [...]limit of 10,000[...]
    2> ...
    [status 1]
    $ hawk run calls_itself.a
    2> [...]limit of 10,000[...]
    2> ...
    [status 1]

    $ smal uses_itself.a
    2> [...]limit of 64;[...]
    2> ...
    [status 1]
    $ hawklink uses_itself.a
    2> [...]limit of 64;[...]
    2> ...
    [status 1]
    $ hawk run uses_itself.a
    2> [...]limit of 64;[...]
    2> ...
    [status 1]

    $ smal uses_zeros.a
    2> [...]limit of 64 MiB[...]
    2> ...
    [status 1]
    $ hawklink uses_zeros.a
    2> [...]limit of 64 MiB[...]
    2> ...
    [status 1]
    $ hawk run uses_zeros.a
    2> [...]limit of 64 MiB[...]
    2> ...
    [status 1]

A line that grows has a limit of its own.

    $ smal doubles.a 2>errors
    [status 1]
    $ grep -o "does a macro's argument grow without end?" errors
    does a macro's argument grow without end?
