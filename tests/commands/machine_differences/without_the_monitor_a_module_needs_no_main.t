Its block is the first in RAM, and its code is at #1000.

    $ hawk run --no-monitor --registers module.a
    ...
    r3=00010000
    r4=00001006
    ...
