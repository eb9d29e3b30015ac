A name that fails a case, and that no one has, is noted once, however many are graded at once.

    $ sh work.sh right class/ann class/bob class/cy; echo ' W (' >>class/cy/text.a
    $ echo 'EXTRA: W 0' >>class/bob/text.a
    $ cat >typos.spec <<'END'
    > case "a symbol"
    >     expect string(GRETEING) == "Hi"
    > case "again"
    >     call GRETEING
    > case "like nothing"
    >     expect WHATEVER == 1
    > case "a source"
    >     break mian.a:3
    > case "one student has it"
    >     expect EXTRA != 0
    > case "never looked at"
    >     if 0
    >         call UNUSED
    >     end
    > END
    $ hawk test --class --format gradebook -j 1 typos.spec class >grades 2>notes; cat notes
    hawk: note: no submission has GRETEING (typos.spec:2); did you mean GREETING?
    hawk: note: no submission has WHATEVER (typos.spec:6)
    hawk: note: no submission has mian.a (typos.spec:8); did you mean main.a?
    $ hawk test --class --format gradebook -j 3 typos.spec class 2>&1 >grades | diff notes -
    $ cut -d, -f1,4 grades
    student,score
    ann,1
    bob,2
    cy,0

One submission says nothing about the spec.

    $ hawk test --format csv typos.spec class/ann >grades
    [status 1]
