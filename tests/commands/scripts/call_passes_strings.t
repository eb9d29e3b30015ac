A routine may read its strings, change them and keep them, and the checks have no complaint.

    $ cat > spec <<'END'
    > check on
    > case "changes and keeps"
    >     call KEEP("kept")
    >     call MARK("hello")
    >     expect string($arg1) == "*ello"
    >     call MARK($arg1 + 1)
    >     expect string($arg1) == "**llo"
    >     call STRCAT("ab", "cdefgh")
    >     expect string($arg1) == "abcdefgh" && string($arg2) == "cdefgh"
    >     expect string(M[KEPT]) == "kept"
    > case "many calls"
    >     repeat 2000
    >         call MARK("a string that would soon fill the stack")
    >         expect string($arg1) == "* string that would soon fill the stack"
    >     end
    > case "one character is a string where others are"
    >     call FIRST("a")
    >     expect R3 == 'a'
    >     call STRLEN("a")
    >     expect R3 == 1
    > case "and otherwise a character"
    >     call SAME("a")
    >     expect R3 == 97
    >     call FIRST("")
    >     expect R3 == 0
    > case "a routine may have a function's name"
    >     call RANDOM(5)
    >     call COUNT(R3)
    >     expect R3 == 7
    > END
    $ hawk test spec strings.a
    strings.a: 5/5 points, 5 of 5 cases
      pass  changes and keeps (1/1)
      pass  many calls (1/1)
      pass  one character is a string where others are (1/1)
      pass  and otherwise a character (1/1)
      pass  a routine may have a function's name (1/1)

The program gets its own stack pointer back.  A string that does not fit is refused.

    $ printf 'call SAME\nset $sp = R2\ncall MARK("abc")\nexpect R2 == $sp\nset R2 = #1FFF0\ncall MARK("abc")\n' > script
    $ hawk debug -x script strings.a > /dev/null
    2> script:6:6: error: there is no room on the stack for the strings
    2> call MARK("abc")
    2>      ^
    [status 1]
