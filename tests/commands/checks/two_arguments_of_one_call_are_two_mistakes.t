R3 is the address of N, and R4 was never set.

    $ hawk run --check two_arguments.a 2>&1 | grep -o "\[[a-z-]*\]$"
    [bad-argument]
    [clobbered]
