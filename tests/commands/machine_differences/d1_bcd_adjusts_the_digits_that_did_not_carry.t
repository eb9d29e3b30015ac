The cases D1 to D15 are those of docs/differences.md. D14 needs a terminal, and is tested in one.
Here each sum is followed by its carry.

    $ hawk run --registers --max-steps 1M bcd.a
    ...
    r3=00000002
    r4=00000000
    r5=00001000
    r6=00000000
    r7=31111110
    r8=00000000
    r9=00000000
    r10=00000001
    ...
