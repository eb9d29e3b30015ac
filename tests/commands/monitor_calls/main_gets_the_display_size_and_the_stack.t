R3 has the columns and R4 the rows. The program's first COMMON block follows the monitor's, and the
stack starts at UNUSED, just after that block.

    $ hawk run --registers --display 5x7 entry.a
    ...
    r2=00010170
    r3=00000007
    r4=00000005
    r5=00010170
    r6=00010070
    r7=[...]
    r8=00000000
    r9=00000000
    r10=00000000
    r11=00000000
    r12=00000000
    r13=00000000
    r14=00000000
    r15=00000000
    ...
