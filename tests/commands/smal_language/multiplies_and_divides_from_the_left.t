smal_dump shows the bytes that each line stores.

    $ smal_dump bytes products.a
    2: 14 F1 03 FD
    2> 2:6: SMAL works from left to right, so the '+' is done before this '*', which gives 20; add parentheses to say which is meant
    $ smal_dump bytes lowest_quotient.a
    2: 00 00 00 80
    $ smal_dump bytes later_divisor.a
    2: 04
    $ smal zero_divisor.a
    2> zero_divisor.a:2:4: error: division by zero
    2> B 1/0
    2>    ^
    [status 1]
    $ smal address_product.a
    2> address_product.a:2:7: error: '*' works only on constants; an address is not known until the program is linked; if it will not be linked, set an origin above its labels, as in '. = 0'
    2> L: W L*2
    2>       ^
    [status 1]
