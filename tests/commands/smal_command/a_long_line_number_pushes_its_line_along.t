A listing has six columns for a line's number, and a longer number takes more.

    $ { echo 'B 1'; echo 'LIST -1'; yes '' | head -n 999995; echo 'LIST +1'; echo 'B 2'; echo 'B 3'; } > long.a
    $ smal long.a && grep 'B [123]$' long.l
    +00000000: 01                    1  B 1
    +00000001: 02               999999  B 2
    +00000002: 03               1000000  B 3
