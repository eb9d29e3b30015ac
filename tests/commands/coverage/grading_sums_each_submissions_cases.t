The file does not depend on the order of the submissions, or on how many run at once.

    $ sh class.sh
    $ hawk test -j 1 --coverage one sign.spec bob cy ann >/dev/null
    [status 1]
    $ hawk test -j 3 --coverage out sign.spec ann bob cy >/dev/null
    [status 1]
    $ diff one out
    $ grep -e ^SF: -e ^DA: out | sed "s|$(pwd -P)/||"
    SF:ann/sign.a
    DA:8,0
    DA:9,2
    DA:10,2
    DA:11,1
    DA:12,1
    DA:14,1
    DA:15,1
    SF:bob/sign.a
    DA:8,0
    DA:9,2
    DA:10,2
    DA:11,1
    DA:12,1
    DA:14,1
    DA:15,1
