The model answer earns full marks.

    $ cp "$ROOT"/programs/gcd-spec/gcd.* .
    $ hawk test gcd.spec gcd.a
    gcd.a: 20/20 points, 5 of 5 cases
    ...

An answer that knows only the examples fails the hidden case.

    $ hawk test gcd.spec memorised.a | grep -e points -e FAIL
    memorised.a: 12/20 points, 4 of 5 cases
      FAIL  twenty other pairs (0/8)

So does each of these fail the case for its fault: a register of the caller's, and no title.

    $ sed 's/R5/R8/' gcd.a >register.a
    $ sed '/TITLE/d' gcd.a >untitled.a
    $ hawk test gcd.spec register.a untitled.a | grep -e points, -e FAIL
    register.a: 16/20 points, 4 of 5 cases
      FAIL  keeps the calling convention (0/4)
    untitled.a: 18/20 points, 4 of 5 cases
      FAIL  is laid out and commented well (-2/0)
