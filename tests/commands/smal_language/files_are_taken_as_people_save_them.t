Each of these stores 1 and then 2.  The files are named for what is odd about their bytes.

    $ smal_dump bytes cr_lf.a
    1: 01
    2: 02
    $ smal_dump bytes cr_alone.a
    1: 01
    2: 02
    $ smal_dump bytes byte_order_mark.a
    1: 01
    2: 02
    $ smal_dump bytes control_z.a
    1: 01
    2: 02
    $ smal_dump bytes no_break_spaces.a
    1: 01
    2: 02
    $ smal_dump bytes latin_1_comment.a
    1: 01
    2: 02

UTF-16 becomes UTF-8.  The first is W of a string that holds U+1F600.  The second, B 'A', has no
byte order mark.

    $ smal_dump bytes utf_16_little.a
    1: 80 98 9F F0
    $ smal_dump bytes utf_16_big.a
    1: 41
