No record crosses 64 KiB, and the start address is kept.

    $ smal --image ihex --image bin scattered.a && cat scattered.hex
    :0500100001FF030405DF
    :03FFFD00A1A2A31B
    :020000040001F9
    :02000000A4A5B5
    :02234500EFBEE9
    :0400000500000010E7
    :00000001FF
    $ smal --image ihex top.a && cat top.hex
    :02000004FFFFFC
    :06FFFA00766563746F726E
    :00000001FF

objcopy checks the checksums, and finds the same bytes at the same addresses.

    $ command -v objcopy >/dev/null || exit 77
    $ objcopy -I ihex -O binary scattered.hex read.bin && cmp read.bin scattered.bin
    $ objcopy -I ihex -O srec scattered.hex read.srec && tr -d '\r' <read.srec | sed 1d
    S20900001001FF030405DA
    S20700FFFDA1A2A316
    S206010000A4A5AF
    S206012345EFBEE3
    S804000010EB
    $ objcopy -I ihex -O srec top.hex read.srec && tr -d '\r' <read.srec | sed 1d
    S30BFFFFFFFA766563746F726A
    S70500000000FA

So it does with 200,000 bytes in a row.

    $ awk 'BEGIN { print ". = #3FFF3"; for (i = 0; i < 50000; i++) print "W " i "*40503" }' >long.a
    $ smal -L --image ihex --image bin long.a && wc -c <long.bin | tr -d ' '
    200000
    $ objcopy -I ihex -O binary long.hex read.bin && cmp read.bin long.bin
