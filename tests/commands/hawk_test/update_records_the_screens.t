They come from exactly one model solution.

    $ rm answer.txt
    $ hawk test class.spec good
    2> class.spec:7:15: error: cannot read answer.txt: No such file or directory; --update records it from a model solution
    2> expect screen "answer.txt"
    2>               ^
    [status 1]
    $ hawk test --update class.spec good good
    2> hawk: error: --update takes one submission: the model solution
    [status 1]
    $ hawk test --update class.spec good >/dev/null
    $ cat answer.txt
    SECRET

No screen is written over an input.

    $ mv own_screen.spec spec
    $ hawk test --update spec good
    good: 0/1 points, 0 of 1 cases
      FAIL  spec (0/1)
            spec:2:8: error: cannot write spec: it is an input
            expect screen spec
                   ^
    [status 1]
