A character with no meaning is an error in an expression, and is kept as it is elsewhere.

    $ smal at_sign.a
    2> at_sign.a:2:5: error: expected a value, not '@'
    2> W 1+@2
    2>     ^
    [status 1]
    $ smal_dump bytes brackets.a
    5: 03
    $ smal_dump bytes odd_strings.a
    2: E9 41
    3: 01
    $ smal_dump bytes lone_quotes.a
    6: 01

A line may be of any length.

    $ printf 'B%5000s1' '' >wide.a && smal_dump bytes wide.a
    1: 01
