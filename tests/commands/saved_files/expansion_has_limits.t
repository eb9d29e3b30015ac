A macro with a comment of a million characters is called 1,100 times.

    $ { printf 'MACRO M\n;%01000000d\nENDMAC\n' 0; yes M | head -n 1100; } >text.a
    $ smal text.a 2>errors
    [status 1]
    $ grep -o 'limit of 1 GiB of text' errors
    limit of 1 GiB of text

A macro of 10,000 empty lines is called 5,001 times.

    $ { echo MACRO M; yes '' | head -n 10000; echo ENDMAC; yes M | head -n 5001; } >lines.a
    $ hawk run lines.a
    2> [...]limit of 50 million lines[...]
    2> ...
    [status 1]
