The file is in lcov's format, with a full path.

    $ hawk run --coverage out sign.a
    $ sed "s|^SF:$(pwd -P)/|SF:(here)/|" out
    TN:
    SF:(here)/sign.a
    FN:8,MAIN
    FNDA:1,MAIN
    FN:9,SIGN
    FNDA:1,SIGN
    FNF:2
    FNH:2
    BRDA:10,0,0,0
    BRDA:10,0,1,1
    BRDA:14,0,0,-
    BRDA:14,0,1,-
    BRF:4
    BRH:1
    DA:8,1
    DA:9,1
    DA:10,1
    DA:11,1
    DA:12,1
    DA:14,0
    DA:15,0
    LF:7
    LH:5
    end_of_record

So genhtml can read it from another folder.

    $ command -v genhtml >/dev/null || exit 77
    $ mkdir far && cd far
    $ genhtml --branch-coverage ../out
    ...
    [...](5 of 7 lines)
    ...
