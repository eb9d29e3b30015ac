R6 is no argument of the `call`, so it has still never been written.

    $ hawk test sum.spec sum.a
    sum.a: 0/1 points, 0 of 1 cases
      FAIL  sum (0/1)
            sum.a:3:9: error: this uses R6, which has never been given a value; set it first [unwritten]
    ...
    [status 1]

A register that the user sets counts as written.

    $ printf 'check on\nset R6 = 0\ncall SUM(4)\n' | hawk debug sum.a
    SUM returned R3 = 10 (#0000000A).
