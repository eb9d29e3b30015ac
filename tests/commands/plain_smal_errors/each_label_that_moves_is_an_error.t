Without hawk.h, the first error does not stand for the rest.

    $ smal moving_labels.a
    2> moving_labels.a:4:1: error: 'A' moved from #0 to #4 between the two passes; the size of what is above it must not depend on anything defined later
    2> A:      B       1
    2> ^
    2> moving_labels.a:3: note: this depends on 'ROOM', which is defined further down
    2> .       =       .+ROOM
    2> moving_labels.a:5:1: error: 'B' moved from #1 to #5 between the two passes; the size of what is above it must not depend on anything defined later
    2> B:      B       2
    2> ^
    2> moving_labels.a:3: note: this depends on 'ROOM', which is defined further down
    2> .       =       .+ROOM
    [status 1]
