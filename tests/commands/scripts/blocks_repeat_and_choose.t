Blocks nest, and a count or a condition may be any expression.

    $ cat > script <<'END'
    > set $n = 0
    > while $n < 4
    >     if $n % 2 == 0
    >         repeat $n + 1
    >             printf "*"
    >         end
    >     else
    >         printf "odd"
    >     end ; a comment
    >     printf "\n"
    >     set $n = $n + 1
    > end
    > repeat 0
    >     print 1
    > end
    > while 0
    > end
    > if 0
    >     print 2
    > end
    > END
    $ hawk debug -x script routines.a
    *
    odd
    ***
    odd

They work from standard input and from a sourced file, however it was saved.

    $ hawk debug routines.a < script
    *
    odd
    ***
    odd
    $ sed 's/$/\r/' script > saved; printf 'repeat 2\nsource saved\nend' | hawk debug routines.a | wc -l
    8

A script goes on after a failure, but the loops around it do not go round again.

    $ printf 'set $i = 0\nrepeat 9\nset $i = $i + 1\nexpect $i < 2\nprint $i\nend\nprint 7\n' | hawk debug routines.a
    1 (#00000001)
    2 (#00000002)
    7 (#00000007)
    2> <stdin>:4:8: error: expected $i < 2
    2> expect $i < 2
    2>        ^
    2>     $i is 2 (#00000002)
    2>     in pass 2 of the loop at <stdin>:2
    [status 1]

A block whose first line is wrong is left out whole.

    $ printf 'if NOSUCH\nprint 1\nelse\nprint 2\nend\nrepeat -1\nprint 3\nend\nprint 4\n' | hawk debug routines.a
    4 (#00000004)
    2> <stdin>:1:4: error: there is no symbol NOSUCH
    2> if NOSUCH
    2>    ^
    2> <stdin>:6:8: error: a count cannot be negative
    2> repeat -1
    2>        ^
    [status 1]

So is one that has no end.  A stray `else` or `end` is named.

    $ printf 'end\nelse\nif 0\nelse if 1\nprint 1\nend\nrepeat 2\nprint 2\n' > script
    $ hawk debug -x script routines.a
    2> script:1:1: error: this `end` belongs to no `repeat`, `while` or `if`
    2> end
    2> ^
    2> script:2:1: error: this `else` belongs to no `if`
    2> else
    2> ^
    2> script:4:6: error: put this `if` on a line of its own, with its own `end`
    2> else if 1
    2>      ^
    2> script:7:1: error: this block has no `end`
    2> repeat 2
    2> ^
    [status 1]
    $ hawk debug routines.a < script 2>&1 | grep -c error
    4

`quit` leaves every loop.

    $ printf 'while 1\nprint 1\nquit\nend\nprint 2\n' | hawk debug routines.a
    1 (#00000001)
