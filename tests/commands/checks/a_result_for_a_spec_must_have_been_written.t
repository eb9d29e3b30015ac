No branch depends on the sum, but the spec does.

    $ printf 'USE "hawk.h"\nINT SUM\nSUM: ADD R6,R6,R3\nADDSI R3,-1\nBGT SUM\nMOVE R3,R6\nJUMPS R1\n' >sum.a
    $ printf 'check on\ncase "sum"\ncall SUM(4)\nexpect R3 == 10\n' >sum.spec
    $ hawk test sum.spec sum.a | grep -e points -e error
    sum.a: 0/1 points, 0 of 1 cases
            sum.a:3:6: error: this uses R6, which has never been given a value; set it first [unwritten]

A spec that sets the register has given it a value.

    $ printf 'check on\ncase "sum"\nset R6 = 0\ncall SUM(4)\nexpect R3 == 10\n' >set.spec
    $ hawk test set.spec sum.a | grep -e points -e error
    sum.a: 1/1 points, 1 of 1 cases

A register that is only passed on has not been relied on.

    $ printf 'USE "hawk.h"\nINT SWAP\nSWAP: MOVE R3,R6\nMOVE R6,R7\nMOVE R7,R3\nJUMPS R1\n' >swap.a
    $ printf 'check on\ncase "swap"\ncall SWAP(4)\nexpect R3 == R7\n' >swap.spec
    $ hawk test swap.spec swap.a | grep -e points -e error
    swap.a: 1/1 points, 1 of 1 cases

A spec that does not read R3 does not depend on it.

    $ printf 'check on\ncase "sum"\ncall SUM(4)\nexpect R0 == 0\n' >other.spec
    $ hawk test other.spec sum.a | grep -e points -e error
    sum.a: 1/1 points, 1 of 1 cases
