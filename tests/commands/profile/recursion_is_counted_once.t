The inner calls add nothing to DOWN's inclusive cost.

    $ hawk run --profile recursion.a 2>&1 | sh routines.sh
    (start) own 4 inclusive 23 calls 1
    DOWN own 19 inclusive 19 calls 3

The profile goes to standard error, and names the busiest lines.

    $ hawk run --profile recursion.a
    2> ...
    2> [...]%  recursion.a:11: BEQ     OUT
    2> ...
