Filling in space later is normal, so the warning has to be asked for. It changes no output.

    $ smal -Werror overlap.a && cp overlap.o quiet.o
    $ smal -Woverlap overlap.a && cmp overlap.o quiet.o
    2> overlap.a:9:9: warning: this overwrites the byte at #7 from the start of the module [-Woverlap]
    2>         H       9
    2>         ^
    2> overlap.a:6: note: the earlier byte is stored here
    2> TABLE:  W       1,2
    2> overlap.a:17:9: warning: this overwrites the byte at #1 from the start of BLOCK [-Woverlap]
    2>         B       1
    2>         ^
    2> overlap.a:15: note: the earlier byte is stored here
    2>         W       0
    $ hawk run -Woverlap overlap.a 2>&1 | grep -c Woverlap
    2
    $ smal -Woverlap -Werror overlap.a 2>/dev/null
    [status 1]

The last switch holds, and -w turns it off too.

    $ smal -Woverlap -Wno-overlap overlap.a
    $ smal -Wno-overlap -Woverlap overlap.a 2>&1 | grep -c Woverlap
    2
    $ smal -Woverlap -w overlap.a

The linker warns of bytes that two modules store.

    $ smal -Woverlap patch.a && hawklink -o quiet overlap.o patch.o
    $ hawklink -Woverlap overlap.o
    $ hawklink -Woverlap overlap.o patch.o && cmp link.o quiet.o
    2> patch.a:3: warning: patch.o overwrites the byte of the monitor at #20 [-Woverlap]
    2>         W       0,0
    2> patch.a:5: warning: patch.o overwrites the byte of overlap.o at #1002 [-Woverlap]
    2>         H       0
    2> overlap.a:5: note: the earlier byte is stored here
    2>         NOP
    $ hawk run -Woverlap -Werror overlap.o patch.o 2>&1 | grep error:
    patch.a:3: error: patch.o overwrites the byte of the monitor at #20 [-Werror,-Woverlap]
    patch.a:5: error: patch.o overwrites the byte of overlap.o at #1002 [-Werror,-Woverlap]
