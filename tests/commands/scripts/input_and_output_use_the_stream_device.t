Input from before the first case is the default, and several in a row add up.

    $ printf 'one\ntwo\n' > in.txt
    $ cat > spec <<'END'
    > input "default\n"
    > case "own"
    >     input file in.txt
    >     input "a\0b"
    >     continue
    >     expect output contains "two\na\0b"
    > case "default"
    >     continue
    >     expect output out.txt,"echo it"
    > case "replaces what is unread"
    >     input "ab"
    >     call ONE
    >     input "xy"
    >     call ONE
    >     expect R3 == 'x'
    >     run
    >     expect output "xy.txt"
    > END
    $ hawk test --update spec echo.a
    echo.a: 3/3 points, 3 of 3 cases
      pass  own (1/1)
      pass  default (1/1)
      pass  replaces what is unread (1/1)
    $ cat out.txt xy.txt
    default
    xy[no newline]

The file may be saved with other line ends and a byte order mark.  Blanks count.

    $ printf '\357\273\277default\r\n' > out.txt; hawk test spec echo.a | head -1
    echo.a: 3/3 points, 3 of 3 cases
    $ printf 'default \n' > out.txt; printf 'xy\nz\n' > xy.txt; hawk test spec echo.a
    echo.a: 1/3 points, 1 of 3 cases
      pass  own (1/1)
      FAIL  default (0/1)
            spec:9:12: error: echo it
                expect output out.txt,"echo it"
                       ^
                the output differs from out.txt at line 1, column 8
                expected: "default \n"
                actual:   "default\n"
      FAIL  replaces what is unread (0/1)
            spec:17:12: error: the output differs from xy.txt at line 1, column 3
                expect output "xy.txt"
                       ^
                expected: "xy\n"
                actual:   "xy"
    [status 1]

Going back takes back output, and a replay reads what was there the first time.

    $ cat > script <<'END'
    > call ONE
    > input "ab"
    > call ONE
    > goto-step 0
    > continue
    > continue
    > restart
    > continue
    > expect output contains "ab"
    > reverse-continue
    > expect output contains "a"
    > END
    $ hawk debug -x script echo.a | grep returned
    ONE returned R3 = -1 (#FFFFFFFF).
    ONE returned R3 = 97 (#00000061).
    2> script:11:8: error: the output does not contain "a"; it is empty
    2> expect output contains "a"
    2>        ^

--update does not write over an input, even one of a later case.

    $ printf 'case "a"\ninput "x"\ncontinue\nexpect output in.txt\ncase "b"\ninput file in.txt\n' > spec
    $ hawk test --update spec echo.a; cat in.txt
    echo.a: 1/2 points, 1 of 2 cases
      FAIL  a (0/1)
            spec:4:8: error: cannot write in.txt: it is an input
            expect output in.txt
                   ^
      pass  b (1/1)
    one
    two

A submission cannot read these files, even when they are in its folder.

    $ printf 'input file in.txt\nexpect output out.txt\n' > spec
    $ for name in in.txt out.txt; do echo " USE \"$name\"" > peek.a; hawk test spec peek.a | grep error; done
            peek.a:1:6: error: cannot read 'in.txt': a submission may read only its own files and those of the -U folders
            peek.a:1:6: error: cannot read 'out.txt': a submission may read only its own files and those of the -U folders
