Every right solution earns its marks, however it was packed. A zero for wrong code has no problem.

    $ sh canvas.sh
    $ sh marks.sh hi.spec submissions.zip
    again,105,,10,10,
    de_la_tour,103,yes,10,10,
    forgetful,104,,0,10,"packaging: text.a is missing; the submission has text.h"
    mac,106,,10,10,
    nested,110,,10,10,
    plain,101,,10,10,
    plain,113,,0,10,
    tarball,108,,10,10,
    twice,109,,0,10,packaging: two files could be main.a: both.zip/right/main.a and both.zip/wrong/main.a
    typist,111,yes,0,10,"packaging: main.a, text.a are missing; the submission has text.html"
    typo,112,,0,10,"does not assemble: main.a:10: too few operands for ADDSI; it is written 'ADDSI dst,const'"
    windows,107,,10,10,
    wrong,102,,0,10,

The folder gives the same as the zip, wrapped or not, and however many run at once.

    $ hawk test --class --format gradebook hi.spec submissions.zip >zipped
    [status 1]
    $ head -n 2 zipped
    student,id,late,score,max_score,problem,steps,cycles,greets,ends
    again,105,,10,10,,[...],[...],8,2
    $ hawk test --class --format gradebook -j 1 hi.spec submissions/ | diff zipped -
    $ mkdir outer && mv submissions outer && tar -czf wrapped.tgz outer
    $ hawk test --class --format gradebook -j 5 hi.spec wrapped.tgz | diff zipped -

A number that the spec asks for is part of the name.

    $ mkdir parts; cp main.a parts/ann_1_1_part-1.a; cp text.a parts/ann_1_2_part-2.a; cp text.h parts/ann_1_3_text.h
    $ sed 's/^files.*/files part-1.a part-2.a/' hi.spec >parts.spec
    $ sh marks.sh parts.spec parts
    ann,1,,10,10,
