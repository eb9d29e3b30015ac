A key arrives only at a poll, and only when the one before it has been read.

    $ hawk run --registers --max-steps 1M --type 'a\377' keys.a
    ...
    r3=00000000
    r4=00000001
    r5=00000061
    r6=00000061
    r7=000000FF
    r8=00000000
    ...
