A name that =: defines may be used above that line, and cannot be defined again.

    $ smal_dump bytes fixed_below.a
    2: 05
    $ smal_dump bytes fixed_later.a
    4: 03
    $ smal fixed_again.a
    2> fixed_again.a:3:1: error: 'K' is defined twice
    2> K=6
    2> ^
    2> fixed_again.a:2: note: its other definition is here
    2> K=:5
    2> fixed_again.a:4:1: error: 'K' is defined twice
    2> K=:5
    2> ^
    2> fixed_again.a:2: note: its other definition is here
    2> K=:5
    2> fixed_again.a:5:1: error: 'K' is defined twice
    2> K:
    2> ^
    2> fixed_again.a:2: note: its other definition is here
    2> K=:5
    [status 1]
    $ smal fixed_origin.a
    2> fixed_origin.a:2:4: error: expected a value ('.' is set with =, not =:), not ':'
    2> . =: 4
    2>    ^
    [status 1]
