A gap is a decimal count of zero words.

    $ smal --image logisim:1 scattered.a && cat scattered.rom
    v2.0 raw
    16*0
    01 ff 03 04 05
    65512*0
    a1 a2 a3 a4 a5
    9027*0
    ef be
    $ smal --image logisim:4be scattered.a && cat scattered.rom
    v2.0 raw
    4*0
    01ff0304 05000000
    16377*0
    00a1a2a3 a4a50000
    2256*0
    00efbe00

Logisim's memories have at most 24 address lines.

    $ printf '. = #1FFFFFE\nH 1\n' >edge.a
    $ smal --image logisim:2 edge.a && cat edge.rom
    v2.0 raw
    16777215*0
    0001
    $ echo 'H 2' >>edge.a && smal --image logisim:2 edge.a
    2> edge.a:3: error: cannot make a logisim image: it starts at address 0, and Logisim's largest memory ends at #1FFFFFF, but this is stored at #2000000
    2> H 2
    [status 1]
    $ ls edge.*
    edge.a
    edge.l
