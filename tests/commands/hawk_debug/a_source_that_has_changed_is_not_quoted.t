Other line ends are not a change.

    $ smal sum.a && hawklink sum.o
    $ awk '{ printf "%s\r\n", $0 }' sum.a >new && mv new sum.a
    $ hawk debug link.o
    (hawk) until BACK
    At sum.a:36 (BACK, #00103C)
         36 BACK:   ADDSI   R2,-8

One more line is, and would make each quotation the wrong one.

    $ { echo; tr -d '\r' <sum.a; } >new && mv new sum.a
    $ hawk debug link.o
    2> sum.a: note: this file has changed since it was assembled, so its lines are not shown; assemble and link again
    (hawk) until BACK
    At sum.a:36 (BACK, #00103C)
                    ADDSI   R2,-8

    $ hawk run sum.o
    2> sum.a: note: this file has changed since it was assembled, so its lines are not shown; assemble and link again
