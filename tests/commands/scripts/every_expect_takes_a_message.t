The message is the headline, and what was found comes under it.

    $ echo x > a,b.txt
    $ cat > script <<'END'
    > screen save s
    > expect R3 == 1, "one"
    > expect NOSUCH == 1, "two"
    > expect M[R3 + #20000], "three"
    > expect screen a,b.txt, "four"
    > expect screen contains "x", "five"
    > expect screen changed s,"six"
    > expect output contains "x", "seven"
    > expect ended, "eight"
    > expect idle, "nine"
    > expect trap, "ten"
    > expect running, "not shown"
    > expect screen same s, "not shown"
    > expect 1 "no comma"
    > END
    $ hawk debug -x script routines.a 2>&1 | grep -v '^ *^$\|^    expect '
    script:2:8: error: one
    expect R3 == 1, "one"
        expected R3 == 1
        R3 is 0 (#00000000)
    script:3:8: error: two
    expect NOSUCH == 1, "two"
        there is no symbol NOSUCH
    script:4:8: error: three
    expect M[R3 + #20000], "three"
        there is no memory at #00020000
        R3 is 0 (#00000000)
    script:5:8: error: four
    expect screen a,b.txt, "four"
        the screen differs from a,b.txt
    row | expected | actual
      0 | x        |
          ^          ^
    script:6:8: error: five
    expect screen contains "x", "five"
        the screen does not contain "x"; it is blank
    script:7:8: error: six
    expect screen changed s,"six"
        the screen has not changed since s
    script:8:8: error: seven
    expect output contains "x", "seven"
        the output does not contain "x"; it is empty
    script:9:8: error: eight
    expect ended, "eight"
        expected ended, but the program is still running
    script:10:8: error: nine
    expect idle, "nine"
        expected idle, but the program is still running
    script:11:8: error: ten
    expect trap, "ten"
        expected a trap, but the program is still running
    script:14:10: error: expected a comma before the message
    expect 1 "no comma"

A failure shows each term once.

    $ hawk debug routines.a <<'END' 2>&1 | grep ' is '
    > set $a = 3
    > set $b = 4
    > call SUM($a, $b)
    > expect R3 == $a * $b + $a
    > END
        R3 is 7 (#00000007)
        $a * $b + $a is 15 (#0000000F)
        $a is 3 (#00000003)
        $b is 4 (#00000004)

A program that has trapped is not running.

    $ printf 'call CRASH\nexpect trap\nexpect running\n' | hawk debug routines.a 2>&1 | grep 'error: expected'
    <stdin>:3:8: error: expected running, but the program has failed

A routine that traps fails its `call`, unless `expect trap` comes next.

    $ printf 'case "a"\ncall CRASH\n; why\nexpect trap\ncase "b"\ncall CRASH\ncase "c"\ncall SAME\nexpect trap\n' > spec
    $ hawk test spec routines.a | grep '^  [pF]\|error: [te]'
      pass  a (1/1)
      FAIL  b (0/1)
            spec:6:6: error: this routine did not return
      FAIL  c (0/1)
            spec:9:8: error: expected a trap, but the program is still running

A program's symbols may still be called by the new words.

    $ printf 'output = 3\nrunning = 1\ntrap = 0\n W 0\n' > words.a
    $ printf 'expect output == 3\nexpect running > 0\nexpect trap + 1\nexpect output / 3\n' | hawk debug -w words.a
