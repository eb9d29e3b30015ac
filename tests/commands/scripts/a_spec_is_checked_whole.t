Each mistake is reported once, however many submissions there are, and nothing is graded.

    $ hawk test mistakes.spec routines.a echo.a
    2> mistakes.spec:2:7: error: expected a number of steps, such as 5000 or 10M
    2> limit ten
    2>       ^
    2> mistakes.spec:5:9: error: expected ROWSxCOLS, such as 24x80
    2> display 24 x 80
    2>         ^
    2> mistakes.spec:8:16: error: expected ')'
    2> expect (R3 == 4
    2>                ^
    2> mistakes.spec:10:6: error: this quote is never closed
    2> type "abc
    2>      ^
    2> mistakes.spec:12:10: error: there is no check called 'leek'
    2> check on leek
    2>          ^
    [status 1]

Every line here has a mistake, but for `display 24x80`.

    $ cat > spec <<'END'
    > continue 5
    > step -1
    > next 1 +
    > goto-step
    > until
    > until a.a:12 x
    > last-write M[
    > break LOOP if R3 = 1
    > watch
    > disable one
    > ignore 1
    > condition 1 (
    > delete ,
    > info nothing
    > print/q 1
    > printf "%d %d", 1
    > x/4z 0
    > disassemble 0,
    > display/q R3
    > display 5x5 x
    > display 24x80
    > backtrace full x y
    > screen shot
    > set R0 = 1
    > set TOTAL = 1
    > set $a = R3 / 0
    > type (256)
    > type "\q"
    > input abc
    > input file absent.txt
    > call F(1,
    > call F(string(R3))
    > call F(1,2,3,4,5,6,7,8,9,10,11,12,13,14)
    > call F(random(0))
    > call F($b)
    > machine ram 1G
    > link routines.a echo.a
    > source spec
    > expect 99999999999
    > expect R3 == 1 && cell(24,0) == 'x'
    > expect endded
    > expect idle now
    > expect trap, oops
    > expect screen same never
    > expect screen contain "x"
    > expect output absent.txt
    > expect near(R3, 1.5)
    > end
    > while 1
    > END
    $ hawk test spec routines.a 2>&1 | grep error:
    spec:1:10: error: unexpected '5'
    spec:2:6: error: a count cannot be negative
    spec:3:9: error: expected a number, a register or a symbol
    spec:4:10: error: expected a number
    spec:5:6: error: expected a number, a register or a symbol
    spec:6:14: error: unexpected 'x'
    spec:7:14: error: expected a number, a register or a symbol
    spec:8:18: error: unexpected '='; to compare, write ==
    spec:9:6: error: expected a number, a register or a symbol
    spec:10:9: error: expected the number of a breakpoint or a display
    spec:11:9: error: expected a number
    spec:12:14: error: expected a number, a register or a symbol
    spec:13:8: error: expected a number, a register or a symbol
    spec:14:6: error: expected breakpoints, registers, float, line, modules, history, locals, frame, common, heap or symbols
    spec:15:7: error: expected one of the letters xductf
    spec:16:18: error: the format needs another value
    spec:17:4: error: expected one of the letters xductfsibhw
    spec:18:15: error: expected a number, a register or a symbol
    spec:19:9: error: expected one of the letters xductfsi
    spec:20:13: error: unexpected 'x'
    spec:22:18: error: unexpected 'y'
    spec:23:8: error: unexpected 'shot'
    spec:24:5: error: this cannot be changed
    spec:25:5: error: only a register, M[ADDRESS] or $NAME can be set
    spec:26:10: error: division by zero
    spec:27:6: error: a key's code is 0 to 255
    spec:28:7: error: unknown escape; write \\ for a backslash
    spec:29:7: error: expected `file` and its name, or the text in double quotes
    spec:30:12: error: cannot read absent.txt: No such file or directory
    spec:31:10: error: expected a number, a register or a symbol
    spec:32:8: error: pass the address, without string()
    spec:33:38: error: R3 to R15 hold only 13 arguments
    spec:34:8: error: random(N) needs an N of at least 1, not 0
    spec:35:8: error: $b has not been set
    spec:36:13: error: the limit is 256 MiB
    spec:37:17: error: unexpected 'echo.a'
    spec:38:8: error: spec would source itself without end
    spec:39:8: error: this number does not fit in 32 bits
    spec:40:19: error: cell(24,0) is not on the display, which is 24x80
    spec:41:8: error: `expect` has no form endded; did you mean ended?
    spec:42:13: error: unexpected 'now'
    spec:43:14: error: expected a message in double quotes
    spec:44:20: error: no screen was saved as never
    spec:45:23: error: expected `contains` before a text, or a comma before a message
    spec:46:15: error: cannot read absent.txt: No such file or directory; --update records it from a model solution
    spec:47:20: error: expected ','
    spec:48:1: error: this `end` belongs to no `repeat`, `while` or `if`
    spec:49:1: error: this block has no `end`

So has a sourced file, and a block that would never be entered.  A slip has no echoes.

    $ printf 'if 0\nlimit x\nprint $lost\nend\n' > steps
    $ cat > spec <<'END'
    > case "a"
    >     source steps
    >     set $n = (
    >     print $n + $typo
    >     print $typo
    > case "b"
    >     source steps
    >     repaet 2
    >     end
    > case "c"
    >     repeat 2
    > case "d"
    >     end
    > END
    $ hawk test spec routines.a 2>&1 | grep error:
    steps:2:7: error: expected a number of steps, such as 5000 or 10M
    spec:3:15: error: expected a number, a register or a symbol
    spec:4:16: error: $typo has not been set
    spec:8:5: error: 'repaet' is not a command; `help` lists them
    spec:11:5: error: this block has no `end`
    spec:13:5: error: this `end` belongs to no `repeat`, `while` or `if`
    steps:3:7: error: $lost has not been set

All this is right, though some of it looks wrong.

    $ cat > spec <<'END'
    > set $first = 1
    > case "sets"
    >     screen save blank
    >     repeat 2
    >         if !$first
    >             expect $later == 5
    >         end
    >         set $later = 5
    >         set $first = 0
    >     end
    > case "uses"
    >     expect screen same blank
    >     expect $later == 5 || 1 / 0, "costs $5"
    >     expect $pc == 0 && '$' == 36 && """ == 34 ; $comment
    >     display 30x100
    >     expect cell(29,99)
    >     b *SUM if 1 / R3
    >     tbreak routines.a:5
    >     i b
    >     d 1, 2
    >     x/2xb HELLO
    >     l
    >     quit
    >     step nonsense (
    > END
    $ hawk test spec routines.a
    routines.a: 2/2 points, 2 of 2 cases
      pass  sets (1/1)
      pass  uses (1/1)
