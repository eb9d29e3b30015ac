A failed case has the findings, under the instructor's message.

    $ printf '%s\n' 'case "style" 3' 'expect style, "Keep it tidy."' >all.spec
    $ hawk test all.spec tabs.a dead.a
    tabs.a: 3/3 points, 1 of 1 cases
    dead.a: 0/3 points, 0 of 1 cases
      FAIL  style (0/3)
            all.spec:2:8: error: Keep it tidy.
            expect style, "Keep it tidy."
                   ^
                expected good style, but there are 6 findings
            dead.a:5:22: warning: the import PUTCHAR is never used; remove it [unused-import]
                    EXT     PUTS,PUTCHAR
                                 ^~~~~~~
            dead.a:15:9: warning: this can never run: it has no label, and line 14 always jumps away [unreachable-code]
                    CLR     R3
                    ^~~~~~~~~~
            dead.a:20:9: warning: this can never run: it has no label, and line 19 always jumps away [unreachable-code]
                    ADDSI   R2,-4
                    ^~~~~~~~~~~~~
            dead.a:23:9: warning: this can never run: it has no label, and line 22 always jumps away [unreachable-code]
                    RETURN
                    ^~~~~~
            dead.a:25:1: warning: the label SPARE is never used; remove it [unused-label]
            SPARE:  JUMPS   R1
            ^~~~~
            dead.a:26:1: warning: the label TEXT is never used; remove it [unused-label]
            TEXT:   ASCII   "never shown",0
            ^~~~
    1 of 2 submissions passed every case.
    [status 1]

Rules may be left out, and a list that is wrong stops the grading.

    $ echo 'expect style except unused-label,unused-import, unreachable-code, "why" ; lenient' >some.spec
    $ hawk test some.spec dead.a
    dead.a: 1/1 points, 1 of 1 cases
      pass  some.spec (1/1)
    $ printf '%s\n' 'expect style except long-lines' 'expect style except' 'expect style long-line' >wrong.spec
    $ hawk test wrong.spec dead.a
    2> wrong.spec:1:21: error: there is no rule 'long-lines'; the rules are missing-title, long-line, mixed-tabs, ragged-columns, uncommented-routine, uncommented-code, bare-offset, unused-label, unused-import, unreachable-code
    2> expect style except long-lines
    2>                     ^
    2> wrong.spec:2:20: error: expected the name of a rule
    2> expect style except
    2>                    ^
    2> wrong.spec:3:14: error: expected except, and then the rules to leave out
    2> expect style long-line
    2>              ^
    [status 1]

What the spec links in is not judged, nor what `files` leaves out, nor the course's header.  The student's own header is.

    $ mkdir course student
    $ printf 'INT HELPER\nHELPER: B 1\n;%080d\n' 0 >helper.a
    $ printf ';%080d\n' 0 >course/given.h
    $ sed 's/^.INT.MAIN/&\n\tUSE\t"given.h"\n\tUSE\t"own.h"/' tabs.a >student/main.a
    $ echo '; mine' >student/own.h
    $ cp ugly.a student/old.a
    $ printf '%s\n' 'files main.a' 'link helper.a' 'expect style' >linked.spec
    $ hawk test -U course linked.spec student
    student: 1/1 points, 1 of 1 cases
      student/old.a: note: this source is left out, as the spec asks for other files
      pass  linked.spec (1/1)
    $ cp course/given.h student/own.h
    $ hawk test -U course linked.spec student | grep warning
            student/own.h:1:81: warning: this line is 81 columns wide; keep within 80 [long-line]

A label that the spec names is used, but not if that is only in a string or a comment.

    $ printf '%s\n' 'case "a" 1' 'expect style except unused-import,unreachable-code' >names.spec
    $ printf '%s\n' 'case "b" 1' 'call SPARE()' 'expect 1, "TEXT" ; TEXT' >>names.spec
    $ hawk test names.spec dead.a | grep warning
            dead.a:26:1: warning: the label TEXT is never used; remove it [unused-label]

An object does not pass for having no findings.

    $ smal dead.a
    $ hawk test all.spec dead.o
    dead.o: 0/3 points, 0 of 1 cases
      FAIL  style (0/3)
            all.spec:2:8: error: Keep it tidy.
            expect style, "Keep it tidy."
                   ^
                expected good style, but not all of the program could be judged
            dead.o: note: this is not a source, so it is not judged
    [status 1]

A file that the spec replaces is still the student's work, and is held to the grader's limits.

    $ mkdir bomb
    $ cp tabs.a bomb/main.a
    $ printf '%s\n' ' MACRO M =n' ' IF n>0' ' M n-1' ' M n-1' ' ENDIF' ' ENDMAC' ' M 40' >bomb/helper.a
    $ printf '%s\n' 'link helper.a' 'expect style' >replaces.spec
    $ hawk test replaces.spec bomb | grep 'helper.*error'
            bomb/helper.a:7:2: error: the program takes more work to assemble than the limit for a submission; does a macro call itself too often?

A long list is cut short.

    $ { cat tabs.a; yes "$(printf ';%080d' 0)" | head -n 25; } >long.a
    $ hawk test all.spec long.a | tail -n 1
                and 5 more, which hawk style shows

In the debugger it is the same, and `style` may still be a symbol.

    $ { cat tabs.a; printf 'style\t=\t3\n'; } >symbol.a
    $ printf '%s\n' 'expect style' 'expect style == 3' >script
    $ hawk debug -x script symbol.a
