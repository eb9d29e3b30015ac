Each gets one error.

    $ sh each.sh impossible.inc sh messages.sh sparrowhawk.h
    [...]error: [...]needs R1 as scratch[...]
    [...]error: [...]needs R1 as scratch[...]
    [...]error: [...]needs R1 as scratch[...]
    [...]error: [...]needs R1 as scratch[...]
    [...]error: [...]L is an address[...]
    [...]error: [...]cannot have R0[...]
    [...]error: [...]reaches back 32762[...]
    7 tried
