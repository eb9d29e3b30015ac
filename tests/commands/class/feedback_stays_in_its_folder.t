No student's name leads out of the folder, hides a file or replaces another student's.

    $ sh work.sh right export/submission_1 export/submission_2 export/submission_3 export/submission_4 export/submission_5 export/submission_6
    $ number=0; for name in ../../escaped /tmp/x a/b a:b Ann ann; do number=$((number + 1))
    >     printf 'submission_%s:\n  :submitters:\n  - :name: %s\n    :sid: ../7\n' $number $name
    > done >export/submission_metadata.yml
    $ hawk test --class --feedback deep/out hi.spec export | tail -n 1
    6 of 6 submissions passed every case.
    $ find deep -type f | LC_ALL=C sort
    deep/out/Ann__._7.txt
    deep/out/_._.._escaped.txt
    deep/out/_tmp_x.txt
    deep/out/a_b__._7 (2).txt
    deep/out/a_b__._7.txt
    deep/out/ann__._7 (2).txt

Nothing is written through a link, over an input or among the submissions.

    $ sh work.sh right class/ann class/answer; mkdir out; ln -s ../main.a out/ann.txt
    $ echo Hi >out/answer.txt; printf 'continue\nexpect screen "out/answer.txt"\n' >answer.spec
    $ hawk test --class --feedback out answer.spec class >report
    2> out/ann.txt: error: cannot write this file: something that is not an ordinary file is in its place
    2> out/answer.txt: error: cannot write this file: it is an input
    [status 1]
    $ cat out/answer.txt; head -n 1 main.a
    Hi
    ; The right solution, with text.a and text.h: it prints Hi.
    $ hawk test --class --feedback class hi.spec class
    2> class: error: cannot put feedback here: it is being graded
    [status 1]
    $ hawk test --class --feedback main.a/out hi.spec class
    2> main.a/out: error: cannot make this folder: File exists
    [status 1]

The folder is not taken for a student the next time.

    $ sh marks.sh --feedback class/out hi.spec class; sh marks.sh --feedback class/out hi.spec class
    ann,,,10,10,
    answer,,,10,10,
    ann,,,10,10,
    answer,,,10,10,
