The image is the whole load file: loaded as plain bytes, it runs.

    $ smal hawk_program.a && hawklink -o game --image bin --image memh:4 hawk_program.o && ls game.*
    game.bin
    game.dbg
    game.mem
    game.o
    $ od -An -v -tx1 game.bin | awk 'BEGIN { print ".=#0" } { for (i = 1; i <= NF; i++) print "B#" $i }' >bytes.o
    $ hawk run bytes.o
    x
    $ tail -n 2 game.mem
    @401c
    00000078

A link that fails leaves none.

    $ hawklink -m -o game --image bin --image memh:4 hawk_program.o 2>/dev/null
    [status 1]
    $ find . -name 'game.*'

A gap is traced to the source's lines.

    $ smal far.a && hawklink -m --image bin far.o
    2> far.a:8: error: cannot make a bin image: nothing is stored between #100 and #20000000, so it would be 512 MiB, mostly of zeros; ihex and memh leave gaps out
    2> COUNT:  W       0
    2> far.a:6: note: the gap starts after this
    2>         B       2
    [status 1]
    $ find . -name 'link.*'

A control file may leave an import in the result.

    $ printf 'EXT STEP\nRSTEP = STEP\n' >open.ctl
    $ smal unlinked.a && hawklink -m --image ihex open.ctl unlinked.o
    2> unlinked.a:5:17: error: cannot make an image: 'STEP' is imported, so it has no value until it is linked
    2>         W       STEP
    2>                 ^~~~
    [status 1]
