The widest gap is named, and no image is left from this run or an earlier one.

    $ smal --image ihex --image memh:4 far.a && echo old >far.bin
    $ smal --image ihex --image bin --image memh far.a
    2> far.a:8: error: cannot make a bin image: nothing is stored between #100 and #20000000, so it would be 512 MiB, mostly of zeros; ihex and memh leave gaps out
    2> COUNT:  W       0
    2> far.a:6: note: the gap starts after this
    2>         B       2
    [status 1]
    $ ls far.*
    far.a
    far.l

A 24-bit address space may be all one file, but no more.

    $ printf '. = 0\nB 1\n. = #FFFFFF\nB 2\n' >edge.a
    $ smal --image bin edge.a && wc -c <edge.bin | tr -d ' '
    16777216
    $ echo 'B 3' >>edge.a && smal --image bin edge.a
    2> edge.a:4: error: cannot make a bin image: nothing is stored between #0 and #FFFFFF, so it would be 16 MiB, mostly of zeros; ihex and memh leave gaps out
    2> B 2
    2> edge.a:2: note: the gap starts after this
    2> B 1
    [status 1]

Gaps add up.

    $ awk 'BEGIN { for (i = 0; i < 200; i++) print ". = " i "<<20\nB 1" }' >many.a
    $ smal --image bin many.a
    2> many.a:4: error: cannot make a bin image: nothing is stored between #0 and #100000, so it would be 199 MiB, mostly of zeros; ihex and memh leave gaps out
    2> B 1
    2> many.a:2: note: the gap starts after this
    2> B 1
    [status 1]

Addresses wrap round.

    $ printf '. = #FFFFFFFE\nW #04030201\n' >wraps.a
    $ smal --image memh:2 wraps.a && cat wraps.mem
    @0
    0403
    @7fffffff
    0201
