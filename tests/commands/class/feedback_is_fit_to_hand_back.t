Each student has a file. Two of one name are told apart by their ids.

    $ sh canvas.sh; hawk test --class --feedback out/mp1 hi.spec submissions.zip >report
    [status 1]
    $ ls out/mp1
    again.txt
    de_la_tour.txt
    forgetful.txt
    mac.txt
    nested.txt
    plain_101.txt
    plain_113.txt
    tarball.txt
    twice.txt
    typist.txt
    typo.txt
    windows.txt
    wrong.txt

A failed case has its reason, the screen and a command. A hidden one has only its name and points.

    $ cat out/mp1/wrong.txt
    wrong: 0/10 points, 0 of 2 cases

    FAIL  greets (0/8)
          hi.spec:5:12: error: the screen does not contain "Hi"; it shows:
              expect screen contains "Hi"
                     ^
              | Ho

          To open this case in the debugger, run this in the folder that has your files:
              hawk test --case greets --debug hi.spec .

    FAIL  ends (0/2)
    $ grep -c SECRET report; cat out/mp1/* | grep -c SECRET
    2
    0
    [status 1]

The command opens the case, in the student's own folder.

    $ cd wrong; cp ../hi.spec .; grep '^ *hawk test' ../out/mp1/wrong.txt >command
    $ echo 'print cell(0,1)' | sh command | tail -n 1
    111 (#0000006F) 'o'
    $ cd ..

Packaging, errors and files that were left out are explained.

    $ cat out/mp1/forgetful.txt out/mp1/typo.txt out/mp1/mac.txt
    forgetful: 0/10 points, 0 of 2 cases

    Nothing could be run, because of how the files were handed in: text.a is missing; the submission has text.h

    FAIL  greets (0/8)
    FAIL  ends (0/2)
    typo: 0/10 points, 0 of 2 cases

    Nothing could be run, as the program does not assemble: main.a:10: too few operands for ADDSI; it is written 'ADDSI dst,const'

    FAIL  greets (0/8)
          main.a:10:19: error: too few operands for ADDSI; it is written 'ADDSI dst,const'
                  ADDSI   R2
                            ^
    FAIL  ends (0/2)
    mac: 10/10 points, 2 of 2 cases

    About your files:
          mp1.zip/mp1/main copy.a: note: this source is left out, as the spec asks for other files

    pass  greets (8/8)
    pass  ends (2/2)

A warning is passed on, once, though the case passes. One in the instructor's own module is not.

    $ sh work.sh right warned; sed 's/"Hi"/"Hi\\n"/' text.a >warned/text.a
    $ printf 'ASCII "SECRET\\n"\n' >driver.a; { cat hi.spec; printf 'case "again" hidden\nlink driver.a\n'; } >linked.spec
    $ hawk test --feedback out linked.spec warned | grep -c warning:
    1
    $ cat out/warned.txt
    warned: 11/11 points, 3 of 3 cases

    About your files:
          warned/text.a:5:20: warning: SMAL has no escapes, so \n is 2 characters, not a line feed; put 10 (LF in ascii.h) outside the quotes, as in "text",10 [-Wbackslash]
                  ASCII   "Hi\n",0
                             ^~

    pass  greets (8/8)
    pass  ends (2/2)
    pass  again (1/1)

A crash is reported though the case passes. The command has the options that matter.

    $ hawk test --feedback out --display 24x60 --max-steps 9k screen.spec crashes.a crashes.a | grep -c 'pass  '
    2
    $ cat out/crashes.a.txt
    crashes.a: 1/1 points, 1 of 1 cases

    pass  greets (1/1)
          The case passed, but the program crashed.
          The program failed at crashes.a:12: bus trap: a store to #000000, which is in ROM.
               12         STORES  R3,R3
    ...
          The screen at that point:
          | Hi
          | [newline]
          | Bus Trap.          Trap PC = #0000100C
          |                    Trap MA = #00000000 invalid addr

          To open this case in the debugger:
              hawk test --display 24x60 --max-steps 9000 --case greets --debug screen.spec crashes.a
    [newline]
