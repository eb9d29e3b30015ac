A word may span two rows, and each byte is kept as a character that can be shown.

    $ hawk run --registers --max-steps 1M --display 2x3 display.a
    @A?
    Jzy
    pc=[...]
    ...
    r4=4A7F4140
    r5=2020797A
    r6=FFFFFFFF
    r7=00000002
    r8=00000003
    ...
