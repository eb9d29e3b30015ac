A rule words its own error, and the line still takes up its space.

    $ smal_dump bytes ports.a
    9: 07
    10: 09
    2> 10:5: OUT: 4+5 is 2 too many
