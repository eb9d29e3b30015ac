Each width of word, in each order. An index counts words, and a gap is not loaded.

    $ smal --image memh scattered.a && sh read_memh.sh scattered.mem 8
    10 01
    11 ff
    12 03
    13 04
    14 05
    fffd a1
    fffe a2
    ffff a3
    10000 a4
    10001 a5
    12345 ef
    12346 be
    $ smal --image memh:2 scattered.a && sh read_memh.sh scattered.mem 16
    8 ff01
    9 0403
    a 0005
    7ffe a100
    7fff a3a2
    8000 a5a4
    91a2 ef00
    91a3 00be
    $ smal --image memh:2be scattered.a && sh read_memh.sh scattered.mem 16
    8 01ff
    9 0304
    a 0500
    7ffe 00a1
    7fff a2a3
    8000 a4a5
    91a2 00ef
    91a3 be00
    $ smal --image memh:4 scattered.a && sh read_memh.sh scattered.mem 32
    4 0403ff01
    5 00000005
    3fff a3a2a100
    4000 0000a5a4
    48d1 00beef00
    $ smal --image=memh:4be scattered.a && sh read_memh.sh scattered.mem 32
    4 01ff0304
    5 05000000
    3fff 00a1a2a3
    4000 a4a50000
    48d1 00efbe00
    $ smal --image memh:4be top.a && cat top.mem
    @3ffffffe
    00007665
    63746f72
