The error stream and the unused word read as zero, and the result keeps what is stored.

    $ hawk run device.a --registers
    ...
    r9=00000000
    r10=00000000
    r11=FF200000
    r12=FFFFFFFF
    ...
    2> hawk: note: the program's input was empty; --in FILE gives it a file to read, and --in - standard input
