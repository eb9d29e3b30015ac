The original runs out of room for names, for formal parameters, and for files within files.

    $ awk -f many_names.awk >names.a
    $ smal names.a && cat names.o
    R=.
    W#000007CF
    $ smal ten_formals.a && cat ten_formals.o
    R=.
    W#0000000B
    $ for i in $(seq 63); do echo "USE '$((i + 1)).h'" >$i.h; done
    $ echo 'W 7' >64.h
    $ echo "USE '1.h'" >deep.a
    $ smal deep.a && cat deep.o
    R=.
    W#00000007
