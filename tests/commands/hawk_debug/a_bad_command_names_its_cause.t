Each is the only command of a script.

    $ echo 'frob' >script; hawk debug -x script sum.a
    2> script:1:1: error: 'frob' is not a command; `help` lists them
    2> frob
    2> ^
    [status 1]
    $ echo 're' >script; hawk debug -x script sum.a
    2> script:1:1: error: 're' could be restart or regs
    2> re
    2> ^
    [status 1]
    $ echo 'break sum' >script; hawk debug -x script sum.a
    2> script:1:7: error: there is no symbol sum; did you mean SUM?
    2> break sum
    2>       ^
    [status 1]
    $ echo 'break sum.a:99' >script; hawk debug -x script sum.a
    2> script:1:13: error: sum.a has no code at or after line 99
    2> break sum.a:99
    2>             ^
    [status 1]
    $ echo 'break none.a:1' >script; hawk debug -x script sum.a
    2> script:1:7: error: the program has no source called none.a
    2> break none.a:1
    2>       ^
    [status 1]
    $ echo 'break #3' >script; hawk debug -x script sum.a
    2> script:1:7: error: no instruction can be at #000003
    2> break #3
    2>       ^
    [status 1]
    $ echo 'break 20 + 0' >script; hawk debug -x script sum.a
    2> script:1:7: error: for a line, write FILE:20; for this address in the monitor, write #14
    2> break 20 + 0
    2>       ^
    [status 1]
    $ echo 'expect R3 = 0' >script; hawk debug -x script sum.a
    2> script:1:11: error: unexpected '='; to compare, write ==
    2> expect R3 = 0
    2>           ^
    [status 1]
    $ echo 'print 1/0' >script; hawk debug -x script sum.a
    2> script:1:10: error: division by zero
    2> print 1/0
    2>          ^
    [status 1]
    $ echo 'print 99999999999' >script; hawk debug -x script sum.a
    2> script:1:7: error: this number does not fit in 32 bits
    2> print 99999999999
    2>       ^
    [status 1]
    $ echo 'print cell(24,0)' >script; hawk debug -x script sum.a
    2> script:1:17: error: cell(24,0) is not on the display, which is 24x80
    2> print cell(24,0)
    2>                 ^
    [status 1]
    $ echo 'print $x' >script; hawk debug -x script sum.a
    2> script:1:7: error: $x has not been set
    2> print $x
    2>       ^
    [status 1]
    $ echo 'watch R0' >script; hawk debug -x script sum.a
    2> script:1:7: error: expected R1 to R15, or an address
    2> watch R0
    2>       ^
    [status 1]
    $ echo 'set SUM = 1' >script; hawk debug -x script sum.a
    2> script:1:5: error: only a register, M[ADDRESS] or $NAME can be set
    2> set SUM = 1
    2>     ^
    [status 1]
    $ echo 'type "open' >script; hawk debug -x script sum.a
    2> script:1:6: error: this quote is never closed
    2> type "open
    2>      ^
    [status 1]
    $ echo 'step -1' >script; hawk debug -x script sum.a
    2> script:1:6: error: a count cannot be negative
    2> step -1
    2>      ^
    [status 1]
    $ echo 'delete 4' >script; hawk debug -x script sum.a
    2> script:1:8: error: there is no breakpoint 4
    2> delete 4
    2>        ^
    [status 1]
    $ echo 'finish' >script; hawk debug -x script sum.a
    2> script:1:7: error: no call is under way, so there is nothing to finish
    2> finish
    2>       ^
    [status 1]

A limit that runs out is an error too.

    $ hawk debug -x ten_steps.script sum.a
    ...
    2> ten_steps.script:2:1: error: the limit of 10 steps ran out
    2> continue
    2> ^
    [status 1]
