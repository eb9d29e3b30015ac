The keyboard has one pattern, and the space between devices has another.

    $ hawk run --registers --max-steps 1M no_device.a
    ...
    r3=AAAAAAAA
    r4=AAAAAAAA
    r5=FFFFFFFF
    ...
