This number has 2,000 digits, and the next line 5,000 opening brackets.

    $ printf 'print %02000d' 0 >script; hawk debug -x script sum.a
    0 (#00000000)
    $ printf 'print %05000d1\n' 0 | tr 0 '(' | hawk debug sum.a 2>&1 | grep 'error:'
    <stdin>:1:1007: error: this expression is over the limit of 1,000 terms
