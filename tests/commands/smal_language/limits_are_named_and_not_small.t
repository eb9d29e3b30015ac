Calls may be nested 10,000 deep.

    $ { cat countdown.a; echo M 10000; echo B 1; } >deep.a && smal_dump bytes deep.a
    8: 01
    $ { cat countdown.a; echo M 10001; echo B 1; } >deeper.a && smal_dump state deeper.a
    cut short at line 7
    2> 7:1: macro calls are nested deeper than the limit of 10,000; does a macro call itself without end?

Parentheses may be nested 1,000 deep.

    $ echo "B $(sh repeat.sh 1000 '(')1$(sh repeat.sh 1000 ')')" >nested.a && smal_dump bytes nested.a
    1: 01
    $ echo "B $(sh repeat.sh 1001 '(')" >too_nested.a && smal_dump state too_nested.a
    cut short at line 1
    2> 1:1: parentheses are nested deeper than the limit of 1,000

USE may be nested 64 deep.

    $ smal_dump state self.h
    cut short at line 1
    2> 1:1: USE is nested deeper than the limit of 64; does a file use itself?

There are at most 100 errors, and 100 warnings.

    $ sh repeat.sh 200 'B 256\n' >errors.a && smal_dump state errors.a 2>&1 | tail -n 3
    100:3: 256 does not fit in a byte (-128 to 255)
    0:0: stopping at the limit of 100 errors
    cut short at line 101
    $ sh repeat.sh 200 'W 2+3*4\n' >warnings.a && smal_dump state warnings.a 2>&1 | tail -n 2
    101:6: warnings past the limit of 100 are not shown
    complete
